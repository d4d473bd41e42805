"""The drawgames command."""

import argparse
import gc
import io
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING

from drawgames.devices.network import HOST_VARIABLE
from drawgames.jupyter.launcher import trouble
from drawgames.record import time_zone
from drawgames.record.home import Home, HomeError
from drawgames.words.deck import DeckError

if TYPE_CHECKING:
    from drawgames.analysis.results import Analysis
from functools import partial

DEFAULT_PORT = 8888
MOST_DEMO_LESSONS = 1000


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe has an old code page, which cannot hold every folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    starting = options.run is _play
    try:
        time_zone.use_kept(Home.find(options.home))
        options.run(options)
    except (DeckError, HomeError) as error:
        trouble.tell(str(error), in_browser=starting and not options.no_browser)
        return 1
    except Exception as error:
        if not starting and not isinstance(error, ImportError):
            raise
        trouble.tell(trouble.explained(error), in_browser=starting and not options.no_browser)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="drawgames", description="Play drawing games with this week's words in class."
    )
    parser.add_argument("--home", metavar="DIR", help="folder for the record and your decks (~/drawgames-classroom)")
    parser.add_argument("--port", metavar="N", type=_port, default=DEFAULT_PORT, help="port to try first")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--devices-host",
        metavar="IP",
        type=_ip,
        help="serve pupils' devices on this address only (all of this computer's)",
    )
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="other commands", metavar="COMMAND")

    def command(
        name: str, run: Callable[..., None], purpose: str, home: str = "the home folder"
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose)
        added.set_defaults(run=run)
        if home:
            # SUPPRESS keeps a --home that was given before the command.
            added.add_argument("--home", metavar="DIR", default=argparse.SUPPRESS, help=home)
        return added

    deck = command("deck", _deck, "print a word list as drawgames reads it", home="")
    deck.add_argument("file", metavar="FILE", help="a word list, or the name of a built-in deck")
    deck.add_argument("--language", metavar="CODE", help="the language of the words to draw, such as de")

    for name, run, purpose in (
        ("backup", _backup, "write the record, decks, pictures and notebooks to one new file"),
        ("restore", _restore, "bring back a backup's record, decks and notebooks, keeping a copy of what they replace"),
    ):
        command(name, run, purpose).add_argument("file", metavar="FILE", type=Path)

    report = command("report", _report, "write the results as one printable page")
    report.add_argument("out", metavar="OUT.html", type=_file_ending(".html", ".htm"), help="the file to write")
    export = command("export", _export, "write the guesses for a spreadsheet (for Excel, choose .xlsx)")
    export.add_argument("out", metavar="OUT.csv|OUT.xlsx", type=_file_ending(".csv", ".xlsx"), help="the file to write")
    for reader in (report, export):
        reader.add_argument("--class", metavar="NAME", dest="class_name", help="only this class")
        reader.add_argument("--from", metavar="DATE", dest="first", type=_day, help="first day, such as 2026-09-01")
        reader.add_argument("--to", metavar="DATE", dest="last", type=_day, help="last day")
        reader.add_argument("--anonymous", action="store_true", help="leave out the names of pupils and classes")

    command("shortcut", _shortcut, "put an icon on the desktop that starts drawgames", "the home folder that it opens")

    demo = command("demo", _demo, "have a simulated class play a term, to explore the results", "a new folder for it")
    demo.add_argument("--lessons", metavar="N", type=_lessons, default=12, help="how many lessons (12)")
    return parser


def _ip(text: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text} is not an IP address. Give one such as 127.0.0.1") from None


def _file_ending(*endings: str) -> Callable[[str], Path]:
    def file(text: str) -> Path:
        if Path(text).suffix.lower() not in endings:
            raise argparse.ArgumentTypeError(f"Give a file name that ends in {' or '.join(endings)}, not {text}")
        return Path(text)

    return file


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text} is not a date. Write year-month-day, such as 2026-09-01") from None


def _lessons(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_DEMO_LESSONS):
        raise argparse.ArgumentTypeError(f"Give a number of lessons from 1 to {MOST_DEMO_LESSONS}, not {text}")
    return int(text)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text} is not a port. Give a number up to 65535, or leave --port out")
    return int(text)


