"""Where other devices can reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

_NOT_THE_HOME_NETWORK = re.compile(
    r"^(br-|bridge|cni|docker|flannel|ham|ipsec|lx[cd]|podman|ppp|tailscale|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|vpn|virtual|vbox|vmware|hyper-v|wsl|wireguard|wintun|zerotier|tunnel|nordlynx|tap-win",
    re.IGNORECASE,
)
_LIKELIEST_FIRST = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def nearby_urls(host: str, port: int) -> list[str]:
    """The server's addresses for other devices, the home network's first. None if it listens on loopback alone."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_loopback(host) else [url_of(host, port)]
    found = [
        (f"{adapter.name} {adapter.nice_name}", address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    return [url_of(address, port) for address in home_network_first(found)]


def home_network_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Ranks (adapter name, address) pairs. The default route is no guide, since a VPN takes it over."""

    def rank(name: str, address: IPv4Address) -> tuple[bool, int]:
        kind = next((place for place, network in enumerate(_LIKELIEST_FIRST) if address in network), 9)
        return bool(_NOT_THE_HOME_NETWORK.search(name)), kind

    parsed = [(name, IPv4Address(address)) for name, address in adapters]
    usable = [(name, address) for name, address in parsed if not (address.is_loopback or address.is_link_local)]
    return list(dict.fromkeys(str(address) for _, address in sorted(usable, key=lambda pair: rank(*pair))))


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_nearby(host: str) -> bool:
    """Whether a request for this host came from this machine or its own network, and not through a tunnel."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return host == "localhost"
