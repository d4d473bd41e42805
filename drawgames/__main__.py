import sys

from drawgames.jupyter.launcher import trouble


def run() -> int:
    """The command, with a plain message even if it cannot be imported."""
    try:
        from drawgames.cli import main
    except ImportError as error:
        trouble.tell(trouble.explained(error), in_browser="--no-browser" not in sys.argv)
        return 1
    return main()


if __name__ == "__main__":
    sys.exit(run())
