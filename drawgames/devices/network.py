"""Where the pupils' server listens, and the addresses by which it can be reached."""

import os
import re
import socket
from ipaddress import ip_address
from pathlib import Path

HOST_VARIABLE = "DRAWGAMES_DEVICES_HOST"
HUB_VARIABLE = "JUPYTERHUB_SERVICE_PREFIX"
SOCKET_VARIABLE = "DRAWGAMES_PUPILS_SOCKET"
"""Set by jupyter/launcher/extension.py, where a Hub's administrator has let pupils in."""
JOIN_PATH = "join/"
EVERY_NETWORK = "0.0.0.0"
USUAL_PORT = 8765
VIRTUAL_NAMES = re.compile(
    r"^(?:docker|veth|br-|bridge1|virbr|vmnet|vbox|u?tun|tap|wg|ppp|zt)|vpn|virtual|vmware|tailscale|zerotier"
)
# How the hardware addresses of virtual machines' and VPNs' adapters begin. On Windows the names tell nothing.
VIRTUAL_MAKERS = (
    "005056",
    "000c29",
    "080027",
    "0a0027",
    "00155d",
    "525400",
    "001c42",
    "00ff",
    "00059a",
    "025041",
    "00090f",
)


def host() -> str:
    return os.environ.get(HOST_VARIABLE) or EVERY_NETWORK


def on_hub() -> bool:
    return HUB_VARIABLE in os.environ


def hub_socket() -> Path | None:
    return Path(file) if (file := os.environ.get(SOCKET_VARIABLE)) else None


def hub_address(origin: str) -> str:
    return f"{origin}{os.environ.get(HUB_VARIABLE, '/')}{JOIN_PATH}"


def addresses(port: int, preferred: str = "") -> dict[str, str]:
    """Each with its adapter, the `preferred` one's first and then the likeliest. Empty with no network."""
    hosts = {host(): ""} if host() != EVERY_NETWORK else _own_hosts(preferred)
    return {(f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"): hosts[name] for name in hosts}


def _own_hosts(preferred: str) -> dict[str, str]:
    import psutil

    states, found = psutil.net_if_stats(), []
    for adapter, entries in psutil.net_if_addrs().items():
        hardware = "".join(re.sub("[:-]", "", one.address).lower() for one in entries if one.family == psutil.AF_LINK)
        for entry in entries if adapter in states and states[adapter].isup else ():
            if entry.family == socket.AF_INET and not (ip := ip_address(entry.address)).is_loopback:
                tunnel = not hardware.strip("0") or entry.netmask == "255.255.255.255"
                virtual = bool(VIRTUAL_NAMES.search(adapter.lower())) + hardware.startswith(VIRTUAL_MAKERS) + tunnel
                # A computer is the first address of a network only if it has made that network itself.
                own_network = str(ip).endswith(".1")
                rank = adapter != preferred, ip.is_link_local, virtual, own_network, not ip.is_private
                found.append((rank, str(ip), adapter))
    return {name: adapter for _, name, adapter in sorted(found)}
