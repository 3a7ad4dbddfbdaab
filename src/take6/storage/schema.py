"""The database as the newest migration leaves it. Times are seconds since 1970."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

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

# A cache, any row of which may be deleted.
snapshots = Table(
    "snapshots",
    metadata,
    Column("code", String(8), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("state", Text, nullable=False),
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
    Column("total", Integer),
    Column("deals", Integer),
    Column("won", Boolean),
    # The sums of `Accuracy`, once the match has had its review.
    Column("choices", Integer),
    Column("lost", Double),
    Column("at_stake", Double),
    Column("squares", Double),
    Index("ix_participants_history", "key", "finished_at"),
)

# A row for every match that has a review or waits for one. `version` is that of the analysis that last reviewed it.
review_queue = Table(
    "review_queue",
    metadata,
    Column("match", String(64), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("code", String(8)),
    Column("waiting_since", Double, index=True),
    Column("version", Integer),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("owner", String(32)),
    Column("leased_until", Double, nullable=False, server_default="0"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("match", String(64), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("decisions", LargeBinary, nullable=False),
)

# `due_at` is null for one that doesn't come back as a puzzle.
mistakes = Table(
    "mistakes",
    metadata,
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
        ["match", "key", "seat"], ["participants.match", "participants.key", "participants.seat"], ondelete="CASCADE"
    ),
    Index("ix_mistakes_due", "key", "due_at"),
)

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("puzzle", String(16), primary_key=True),
    Column("solved", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)

# The last three columns say how `master` did with the same cards.
daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("deal", Text, nullable=False),
    Column("match", String(64)),
    Column("bullheads", Integer),
    Column("accuracy", Double),
)

# A try keeps its figures when its match expires, or is reviewed again.
daily_tries = Table(
    "daily_tries",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("key", String(64), primary_key=True, index=True),
    Column("code", String(8), nullable=False),
    Column("started_at", Double, nullable=False),
    Column("match", String(64), index=True),
    Column("bullheads", Integer),
    Column("accuracy", Double),
    Column("grades", Text),
)
