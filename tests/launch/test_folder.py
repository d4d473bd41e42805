import pytest

from drawgames.record.folder import THROWAWAY, prepare
from drawgames.record.home import Home, HomeError
from drawgames.words.shipped import shipped

PLAY = (shipped("notebooks") / "play.ipynb").read_bytes()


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
    assert (tmp_path / THROWAWAY).read_bytes() == PLAY
    assert (tmp_path / "review.ipynb").is_file()


def test_a_home_that_cannot_be_made_names_the_next_step(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(HomeError, match="--home"):
        prepare(Home(tmp_path / "file"))
