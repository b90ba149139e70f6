"""The address at which a classroom's phones can reach this computer. Nothing is sent to find it."""

import ipaddress
import socket
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit, urlunsplit

import psutil

# Adapters of containers, virtual machines and VPNs have private addresses too, but no phone is behind them.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "tun",
    "utun",
    "tap",
    "wg",
)
_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_LONGEST_ADDRESS = 300


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def own_interfaces() -> dict[str, list[str]]:
    """The IPv4 addresses of each network adapter that is up."""
    states = psutil.net_if_stats()
    return {
        name: [entry.address for entry in entries if entry.family == socket.AF_INET]
        for name, entries in psutil.net_if_addrs().items()
        if name not in states or states[name].isup
    }


def likeliest_first(interfaces: Mapping[str, Iterable[str]]) -> list[str]:
    ranked = []
    for name, addresses in interfaces.items():
        for address in map(ipaddress.ip_address, addresses):
            if not address.is_loopback:
                doubts = (name.lower().startswith(_VIRTUAL), address.is_link_local, not address.is_private)
                ranked.append((doubts, str(address)))
    return [address for _, address in sorted(ranked, key=lambda pair: pair[0])]


def sites_for_phones(teachers_site: str, bound_host: str) -> list[str]:
    """The site's addresses that phones may reach, the likeliest first; none if it is on loopback only.

    `teachers_site` is the address in the teacher's browser. Unless it is loopback it is known to work.
    """
    try:
        parts = urlsplit(teachers_site)
        seen, port = parts.hostname, f":{parts.port}" if parts.port else ""
    except ValueError:
        return []
    if not seen or len(teachers_site) > _LONGEST_ADDRESS:
        return []
    if not is_loopback(seen) and seen not in _EVERY_ADDRESS:
        return [teachers_site]
    if is_loopback(bound_host):
        return []
    hosts = likeliest_first(own_interfaces()) if bound_host in _EVERY_ADDRESS else [bound_host]
    return [
        urlunsplit(parts._replace(netloc=(f"[{host}]" if ":" in host else host) + port)) for host in hosts
    ]
