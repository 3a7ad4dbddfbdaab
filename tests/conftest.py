from pathlib import Path

import pytest

from take6 import Rules

pytest.register_assert_rewrite(
    "tests.postgres", "tests.serving", "tests.server", "tests.browser", "tests.storage", "tests.rooms"
)

from tests.postgres import postgres  # noqa: E402

__all__ = ["postgres"]

SLOW = """
    ai analysis browser faults training test_packaging.py test_scripts.py
    arena/test_cluster.py bots/test_bots.py bots/test_learned.py bots/test_strength.py
    cli/test_arena.py cli/test_play_process.py cli/test_replay.py cli/test_review.py cli/test_serve.py
    cli/test_share.py
    bots/test_montecarlo.py rl/test_batched.py rl/test_pettingzoo.py sim/test_simd.py storage/test_in_play.py
    storage/test_operating.py
    server/test_gc_tuning.py server/test_http.py server/test_limits.py server/test_malformed.py server/test_outages.py
    server/test_restart.py server/test_seat_rules.py server/test_secrecy.py server/test_study.py server/test_workers.py
    server/test_devices.py server/test_player_secrecy.py server/test_progress.py
    server/test_background_reviews.py
"""
"""What `--quick` leaves out, besides single tests that are marked `slow`."""
QUICK_PLAYERS = 3


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the fast tests")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("--quick") and collection_path in [Path(__file__).parent / name for name in SLOW.split()]:
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=list(filter(_is_slow, items)))
        items[:] = [item for item in items if not _is_slow(item)]


def _is_slow(item):
    """Also a test on PostgreSQL, and one that runs for every rule set and number of players, but for one number."""
    for value in item.callspec.params.values() if hasattr(item, "callspec") else ():
        match value:
            case "postgresql":
                return True
            case (Rules(), int(players)) if players != QUICK_PLAYERS:
                return True
    return "postgres" in item.fixturenames or item.get_closest_marker("slow") is not None
