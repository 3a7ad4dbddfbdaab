"""Tables, their logs, and finished matches."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("code", String(8), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("due_at", Double, index=True),
    )
    op.create_table(
        "facts",
        Column("code", String(8), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("sequence", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("format", Integer, nullable=False),
        Column("fact", Text, nullable=False),
    )
    op.create_table(
        "matches",
        Column("id", String(64), primary_key=True),
        Column("finished_at", Double, nullable=False),
        Column("totals", Text, nullable=False),
        Column("record", Text, nullable=False),
    )
