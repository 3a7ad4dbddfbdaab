import ifaddr
import pytest

from take6.server.addresses import home_network_first, nearby_urls

LAPTOPS = {
    "Linux": [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("virbr0", "192.168.122.1"), ("wlp3s0", "10.0.0.7")],
    "macOS": [("utun4", "10.8.0.2"), ("bridge100", "192.168.64.1"), ("en5", "169.254.3.3"), ("en0", "10.0.0.7")],
    "Windows": [
        ("{1} VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("{2} TAP-Windows Adapter V9", "10.8.0.2"),
        ("{3} Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("{4} Intel(R) Wi-Fi 6 AX201", "10.0.0.7"),
    ],
    "unknown adapters": [("a", "100.64.0.1"), ("b", "172.16.0.1"), ("c", "10.0.0.7")],
}


@pytest.mark.parametrize("adapters", LAPTOPS.values(), ids=LAPTOPS)
def test_the_home_network_comes_before_a_vpn_or_a_bridge(adapters):
    assert home_network_first(adapters)[0] == "10.0.0.7"


def test_the_other_addresses_are_there_to_switch_to(monkeypatch):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in LAPTOPS["macOS"]]
    adapters.append(ifaddr.Adapter("en0", "en0", [ifaddr.IP(("fe80::1", 0, 4), 64, "en0")]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert nearby_urls("0.0.0.0", 80) == ["http://10.0.0.7:80/", "http://192.168.64.1:80/", "http://10.8.0.2:80/"]


@pytest.mark.parametrize(
    ("host", "urls"),
    [
        ("127.0.0.1", []),
        ("localhost", []),
        ("::1", []),
        ("192.168.1.20", ["http://192.168.1.20:80/"]),
        ("fd00::1", ["http://[fd00::1]:80/"]),
    ],
)
def test_a_server_on_one_address_offers_only_that(host, urls):
    assert nearby_urls(host, 80) == urls
