"""drawgames beside a school's own settings."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from traitlets.config import Config

ROOT = Path(__file__).parents[2]
# Isolated, Python finds no package through PYTHONPATH.
HERE = f"import sys; sys.path.insert(0, {str(ROOT)!r});"


@pytest.mark.parametrize(
    "own", ["c.Spawner.environment = {'TZ': 'CET'}", "c.Spawner.environment.update({'TZ': 'CET'})"]
)
def test_the_manuals_lines_keep_a_hubs_own_variables(own):
    spawners, config = pytest.importorskip("jupyterhub.spawner"), Config()
    manual = re.search(r"```py\n(.*?)```", (ROOT / "docs/schools.md").read_text("utf-8"), re.DOTALL)[1]
    exec(f"{own}\n{manual}", {"c": config})

    assert spawners.SimpleLocalProcessSpawner(config=config).environment == {"TZ": "CET", "DRAWGAMES_HUB_PUPILS": "1"}


def test_the_zips_icon_starts_python_as_its_start_script_does(tmp_path):
    flags = {re.search(r'exe" (-\w) -m', file.read_text())[1] for file in ROOT.glob("installer/windows/*.cmd")}
    assert flags == {"-I"}
    program = (
        "from pathlib import Path; from drawgames.jupyter.launcher.shortcut import Home, make_shortcut;"
        "folder = Path(sys.argv[1]); make_shortcut(Home(folder), [], folder, 'win32')"
    )
    subprocess.run([sys.executable, "-I", "-c", HERE + program, tmp_path], env=os.environ | {"PATH": ""}, check=True)

    assert 'pythonw.exe" "-I" "-m"' in (tmp_path / "drawgames.cmd").read_text("utf-8")


def test_the_kernel_of_an_isolated_start_ignores_another_pythons_settings(tmp_path):
    program = HERE + "from drawgames.cli import main; main()"
    command = [sys.executable, "-I", "-c", program, "--home", tmp_path, "--no-browser", "--port", "0"]
    other = os.environ | {"PYTHONHOME": str(tmp_path / "other"), "PYTHONPATH": str(tmp_path / "other")}
    with subprocess.Popen(command, env=other, stdout=subprocess.PIPE, text=True) as launcher:
        try:
            address = urlsplit(re.search(r"http\S+", launcher.stdout.readline())[0])
            kernels = f"http://{address.netloc}/api/kernels?{address.query}"
            with build_opener(ProxyHandler({})).open(kernels, data=b"{}") as started:
                assert json.load(started)["name"] == "python3"
            given = psutil.Process(launcher.pid).children()[-1].environ()
        finally:
            launcher.terminate()

    assert given["PYTHONNOUSERSITE"] == "1" and not {"PYTHONHOME", "PYTHONPATH"} & set(given)
