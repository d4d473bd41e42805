"""From a DataFrame to a game to a chart."""

import subprocess
import sys
import xml.etree.ElementTree as ET

import pandas as pd
import pytest

import drawgames
from drawgames.analysis import chart
from drawgames.jupyter import notebook, widgets
from drawgames.record.home import Home
from drawgames.record.store import Record
from tests.classroom import WORDS, Teacher
from tests.pages import words_on

PAIRS = {"der Hund": "dog", "Unit 4": "a heading's look-alike", "die Katze": "cat", "null": "zero"}


class InNotebook(Teacher):
    """Presses the buttons of what `play` returns."""

    def __init__(self, **asked):
        self.asked = asked
        super().__init__(Home.find().folder)

    def _open(self):
        self.run(**self.asked)

    def run(self, **asked):
        self.widget = drawgames.play(**asked)
        self.stage, self.panel = notebook._hosts[self.folder].stage, self.widget.children[-1].children[0]
        self.panel.send = self._receive
        self.settle()
        return self

    def games(self):
        return self._on_thread(self.stage.app.lesson.record.games)


@pytest.fixture(autouse=True)
def _closes_the_lesson():
    yield
    while notebook._hosts:
        notebook._hosts.popitem()[1].close()
    assert not Home.find().log.exists(), Home.find().log.read_text()


@pytest.mark.parametrize(
    "words",
    [
        PAIRS,
        list(PAIRS.items()),
        pd.Series(PAIRS),
        pd.DataFrame(PAIRS.items()),
        pd.DataFrame({"meaning": PAIRS.values(), "word": PAIRS.keys(), "level": [1, None, 2, 3]}),
        pd.DataFrame({"Deutsch": PAIRS.keys(), "English": PAIRS.values()}),
        [{"word": word, "meaning": meaning} for word, meaning in PAIRS.items()],
    ],
)
def test_a_deck_comes_from_any_table(words):
    assert {entry.word: entry.meaning for entry in drawgames.load_deck(words, "de").entries} == PAIRS


def test_a_deck_goes_to_a_frame_and_back_and_shows_as_cards():
    deck = drawgames.load_deck("beginners-es")
    back = drawgames.load_deck(deck.to_frame())

    assert (back.entries, back.language) == (deck.entries, "es")
    assert "&lt;script&gt;" in drawgames.load_deck(["a <script>", "b, c", "d - e"])._repr_html_()
    assert [entry.word for entry in drawgames.load_deck(["big, large", "d - e"]).entries] == ["big, large", "d - e"]


def test_a_cell_opens_one_game_however_often_it_is_run():
    asked = {"game": "Draw Out", "words": list(WORDS), "pupils": ["Ana", "Ben"], "class_name": "7B", "minutes": 5}
    teacher = InNotebook(**asked).run(**asked).run(**asked | {"minutes": 6})
    word = teacher.draw()
    teacher.types("Ben", word).run(**asked).run()
    assert [(game.class_name, game.kind) for game in teacher.games()] == [("7B", "draw_out")]

    notebook._hosts.popitem()[1].close()
    assert len(teacher.run(**asked).games()) == 1 and word in teacher.shown
    assert len(drawgames.load_deck("Notebook words").entries) == len(WORDS)


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("draw_out", {"draw_seconds": 45, "squares": 20, "own_team_guesses": True, "strictness": "exact"}),
        ("whats_missing", {"rounds": 2, "guess_seconds": 9, "word_bank": True}),
        ("everyone_plays", {"way": "write", "board_seconds": 25, "private_screen": True, "minutes": 7}),
    ],
)
def test_a_game_is_played_with_the_settings_that_are_given(game, settings):
    teacher = InNotebook(game=game, words=WORDS, pupils=["Ana", "Ben", "Cy", "Di"], **settings)
    (table,) = teacher.stage.app.lesson.tables

    assert {name: getattr(table.game.settings, name) for name in settings} == settings


def test_other_settings_replace_a_game_that_has_not_begun():
    asked = {"game": "draw_out", "words": WORDS, "pupils": ["Ana", "Ben", "Cy", "Di"], "class_name": "7B"}
    teacher = InNotebook(**asked, teams=0)
    assert len(teacher.widget.scores()) == 4
    assert set(teacher.run(**asked, teams=2).widget.scores().player) == {"Ana & Ben", "Cy & Di"}


def test_a_widgets_tables_are_of_its_own_game():
    teacher = InNotebook(game="whats_missing", pupils=["Cy", "Di"], class_name="8C")
    replaced = teacher.widget
    first = teacher.run(game="draw_out", words=WORDS, pupils=["Ana", "Ben"], class_name="7B").widget
    word = teacher.draw()
    teacher.types("Ben", word).go_home()
    second = teacher.run(game="draw_out", words=WORDS, pupils=["Eve", "Fay"], class_name="9A").widget
    teacher.types("Fay", teacher.draw())

    assert first.guesses()[["guesser", "guess"]].to_numpy().tolist() == [["Ben", word]]
    assert (first.attempts().guesser.tolist(), second.attempts().guesser.tolist()) == (["Ben"], ["Fay"])
    assert set(first.scores().player) == {"Ana", "Ben"} and first.scores().points[0] > 0
    assert replaced.scores().empty and list(replaced.guesses()) == list(drawgames.guesses())


def test_a_widget_has_the_tables_of_a_game_that_was_started_by_hand():
    teacher = InNotebook(words=WORDS, pupils=["Ana", "Ben"])
    assert teacher.widget.attempts().empty
    teacher.press("Draw Out").press("Start")
    teacher.types("Ben", teacher.draw()).wait(1).go_home()

    assert teacher.widget.guesses().guesser.tolist() == ["Ben"]


