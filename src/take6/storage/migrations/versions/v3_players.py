"""Players with their devices, and the lists of their rooms and matches.

Older rooms and matches get their rows when a browser brings its seat tokens, since only it knows whose they are.
"""

import secrets

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("tables", Column("awaited", Text))
    op.add_column("tables", Column("summary", Text))
    op.add_column("tables", Column("no_hurry_seconds", Double))
    server = op.create_table("server", Column("id", String(16), primary_key=True))
    op.bulk_insert(server, [{"id": secrets.token_hex(4)}])
    op.create_table(
        "players",
        Column("id", String(64), primary_key=True),
        Column("name", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "devices",
        Column("id", String(64), primary_key=True),
        Column("player", String(64), ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("label", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("seen_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "sign_in_codes",
        Column("hash", String(64), primary_key=True),
        Column("player", String(64), ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("expires_at", Double, index=True),
    )
    op.create_table(
        "aliases",
        Column("key", String(64), primary_key=True),
        Column("player", String(64), ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    )
    op.create_table(
        "memberships",
        Column("code", String(8), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("key", String(64), primary_key=True, index=True),
        Column("member", Integer),
    )
    op.create_table(
        "participants",
        Column("match", String(64), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        Column("key", String(64), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("finished_at", Double, nullable=False),
        Column("to_the_end", Boolean, nullable=False),
        Column("moves", Text),
        Column("hinted", Text),
        Index("ix_participants_history", "key", "finished_at"),
    )
