"""The next room after a fact. Nothing is judged here: a stored fact has happened."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar, assert_never

from take6.rooms import facts
from take6.rooms.evolve_game import evolve_game
from take6.rooms.facts import Entry
from take6.rooms.state import MOST_SEATS, Game, HostClaim, Member, MemberId, Room, SeatRequest
from take6.rooms.timers import GRACE_SECONDS
from take6.rules import Match, Rules

_T = TypeVar("_T")


def evolve(room: Room, entry: Entry) -> Room:
    room = replace(room, version=room.version + 1, beats=())
    if isinstance(entry.fact, facts.GameFact):
        assert room.game is not None
        return evolve_game(room, room.game, entry.fact, entry.at)
    return _evolve_room(room, entry.fact, entry.at)


def fold(room: Room, entries: Iterable[Entry]) -> Room:
    for entry in entries:
        room = evolve(room, entry)
    return room


def _evolve_room(room: Room, fact: facts.RoomFact, at: float) -> Room:
    match fact:
        case facts.Joined():
            member = Member(fact.member, fact.role, fact.name, fact.key, fact.level, fact.face)
            requests = {asked: request for asked, request in room.requests.items() if request.key != fact.key}
            members = {**room.members, member.id: member}
            return replace(room, members=members, next_member=member.id + 1, requests=requests)
        case facts.Left(member=gone):
            return replace(
                room,
                members=_less(room.members, gone),
                lineup=tuple(member for member in room.lineup if member != gone),
                requests=_less(room.requests, gone),
                claim=None if room.claim and room.claim.member == gone else room.claim,
            )
        case facts.LinedUp():
            return _line_up(room, fact.members)
        case facts.HostClaimed():
            return replace(room, claim=HostClaim(fact.member, at + GRACE_SECONDS * room.pace))
        case facts.HostChanged():
            return replace(room, host=fact.member, claim=None)
        case facts.SeatRequested():
            others = {asked: request for asked, request in room.requests.items() if request.key != fact.key}
            return replace(room, requests={**others, fact.member: SeatRequest(room.version, fact.key)})
        case facts.RequestSettled(member=asked):
            moved = {asked: replace(room.members[asked], key=room.requests[asked].key)} if fact.granted else {}
            return replace(room, members={**room.members, **moved}, requests=_less(room.requests, asked))
        case facts.Configured():
            return replace(room, settings=fact.settings)
        case facts.Started():
            seats = tuple(room.members[member] for member in fact.seats)
            rules = Rules(variants=fact.variants, deals=fact.deals, target=fact.target)
            match = Match.start(rules, [member.name for member in seats])
            return replace(
                room,
                game=Game(match, seats, started=room.version, question_id=room.version, opens_at=at, clock_from=at),
            )
        case facts.Cleared():
            return replace(room, game=None)
        case _:
            assert_never(fact)


def _line_up(room: Room, lineup: tuple[MemberId, ...]) -> Room:
    """Whoever sits down gets a look that nobody else in the line-up has."""
    members = dict(room.members)
    worn = {members[member].look for member in lineup if member in room.lineup}
    for member in lineup:
        if member not in room.lineup:
            look = min(set(range(MOST_SEATS)) - worn)
            members[member] = replace(members[member], look=look)
            worn.add(look)
    return replace(room, members=members, lineup=lineup)


def _less(entries: Mapping[MemberId, _T], member: MemberId) -> dict[MemberId, _T]:
    return {other: entry for other, entry in entries.items() if other != member}
