"""What programs may rely on. A release may add to these, and may never take away."""

import inspect
import re
from pathlib import Path

import pytest

import drawgames
from drawgames.cli import main
from drawgames.record.home import HOME_VARIABLE

ROOT = Path(__file__).parents[1]
SIGNATURES = {
    "Sketchpad": "()",
    "Timer": "(seconds)",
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
    "play": "(home=None, *, game=None, words=None, pupils=None, class_name=None, minutes=None)",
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
    "attempts": f"{TURN} seconds correct hinted time_limit {ABOUT} fresh task ended",
    "drawings": f"game_id turn_id word drawer outcome entry meaning category {ABOUT} task guessers got_it picture",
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
    assert list(type(drawgames.judge("a", "a"))) == ["yes", "close", "no"]
    assert (
        " ".join(difficulty.columns) == "drawings drawers difficulty solve_share solve_share_lo solve_share_hi verdict"
    )


@pytest.fixture(scope="module")
def demo_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("demo")
    assert main(["demo", "--home", str(home), "--lessons", "1"]) == 0
    return home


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