# Each command imports what it needs, so that none waits for the others' libraries.


def _play(options: argparse.Namespace) -> None:
    from drawgames.jupyter.launcher.lab import serve

    if options.devices_host:
        os.environ[HOST_VARIABLE] = options.devices_host
    serve(Home.find(options.home), options.port, not options.no_browser)


def _shortcut(options: argparse.Namespace) -> None:
    from drawgames.jupyter.launcher.shortcut import make_shortcut

    flags = ["--devices-host", options.devices_host] if options.devices_host else []
    print(f"Double-click {make_shortcut(Home.find(options.home), flags)} to start drawgames.")


def _backup(options: argparse.Namespace) -> None:
    from drawgames.record.backups import save_backup

    save_backup(Home.find(options.home), options.file)
    print("Backed up. The file holds pupils' names, so keep it somewhere safe.")


def _restore(options: argparse.Namespace) -> None:
    from drawgames.record.backups import Backup

    home = Home.find(options.home)
    lock = home.lock()
    try:
        backup = Backup(str(options.file), options.file)
        replaced, kept = backup.replaces(home), backup.restore(home, time.time())
    finally:
        lock.release()
    if replaced:
        print(f"These files went back to how they are in the backup: {', '.join(file.as_posix() for file in replaced)}")
    print(f"Restored. What it replaced is in the home folder, in backups/{kept.name}." if kept else "Restored.")


def _deck(options: argparse.Namespace) -> None:
    from drawgames.words.deck_files import deck_csv, load_deck

    deck = load_deck(options.file, options.language)
    for warning in deck.warnings:
        print(warning, file=sys.stderr)
    # As bytes, because a Windows pipe's own encoding cannot hold every script.
    sys.stdout.buffer.write(deck_csv(deck).encode())


def _report(options: argparse.Namespace) -> None:
    from drawgames.analysis.pages import report_html

    with _analysis(options) as analysis:
        _write(options.out, report_html(analysis, nameless=options.anonymous).encode(), analysis)


def _export(options: argparse.Namespace) -> None:
    from drawgames.analysis.spreadsheets import guesses_csv, workbook

    content = partial(workbook, progress=_show_progress) if options.out.suffix.lower() == ".xlsx" else guesses_csv
    with _analysis(options) as analysis:
        _write(options.out, content(analysis, anonymous=options.anonymous), analysis)


def _show_progress(share: float) -> None:
    if sys.stderr.isatty():
        print(f"{share:.0%}", end="\r", file=sys.stderr, flush=True)


def _demo(options: argparse.Namespace) -> None:
    from drawgames.demo.term import play_term

    if not options.home:
        raise HomeError("A simulated class needs a folder of its own. Give one: drawgames demo --home demo-class")
    home = Home.find(options.home)
    play_term(home, options.lessons)
    print(f'A simulated class has played. Run drawgames --home "{home.folder}" and press Results.')


@contextmanager
def _analysis(options: argparse.Namespace) -> Iterator["Analysis"]:
    from drawgames.analysis.results import Analysis
    from drawgames.record.scope import Scope, class_named
    from drawgames.record.store import Record

    home = Home.find(options.home)
    if options.home and not home.folder.is_dir():
        raise HomeError(f"There is no folder {home.folder}. Give --home the folder that the games were played with.")
    if options.first and options.last and options.first > options.last:
        raise HomeError(f"--from {options.first} is after --to {options.last}. Swap the two dates.")
    with closing(Record(home)) as record, _nothing_collected():
        class_id = None if options.class_name is None else class_named(record, options.class_name)
        yield Analysis(record, home, Scope(class_id, first_day=options.first, last_day=options.last))


@contextmanager
def _nothing_collected() -> Iterator[None]:
    """An analysis keeps nearly all that it makes, so looking for garbage meanwhile only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _write(path: Path, content: bytes, analysis: "Analysis") -> None:
    from drawgames.words.files import write_whole

    write_whole(path, content)
    if games := sum(len(findings.games) for findings in analysis.classes):
        print(f"Wrote {path}, from {games} {'simulated ' * analysis.simulated}game{'s' * (games != 1)}.")
    else:
        print(f"Wrote {path}, but no games were found. Check --home, --class and the dates, or try drawgames demo.")
