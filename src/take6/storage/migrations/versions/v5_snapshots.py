"""A snapshot of each room that has a long log."""

from alembic import op
from sqlalchemy import Column, ForeignKey, String, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "snapshots",
        Column("code", String(8), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("state", Text, nullable=False),
    )
