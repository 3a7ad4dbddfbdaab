"""The database as the newest migration leaves it. Times are seconds since 1970."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

# Its SQL name dates from when a room was called a table.
rooms = Table(
    "tables",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due_at", Double, index=True),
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
