"""Says why drawgames could not start. It imports no library, since a library may be the cause."""

import os
import sys
import tempfile
import webbrowser
from contextlib import suppress
from html import escape
from pathlib import Path

PAGE = Path(__file__).with_name("static") / "trouble.html"


def explained(error: Exception) -> str:
    if isinstance(error, ImportError):
        return (
            f"A part of drawgames could not be loaded ({error}). Install it again, or unzip the whole of it again. "
            "If that does not help, ask IT whether an antivirus program or a policy blocks it."
        )
    return f"drawgames could not start ({type(error).__name__}: {error}). Try again, or install it again."


def tell(message: str, in_browser: bool) -> None:
    """A teacher who pressed an icon has no terminal to read it in."""
    if sys.stderr:
        print(message, file=sys.stderr)
    if in_browser and not (sys.stderr and sys.stderr.isatty()):
        with suppress(OSError):
            handle, name = tempfile.mkstemp(prefix="drawgames-", suffix=".html")
            with os.fdopen(handle, "w", encoding="utf-8") as page:
                page.write(PAGE.read_text(encoding="utf-8").replace("<p></p>", f"<p>{escape(message)}</p>"))
            webbrowser.open(Path(name).as_uri())
