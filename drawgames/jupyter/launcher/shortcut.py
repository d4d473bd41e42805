"""Puts an icon on the desktop."""

import os
import plistlib
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageDraw
from platformdirs import user_desktop_path

from drawgames.record.home import Home, HomeError

LINK_SCRIPT = Path(__file__).with_name("static") / "shortcut.ps1"


def make_shortcut(home: Home, flags: list[str], desktop: Path | None = None, system: str = sys.platform) -> Path:
    desktop, icons = desktop or user_desktop_path(), home.folder / ".launcher"
    # The Windows zip runs isolated from any other Python's settings and packages. An installed drawgames may need them.
    arguments = ["-I" if sys.flags.isolated else "-P", "-m", "drawgames", "--home", str(home.folder), *flags]
    make = {"win32": _for_windows, "darwin": _for_macos}.get(system, _for_linux)
    try:
        for folder in (desktop, icons):
            folder.mkdir(parents=True, exist_ok=True)
        return make(desktop, icons, arguments)
    except OSError as error:
        raise HomeError(
            f"The icon could not be written to {desktop} ({error.strerror}). Make that folder writable."
        ) from error


def _icon(file: Path) -> Path:
    """A gold pencil on the games' green."""
    image = Image.new("RGBA", (1024, 1024))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((40, 40, 984, 984), 220, "#14595e")
    pen.polygon([(290, 600), (660, 230), (794, 364), (424, 734)], "#ffc93c")
    pen.polygon([(290, 600), (424, 734), (210, 814)], "#fffdf7")
    pen.polygon([(660, 230), (730, 160), (864, 294), (794, 364)], "#c2410c")
    image.resize((256, 256), Image.Resampling.LANCZOS).save(file)
    return file


def _for_linux(desktop: Path, icons: Path, arguments: list[str]) -> Path:
    # The Desktop Entry Specification escapes twice: for the quoting, and then for the file.
    quoted = (
        re.sub(r'["`$\\]', r"\\\g<0>", word).replace("\\", "\\\\").replace("%", "%%")
        for word in [sys.executable, *arguments]
    )
    command, file = " ".join(f'"{word}"' for word in quoted), desktop / "drawgames.desktop"
    entry = {
        "Type": "Application",
        "Name": "drawgames",
        "Exec": command,
        "Icon": _icon(icons / "icon.png"),
        "Terminal": "false",
    }
    file.write_text("[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in entry.items()), encoding="utf-8")
    file.chmod(0o755)
    with suppress(OSError, subprocess.SubprocessError):  # GNOME runs only an icon that is marked as trusted.
        subprocess.run(["gio", "set", file, "metadata::trusted", "true"], capture_output=True, timeout=10, check=False)
    return file


def _for_macos(desktop: Path, _: Path, arguments: list[str]) -> Path:
    app = desktop / "drawgames.app"
    script, icon = app / "Contents/MacOS/drawgames", app / "Contents/Resources/icon.icns"
    for file in (script, icon):
        file.parent.mkdir(parents=True, exist_ok=True)
    # The script ends at once, or a second double-click would not run it again.
    script.write_text(f"#!/bin/sh\nnohup {shlex.join([sys.executable, *arguments])} >/dev/null 2>&1 &\n", "utf-8")
    script.chmod(0o755)
    about = {"CFBundleExecutable": script.name, "CFBundleIconFile": _icon(icon).name, "CFBundlePackageType": "APPL"}
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(about))
    return app


def _for_windows(desktop: Path, icons: Path, arguments: list[str]) -> Path:
    """A school can switch PowerShell off. A command file then does the same, without the picture."""
    python, link = Path(sys.executable).with_name("pythonw.exe"), desktop / "drawgames.lnk"
    parts = {
        "LINK": link,
        "TARGET": python,
        "ARGUMENTS": subprocess.list2cmdline(arguments),
        "ICON": _icon(icons / "icon.ico"),
    }
    with suppress(OSError, subprocess.SubprocessError):
        command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", LINK_SCRIPT.read_text("utf-8")]
        given = os.environ | {f"DRAWGAMES_{name}": str(value) for name, value in parts.items()}
        subprocess.run(command, env=given, capture_output=True, timeout=60, check=True)
        if link.exists():
            return link
    words = " ".join(f'"{word}"'.replace("%", "%%") for word in (python, *arguments))
    link.with_suffix(".cmd").write_bytes(f'@chcp 65001 >nul\r\n@start "" {words}\r\n'.encode())
    return link.with_suffix(".cmd")
