"""Who draws which word."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from msgspec.structs import replace

from drawgames.engine import events as e
from drawgames.engine.drawing import dealt
from drawgames.engine.values import Outcome, Phase, PupilId
from drawgames.games.everyone_plays.events import Way
from drawgames.games.everyone_plays.state import Contest, chance, knowers, words_left

DEVICES_A_WORD = 5
FEWEST_WORDS = 4
MOST_DEALS = 3  # A word that nobody draws does not come back for ever.


def words_a_round(devices: int, words: int) -> int:
    return min(max(ceil(devices / DEVICES_A_WORD), FEWEST_WORDS), devices, words)


def next_drawer(game: Contest, pupils: Iterable[PupilId]) -> PupilId:
    """Whoever has drawn least in this class."""
    drawn = Counter(game.start.drawn) + Counter(turn.deal.drawer for turn in game.turns)
    return min(pupils, key=drawn.__getitem__)


def to_deal(game: Contest) -> list[int]:
    deals = Counter(word for word, _ in {(turn.deal.word, turn.deal.round) for turn in game.turns})
    return sorted((word for word in words_left(game) if deals[word] < MOST_DEALS), key=lambda word: not deals[word])


def deal_round(game: Contest, most_words: float) -> list[e.Event]:
    """A secret word for every device. A last word on its own goes to half of them, so that some can guess it."""
    groups = list(game.on_devices.values())
    chance(game).shuffle(groups)
    words = to_deal(game)[: int(min(words_a_round(len(groups), len(game.start.words)), most_words))]
    if len(words) == 1:
        know = knowers(game, words[0])
        groups = sorted(groups, key=know.isdisjoint)[: len(groups) // 2]
    return [
        event
        for place, group in enumerate(groups)
        for event in deal(game, next_drawer(game, group), words[place % len(words)], game.round + 1, place)
    ]


def deal_to_one(game: Contest, pupils: list[PupilId], words: set[int]) -> list[e.Event]:
    """In a round that has begun: the word with the fewest drawings."""
    drawings = Counter(turn.deal.word for turn in game.open_turns)
    return deal(game, next_drawer(game, pupils), min(sorted(words), key=drawings.__getitem__), game.round)


def spare_words(game: Contest, pupil: PupilId) -> set[int]:
    """What a drawer can swap to, once a round. Somebody must be left to guess it."""
    own = [turn for turn in game.turns if turn.deal.round == game.round and pupil in turn.onlookers]
    words = {turn.deal.word for turn in game.open_turns} - {turn.deal.word for turn in own}
    others = {one for group in game.on_devices.values() if pupil not in group for one in group}
    words = {word for word in words if others - knowers(game, word)}
    return set() if any(turn.outcome is Outcome.SWAPPED for turn in own) else words


def deal(game: Contest, drawer: PupilId, word: int, round_number: int, place: int = 0) -> list[e.Event]:
    event = dealt(game, drawer, word, round_number, game.devices[drawer] if game.needs_devices else None, chance(game))
    event = replace(event, turn=event.turn + place, around=game.settings.way == Way.AROUND)
    return [event, e.PhaseBegan(event.turn, Phase.DRAWING)] if game.needs_devices else [event]
