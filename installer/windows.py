"""Builds drawgames-windows.zip, which has a Python of its own. It runs on any system that has micromamba and uv.

python installer/windows.py [FOLDER]
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
PYTHON = "3.12"
UNUSED = ("conda-meta", "include", "libs", "Tools", "Lib/test", "Lib/idlelib", "Lib/site-packages/pandas/tests")
LONGEST_PATH = 190  # Of the 260 characters that Windows allows, the rest is for where the teacher unzips it.


def tool(name: str) -> str:
    found = shutil.which(name) or shutil.which(name, path=Path(sys.executable).parent)
    return found or sys.exit(f"{name} is needed to build the zip. Install it, and run this again.")


def lay_out(python: Path, scratch: Path) -> None:
    micromamba, uv, wheels = tool("micromamba"), tool("uv"), scratch / "wheels"
    conda = ["--yes", "--quiet", "--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([micromamba, "create", *conda, "--prefix", str(python), f"python={PYTHON}"], check=True)
    target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON, "--python", sys.executable]
    subprocess.run(
        [uv, "pip", "install", "--quiet", *target, "--link-mode=copy", "--target", str(wheels), str(HERE.parent)],
        check=True,
    )
    # Jupyter looks for these beside python.exe. Scripts and `lib` are laid out for the system that is building.
    for name in ("share", "etc"):
        shutil.copytree(wheels / name, python / name, dirs_exist_ok=True)
    for folder in (wheels / "share", wheels / "etc", wheels / "bin", python / "bin"):
        shutil.rmtree(folder, ignore_errors=True)
    if "lib" in {entry.name for entry in python.iterdir()}:
        shutil.rmtree(python / "lib")
    shutil.copytree(wheels, python / "Lib/site-packages", dirs_exist_ok=True)
    # Beside python.exe, Windows finds them with no change to the PATH.
    for library in (python / "Library/bin").glob("*.dll"):
        library.replace(python / library.name)
    for name in (*UNUSED, "Library"):
        shutil.rmtree(python / name, ignore_errors=True)
    for file in [*python.rglob("*.pdb"), *python.rglob("*.js.map"), *python.rglob("direct_url.json")]:
        file.unlink()


def build(out: Path) -> Path:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "zip", "drawgames")
        lay_out(folder / "python", Path(scratch))
        for file in (HERE / "windows").iterdir():
            (folder / file.name).write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
        shutil.copytree(HERE.parent / "docs", folder / "docs")
        longest = max((file.relative_to(folder.parent).as_posix() for file in folder.rglob("*")), key=len)
        if len(longest) > LONGEST_PATH:
            sys.exit(f"This path is too long for Windows to unzip everywhere: {longest}")
        return Path(shutil.make_archive(str(out / "drawgames-windows"), "zip", folder.parent))


if __name__ == "__main__":
    print(build(Path(sys.argv[1]) if sys.argv[1:] else HERE.parent / "dist"))
