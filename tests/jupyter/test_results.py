"""Results as review.ipynb shows it, without a browser."""

import re
import subprocess
import sys
from functools import partial

import pytest
from ipywidgets import Box

import drawgames
from drawgames.analysis import spreadsheets
from drawgames.demo import term
from drawgames.jupyter.panel import Panel
from drawgames.jupyter.stage import Stage
from drawgames.lesson.jobs import JobRunner
from drawgames.lesson.lesson import Lesson
from drawgames.record.home import Home
from drawgames.screens.results import Results
from drawgames.screens.results.pages import TABS, WORD_PAGES
from tests.pages import words_on
from tests.play import RecordedPlay, c, small_game


@pytest.fixture
def school(tmp_path):
    school = RecordedPlay(tmp_path)
    yield school
    school.lesson.close()


@pytest.fixture
def step(tmp_path):
    """Takes a step, and gives the text of the page and of any message."""
    told = []
    panel = Panel(lambda _: None)
    panel.tell = told.append
    results = Results(Home(tmp_path), panel, JobRunner(lambda step: step()), lambda: None)

    def step(name=None, **values):
        told.clear()
        results.work(results.read({"do": name, **values}) if name else None)
        return " ".join([words_on(results.html()), *told])

    yield step
    results.close()


def test_the_notebook_opens_on_the_answer_and_the_game_has_a_page_of_its_own(school, step):
    page = words_on(drawgames.review(small_game(school).home.folder).children[0].html)

    assert "Teach these 3 words again" in page and "wins" not in page
    assert "Ben wins!" in step("go_to", to="games") and "How long each word took" in step()


def test_a_class_a_lesson_a_game_or_dates_can_be_chosen(school, step):
    small_game(school).next_week().game("Ana", "Ben", words=["rot", "blau", "grau"]).draw().run_out()
    school.game("Eve", "Fay", class_name="8C", words=["eins", "zwei", "drei"]).draw().run_out()

    assert "eins" in step()
    assert "Teach this word again Save next lesson's deck rot" in step("show_results_of", value="1")
    assert "Teach these 4 words" in step("choose_period", period="all")
    assert "Teach these 3 words" in step("choose_period", period="dates", first="", last="2026-09-07")
    assert "No games on those dates" in step("choose_period", period="dates", first="2030-01-01", last="")
    assert "Choose another lesson" in step("save", what="guesses.csv")
    assert "Ben wins!" in step("show_game", game_id=1)


def test_with_names_hidden_no_page_has_one(school, step):
    small_game(school)
    assert "Ben: Ana stinkt" in step("replay", drawing="1-4")
    pages = [
        step("toggle_names"),
        step("go_to", to="teach"),
        step("open_word", word=["de", "Pferd"]),
        *(step("go_to", to=tab) for tab in TABS | WORD_PAGES),
        step("uncover"),
        step("open_pupil", pupil=school.id("Cy")),
    ]

    assert "[name] stinkt" in pages[0]
    assert not any(name in page for page in pages for name in ("Ana", "Ben", "Cy", "Dee"))


def test_a_game_that_has_only_begun_is_not_listed_until_a_word_is_played(school, step):
    school.game("Ana", "Ben").draw()
    assert "No games yet" in step()
    school.run_out()

    assert "Teach this word again" in step()


def test_every_page_copes_with_a_game_whose_only_turn_was_a_foul(school, step):
    school.game("Ana", "Ben").draw().press(c.CallFoul)

    assert all("Which words?" in step("go_to", to=tab) for tab in TABS | WORD_PAGES)
    assert "No word was played to its end" in step("go_to", to="teach")


def test_games_and_lessons_and_classes_in_which_nothing_was_played_are_not_listed(school, step):
    small_game(school).game("Ana", "Ben", kind="whats_missing").do(c.EndGame())
    school.next_week().game("Ana", "Ben").draw().press(c.Skip)
    school.game("Eve", "Fay", class_name="8C").do(c.EndGame())
    page = step("go_to", to="games")

    assert "Ben wins!" in page and not re.search("8C|8 Sep|Missing", page)


