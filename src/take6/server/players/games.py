"""A player's rooms and matches, as lists for the page and as a download."""

import json
from collections.abc import AsyncIterator
from datetime import UTC, datetime

from take6.players.player import Player
from take6.server.async_store import AsyncStore
from take6.server.protocol.players import MyMatch, MyMatches, MyRoom
from take6.server.protocol.room import rule_set
from take6.storage.games import OpenRoom, PlayedMatch

MOST_ROOMS_LISTED = 100
MATCHES_A_PAGE = 10


async def rooms_of(player: Player, store: AsyncStore) -> list[MyRoom]:
    """Those that wait for the player come first, then running matches, and within each the latest."""

    def urgency(room: OpenRoom) -> tuple[bool, bool, float]:
        return room.awaited or room.asked, room.summary.playing, room.changed_at

    rooms = await store.run(lambda store: store.games.open_rooms(player.keys))
    return [_my_room(room) for room in sorted(rooms, key=urgency, reverse=True)[:MOST_ROOMS_LISTED]]


async def matches_of(player: Player, store: AsyncStore, before: tuple[float, str] | None) -> MyMatches:
    # One extra match shows that there is another page.
    found = await _page(player, store, before, MATCHES_A_PAGE + 1)
    return MyMatches(matches=list(map(_my_match, found[:MATCHES_A_PAGE])), more=len(found) > MATCHES_A_PAGE)


async def download_of(player: Player, store: AsyncStore) -> AsyncIterator[str]:
    """One JSON object, a page of matches at a time."""
    devices = await store.run(lambda store: store.players.devices(player.id))
    rooms = await store.run(lambda store: store.games.open_rooms(player.keys))
    days = await store.run(lambda store: store.daily.days_played(player.keys))
    head = {
        "name": player.name,
        "devices": [
            {"label": device.label, "created_at": _date(device.created_at), "seen_at": _date(device.seen_at)}
            for device in devices
        ],
        "rooms": [room.code for room in rooms],
        "daily_deals": [_date(day * 86400)[:10] for day in sorted(days)],
        "puzzles_solved": await store.run(lambda store: store.practice.tried(player.keys)),
    }
    yield json.dumps(head, ensure_ascii=False).removesuffix("}") + ', "matches": ['
    before, comma = None, ""
    while page := await _page(player, store, before, MATCHES_A_PAGE):
        for match in page:
            fields = {**vars(match), "finished_at": _date(match.finished_at)}
            # The record holds both.
            del fields["rules"], fields["players"]
            yield f"{comma}\n{json.dumps(fields, ensure_ascii=False)}"
            before, comma = (match.finished_at, match.id), ","
    yield "\n]}\n"


async def _page(player: Player, store: AsyncStore, before: tuple[float, str] | None, count: int) -> list[PlayedMatch]:
    return await store.run(lambda store: store.games.matches(player.keys, before, count))


def _date(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _my_room(room: OpenRoom) -> MyRoom:
    summary = room.summary
    return MyRoom(
        code=room.code,
        rules=rule_set(room.rules, len(summary.names)),
        others=[name for member, name in summary.names.items() if member != room.member],
        playing=summary.playing,
        your_turn=room.awaited,
        asked=room.asked,
        seat_lost=room.seat_lost,
        stand_in=room.member in summary.away,
        no_hurry=summary.no_hurry,
    )


def _my_match(match: PlayedMatch) -> MyMatch:
    return MyMatch(
        id=match.id,
        finished_at=match.finished_at,
        rules=rule_set(match.rules, len(match.totals)),
        players=match.players,
        totals=match.totals,
        seat=match.seat,
        to_the_end=match.to_the_end,
        accuracy=match.accuracy,
    )
