import pytest

from tests.analysis.played import School


@pytest.fixture
def school(tmp_path):
    school = School(tmp_path / "home")
    yield school
    school.lesson.close()
