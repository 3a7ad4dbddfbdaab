from typing import get_args

from pydantic import TypeAdapter

from take6.records import parse_record
from take6.rooms import facts, scheduler
from take6.rooms.evolve import fold
from take6.rooms.names import skeleton
from take6.rooms.record import record_of
from take6.rooms.state import MOST_SEATS, Room
from tests.rooms.random_commands import evening

LOG = TypeAdapter(list[facts.Entry])


def distinct(values):
    values = list(values)
    return len(values) == len(set(values))


def check_room(state):
    members, people = state.members.values(), {person.id for person in state.people}
    assert state.host in (people or {None})
    assert state.claim is None or state.claim.member in people
    assert {request.member for request in state.requests.values()} <= people
    assert distinct(request.word for request in state.requests.values())
    assert distinct(row.member.id for row in state.standings.values())
    assert distinct(holder.key for holder in (*members, *state.requests.values()) if holder.key)
    assert distinct(skeleton(member.name) for member in members if member.role != "screen")
    assert len(state.lineup) <= MOST_SEATS
    assert distinct(state.members[member].look for member in state.lineup)
    assert all(member.id in state.lineup for member in members if member.role == "bot")
    assert not any(member.id in state.lineup for member in members if member.role == "screen")


def check_match(state, game):
    for trait in ("id", "name", "look"):
        assert distinct(getattr(member, trait) for member in game.seats)
    assert all(game.seats[seat].role == "person" for seat in game.away)
    assert all(move in game.match.prompts[seat].options for seat, move in game.face_down.items())
    assert all(
        game.seats[seat].role == "bot" and game.seat_of(member) is None for member, seat in game.wanted_seats.items()
    )
    assert game.clock_from >= game.opens_at
    someone_can_move = any(game.attended(seat) and game.seats[seat].id in state.members for seat in game.waiting)
    assert someone_can_move or scheduler.due(state)


def test_any_commands_leave_a_sound_room_that_its_log_gives_again():
    kinds = set()
    for seed in range(40):
        for room in evening(seed, steps=600):
            check_room(room.state)
            if room.state.running:
                check_match(room.state, room.state.running)
            if isinstance(fact := room.log[-1].fact, facts.Renamed) and not fact.name:
                assert f"key={fact.key!r}" not in repr(room.state)
                assert fact.key not in room.state.known_keys()
            if isinstance(fact, facts.Finished):
                assert parse_record(record_of(room.game)).totals == room.game.match.totals
        assert fold(Room(room.state.code), LOG.validate_json(LOG.dump_json(room.log))) == room.state
        kinds |= {type(fact) for fact, _ in room.log}
    assert kinds == set(get_args(facts.RoomFact | facts.GameFact))
