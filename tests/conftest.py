import pytest

from drawgames.devices.network import HOST_VARIABLE
from drawgames.record.home import HOME_VARIABLE


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_real_home(tmp_path_factory):
    """For fixtures that outlive a test. Pupils' devices stay on loopback too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(HOME_VARIABLE, str(tmp_path_factory.mktemp("home")))
        patch.setenv(HOST_VARIABLE, "127.0.0.1")
        yield


@pytest.fixture(autouse=True)
def _a_home_for_each_test(monkeypatch, tmp_path_factory):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path_factory.mktemp("home")))
