"""With names hidden, neither a guess nor the order of the class list says who a pupil is."""

import re
from itertools import pairwise

import pandas as pd
import pytest

import drawgames
from drawgames.analysis.aliases import HIDE_NAMES, Hiding
from drawgames.cli import main
from drawgames.jupyter.panel import Panel
from drawgames.lesson.jobs import JobRunner
from drawgames.record import classes, erasing
from drawgames.screens.results import Results
from tests.classroom import Teacher
from tests.pages import words_on
from tests.play import c, small_game

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kai", "Lea"]
WORDS = ["Zug", "Wal", "Uhr", "Tor", "See", "Rad", "Ohr", "Nuss", "Mond", "Lampe", "Kuh", "Jacke"]
TYPED = [
    ("José García", "es", "jose", "[name]"),
    ("José García", "es", "GARCIA huele", "[name] huele"),
    ("Jose", "es", "Jose\u0301!", "[name]!"),
    ("Zoë Müller", "de", "zoe muller", "[name]"),
    ("Zoë Müller", "de", "Frau Mueller", "Frau [name]"),
    ("Zoe Mueller", "de", "Frau Müller", "Frau [name]"),
    ("Łukasz", "en", "lukasz99", "[name]99"),
    ("Anne-Marie", "fr", "c'est annemarie", "c'est [name]"),
    ("Jan", "de", "Jans Mutter", "[name]s Mutter"),
    ("Jan", "de", "der Jan", "der [name]"),
    ("Jan", "de", "Zug (Jan stinkt)", "Zug ([name] stinkt)"),
    ("Jan", "de", "Januar", None),
    ("王小明", "zh", "王小明是猪", "[name]是猪"),
    ("王小明", "zh", "我爱小明", "我爱[name]"),
    ("김민수", "ko", "민수는 바보", "[name]는 바보"),
    ("علي", "ar", "أنا وعلي", "أنا و[name]"),
    ("علي", "ar", "تعليم", None),
    ("Tom van der Berg", "de", "der Hunt", None),
    ("Tom van der Berg", "de", "der Berg", None),
    ("Tom van der Berg", "de", "van der berg stinkt", "[name] stinkt"),
    ("De Luca, Pia", "es", "casa de campo", None),
    ("Luna", "es", "la luna", None),
    ("Luna", "it", "la luna", None),
    ("Luna", "es", "luna es tonta", "[name] es tonta"),
    ("Mau", "de", "Maus", None),
    ("Pia Wal", "de", "Wal", None),
    ("Tom B.", "de", "b", None),
]


def export(school, name):
    file = school.home.folder.parent / name
    assert main(["export", str(file), "--anonymous", "--home", str(school.home.folder)]) == 0
    return pd.read_csv(file) if name.endswith(".csv") else pd.read_excel(file, sheet_name=None, engine="calamine")


def numbers(text):
    return [int(number) for number in re.findall(r"Pupil (\d+)", text)]


@pytest.mark.parametrize(("name", "language", "guess", "blanked"), TYPED)
def test_hiding_and_deleting_find_the_same_names(school, name, language, guess, blanked):
    school.game("Ana", "Ben", "Cy", devices="Ana Ben Cy", words=WORDS, language=language)
    pupil = school.id("Cy")
    classes.rename(school.record, pupil, name)
    school.draw().at(3).types("Ben", guess).at(4).press(c.NobodyGotIt).next_week()
    hidden = export(school, "a.csv").guess[0]
    erasing.delete(school.record, erasing.of_pupil(school.record, pupil), school.now)

    assert hidden == (blanked or guess)
    assert bool(drawgames.guesses(school.home.folder).guess[0]) == (not blanked)


@pytest.fixture
def in_list_order(school):
    """Pupils draw and guess as the class list has them. The last three share a device."""
    school.game(*NAMES, devices=" ".join(NAMES[:9]) + " " + "+".join(NAMES[9:]), words=WORDS)
    for drawer in NAMES[:6]:
        school.draw()
        for second, name in enumerate(NAMES[:10], 1):
            if name != drawer:
                school.at(second).types(name, "weiß nicht")
        school.run_out()
    school.do(c.EndGame())
    return school


def test_an_export_keeps_nothing_of_the_order_of_guessers_or_drawers(in_list_order):
    sheets = export(in_list_order, "a.xlsx")
    guesses = export(in_list_order, "a.csv")

    for table in (guesses, sheets["Guesses"], sheets["Attempts"]):
        turns = table.groupby("turn_id", sort=False)
        assert list(turns.word.first().items()) == list(sheets["Drawings"].set_index("turn_id").word.items())
        for _, turn in turns:
            seats = [numbers(guesser) for guesser in turn.guesser]
            assert len(seats) == 9 and seats == sorted(map(sorted, seats))
    assert list(sheets["Drawings"].word) == list(sheets["Words"].word) == sorted(WORDS[:6])
    assert list(sheets["Drawings"].turn_id) == [f"Drawing {number}" for number in range(1, 7)]
    assert set(guesses.time) == {"2026-09-01"} == set(sheets["Answers"].time.astype(str))
    answers = sheets["Answers"].groupby("turn_id", sort=False)
    assert list(answers.word.first().items()) == list(sheets["Drawings"].set_index("turn_id").word.items())
    assert all(numbers(" ".join(turn.pupil)) == sorted(numbers(" ".join(turn.pupil))) for _, turn in answers)


def test_results_keep_nothing_of_it_either(in_list_order):
    school = in_list_order
    school.record.remember(HIDE_NAMES, Hiding(True, {school.id(name): 12 - at for at, name in enumerate(NAMES)}))
    results = Results(school.home, Panel(lambda _: None), JobRunner(lambda step: step()), lambda: None)
    pages = []
    for action in (
        {"do": "go_to", "to": "games"},
        {"do": "go_to", "to": "drawings"},
        {"do": "replay", "drawing": "1-1"},
    ):
        results.work(results.read(action))
        pages.append(results.html())
    results.close()
    standings = re.search(r'dg-standings">(.*?)</ul>', pages[0], re.DOTALL)[1]
    scores = [re.findall(r"\d+", words_on(row)) for row in standings.split("<li>")[1:]]
    places = [(-int(squares[0]) if squares else 0, int(pupil)) for pupil, *squares in scores]

    assert "dg-pawn" not in standings
    assert len(places) == 12 and all(one < other for one, other in pairwise(places))
    assert re.findall(r"Replay (\w+)", words_on(pages[1])) == sorted(WORDS[:6])
    assert "Drawn by Pupil 12, 1 Sep 2026 2 s" in words_on(pages[2])


def test_a_notebook_hides_names_when_the_home_screen_does_and_by_the_same_numbers(school):
    small_game(school).lesson.close()
    folder = school.home.folder

    def notebook():
        return words_on(drawgames.review(folder).children[0].html + drawgames.replay("1-4", folder).children[0].html)

    assert "Ben: Ana stinkt" in notebook()
    teacher = Teacher(folder)
    winner = re.search(r"(Pupil \d) wins!", teacher.press("Results", "Scores", "Hide names").text)[1]
    teacher.close()

    assert f"{winner}: [name] stinkt" in notebook()
    assert not re.search(r"\b(Ana|Ben|Cy|Dee)\b", notebook())
