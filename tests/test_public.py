"""What programs may rely on. A release may add to these, and may never take away."""

import copy
import doctest
import inspect
import re
import shutil
from pathlib import Path

import pytest

import drawgames
from drawgames.cli import main
from drawgames.jupyter import notebook
from drawgames.record.home import HOME_VARIABLE

ROOT = Path(__file__).parents[1]
SIGNATURES = {
    "Sketchpad": "(**traits)",
    "Timer": "(seconds, **traits)",
    "answers": "(home=None)",
    "knowledge": "(answers)",
    "attempts": "(home=None)",
    "drawings": "(home=None)",
    "load_class": "(path)",
    "plot_difficulty": "(table, ax=None)",
    "replay": "(turn_id, home=None)",
    "simulated_class": "()",
    "board_marks": "(home=None)",
    "guesses": "(home=None)",
    "judge": "(guess, word, language='en', strictness='standard')",
    "load_deck": "(name_or_path, language=None)",
    "play": "(game=None, *, home=None, words=None, pupils=None, class_name=None, minutes=None, **settings)",
    "review": "(home=None)",
    "word_difficulty": "(attempts, mode=None)",
}
FLAGS = {
    "": "--home --port --no-browser --devices-host",
    "deck": "--language",
    "report": "--home --class --from --to --anonymous",
    "export": "--home --class --from --to --anonymous",
    "demo": "--home --lessons",
    "backup": "--home",
    "shortcut": "--home",
    "restore": "--home",
}
TURN = "game_id turn_id word drawer guesser"
ABOUT = "mode class_name lesson_id game language for_opponents word_bank"
COLUMNS = {
    "guesses": f"{TURN} guess verdict reason correct hinted seconds spoken overruled time"
    f" outcome entry meaning category {ABOUT}",
    "attempts": f"{TURN} seconds correct hinted time_limit {ABOUT} fresh task ended time",
    "drawings": f"game_id turn_id word drawer outcome entry meaning category {ABOUT} task guessers got_it picture time",
    "board_marks": "game_id word task mark points second_chance missed_by entry meaning class_name lesson_id language",
}
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL))
]


def test_the_public_names_are_those_that_the_reference_describes():
    reference = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    described = re.findall(r"^\| `(\w+)", reference.split("## Words")[0], re.MULTILINE)

    assert sorted(drawgames.__all__) == sorted(described) == sorted([*SIGNATURES, "DeckError"])


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures(name):
    parameters = inspect.signature(getattr(drawgames, name)).parameters.values()
    bare = inspect.Signature([parameter.replace(annotation=inspect.Parameter.empty) for parameter in parameters])
    assert str(bare) == SIGNATURES[name]


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    assert set(re.findall(r"^  (--[\w-]+)", capsys.readouterr().out, re.MULTILINE)) == set(FLAGS[command].split())


@pytest.mark.parametrize("table", COLUMNS)
def test_table_columns(table):
    assert list(getattr(drawgames, table)().columns) == COLUMNS[table].split()


def test_what_the_functions_return():
    deck = drawgames.load_deck("draw-out-en")
    difficulty = drawgames.word_difficulty(drawgames.attempts())

    assert {"name", "language", "entries", "warnings"} <= set(dir(deck))
    assert {"word", "meaning", "category", "level", "picture", "topic"} <= set(dir(deck.entries[0]))
    assert (len(deck), list(deck)) == (len(deck.entries), deck.entries)
    assert (
        " ".join(difficulty.columns) == "drawings drawers difficulty solve_share solve_share_lo solve_share_hi verdict"
    )


def test_only_yes_is_true():
    answers = [drawgames.judge(guess, "house") for guess in ("house", "huose", "dog", None)]

    assert answers == ["yes", "close", "no", "no"]
    assert list(map(bool, answers)) == [True, False, False, False]
    assert [answer.reason for answer in copy.deepcopy(answers)] == ["exact", "slip", "different", "different"]


@pytest.mark.parametrize("code", ["art", "mis", "qaa"])
def test_a_three_letter_code_that_has_no_table_is_a_language(code):
    assert drawgames.judge("toki", "toki", language=code)
    assert len(drawgames.load_deck(["toki", "pona"], language=code)) == 2


