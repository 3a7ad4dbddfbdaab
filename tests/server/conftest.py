from contextlib import ExitStack

import pytest

from tests.forked import ForkedServer
from tests.server.browsers import Browser
from tests.serving import Client, Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="module")
def postgresql_server(tmp_path_factory, postgres):
    """It lasts no longer than a module, since others stop the database."""
    with ForkedServer(tmp_path_factory.mktemp("server"), database=postgres.fresh_database()) as server:
        yield server


@pytest.fixture
def database():
    """A test that is parametrised by this name chooses its server's."""
    return "sqlite"


@pytest.fixture
def server(request, database):
    """The real process, without pauses. A test fails if it makes the server log anything."""
    server = request.getfixturevalue("shared_server" if database == "sqlite" else "postgresql_server")
    before = server.output
    yield server
    assert server.output.removeprefix(before) == ""


@pytest.fixture
def device(server):
    """Makes clients, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda token=None: stack.enter_context(Client(server, token))


@pytest.fixture
def browser(server):
    """Makes browsers, and closes them after the test. With a name, the browser is a player's."""

    def make(name=None, **headers):
        made = stack.enter_context(Browser(server, **headers))
        return made.register(name) if name else made

    with ExitStack() as stack:
        yield make
