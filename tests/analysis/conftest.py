import pytest

from tests.play import RecordedPlay


@pytest.fixture
def school(tmp_path):
    with RecordedPlay(tmp_path / "home") as school:
        yield school
