import json
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from drawgames.jupyter import notebook
from drawgames.record.folder import THROWAWAY, prepare
from drawgames.record.home import Home, HomeError
from drawgames.words.files import shipped

PLAY = (shipped("notebooks") / "play.ipynb").read_bytes()
RELEASED = Path(__file__).with_name("released-play.json").read_text()


def test_a_new_home_gets_the_notebooks(tmp_path):
    prepare(Home(tmp_path / "new" / "home"))

    assert (tmp_path / "new/home/play.ipynb").read_bytes() == PLAY
    assert (tmp_path / "new/home/review.ipynb").is_file()


def test_the_teachers_notebooks_are_never_overwritten_and_the_launchers_always_is(tmp_path):
    prepare(Home(tmp_path))
    for name in ("play.ipynb", THROWAWAY):
        (tmp_path / name).write_text("edited")
    (tmp_path / "review.ipynb").unlink()

    prepare(Home(tmp_path))

    assert (tmp_path / "play.ipynb").read_text() == "edited"
    assert b"drawgames.play()" in (tmp_path / THROWAWAY).read_bytes()
    assert len(list(tmp_path.glob("*.ipynb"))) == 4


def test_a_released_notebook_is_brought_up_to_date_even_if_it_was_run(tmp_path):
    ran = json.loads(RELEASED)
    ran["cells"][1]["execution_count"] = 1
    (tmp_path / "release").mkdir()
    (tmp_path / "release/play.ipynb").write_text(RELEASED)
    with patch("drawgames.record.folder.shipped", lambda _: tmp_path / "release"):
        prepare(Home(tmp_path))
    (tmp_path / "play.ipynb").write_text(json.dumps(ran))

    prepare(Home(tmp_path))

    assert [file.read_bytes() for file in tmp_path.glob("play*")] == [PLAY]


def test_a_notebook_of_the_first_release_still_plays_and_gets_the_new_one_beside_it(tmp_path, monkeypatch):
    (tmp_path / "play.ipynb").write_text(RELEASED)
    monkeypatch.setenv("DRAWGAMES_HOME", str(tmp_path))

    prepare(Home(tmp_path))
    exec("".join(json.loads((tmp_path / "play.ipynb").read_text())["cells"][1]["source"]), {})

    with closing(notebook._hosts.pop(tmp_path)) as host:
        assert "Draw Out" in host.stage.panel.html
    assert (tmp_path / "play (new).ipynb").read_bytes() == PLAY


def test_a_changed_notebook_gets_the_new_one_beside_it_once(tmp_path):
    changed = RELEASED.replace("# Play", "# 7B")
    (tmp_path / "play.ipynb").write_text(changed)

    prepare(Home(tmp_path))
    assert ((tmp_path / "play.ipynb").read_text(), (tmp_path / "play (new).ipynb").read_bytes()) == (changed, PLAY)
    (tmp_path / "play (new).ipynb").unlink()
    prepare(Home(tmp_path))
    assert not (tmp_path / "play (new).ipynb").exists()


def test_a_home_that_cannot_be_made_names_the_next_step(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(HomeError, match="--home"):
        prepare(Home(tmp_path / "file"))
