"""What a table's chores need from outside: chance, bots and secrets."""

import asyncio
import secrets
from random import Random, SystemRandom

from take6.bots import built_in
from take6.tables.chores import FileRecord, Outcome, Shuffle, Task, Think
from take6.tables.table import Table


async def perform(table: Table, task: Task) -> Outcome:
    match task, table.game:
        case Shuffle(), game if game:
            return game.match.shuffle(SystemRandom())
        case Think(seat=seat, level=level), game if game:
            return await asyncio.to_thread(built_in(level, wait=False).choose, game.match.view(seat), Random())
        case FileRecord(), _:
            return secrets.token_urlsafe(16)
    return None