def test_the_first_argument_is_the_game_and_makes_no_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(drawgames.play("draw_out").scores()) == 4
    with pytest.raises(ValueError, match="home="):
        drawgames.play("my-classroom")
    assert not list(tmp_path.iterdir())


def test_pupils_left_out_of_a_stored_class_stay_on_its_list():
    teacher = InNotebook(game="draw_out", pupils=["Ana", "Ben", "Cy"], class_name="7B")
    teacher.run(game="whats_missing", pupils=["Ana", "Cy"], class_name="7b").go_home().press("Draw Out")

    assert teacher.value("Players").split() == ["Ana", "Ben", "Cy"]


def test_words_without_a_game_wait_for_whichever_is_pressed():
    assert "10 words" in InNotebook(words=WORDS).press("What's Missing?").text


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"game": "chess"}, "Choose one of: 'everyone_plays'"),
        ({"words": 7}, "no word list"),
        ({"words": "nowhere.csv"}, "no deck or file"),
        ({"words": ["one"]}, "word"),
        ({"pupils": ["Ana"]}, "two names or more"),
        ({"pupils": "Ana, Ben"}, "no class list"),
        ({"minutes": "ten"}, "whole number"),
        ({"draw_seconds": 5}, "Name the game"),
        ({"game": "draw_out", "rounds": 2}, "Draw Out has no setting 'rounds'.*squares, draw_seconds.*teams"),
        ({"game": "draw_out", "draw_seconds": "long"}, "whole number from 1 to 600"),
        ({"game": "draw_out", "pupils": ["Ana", "Ben"], "teams": 3}, "cannot make 3 teams"),
        ({"game": "everyone_plays", "way": "sing"}, "Choose one of: 'draw', 'around'"),
        ({"game": "everyone_plays", "way": "hear", "by_itself": True}, "one of: draw, around"),
        ({"minutes": 0}, "whole number"),
        ({"game": "draw_out", "class_name": "9Z"}, "no class"),
    ],
)
def test_a_bad_argument_raises_a_plain_error(asked, message):
    with pytest.raises(ValueError, match=message):
        drawgames.play(**asked)


def test_a_game_that_nobody_can_see_pauses():
    teacher = InNotebook(game="draw_out")
    teacher.draw()
    teacher.deliver({"do": "in_view", "seen": True, "launched": False})
    assert "Resume" not in teacher.buttons()
    teacher.deliver({"do": "in_view", "seen": False, "launched": False})
    teacher.deliver({"do": "in_view", "seen": True, "launched": False})
    assert "Resume" in teacher.buttons()


def test_drawings_join_the_other_tables_and_read_their_ink_late(monkeypatch):
    teacher = InNotebook(game="draw_out", words=WORDS, pupils=["Ana", "Ben"])
    teacher.types("Ben", teacher.draw())
    with monkeypatch.context() as patch:
        patch.setattr(Record, "_ink_rows", None)
        (row,) = drawgames.drawings().merge(drawgames.guesses(), on="turn_id").itertuples()

    assert (row.got_it, row.guessers, len(row.picture.strokes)) == (1, 1, 1)
    assert ET.fromstring(row.picture._repr_svg_()).find("{*}polyline") is not None
    assert f"Ben: {row.guess}" in words_on(drawgames.replay(row.turn_id).children[0].html)
    with pytest.raises(ValueError, match="no drawing"):
        drawgames.replay("9-9")


def test_the_chart_has_a_row_for_each_word_and_names_a_missing_font(monkeypatch):
    shares = {"solve_share": [0.8, 0.2], "solve_share_lo": [0.7, 0.1], "solve_share_hi": [0.9, 0.4]}
    table = pd.DataFrame(shares | {"verdict": ["easy", "hard"]}, index=["$a$", "猫"])
    monkeypatch.setattr(chart, "_installed", list)
    with pytest.warns(UserWarning, match="猫. Install Noto Sans CJK"):
        ax = drawgames.plot_difficulty(table)

    assert [label.get_text() for label in ax.get_yticklabels()] == ["猫", "$a$"]
    assert ax.collections[0].get_segments()[0].tolist() == [[0.1, 0], [0.4, 0]]


def test_a_sketchpad_tells_of_each_finished_stroke():
    pad, seen = drawgames.Sketchpad(), []
    pad.observe(lambda change: seen.append(len(change.new)), "strokes")
    piece = {"type": "stroke", "id": "a", "tool": "pen", "colour": "#000000", "width": 0.01, "points": [[0.1, 0.1, 0]]}
    for mark in (piece | {"done": False}, piece, piece | {"id": "b"}, {"type": "wipe", "how": "undo"}):
        pad.children[0]._handle_custom_msg({"do": "ink", "turn": 1, "mark": mark}, [])
    picture = pad.picture
    pad.clear()

    assert (seen, len(picture.strokes[0].points)) == ([1, 2, 1, 0], 2)


def test_a_timer_runs_pauses_and_finishes(monkeypatch):
    timer, now, seen = drawgames.Timer(5), [0], []
    monkeypatch.setattr(widgets, "_clock", lambda: now[0])
    timer.observe(lambda change: seen.append((change.name, change.new)), ["left", "finished"])
    for seconds, step in [(0, timer.start), (2, timer._tick), (0, timer.pause), (60, timer.start), (3, timer._tick)]:
        now[0] += seconds
        step()

    assert (seen, timer.running) == ([("left", 3), ("left", 0), ("finished", True)], False)


def test_the_home_screen_waits_for_neither_pandas_nor_matplotlib():
    code = "import sys, drawgames; drawgames.play(); sys.exit(bool({'pandas', 'matplotlib'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode == 0
