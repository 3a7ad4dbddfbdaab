import pytest

from tests.rules.helpers import TABLES, playthrough, table_name


@pytest.fixture(scope="session", params=TABLES, ids=table_name)
def states(request):
    """Every state of one match, for each rule set and each number of players."""
    return playthrough(*request.param)
