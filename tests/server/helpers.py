import pytest
from pydantic import TypeAdapter
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from take6.rooms.facts import Entry, Fact
from take6.storage.schema import facts
from tests.storage.dumps import engine_of

FACT = TypeAdapter(Fact)
DATABASES = ("sqlite", "postgresql")
on_both_databases = pytest.mark.parametrize("database", DATABASES)


def gather(device, names, bots=0, **settings):
    """A room with these people, of whom the first is its host."""
    host = device().open(names[0])
    guests = [device().join(host.room["code"], name) for name in names[1:]]
    for _ in range(bots):
        host.do("add_bot", level="random")
    return [host.do("configure", changes=settings), *guests]


def together(*browsers, **settings):
    """A running match between these players. Returns their tabs."""
    host = browsers[0].tab().open(browsers[0].get("me")["name"]).do("configure", changes=settings)
    return start(host, *(guest.tab().join(host.room["code"], guest.get("me")["name"]) for guest in browsers[1:]))


def is_dropped(client):
    with pytest.raises(ConnectionClosed):
        client.wait_until(lambda _: False)
    return True


def start(*players):
    """Returns once all have seen the deal."""
    players[0].do("start")
    for player in players:
        player.wait_until(lambda client: client.board and client.board["deal"] == 0)
    return players


def beats_of(client, kind):
    return [beat for message in client.received for beat in message.get("beats", ()) if beat["type"] == kind]


def stored_rows(server, query):
    """Not through a `Store`, which would hold the server up by taking the lock for writing."""
    with engine_of(str(server.database)).connect() as connection:
        return connection.execute(query).all()


def stored_log(server, code):
    query = select(facts.c.fact, facts.c.at).where(facts.c.code == code).order_by(facts.c.sequence)
    return [Entry(FACT.validate_json(fact), at) for fact, at in stored_rows(server, query)]
