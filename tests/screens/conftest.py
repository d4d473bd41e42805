import pytest

from drawgames.record.home import Home
from tests.classroom import Teacher


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path / "home")
    yield teacher
    teacher.close()
    log = Home(teacher.folder).log
    assert not log.exists(), log.read_text()
