from contextlib import ExitStack

import pytest

from tests.browser.devices import HOME, Party, chromium
from tests.browser.relay import Relay
from tests.serving import Server


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def instant_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("instant")) as server:
        yield server


@pytest.fixture(scope="package")
def paced_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("paced"), pace=1) as server:
        yield server


@pytest.fixture
def party_on(browser):
    """Every test also checks that no page met an error or asked anything of another origin."""
    parties = []
    yield lambda server: parties.append(Party(browser, server)) or parties[-1]
    for party in parties:
        party.close()
        for device in party.devices:
            assert not device.faults, "\n".join(device.faults)
            assert len({url.split("/")[2] for url in device.requested if not url.startswith("data:")}) <= 1


@pytest.fixture
def party(party_on, instant_server):
    """Around a server that never pauses."""
    return party_on(instant_server)


@pytest.fixture
def paced(party_on, paced_server):
    """Around a server at the real pace."""
    return party_on(paced_server)


@pytest.fixture
def bad_network(party):
    """Makes a relay, and the address of the party's server behind it."""
    with ExitStack() as relays:

        def make():
            relay = relays.enter_context(Relay(party.server.port))
            return relay, f"http://{HOME}:{relay.port}/"

        yield make
