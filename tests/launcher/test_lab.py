import json
import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from tests.browser.classroom import Launcher

fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def test_from_one_printed_line_on_a_busy_port_to_ctrl_c(tmp_path, busy_port):
    launcher = Launcher(tmp_path, "--port", str(busy_port))
    try:
        address = urlsplit(launcher.address)
        kernels = f"http://{address.netloc}/api/kernels"
        with fetch(launcher.address) as page:
            assert b"<title>drawgames</title>" in page.read()
        with pytest.raises(HTTPError, match="403"):
            fetch(kernels)
        with fetch(f"{kernels}?{address.query}", data=b"{}") as started:
            assert json.load(started)["name"] == "python3"
        family = launcher.family()
        sockets = psutil.Process(launcher.process.pid).net_connections()
    finally:
        printed_later, left = launcher.stop()

    assert address.port != busy_port
    assert {one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert family
    assert (printed_later, left, launcher.process.returncode) == ("", [], 0)
