"""Each player's rooms and finished matches. They are written in the same commit as the facts that change them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection, Engine, Row, bindparam, delete, exists, insert, literal, select, tuple_, update

from take6.analysis.accuracy import Accuracy
from take6.rooms.listing import Listing, RoomSummary
from take6.rooms.names import ERASED_NAME
from take6.rooms.record import Participant
from take6.rooms.state import Key, MemberId
from take6.rules import Rules, Seat
from take6.storage.database import DELETIONS_A_BATCH, insert_if_new, parse_undamaged, reading, writing
from take6.storage.schema import matches, memberships, participants, rooms

_UPDATE_ROOM = update(rooms).where(rooms.c.code == bindparam("room"))
_DELETE_MEMBERSHIPS = delete(memberships).where(memberships.c.code == bindparam("room"))


@dataclass(frozen=True)
class OpenRoom:
    code: str
    member: MemberId
    summary: RoomSummary
    rules: Rules
    awaited: bool
    asked: bool
    seat_lost: bool
    changed_at: float


@dataclass(frozen=True)
class PlayedMatch:
    id: str
    finished_at: float
    totals: list[int]
    record: dict[str, Any]
    rules: Rules
    players: list[str]
    seat: Seat
    to_the_end: bool
    moves: list[list[int]] | None
    """As in `Participant`. The first release stored neither these nor `hinted`."""
    hinted: list[list[int]] | None
    accuracy: float | None


@dataclass(frozen=True)
class FinishedMatch:
    id: str
    totals: tuple[int, ...]
    record: str
    participants: Sequence[Participant] = ()
    deals: int = 1


class GameStore:
    """Every method takes all of one player's keys."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def codes(self, keys: Sequence[Key]) -> list[str]:
        """Of the rooms that know the player, even as someone who has left."""
        with reading(self._engine) as connection:
            return list(connection.scalars(select(memberships.c.code).where(memberships.c.key.in_(keys)).distinct()))

    def open_rooms(self, keys: Sequence[Key]) -> list[OpenRoom]:
        query = (
            select(memberships, rooms.c.summary, rooms.c.awaited, rooms.c.changed_at)
            .join_from(memberships, rooms)
            .where(memberships.c.key.in_(keys), memberships.c.member.is_not(None), rooms.c.summary.is_not(None))
        )
        with reading(self._engine) as connection:
            rows = {row.code: row for row in connection.execute(query)}
        return parse_undamaged(_open_room, rows, "room")

    def matches(self, keys: Sequence[Key], before: tuple[float, str] | None, count: int) -> list[PlayedMatch]:
        """The latest first. `before` is the time and the id of the last match of the page before."""
        found: list[PlayedMatch] = []
        while len(found) < count and (rows := self._match_rows(keys, before, count - len(found))):
            found += parse_undamaged(_played_match, rows, "match")
            last = list(rows.values())[-1]
            before = last.finished_at, last.match
        return found

    def _match_rows(self, keys: Sequence[Key], before: tuple[float, str] | None, count: int) -> dict[str, Row[Any]]:
        order = participants.c.finished_at, participants.c.match
        page = select(*order).where(participants.c.key.in_(keys)).distinct()
        if before:
            page = page.where(tuple_(*order) < tuple_(*map(literal, before)))
        ids = select(page.order_by(*(column.desc() for column in order)).limit(count).subquery().c.match)
        query = (
            select(participants, matches.c.totals, matches.c.record)
            .join_from(participants, matches)
            .where(participants.c.match.in_(ids), participants.c.key.in_(keys))
            .order_by(*(column.desc() for column in order), participants.c.to_the_end)
        )
        with reading(self._engine) as connection:
            # Someone who played two seats in turn is listed with the one in which they ended.
            return {row.match: row for row in connection.execute(query)}

    def claim_matches(self, keys: Sequence[Key], seats: dict[str, Seat]) -> None:
        """Lists matches of the first release as the player's, on their browser's word. Later ones can't be claimed."""
        taken = exists().where(
            participants.c.match == matches.c.id, participants.c.moves.is_not(None) | participants.c.key.in_(keys)
        )
        query = select(matches.c.id, matches.c.finished_at, matches.c.totals, matches.c.record)
        query = query.where(matches.c.id.in_(seats), ~taken)
        with writing(self._engine) as connection:
            rows = [
                {"match": match, "key": keys[0], "seat": seats[match], "finished_at": at, "to_the_end": True}
                | _result(json.loads(totals), len(json.loads(record)["deals"]), seats[match])
                for match, at, totals, record in connection.execute(query)
                if seats[match] < len(json.loads(totals))
            ]
            if rows:
                connection.execute(insert_if_new(connection, participants), rows)

    def erase_some(self, keys: Sequence[Key]) -> int:
        """Takes the player out of some of their matches, and returns how many.

        A match that no other person played is deleted, and any other loses the player's name. A claimed match is left
        as it is, since nothing proves whose it was.
        """
        own = participants.c.key.in_(keys)
        with writing(self._engine) as connection:
            some = list(connection.scalars(select(participants.c.match).where(own).distinct().limit(DELETIONS_A_BATCH)))
            locked = select(matches.c.id, matches.c.record).where(matches.c.id.in_(some)).order_by(matches.c.id)
            for match, record in connection.execute(locked.with_for_update()).all():
                played = select(participants).where(participants.c.match == match, participants.c.moves.is_not(None))
                rows = connection.execute(played).all()
                if rows and all(row.key in keys for row in rows):
                    connection.execute(delete(matches).where(matches.c.id == match))
                elif seats := [row.seat for row in rows if row.key in keys and row.to_the_end]:
                    # A name can't be erased from a damaged record, so the whole record is deleted.
                    erased = parse_undamaged(partial(_without_names, seats=seats), {match: record}, "match")
                    change = update(matches).values(record=erased[0]) if erased else delete(matches)
                    connection.execute(change.where(matches.c.id == match))
            connection.execute(delete(participants).where(own, participants.c.match.in_(some)))
        return len(some)


