"""The messages that the source marks."""

from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po


@cache
def marked():
    with TemporaryDirectory() as folder, chdir(Path(__file__).parents[2]):
        file = Path(folder, "messages.pot")
        CommandLineInterface().run(
            ["pybabel", "-q", "extract", "-F", "pyproject.toml", "-k", "translatable", "-o", str(file), "drawgames"]
        )
        with file.open("rb") as template:
            return [message.id for message in read_po(template) if message.id]
