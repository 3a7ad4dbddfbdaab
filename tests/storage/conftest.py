from contextlib import ExitStack, closing

import pytest

from take6.storage import Store


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """Of an empty database."""
    if request.param == "sqlite":
        return str(tmp_path / "take6.sqlite3")
    return request.getfixturevalue("postgres").fresh_database()


@pytest.fixture
def opened():
    """Opens stores, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda address: stack.enter_context(closing(Store(address)))


@pytest.fixture
def store(address, opened):
    return opened(address)
