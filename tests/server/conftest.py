from contextlib import ExitStack

import pytest

from tests.serving import Client, Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """The real process, without pauses. A test fails if it makes the server log anything."""
    before = shared_server.output
    yield shared_server
    assert shared_server.output.removeprefix(before) == ""


@pytest.fixture
def device(server):
    """Makes clients, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda token=None: stack.enter_context(Client(server, token))
