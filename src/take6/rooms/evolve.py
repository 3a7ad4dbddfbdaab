"""The next room after a fact. Nothing is judged here: a stored fact has happened."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, assert_never

from take6.rooms import facts, identity, seat_requests
from take6.rooms.copying import replace
from take6.rooms.evolve_game import evolve_game
from take6.rooms.facts import Entry
from take6.rooms.state import MOST_SEATS, Game, HostClaim, Member, MemberId, Room, SeatRequest
from take6.rooms.timers import GRACE_SECONDS, SECONDS_TO_ANSWER, seconds_to_object
from take6.rules import Match, Rules

_T = TypeVar("_T")


def evolve(room: Room, entry: Entry) -> Room:
    room = replace(room, version=room.version + 1, latest_at=max(room.latest_at, entry.at), beats=())
    if isinstance(entry.fact, facts.GameFact):
        assert room.game is not None
        return evolve_game(room, room.game, entry.fact, entry.at)
    return _evolve_room(room, entry.fact, entry.at)


def fold(room: Room, entries: Iterable[Entry]) -> Room:
    for entry in entries:
        room = evolve(room, entry)
    return room


def _evolve_room(room: Room, fact: facts.RoomFact, at: float) -> Room:  # noqa: C901
    match fact:
        case facts.Joined():
            member = Member(fact.member, fact.role, fact.name, fact.key, fact.level, fact.face, hosted=fact.hosted)
            requests = {each.id: each for each in room.requests.values() if each.key != fact.key}
            members = {**room.members, member.id: member}
            lost_seats = {key: lost for key, lost in room.lost_seats.items() if key != fact.key}
            next_member = max(room.next_member, member.id + 1)
            return replace(room, members=members, next_member=next_member, requests=requests, lost_seats=lost_seats)
        case facts.Left(member=gone):
            return replace(
                room,
                members=_less(room.members, gone),
                lineup=tuple(member for member in room.lineup if member != gone),
                requests={each.id: each for each in room.requests.values() if each.member != gone},
                lost_seats={key: lost for key, lost in room.lost_seats.items() if lost.member != gone},
                game=room.game and replace(room.game, wanted_seats=_less(room.game.wanted_seats, gone)),
                claim=None if room.claim and room.claim.member == gone else room.claim,
            )
        case facts.LinedUp():
            return _line_up(room, fact.members)
        case facts.HostClaimed():
            return _claim(room, HostClaim(fact.member, at + seconds_to_object(room)))
        case facts.HostChanged():
            return replace(room, host=fact.member, claim=None)
        case facts.SeatRequested():
            return seat_requests.evolve_requested(room, fact, at)
        case facts.RequestAgreed():
            return seat_requests.evolve_agreed(room, fact, at)
        case facts.RequestSettled():
            return seat_requests.evolve_settled(room, fact)
        case facts.WaitsExtended():
            return _extend_waits(room, at)
        case facts.ClockSetBack():
            return _set_back(room, fact.seconds, at)
        case facts.Identified():
            return identity.evolve_identified(room, fact)
        case facts.Renamed():
            return identity.evolve_renamed(room, fact)
        case facts.Configured():
            return replace(room, settings=fact.settings)
        case facts.Started():
            seats = tuple(room.members[member] for member in fact.seats)
            rules = Rules(variants=fact.variants, deals=fact.deals, target=fact.target)
            match = Match.start(rules, [member.name for member in seats])
            game = Game(match, seats, started=room.version, question_id=room.version, opens_at=at, clock_from=at)
            return replace(room, game=replace(game, daily=fact.daily))
        case facts.Reviewed():
            return _reviewed(room, fact)
        case facts.Cleared():
            return replace(room, game=None)
        case _:
            assert_never(fact)


def _reviewed(room: Room, fact: facts.Reviewed) -> Room:
    standings = dict(room.standings)
    for key, performance in fact.performances:
        if row := standings.get(key):
            standings[key] = replace(row, performance=performance.plus(row.performance))
    is_latest = room.last_game is not None and room.last_game.record_id == fact.record_id
    performances = tuple(each for _, each in fact.performances) if is_latest else room.performances
    return replace(room, standings=standings, performances=performances, unreviewed=room.unreviewed - {fact.record_id})


def _claim(room: Room, claim: HostClaim) -> Room:
    """Requests that still need a host's answer wait for the new host."""
    requests = {
        each.id: each if each.host_agreed else replace(each, at=max(each.at, claim.at + SECONDS_TO_ANSWER))
        for each in room.requests.values()
    }
    return replace(room, claim=claim, requests=requests)


def _extend_waits(room: Room, now: float) -> Room:
    def extended(request: SeatRequest) -> SeatRequest:
        seconds = GRACE_SECONDS if request.host_agreed else SECONDS_TO_ANSWER
        return replace(request, at=max(request.at, now + seconds))

    claim = room.claim and replace(room.claim, at=max(room.claim.at, now + GRACE_SECONDS))
    return replace(room, claim=claim, requests={each.id: extended(each) for each in room.requests.values()})


def _set_back(room: Room, seconds: float, now: float) -> Room:
    game = room.game and replace(
        room.game,
        opens_at=room.game.opens_at - seconds,
        clock_from=room.game.clock_from - seconds,
        paused_at=None if room.game.paused_at is None else room.game.paused_at - seconds,
    )
    claim = room.claim and replace(room.claim, at=room.claim.at - seconds)
    requests = {each.id: replace(each, at=each.at - seconds) for each in room.requests.values()}
    return replace(room, latest_at=now, game=game, claim=claim, requests=requests)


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