def _result(totals: Sequence[int], deals: int, seat: Seat) -> dict[str, int]:
    return {"total": totals[seat], "deals": deals, "won": totals[seat] == min(totals)}


def _played_match(row: Row[Any]) -> PlayedMatch:
    record = json.loads(row.record)
    return PlayedMatch(
        id=row.match,
        finished_at=row.finished_at,
        totals=json.loads(row.totals),
        record=record,
        rules=Rules(**record["rules"]),
        players=record["players"],
        seat=row.seat,
        to_the_end=row.to_the_end,
        moves=row.moves and json.loads(row.moves),
        hinted=row.hinted and json.loads(row.hinted),
        accuracy=Accuracy(row.choices, row.lost, row.at_stake).value,
    )


def _open_room(row: Row[Any]) -> OpenRoom:
    summary = RoomSummary.model_validate_json(row.summary)
    lost = row.key in summary.lost_seats
    awaited, asked = row.member in json.loads(row.awaited) and not lost, row.member in summary.asked and not lost
    rules = Rules(variants=summary.variants, deals=summary.deals, target=summary.target)
    return OpenRoom(row.code, row.member, summary, rules, awaited, asked, lost, row.changed_at)


def _without_names(record: str, seats: list[Seat]) -> str:
    document = json.loads(record)
    document["players"] = [ERASED_NAME if seat in seats else name for seat, name in enumerate(document["players"])]
    return json.dumps(document, ensure_ascii=False)


def write_listing(connection: Connection, code: str, listing: Listing) -> None:
    summary = listing.summary.model_dump_json() if listing.summary else None
    connection.execute(_UPDATE_ROOM, {"room": code, "summary": summary, "no_hurry_seconds": listing.no_hurry_seconds})
    connection.execute(_DELETE_MEMBERSHIPS, {"room": code})
    if rows := [{"code": code, "key": key, "member": member} for key, member in listing.members.items()]:
        connection.execute(insert(memberships), rows)


def write_match(connection: Connection, match: FinishedMatch, at: float) -> None:
    connection.execute(
        insert(matches), {"id": match.id, "totals": json.dumps(match.totals), "record": match.record, "finished_at": at}
    )
    rows = [
        {
            **each._asdict(),
            **_result(match.totals, match.deals, each.seat),
            "match": match.id,
            "finished_at": at,
            "moves": json.dumps(each.moves),
            "hinted": json.dumps(each.hinted),
        }
        for each in match.participants
    ]
    if rows:
        connection.execute(insert(participants), rows)
