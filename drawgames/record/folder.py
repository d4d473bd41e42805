"""Gets the home folder ready."""

import shutil

from drawgames.record.home import Home
from drawgames.words.shipped import shipped

THROWAWAY = ".launcher/play.ipynb"


def prepare(home: Home) -> None:
    """Give the teacher the notebooks they lack, and the launcher a fresh copy that no edit can have broken."""
    home.create()
    try:
        for notebook in shipped("notebooks").glob("*.ipynb"):
            if not (home.folder / notebook.name).exists():
                shutil.copyfile(notebook, home.folder / notebook.name)
        throwaway = home.folder / THROWAWAY
        throwaway.parent.mkdir(exist_ok=True)
        throwaway.unlink(missing_ok=True)
        shutil.copyfile(shipped("notebooks") / "play.ipynb", throwaway)
    except OSError as error:
        raise home.unwritable(error) from error
