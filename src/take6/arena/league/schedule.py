"""Who meets whom. In a round every bot has one table that counts for it, and all tables get the same cards."""

from collections.abc import Iterator, Sequence
from random import Random


def tables_in_a_round(bots: int, players: int) -> int:
    return -(-bots // players)


def seatings(bots: Sequence[int], players: int, rng: Random) -> Iterator[tuple[int, ...]]:
    """Table after table, without end. Each seat goes to the bot that has met those at the table least often.

    Bots that already have a table in the round fill up its last one. Only a bot's first seat in a round counts.
    """
    met = {bot: dict.fromkeys(bots, 0) for bot in bots}
    while True:
        unseated = rng.sample(bots, len(bots))
        while unseated:
            table: list[int] = []
            while unseated and len(table) < players:
                table.append(min(unseated, key=lambda bot: sum(met[other][bot] + met[bot][other] for other in table)))
                unseated.remove(table[-1])
            counted = table.copy()
            while len(table) < players:
                fillers = rng.sample(bots, len(bots))
                table.append(min(fillers, key=lambda bot: (table.count(bot), sum(met[each][bot] for each in counted))))
            for place, bot in enumerate(counted):
                for other in table[:place] + table[place + 1 :]:
                    met[bot][other] += 1
            yield tuple(rng.sample(table, players))
