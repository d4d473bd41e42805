import pytest

from tests.devices.school import School


@pytest.fixture
def open_school(tmp_path):
    schools = []

    def open_one(*arguments, **options):
        schools.append(School(tmp_path, *arguments, **options))
        return schools[-1]

    yield open_one
    for school in schools:
        school.close()
        assert school.trouble == []


@pytest.fixture
def school(open_school):
    return open_school()


@pytest.fixture
def drawing(school):
    """Ana is drawing for Ben and Cy."""
    ana, ben, cy = map(school.join, ["Ana", "Ben", "Cy"])
    school.start()
    ana.press("Next")
    ana.press("StartDrawing")
    return ana, ben, cy
