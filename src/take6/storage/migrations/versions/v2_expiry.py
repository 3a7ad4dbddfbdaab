"""Old records can be found without reading them all."""

from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_index("ix_matches_finished_at", "matches", ["finished_at"])
