"""What is really in a folder, and small real disks where the system allows them."""

import subprocess
from contextlib import contextmanager

import pytest


def contents(folder):
    """SQLite's -shm file is only an index, which any reader may rebuild."""
    files = (file for file in folder.rglob("*") if file.is_file() and not file.name.endswith(("-shm", ".lock")))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def holding(folder, text):
    return [
        name
        for name, content in contents(folder).items()
        if (text if isinstance(text, bytes) else text.encode()) in content
    ]


def mount(*arguments):
    try:
        subprocess.run(["mount", *map(str, arguments)], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("This test mounts a small disk, which needs root on Linux.")


@contextmanager
def small_disk(folder):
    folder.mkdir(exist_ok=True)
    mount("-t", "tmpfs", "-o", "size=4m", "tmpfs", folder)
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder):
    filler = folder / "filler"
    with pytest.raises(OSError, match="No space"):
        filler.write_bytes(bytes(5 * 2**20))
    return filler
