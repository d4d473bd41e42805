import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_every_template_static_file_deck_and_notebook(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = {name.removeprefix("drawgames/") for name in wheel.namelist()}

    wanted = {
        file.relative_to(ROOT).as_posix().removeprefix("drawgames/")
        for folder in ("drawgames", "decks", "notebooks")
        for file in (ROOT / folder).rglob("*.*")
        if file.is_file() and not {"__pycache__", ".ipynb_checkpoints", ".DS_Store"}.intersection(file.parts)
    }
    assert {"decks/draw-out-en.csv", "notebooks/play.ipynb", "jupyter/launcher/static/drawgames.js"} <= wanted
    assert wanted - packed == set()
