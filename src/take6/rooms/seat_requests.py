"""A new device asks for a person's seat, as when their phone has died.

The host has to agree. If the person is connected they are asked too, and have time to object. Only if nobody at all is
there to answer is the seat given without that, after a wait. Whoever gets it then becomes the host, and its former
holder can take it back.
"""

from collections.abc import Container, Iterator
from dataclasses import replace

from take6.rooms import commands, facts
from take6.rooms.facts import Fact
from take6.rooms.identity import with_standing_moved
from take6.rooms.refusals import RefusedError
from take6.rooms.seating import member_named, with_seat_changed
from take6.rooms.state import Key, LostSeat, Member, MemberId, Room, SeatRequest
from take6.rooms.timers import GRACE_SECONDS, SECONDS_TO_ANSWER, SECONDS_TO_ANSWER_IF_LOCKED, no_hurry_seconds

# The same in every language, since the two devices may not share one.
WORDS = (
    "🍋 LEMON",
    "🐼 PANDA",
    "🚀 ROCKET",
    "🎹 PIANO",
    "🥝 KIWI",
    "🐯 TIGER",
    "🍕 PIZZA",
    "🌙 MOON",
    "🦓 ZEBRA",
    "🚕 TAXI",
)
MOST_REQUESTS = len(WORDS)


def request_seat(room: Room, key: Key, member: MemberId) -> Iterator[Fact]:
    if member_named(room, member).role != "person":
        raise RefusedError("no_such_member")
    if not _may_hold(room, key, member):
        raise RefusedError("held_another_hand")
    earlier = room.request_of(key)
    if room.lost_seats.get(key) == LostSeat(member, may_take_back=True):
        yield facts.SeatRequested(member=member, key=key, seconds=SECONDS_TO_ANSWER)
        yield facts.RequestSettled(member=member, granted=True, request=room.version + 1, agreed_by="host")
    elif earlier is None and len(room.requests) >= MOST_REQUESTS:
        raise RefusedError("too_many_requests")
    elif earlier is None or earlier.member != member:
        yield facts.SeatRequested(member=member, key=key, seconds=_seconds_to_answer(room))


def _seconds_to_answer(room: Room) -> float:
    usual = SECONDS_TO_ANSWER_IF_LOCKED if room.settings.locked else SECONDS_TO_ANSWER
    # In a slow game the others are seldom connected, and get as long to answer as they do to move.
    return max(usual, no_hurry_seconds(room)) if len(room.people) > 1 else usual


def withdraw(room: Room, key: Key) -> Iterator[Fact]:
    if request := room.request_of(key):
        yield _settled(room, request, grant=False)


def answer(room: Room, actor: Member, command: commands.SettleRequest, online: Container[MemberId]) -> Iterator[Fact]:
    request = room.requests.get(command.request)
    if request is None:
        return
    hosts, holds = room.hosts(actor), actor.id == request.member
    if not hosts and not holds:
        raise RefusedError("host_only")
    answered = replace(request, host_agreed=request.host_agreed or hosts, holder_agreed=request.holder_agreed or holds)
    if not command.grant or (answered.host_agreed and (answered.holder_agreed or request.member not in online)):
        yield _settled(room, answered, grant=command.grant)
    elif not (request.host_agreed if hosts else request.holder_agreed):
        yield facts.RequestAgreed(request=request.id, by="host" if hosts else "holder")


def expire(room: Room, request: SeatRequest, online: Container[MemberId]) -> Iterator[Fact]:
    """What happens when a request's time is up."""
    could_answer = (member.id for member in room.members.values() if member.role == "person" or room.hosts(member))
    unattended = request.grantable_unanswered and not any(member in online for member in could_answer)
    settled = _settled(room, request, grant=request.host_agreed or unattended)
    if settled.granted and not request.host_agreed and room.host != request.member:
        yield facts.HostChanged(member=request.member)
    yield settled


def _may_hold(room: Room, key: Key, member: MemberId) -> bool:
    return room.running is None or room.running.may_hold(key, room.running.seat_of(member))


def _settled(room: Room, request: SeatRequest, *, grant: bool) -> facts.RequestSettled:
    granted = grant and _may_hold(room, request.key, request.member)
    return facts.RequestSettled(
        member=request.member,
        granted=granted,
        request=request.id,
        agreed_by=("both" if request.holder_agreed else "host") if request.host_agreed else "nobody",
    )


def evolve_requested(room: Room, fact: facts.SeatRequested, at: float) -> Room:
    others = {each.id: each for each in room.requests.values() if each.key != fact.key}
    if fact.seconds is None:
        others = {each.id: each for each in others.values() if each.member != fact.member}
    in_use = {each.word for each in others.values()}
    turned = WORDS[room.version % len(WORDS) :] + WORDS
    word = next((word for word in turned if word not in in_use), WORDS[0])
    ends = at + (fact.seconds or SECONDS_TO_ANSWER)
    request = SeatRequest(room.version, fact.member, fact.key, word, ends, fact.seconds is not None)
    return replace(room, requests={**others, request.id: request})


def evolve_agreed(room: Room, fact: facts.RequestAgreed, at: float) -> Room:
    request = room.requests[fact.request]
    if fact.by == "host":
        request = replace(request, host_agreed=True, at=at + GRACE_SECONDS)
    else:
        request = replace(request, holder_agreed=True)
    return replace(room, requests={**room.requests, request.id: request})


def _lost_before(room: Room, request: SeatRequest) -> Iterator[tuple[Key, LostSeat]]:
    """Once someone has their seat back, those who held it in between can no longer take it."""
    returned = False
    for key, lost in room.lost_seats.items():
        yield key, replace(lost, may_take_back=False) if returned and lost.member == request.member else lost
        returned = returned or (key == request.key and lost.member == request.member)


def evolve_settled(room: Room, fact: facts.RequestSettled) -> Room:
    for_member = [each for each in room.requests.values() if each.member == fact.member]
    request = for_member[-1] if fact.request is None else room.requests[fact.request]
    closed = for_member if fact.granted else [request]
    room = replace(room, requests={each.id: each for each in room.requests.values() if each not in closed})
    if not fact.granted:
        return room
    before = room.members[fact.member]
    after = replace(before, key=request.key)
    assert before.key is not None
    lost_seats = {key: lost for key, lost in _lost_before(room, request) if key != request.key}
    if fact.agreed_by != "both":
        lost_seats[before.key] = LostSeat(before.id, may_take_back=fact.agreed_by == "nobody")
    room = replace(room, members={**room.members, after.id: after}, lost_seats=lost_seats)
    room = with_standing_moved(room, before.key, request.key)
    seat = room.running.seat_of(after.id) if room.running else None
    if room.running is None or seat is None:
        return room
    seated = replace(room.running.seats[seat], key=request.key)
    return replace(room, game=with_seat_changed(room, room.running, seat, seated))
