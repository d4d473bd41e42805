"""Where the pupils' server listens, and the addresses by which it can be reached."""

import os
import socket
from ipaddress import ip_address

HOST_VARIABLE = "DRAWGAMES_DEVICES_HOST"
EVERY_NETWORK = "0.0.0.0"
USUAL_PORT = 8765
VIRTUAL_ADAPTERS = ("docker", "veth", "br-", "virbr", "vmnet", "vmware", "virtualbox", "vbox", "tun", "utun", "wg")


def host() -> str:
    return os.environ.get(HOST_VARIABLE) or EVERY_NETWORK


def addresses(port: int) -> list[str]:
    """The likeliest first. Empty when this computer is on no network."""
    hosts = [host()] if host() != EVERY_NETWORK else _own_hosts()
    return [f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/" for name in hosts]


def _own_hosts() -> list[str]:
    import psutil

    up = {adapter for adapter, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (adapter.lower().startswith(VIRTUAL_ADAPTERS), ip.is_link_local, not ip.is_private, str(ip))
        for adapter, entries in psutil.net_if_addrs().items()
        for entry in entries
        if adapter in up and entry.family == socket.AF_INET and not (ip := ip_address(entry.address)).is_loopback
    ]
    return [name for *_, name in sorted(found)]
