from typing import get_args

from pydantic import TypeAdapter

from take6.records import parse_record
from take6.tables import chores, facts
from take6.tables.evolve import fold
from take6.tables.names import likeness
from take6.tables.record import record_of
from take6.tables.table import MOST_SEATS, Table
from tests.tables.chaos import evening

LOG = TypeAdapter(list[facts.Entry])


def distinct(values):
    values = list(values)
    return len(values) == len(set(values))


def check_room(table):
    members, people = table.members.values(), {person.id for person in table.people}
    assert table.host in (people or {None})
    assert table.claim is None or table.claim.member in people
    assert set(table.requests) <= people
    assert distinct(holder.key for holder in (*members, *table.requests.values()) if holder.key)
    assert distinct(likeness(member.name) for member in members if member.role != "screen")
    assert len(table.lineup) <= MOST_SEATS
    assert distinct(table.members[member].look for member in table.lineup)
    assert all(member.id in table.lineup for member in members if member.role == "bot")
    assert not any(member.id in table.lineup for member in members if member.role == "screen")


def check_match(table, game):
    for trait in ("id", "name", "look"):
        assert distinct(getattr(member, trait) for member in game.seats)
    assert all(game.seats[seat].role == "person" for seat in game.away)
    assert all(move in game.match.prompts[seat].options for seat, move in game.held.items())
    assert game.clock_from >= game.opens_at
    someone_can_move = any(game.attended(seat) and game.seats[seat].id in table.members for seat in game.waiting)
    assert someone_can_move or chores.due(table)


def test_any_commands_leave_a_sound_table_that_its_log_gives_again():
    kinds = set()
    for seed in range(30):
        for room in evening(seed, steps=600):
            check_room(room.table)
            if room.table.running:
                check_match(room.table, room.table.running)
            if isinstance(room.log[-1].fact, facts.Finished):
                assert parse_record(record_of(room.game)).totals == room.game.match.totals
        assert fold(Table(room.table.code), LOG.validate_json(LOG.dump_json(room.log))) == room.table
        kinds |= {type(fact) for fact, _ in room.log}
    assert kinds == set(get_args(facts.RoomFact | facts.GameFact))
