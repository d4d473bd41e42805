"""What holds at every step of any game of Quick Recall. A failure names its seed, which plays the same game again."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from drawgames.engine.values import PROJECTOR, Refused
from tests.games.recall import QuickRecall, entries, past_with
from tests.games.test_random_games import texts
from tests.play import allowed, c

PUPILS = range(1, 7)
STEPS = 120


def random_game(seed):
    chance, words = Random(seed), entries(20)
    past = past_with(chance.sample(words, chance.choice([0, 10])), len(PUPILS))
    way = "write" if seed % 4 == 0 else "devices"
    return QuickRecall().seat(chance.randint(2, 5), words[: chance.choice([3, 14])], way, seed=seed, past=past), chance


def any_move(play, chance):
    pupil, device, step = chance.choice(PUPILS), chance.choice(PUPILS), play.state.step_number - (chance.random() < 0.2)
    if chance.random() < 0.6 and (entry := play.question(pupil)):
        text = chance.choice([entry.word, entry.word, entry.word[:-1], f"<wrong {pupil}>", " ", None])
        return play.reply(pupil, text) if text else play.give_up(pupil)
    if chance.random() < 0.2:
        return play.jump(chance.choice([1, 4, 21]))
    moves = [c.Arrive(pupil), c.Return(device), c.Resume()] * 3
    moves += [c.Leave(pupil), c.Drop(device), c.TakeDevice(pupil, chance.choice([device, pupil, None])), c.Pause()]
    moves += [c.Lengthen(step), c.SkipWord(step), c.MarkBoards(step, chance.randint(0, 4))]
    moves += [c.MarkMissed(step, pupil, True), c.Reply(pupil, "0-0", "late"), c.EndIn(chance.randint(1, 9))]
    moves += [c.GoOn(step)] * (0 if play.step == "questions" else 8)
    return play.do(chance.choice(moves))


def states(play, chance, steps=STEPS):
    for _ in range(steps):
        with suppress(Refused):
            any_move(play, chance)
        yield play.state


@pytest.mark.parametrize("seed", range(24))
def test_every_game_ends_from_any_muddle(seed):
    play, chance = random_game(seed)
    list(states(play, chance, chance.randint(0, STEPS)))
    for pupil in play.state.pupils if play.state.needs_devices else ():
        play.do(c.Arrive(pupil), c.TakeDevice(pupil, 100 + pupil))
    play.do(c.Resume())

    for _ in range(200):
        if not play.state.end:
            play.go_on() if play.step in ("start", "answer") else play.jump(20)

    assert play.state.end and not play.state.rules.result(play.state).standings


def without_picture(view):
    """A picture's key is its word. It is for finding the drawing, and no template prints it."""
    question = view.desk and view.desk.question
    desk = view.desk and replace(view.desk, question=question and replace(question, picture=None))
    return replace(view, desk=desk, wall=[], picture=None)


@pytest.mark.parametrize("seed", range(100, 116))
def test_no_view_holds_a_word_before_its_answer_or_anothers_typing(seed):
    play, chance = random_game(seed)
    for game in states(play, chance):
        words = {entry.word: word for word, entry in enumerate(game.start.every_word)}
        for viewer in (PROJECTOR, *PUPILS) if not game.end else ():
            seen = play.view(viewer)
            found = set(texts(without_picture(seen)))
            if seen.desk and seen.desk.question:
                found.add("".join(letters for letters, _ in seen.desk.question.to_copy))
            if viewer is PROJECTOR:
                answered = [game.word] if game.step == "answer" else []
            else:
                answered = [word for pupil in game.sharers(viewer) for word in game.desk(pupil).met]
            assert {words[text] for text in found if text in words} <= set(answered)
            assert not any(text.startswith("<wrong") for text in found)
    assert any(desk.asked for desk in play.state.desks.values()) or play.state.told


@pytest.mark.parametrize("seed", range(201, 204))
def test_a_device_answers_only_for_its_own_pupils_and_has_no_powers(seed):
    for game in states(*random_game(seed), steps=40):
        step = game.step_number
        powers = [c.GoOn(step), c.Lengthen(step), c.SkipWord(step), c.MarkBoards(step, 4), c.Pause(), c.EndGame()]
        for pupil in game.devices:
            others = [c.GiveUp(other, "0-0") for other in PUPILS if other not in game.sharers(pupil)]
            assert not any(allowed(game, pupil, command) for command in powers + others)