def test_a_mistyped_language_is_refused():
    with pytest.raises(ValueError, match="Did you mean 'German'"):
        drawgames.judge("Hund", "der Hund", language="Germn")
    with pytest.raises(drawgames.DeckError, match="Did you mean 'German'"):
        drawgames.load_deck(["der Hund", "die Katze"], language="Germn")
    with pytest.raises(ValueError, match="standard, exact, relaxed"):
        drawgames.judge("dog", "dog", strictness="strict")


@pytest.mark.parametrize("language", ["zu", "Zulu", "zu-ZA", "haw", "maori", "und"])
def test_a_real_language_needs_no_rules_of_ours(language):
    assert drawgames.judge("INJA", "inja", language)
    assert len(drawgames.load_deck(["inja", "ikati"], language)) == 2


@pytest.mark.parametrize("name", [*COLUMNS, "review", "replay"])
def test_a_mistyped_home_is_refused(name, tmp_path):
    for home in (tmp_path, tmp_path / "clasroom"):
        with pytest.raises(ValueError, match="no drawgames home folder"):
            getattr(drawgames, name)(*["1-1"] * (name == "replay"), home=home)
    assert not list(tmp_path.iterdir())


def test_the_widgets_take_their_traits_by_name():
    pad, timer = drawgames.Sketchpad(disabled=True), drawgames.Timer(5, layout={"width": "9em"})
    mark = {"type": "stroke", "id": "a", "tool": "pen", "colour": "#000000", "width": 0.01, "points": [[0.1, 0.1, 0]]}
    pad.children[0]._handle_custom_msg({"do": "ink", "turn": 1, "mark": mark}, [])
    assert not pad.strokes
    pad.disabled = False
    pad.children[0]._handle_custom_msg({"do": "ink", "turn": 1, "mark": mark}, [])

    assert [len(stroke.points) for stroke in drawgames.Sketchpad(strokes=pad.strokes).picture.strokes] == [1]
    assert (timer.left, timer.layout.width) == (5, "9em")


@pytest.fixture(scope="module")
def demo_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("demo")
    assert main(["demo", "--home", str(home), "--lessons", "1"]) == 0
    return home


def test_attempts_and_drawings_have_the_time_of_their_turn(demo_home):
    last_guess = drawgames.guesses(demo_home).groupby("turn_id").time.max()
    for table in (drawgames.attempts(demo_home), drawgames.drawings(demo_home)):
        later = (table.time - table.turn_id.map(last_guess)).dropna().dt.total_seconds()
        assert table.time.notna().all() and len(later) and later.between(0, 300).all()


@pytest.mark.parametrize("name", drawgames.__all__)
def test_each_public_name_has_an_example_that_runs(name, demo_home, tmp_path, monkeypatch):
    if name != "play":  # Only the simulated class may play in a demo.
        monkeypatch.setenv(HOME_VARIABLE, str(shutil.copytree(demo_home, tmp_path / "home")))
    monkeypatch.chdir(tmp_path)
    docstring = inspect.getdoc(getattr(drawgames, name))
    example = doctest.DocTestParser().get_doctest(docstring, {"drawgames": drawgames}, name, None, 0)
    outcome = doctest.DocTestRunner().run(example)
    while notebook._hosts:
        notebook._hosts.popitem()[1].close()

    assert example.examples and not outcome.failed


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_manuals_examples_run(code, demo_home, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(demo_home))
    made = {}
    exec(code, made)
    assert set(made) - {"__builtins__", "drawgames"}


def test_the_manuals_commands_run(demo_home, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(demo_home))
    monkeypatch.chdir(tmp_path)
    manual = "\n".join(page.read_text(encoding="utf-8") for page in sorted((ROOT / "docs").glob("*.md")))
    commands = re.findall(r"^drawgames ((?:report|export|demo|backup|deck) .*)$", manual, re.MULTILINE)
    class_name = drawgames.guesses().class_name[0]

    for command in commands:
        words = command.split("#")[0].split()
        # The examples' class, dates and term stand for the reader's own.
        own = {"--class": class_name, "--from": "2000-01-01", "--to": "2999-01-01", "--lessons": "1"}
        assert main([own.get(before, word) for before, word in zip(["", *words], words, strict=False)]) == 0, command
    assert len(commands) >= 4


def test_the_manuals_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
