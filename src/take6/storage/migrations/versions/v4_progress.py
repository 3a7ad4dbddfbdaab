"""Reviews, mistakes, puzzles and daily deals. The matches that know who made which move wait for their reviews."""

import json

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    String,
    Text,
    text,
)

revision = "4"
down_revision = "3"


def upgrade() -> None:
    for name, kind in {"total": Integer, "deals": Integer, "won": Boolean, "choices": Integer}.items():
        op.add_column("participants", Column(name, kind))
    for name in ("lost", "at_stake", "squares"):
        op.add_column("participants", Column(name, Double))
    op.create_table(
        "review_queue",
        Column("match", String(64), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        Column("code", String(8)),
        Column("waiting_since", Double, index=True),
        Column("version", Integer),
        Column("attempts", Integer, nullable=False, server_default="0"),
        Column("owner", String(32)),
        Column("leased_until", Double, nullable=False, server_default="0"),
    )
    op.create_table(
        "reviews",
        Column("match", String(64), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("deal", Integer, primary_key=True, autoincrement=False),
        Column("version", Integer, nullable=False),
        Column("decisions", LargeBinary, nullable=False),
    )
    op.create_table(
        "mistakes",
        Column("match", String(64), primary_key=True),
        Column("key", String(64), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("deal", Integer, primary_key=True, autoincrement=False),
        Column("move", Integer, primary_key=True, autoincrement=False),
        Column("lesson", String(16), nullable=False),
        Column("loss", Double, nullable=False),
        Column("solved_in_a_row", Integer, nullable=False, server_default="0"),
        Column("due_at", Double),
        ForeignKeyConstraint(
            ["match", "key", "seat"],
            ["participants.match", "participants.key", "participants.seat"],
            ondelete="CASCADE",
        ),
        Index("ix_mistakes_due", "key", "due_at"),
    )
    op.create_table(
        "puzzle_tries",
        Column("key", String(64), primary_key=True),
        Column("puzzle", String(16), primary_key=True),
        Column("solved", Boolean, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "daily_deals",
        Column("day", Integer, primary_key=True, autoincrement=False),
        Column("deal", Text, nullable=False),
        Column("match", String(64)),
        Column("bullheads", Integer),
        Column("accuracy", Double),
    )
    op.create_table(
        "daily_tries",
        Column("day", Integer, primary_key=True, autoincrement=False),
        Column("key", String(64), primary_key=True, index=True),
        Column("code", String(8), nullable=False),
        Column("started_at", Double, nullable=False),
        Column("match", String(64), index=True),
        Column("bullheads", Integer),
        Column("accuracy", Double),
        Column("grades", Text),
    )
    op.execute(
        "INSERT INTO review_queue (match, waiting_since) "
        "SELECT match, max(finished_at) FROM participants WHERE moves IS NOT NULL GROUP BY match"
    )
    _fill_in_results()


def _fill_in_results() -> None:
    connection = op.get_bind()
    stored = text("SELECT totals, record FROM matches WHERE id = :match")
    filling = text(
        "UPDATE participants SET total = :total, deals = :deals, won = :won WHERE match = :match AND seat = :seat"
    )
    for match, seat in connection.execute(text("SELECT DISTINCT match, seat FROM participants")).all():
        totals, record = map(json.loads, connection.execute(stored, {"match": match}).one())
        result = {"total": totals[seat], "deals": len(record["deals"]), "won": totals[seat] == min(totals)}
        connection.execute(filling, {"match": match, "seat": seat, **result})
