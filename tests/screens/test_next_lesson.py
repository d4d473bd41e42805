"""The words that need work are played first, and the warm-up shows the class's own drawings."""

import re

import pytest

from drawgames.engine.new_game import Past
from drawgames.engine.view import warm_up
from drawgames.lesson import memory
from drawgames.record import classes, erasing
from drawgames.words.deck import Deck, Entry
from tests.classroom import WORDS
from tests.games.everyone import RecordedEveryonePlays, everyone_plays, made_up_words
from tests.play import Play, RecordedPlay, c, made_up, small_game

NAMES = "Ana Ben Cy Dee"
LONG = [*(entry.word for entry in made_up(125)), *WORDS]


@pytest.fixture
def school(tmp_path):
    with RecordedPlay(tmp_path) as school:
        yield school


def first_lesson(teacher, way="hear it, draw it"):
    """Ten words on whiteboards. Returns the two that few knew, and the three that about half did."""
    teacher.set_up("Everyone Plays", NAMES, Class_name="7B", How_the_class_plays=f"Whiteboards: {way}")
    teacher.press("Start", "Start")
    marked = {"Few": set(), "About half": set(), "All": set()}
    for mark in ["All", "About half", "All", "All", "Few", "About half", "All", "All", "About half", "Few"]:
        if "Peek at the word" in teacher.buttons():
            teacher.peek()
            teacher.press("Start drawing").scribble()
        game = teacher.wait(70).stage.app.lesson.tables[0].game
        marked[mark].add(game.start.words[game.word].word)
        teacher.press(mark, "Next")
    teacher.restart(days=7)
    return marked["Few"], marked["About half"]


def warm_up_words(teacher):
    return re.findall(r'data-say="([^"]+)"', teacher.html)


def test_a_short_game_of_next_lessons_deck_plays_the_five_words(teacher):
    few, half = first_lesson(teacher, "one draws, all write")
    teacher.press("Results", "Play next lesson's deck").settle()
    teacher.fill("Minutes to play", 7).fill("Warm up", True).press("Start")

    assert warm_up_words(teacher)[:5] == sorted(few | half)
    assert teacher.html.count('<svg class="dg-drawing"') == len(warm_up_words(teacher))
    played = []
    teacher.press("Start the game", "Start")
    for _ in range(5):
        played.append(teacher.peek())
        teacher.press("Start drawing").scribble().wait(70).press("All", "Next")
    assert (set(played[:2]), set(played[2:])) == (few, half)


@pytest.mark.parametrize("game", ["Draw Out", "What's Missing?"])
@pytest.mark.parametrize("setting", [{}, {"Keep a word bank": True}, {"The drawer learns the word by": "A word sheet"}])
def test_they_come_first_from_a_long_deck_however_it_is_sampled(teacher, game, setting):
    few, half = first_lesson(teacher)
    teacher.set_up(game, None, LONG, **setting).press("Start")
    (table,) = teacher.stage.app.lesson.tables
    teacher.press(next(button for button in teacher.buttons() if re.match("Roll|Deal|Take", button)))

    start = table.game.start
    assert {start.words[word].word for word in start.need_work} == few | half
    assert table.game.turns[0].deal.entry.word in few


def test_every_table_has_them_in_its_pool_and_begins_with_them(teacher):
    few, half = first_lesson(teacher)
    teacher.set_up("Draw Out", None, LONG).press("Pupils' devices")
    for name in NAMES.split():
        teacher.phone(name)
    teacher.stage.app.server.room.seating.layout.size = 2
    teacher.press("Play at tables", "Start")

    starts = [table.game.start for table in teacher.stage.app.lesson.tables]
    assert len(starts) == 2
    assert all({start.words[word].word for word in start.need_work} == few | half for start in starts)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kind", ["draw_out", "whats_missing"])
def test_cards_are_dealt_in_the_order_of_need_whatever_is_rolled(kind, seed):
    need_work = [entry.word for entry in made_up(120)[::30]]  # All of one colour.
    play = Play().game("Ana", "Ben", kind=kind, seed=seed, rolls=[2, 3, 4, 5], past=Past(need_work=need_work))
    for _ in range(3):
        play.do(c.Skip(play.state.turns[-1].id))
        if play.state.turns[-1].ending:
            play.next()

    assert [turn.deal.entry.word for turn in play.state.turns] == need_work
    assert [entry.word for entry in warm_up(play.state)][:4] == sorted(need_work)


def test_the_first_round_on_devices_is_the_least_known_words_however_often_they_were_met():
    need_work = made_up_words(24)[5:10]
    play = everyone_plays(10, 24, past=Past(met=dict.fromkeys(need_work, 3), need_work=need_work)).go_on()

    assert {turn.deal.entry.word for turn in play.state.turns} == set(need_work[:4])


def test_a_class_is_worked_out_aside_and_again_only_when_its_history_has_changed(teacher, monkeypatch):
    first_lesson(teacher)
    readers, read = [], memory.read_play
    monkeypatch.setattr(memory, "read_play", lambda record, scope: readers.append(record) or read(record, scope))
    teacher.restart().press("Everyone Plays").fill("Warm up", True).press("Start", "Start the game", "Start")

    assert len(readers) == 1 and readers[0] is not teacher.stage.app.lesson.record


def test_the_memory_follows_play_merges_and_deletions(school):
    school.game("Ana", "Ben").draw().at(5).says("Ben")
    ana, hund = school.id("Ana"), ("de", "Hund")

    def remembered():
        return school.lesson.progress.of(school.class_id)

    assert remembered() is remembered()
    assert remembered().best_drawing(hund) == remembered().best_drawing(hund, by=ana) is not None
    assert remembered().best_drawing(hund, by=school.id("Ben")) is None
    later = remembered().past(Past(), Deck("any", "de", []), school.now + 3 * 86400)
    assert (remembered().due(school.now), later.weakest[school.id("Ben")]) == ([], ["Hund"])
    assert later.due_for[school.id("Ben")] == ["Hund"]

    school.next_week().game("Anna", "Ben", words=["rot", "blau", "grün"]).draw().at(3).says("Ben")
    assert remembered().best_drawing(("de", "rot"), by=ana) is None
    classes.merge(school.record, school.id("Anna"), ana)
    assert remembered().best_drawing(("de", "rot"), by=ana)

    school.lesson.put_away()
    erasing.delete(school.record, erasing.of_pupil(school.record, ana), school.now)
    assert remembered().best_drawing(hund) is None


@pytest.mark.parametrize("ruling", [c.CallFoul, c.Blank, c.Flag])
def test_a_drawing_that_was_ruled_out_is_never_shown_again(tmp_path, ruling):
    with RecordedEveryonePlays(tmp_path) as school:
        (turn,) = {turn.id: turn for turn in school.seat(4, 4).draw().asked.values()}.values()
        word, progress = ("de", turn.deal.key), school.answer().lesson.progress
        assert progress.of(school.class_id).best_drawing(word).turn == turn.id

        school.do(ruling(turn.id))
        assert progress.of(school.class_id).best_drawing(word) is None


def test_next_lessons_deck_keeps_the_order_that_results_gave_it(school):
    remembered = small_game(school).lesson.progress.of(school.class_id)
    entries = [Entry(word) for word in ("die Katze", "das Pferd", "der Hund", "der Löwe")]

    assert remembered.need_work(Deck("Review for 7B", "de", entries)) == ["Katze", "Pferd", "Löwe"]
    assert remembered.need_work(Deck("Unit 4", "de", entries))[-1] == "Katze"
    assert remembered.need_work(Deck("Unit 4", "nl", entries)) == []
