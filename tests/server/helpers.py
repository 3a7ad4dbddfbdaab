import sqlite3
from contextlib import closing

from pydantic import TypeAdapter

from take6.tables.facts import Entry, Fact

FACT = TypeAdapter(Fact)


def gather(device, names, bots=0, **settings):
    """A room with these people, of whom the first is its host."""
    host = device().open(names[0])
    guests = [device().join(host.room["code"], name) for name in names[1:]]
    for _ in range(bots):
        host.do("add_bot", level="random")
    return [host.do("configure", changes=settings), *guests]


def start(*players):
    """Returns once all have seen the deal."""
    players[0].do("start")
    for player in players:
        player.wait_until(lambda client: client.board and client.board["deal"] == 0)
    return players


def beats_of(client, kind):
    return [beat for message in client.received for beat in message.get("beats", ()) if beat["type"] == kind]


def stored_log(server, code):
    """Not through a `Store`, which would hold the server up by taking the lock for writing."""
    with closing(sqlite3.connect(server.database)) as database:
        rows = database.execute("SELECT fact, at FROM facts WHERE code = ? ORDER BY sequence", [code])
        return [Entry(FACT.validate_json(fact), at) for fact, at in rows]
