"""The next table after a fact. Nothing is judged here: a stored fact has happened."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar, assert_never

from take6.rules import Match, Rules
from take6.tables import facts
from take6.tables.clock import PATIENCE
from take6.tables.evolve_game import evolve_game
from take6.tables.facts import Entry
from take6.tables.table import MOST_SEATS, Game, HostClaim, Member, MemberId, SeatRequest, Table

_T = TypeVar("_T")


def evolve(table: Table, entry: Entry) -> Table:
    table = replace(table, version=table.version + 1, beats=())
    if isinstance(entry.fact, facts.GameFact):
        assert table.game is not None
        return evolve_game(table, table.game, entry.fact, entry.at)
    return _evolve_room(table, entry.fact, entry.at)


def fold(table: Table, entries: Iterable[Entry]) -> Table:
    for entry in entries:
        table = evolve(table, entry)
    return table


def _evolve_room(table: Table, fact: facts.RoomFact, at: float) -> Table:
    match fact:
        case facts.Joined():
            member = Member(fact.member, fact.role, fact.name, fact.key, fact.level, fact.face)
            requests = {asked: request for asked, request in table.requests.items() if request.key != fact.key}
            members = {**table.members, member.id: member}
            return replace(table, members=members, next_member=member.id + 1, requests=requests)
        case facts.Left(member=gone):
            return replace(
                table,
                members=_less(table.members, gone),
                lineup=tuple(member for member in table.lineup if member != gone),
                requests=_less(table.requests, gone),
                claim=None if table.claim and table.claim.member == gone else table.claim,
            )
        case facts.LinedUp():
            return _line_up(table, fact.members)
        case facts.HostClaimed():
            return replace(table, claim=HostClaim(fact.member, at + PATIENCE * table.pace))
        case facts.HostChanged():
            return replace(table, host=fact.member, claim=None)
        case facts.SeatRequested():
            others = {asked: request for asked, request in table.requests.items() if request.key != fact.key}
            return replace(table, requests={**others, fact.member: SeatRequest(table.version, fact.key)})
        case facts.RequestSettled(member=asked):
            moved = {asked: replace(table.members[asked], key=table.requests[asked].key)} if fact.granted else {}
            return replace(table, members={**table.members, **moved}, requests=_less(table.requests, asked))
        case facts.Configured():
            return replace(table, settings=fact.settings)
        case facts.Started():
            seats = tuple(table.members[member] for member in fact.seats)
            rules = Rules(variants=fact.variants, deals=fact.deals, target=fact.target)
            match = Match.start(rules, [member.name for member in seats])
            return replace(
                table, game=Game(match, seats, started=table.version, asked=table.version, opens_at=at, clock_from=at)
            )
        case facts.Cleared():
            return replace(table, game=None)
        case _:
            assert_never(fact)


def _line_up(table: Table, lineup: tuple[MemberId, ...]) -> Table:
    """Whoever sits down gets a look that nobody else in the line-up has."""
    members = dict(table.members)
    worn = {members[member].look for member in lineup if member in table.lineup}
    for member in lineup:
        if member not in table.lineup:
            look = min(set(range(MOST_SEATS)) - worn)
            members[member] = replace(members[member], look=look)
            worn.add(look)
    return replace(table, members=members, lineup=lineup)


def _less(entries: Mapping[MemberId, _T], member: MemberId) -> dict[MemberId, _T]:
    return {other: entry for other, entry in entries.items() if other != member}
