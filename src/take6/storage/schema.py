"""The database as the newest migration leaves it. Times are seconds since 1970."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

# Its SQL name dates from when a room was called a table.
rooms = Table(
    "tables",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due_at", Double, index=True),
    Column("awaited", Text),
    Column("summary", Text),
    Column("no_hurry_seconds", Double),
)

facts = Table(
    "facts",
    metadata,
    Column("code", String(8), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("format", Integer, nullable=False),
    Column("fact", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("finished_at", Double, nullable=False, index=True),
    Column("totals", Text, nullable=False),
    Column("record", Text, nullable=False),
)

# One row. The id tells this database's cookie from that of another server on the same host.
server = Table("server", metadata, Column("id", String(16), primary_key=True))

players = Table(
    "players",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("player", String(64), ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False, index=True),
)

# A code that never expires is a recovery link's.
sign_in_codes = Table(
    "sign_in_codes",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("player", String(64), ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("expires_at", Double, index=True),
)

aliases = Table(
    "aliases",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("player", String(64), ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
)

memberships = Table(
    "memberships",
    metadata,
    Column("code", String(8), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("key", String(64), primary_key=True, index=True),
    Column("member", Integer),
)

# `moves` and `hinted` are null for a match of the first release, which stored neither.
participants = Table(
    "participants",
    metadata,
    Column("match", String(64), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("finished_at", Double, nullable=False),
    Column("to_the_end", Boolean, nullable=False),
    Column("moves", Text),
    Column("hinted", Text),
    Index("ix_participants_history", "key", "finished_at"),
)
