import pytest

pytest.register_assert_rewrite(
    "tests.postgres", "tests.serving", "tests.server", "tests.browser", "tests.storage", "tests.rooms"
)

from tests.postgres import postgres  # noqa: E402

__all__ = ["postgres"]