def test_no_name_is_sent_until_the_teacher_uncovers_the_pupils_and_leaving_covers_them_again(school, step):
    def names(page):
        return set(re.findall(r"\b(Ana|Ben|Cy|Dee)\b", page))

    small_game(school)
    assert "No pupil stands out" in step("go_to", to="pupils") and not names(step())
    assert not names(step("open_pupil", pupil=school.id("Cy")))
    assert len(names(step("uncover"))) == 4
    assert "die Katze cat Written as der Katze" in step("open_pupil", pupil=school.id("Cy"))
    assert len(names(step("back"))) == 4
    step("go_to", to="stick")
    assert not names(step("go_to", to="pupils"))

    step("toggle_names")
    assert "Pupil 4" in step("uncover")
    assert not names(step("toggle_names"))


def test_the_latest_lesson_is_compared_with_the_same_words_in_earlier_ones(school, step):
    small_game(school).next_week().game("Ana", "Ben", "Cy", devices="Ana Ben Cy", words=["das Pferd", "rot", "blau"])
    school.draw().at(3).types("Ben", "Pferd").types("Cy", "Pferd").draw().run_out()
    stuck = step("go_to", to="stick")

    assert "1 of 1 word that needed work is now known" in stuck and not re.search("rot|Katze", stuck)
    assert "das Pferd 0 of 3 knew it from a drawing alone 1 Sep 2026 2 of 2 knew it 8 Sep 2026" in stuck
    assert "das Pferd 2 of 2 knew it 1 Sep 2026 8 Sep 2026" in step("go_to", to="words")
    assert "Pferd" not in step("go_to", to="teach")


def test_the_next_deck_is_saved_among_the_teachers_decks(school, step):
    small_game(school)

    assert 'Choose "Review for 7B 2026-09-01"' in step("next_deck")
    assert drawgames.load_deck(school.home.decks / "Review for 7B 2026-09-01.csv").entries[0].word == "das Pferd"


def test_with_no_games_the_demo_is_offered_and_kept_apart(tmp_path, step, monkeypatch):
    monkeypatch.setattr(term, "play_term", partial(term.play_term, pupils=8))
    monkeypatch.setattr(term, "TERM_LESSONS", 1)

    assert "Try the demo" in step()
    assert "Simulated class. A program made" in step("demo", on=True)
    assert [path.name for path in tmp_path.iterdir()] == ["simulated-class"]
    assert "No games yet" in step("demo", on=False)

    stage = Stage(Lesson(Home(tmp_path / "simulated-class")), Box())
    assert "Simulated class" in stage.widget.children[0].value
    stage.close()


def test_a_workbook_shows_its_progress_and_is_given_up_when_the_teacher_leaves(school, monkeypatch):
    monkeypatch.setattr(spreadsheets, "ROWS_A_STEP", 1)
    panel, shown, files = Panel(lambda _: None), [], []
    panel.download = lambda name, _: files.append(name)

    def leave_half_way():
        shown.extend(map(int, re.findall(r"Writing the workbook… (\d+)%", results.html())))
        if shown and shown[-1] >= 50:
            results.close()

    results = Results(small_game(school).home, panel, JobRunner(lambda step: step()), leave_half_way)
    results.work(results.read({"do": "save", "what": "results.xlsx"}))

    assert shown == sorted(shown) and shown[0] < 10 and 50 <= shown[-1] < 60
    assert not files


def test_a_damaged_record_gets_a_plain_message(tmp_path, step):
    Home(tmp_path).record.write_text("not a record" * 99)

    assert "is damaged" in step()


def test_the_home_screen_does_not_wait_for_pandas():
    code = "import sys, drawgames.cli, drawgames.jupyter.notebook; sys.exit('pandas' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
