"""Time for a running server: its database is moved into the past, or given one."""

import json
import secrets
import time
from random import Random

from sqlalchemy import insert, select, update

from take6.players.credentials import hash_of
from take6.storage import schema
from tests.storage.dumps import engine_of

DAY = 86400


def _connection(server):
    return engine_of(str(server.database)).begin()


def days_pass(server, days):
    times = schema.matches.c.finished_at, schema.participants.c.finished_at, schema.mistakes.c.due_at
    with _connection(server) as connection:
        for column in times:
            connection.execute(update(column.table).values({column: column - days * DAY}))
        for table in (schema.daily_deals, schema.daily_tries):
            # By way of negative days, since no two rows may ever have the same one.
            connection.execute(update(table).values(day=days - table.c.day))
            connection.execute(update(table).values(day=-table.c.day))


def invent_history(server, cookie, *, matches):
    """Reviewed one-deal matches against five people, up to yesterday, in which accuracy rises from about 30 to 75."""
    rng, rows = Random(0), {schema.matches: [], schema.participants: [], schema.mistakes: []}
    with _connection(server) as connection:
        key = connection.scalar(select(schema.devices.c.player).filter_by(id=hash_of(cookie)))
        for number in range(matches):
            match, at = secrets.token_hex(8), time.time() - DAY * (1 + 60 * (1 - number / matches))
            totals, rival = (
                [rng.randrange(20), rng.randrange(24)],
                rng.choice(["Cy", "Dee", "小明", "Eve", "Maximiliane"]),
            )
            record = {
                "format": 1,
                "rules": {"variants": ["tactical"], "deals": 1},
                "players": ["Ann", rival],
                "deals": [],
            }
            rows[schema.matches].append(
                {"id": match, "finished_at": at, "totals": json.dumps(totals), "record": json.dumps(record)}
            )
            lost = max(8 * (0.7 - 0.45 * number / matches + rng.gauss(0, 0.15)), 0)
            sums = {"choices": 10, "lost": lost, "at_stake": 8.0, "squares": lost**2 / 4}
            for seat, who in enumerate((key, rival)):
                result = {"total": totals[seat], "deals": 1, "won": totals[seat] == min(totals), "to_the_end": True}
                rows[schema.participants].append(
                    {
                        "match": match,
                        "key": who,
                        "seat": seat,
                        "finished_at": at,
                        "moves": "[]",
                        "hinted": "[]",
                        **result,
                        **sums,
                    }
                )
            lesson = rng.choice(["play_now", "play_now", "sixth_card", "other_card", "unclear"])
            rows[schema.mistakes].append(
                {"match": match, "key": key, "seat": 0, "deal": 0, "move": 0, "lesson": lesson, "loss": 1 + lost / 2}
            )
        for table, values in rows.items():
            connection.execute(insert(table), values)
