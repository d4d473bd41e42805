"""Who draws which word."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from drawgames.engine import events as e
from drawgames.engine.dealer import sheet_number
from drawgames.engine.state import Game
from drawgames.engine.values import DeviceId, Job, Mode, Outcome, Phase, PupilId
from drawgames.games.everyone_plays.steps import chance, knowers, words_left
from drawgames.words.notation import key

DEVICES_A_WORD = 5
FEWEST_WORDS = 4
MOST_DEALS = 3  # A word that nobody draws does not come back for ever.


def words_a_round(devices: int, words: int) -> int:
    return min(max(ceil(devices / DEVICES_A_WORD), FEWEST_WORDS), devices, words)


def devices(game: Game) -> dict[DeviceId, list[PupilId]]:
    """Those that play waits for, with their pupils."""
    found: dict[DeviceId, list[PupilId]] = {}
    for pupil in game.pupils:
        if pupil in game.devices and pupil not in game.away:
            found.setdefault(game.devices[pupil], []).append(pupil)
    return found


def next_drawer(game: Game, pupils: Iterable[PupilId]) -> PupilId:
    """Whoever has drawn least in this class."""
    drawn = Counter(game.start.drawn) + Counter(turn.deal.drawer for turn in game.turns)
    return min(pupils, key=drawn.__getitem__)


def to_deal(game: Game) -> list[int]:
    deals = Counter(word for word, _ in {(turn.deal.word, turn.deal.round) for turn in game.turns})
    return sorted((word for word in words_left(game) if deals[word] < MOST_DEALS), key=lambda word: not deals[word])


def deal_round(game: Game) -> list[e.Event]:
    """A secret word for every device. A last word on its own goes to half of them, so that some can guess it."""
    groups = list(devices(game).values())
    chance(game).shuffle(groups)
    words = to_deal(game)[: words_a_round(len(groups), len(game.start.words))]
    if len(words) == 1:
        know = knowers(game, words[0])
        groups = sorted(groups, key=know.isdisjoint)[: len(groups) // 2]
    return [
        event
        for place, group in enumerate(groups)
        for event in deal(game, next_drawer(game, group), words[place % len(words)], game.round + 1, place)
    ]


def deal_to_one(game: Game, pupils: list[PupilId], words: set[int]) -> list[e.Event]:
    """In a round that has begun: the word with the fewest drawings."""
    drawings = Counter(turn.deal.word for turn in game.open_turns)
    return deal(game, next_drawer(game, pupils), min(sorted(words), key=drawings.__getitem__), game.round)


def spare_words(game: Game, pupil: PupilId) -> set[int]:
    """What a drawer can swap to, once a round. Somebody must be left to guess it."""
    own = [turn for turn in game.turns if turn.deal.round == game.round and pupil in turn.onlookers]
    words = {turn.deal.word for turn in game.open_turns} - {turn.deal.word for turn in own}
    others = {one for group in devices(game).values() if pupil not in group for one in group}
    words = {word for word in words if others - knowers(game, word)}
    return set() if any(turn.outcome is Outcome.SWAPPED for turn in own) else words


def deal(game: Game, drawer: PupilId, word: int, round_number: int, place: int = 0) -> list[e.Event]:
    entry, turn = game.start.words[word], len(game.turns) + 1 + place
    dealt = e.Dealt(
        turn=turn,
        round=round_number,
        side=game.side_of(drawer) or 0,
        drawer=drawer,
        card=0,
        word=word,
        colour="",
        entry=entry,
        key=key(entry, game.start.language),
        number=None if game.needs_devices else sheet_number(game, word, chance(game)),
        device=game.devices[drawer] if game.needs_devices else None,
        seats=(),
        guessing_sides=None,
        for_opponents=False,
        mode=Mode.EVERYONE,
        around=game.settings.way == Job.AROUND,
    )
    return [dealt, e.PhaseBegan(turn, Phase.DRAWING)] if game.needs_devices else [dealt]
