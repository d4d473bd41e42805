"""What holds at every step of any game. A failure names its seed, which plays the same game again."""

from collections import Counter
from dataclasses import fields, is_dataclass
from random import Random

import pytest
from msgspec import Struct, structs

from drawgames.engine.values import PROJECTOR, TEACHER, Finale, Outcome, Phase
from drawgames.games.turns.view import view
from drawgames.words.judge import Verdict
from tests.games.chaos import PUPILS, random_start, random_steps, sensible_command
from tests.play import Play, allowed, c

STEPS = 150


class RandomGame(Play):
    def __init__(self, seed):
        super().__init__()
        chance = Random(seed)
        start, seats = random_start(chance)
        self.begin(start, chance).do(*seats)

    def states(self, steps=STEPS):
        """Each state that differs from the one before."""
        last = None
        for _ in random_steps(self.do, self.jump, lambda: self.state, self.chance, steps):
            if self.state is not last:
                yield (last := self.state)


def texts(value):
    """Every string in a view, however deep."""
    if isinstance(value, str):
        yield value
    elif is_dataclass(value):
        yield from texts([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, Struct):
        yield from texts(structs.astuple(value))
    elif isinstance(value, dict):
        yield from texts(list(value.items()))
    elif isinstance(value, list | tuple | set | frozenset):
        for item in value:
            if not isinstance(item, int | float | None):
                yield from texts(item)


@pytest.mark.parametrize("seed", range(100))
def test_no_card_is_made_or_lost_and_turns_stay_fair(seed):
    for game in RandomGame(seed).states():
        assert sorted(game.pile) == list(range(len(game.start.cards)))
        assert max(Counter((turn.deal.round, turn.deal.word) for turn in game.turns).values(), default=1) == 1
        played = [turn for turn in game.turns if turn.outcome not in (Outcome.SKIPPED, Outcome.SWAPPED)]
        numbers = [turn.deal.number for turn in game.turns if turn.deal.number]
        assert len(set(numbers)) == len(numbers)
        drawn = [turn for turn in played if not turn.given_up]
        assert len({(turn.deal.round, turn.deal.side) for turn in drawn}) == len(drawn)
        assert not (game.end and game.open_turns)
        assert sum(turn.guess_clock_runs for turn in game.open_turns) <= 1
        for turn in played:
            assert (turn.outcome is Outcome.GUESSED) == bool(turn.winner and turn.winner.right)
            assert not turn.winner or turn.winner.guesser != turn.deal.drawer
        if game.settings.kind == "whats_missing":
            held = [card for hand in game.won.values() for card in hand]
            in_play = [turn.id for turn in game.open_turns]
            assert sorted([*held, *game.discards, *in_play]) == [turn.id for turn in game.turns]
            assert game.round <= game.settings.rounds
        else:
            finish = len(game.start.board) + 1
            assert all(0 <= square <= finish for square in game.squares.values())
            assert (finish in game.squares.values()) == bool(game.end and game.end.finale is Finale.FINISH)


@pytest.mark.parametrize("seed", range(200, 300))
def test_every_game_can_be_played_to_its_end_from_any_muddle(seed):
    play = RandomGame(seed)
    list(play.states(play.chance.randint(0, STEPS)))
    for pupil in sorted(play.state.absent):
        play.do(c.Arrive(pupil))
    for pupil in list(play.state.devices):
        play.do(c.TakeDevice(pupil, 100 + pupil))

    for _ in range(1000):
        if play.state.end:
            break
        before = play.state
        play.do(sensible_command(play.state, play.chance))
        assert play.state is not before, "the game is stuck"

    assert play.state.end.winners


@pytest.mark.parametrize("seed", range(400, 425))
def test_no_view_holds_anothers_secret(seed):
    for game in RandomGame(seed).states():
        shown = {turn.deal.word for turn in game.turns if turn.ending}
        view(game, TEACHER)
        for viewer in (PROJECTOR, *PUPILS):
            seen, eyes = view(game, viewer), game.sharers(viewer) if viewer else set()
            found = set(texts(seen))
            known = shown | {turn.deal.word for turn in game.open_turns if turn.deal.drawer in eyes}
            heard = {g.text for turn in game.turns for g in turn.guesses if g.device is None or g.guesser in eyes}
            for word, entry in enumerate(game.start.words):
                assert word in known or not found & ({entry.word, entry.meaning} - heard)
            if seen.turn:
                check_turn(game, seen.turn, viewer, eyes, found - heard)


def check_turn(game, seen, viewer, eyes, found):
    turn = game.turn(seen.id)
    draws, missing = turn.deal.drawer in eyes, game.settings.kind == "whats_missing"
    if not (draws or turn.ending):
        # A word that comes round again has been shown before, so it is not enough to look for its text.
        assert seen.entry is None
        if missing and turn.deal.device is not None:
            assert seen.placement is None
            assert seen.page_shown == (turn.phase is Phase.GUESSING)
    if draws:
        assert not seen.may_guess
    for guess in (*seen.guesses, *seen.new_answers, *filter(None, [seen.winner])):
        if guess.device is not None and guess.guesser not in eyes and guess.text is not None:
            assert guess.judged is Verdict.NO and not guess.right
            assert (missing and draws) or (viewer is PROJECTOR and turn.ending and guess.verdict is Verdict.NO)
    if viewer is not PROJECTOR and not draws:
        assert not any(text.startswith("<wrong") for text in found)


@pytest.mark.parametrize("seed", range(500, 510))
def test_no_device_ever_has_the_teachers_powers(seed):
    for game in RandomGame(seed).states():
        powers = [c.Pause(), c.Resume(), c.EndGame(), c.EndIn(1), c.Leave(1), c.Arrive(9), c.TakeDevice(1, 0)]
        powers += [power(game.current) for power in (c.Undo, c.Skip, c.CallFoul, c.Blank, c.AddTime)]
        powers.append(c.Overrule(game.current, 0, Verdict.YES))
        assert not any(allowed(game, pupil, power) for pupil in game.devices for power in powers)
