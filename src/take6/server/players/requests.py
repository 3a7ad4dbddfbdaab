"""What the routes of a player have in common: who asks, with what body, and the headers of the answer."""

from typing import TypeVar

from fastapi import HTTPException, Request, Response
from pydantic import BaseModel, ValidationError

from take6.players.player import Player
from take6.rooms.refusals import RefusedError
from take6.server.async_store import AsyncStore
from take6.server.bodies import body_of
from take6.server.errors import wrong_field
from take6.server.limits import Limits, address_of
from take6.server.players.cookies import PAGE_HEADER, device_id_of
from take6.server.protocol.messages import LARGEST_MESSAGE
from take6.server.static import HEADERS

_Body = TypeVar("_Body", bound=BaseModel)
PRIVATE = {**HEADERS, "Cache-Control": "no-store"}


async def guard(request: Request, response: Response) -> None:
    if request.method != "GET" and PAGE_HEADER not in request.headers:
        raise HTTPException(403, f"Only the server's own page may change a player. It sends the header {PAGE_HEADER}.")
    response.headers.update(PRIVATE)


async def parsed(request: Request, model: type[_Body]) -> _Body:
    try:
        return model.model_validate_json(await body_of(request, LARGEST_MESSAGE))
    except ValidationError as error:
        raise RefusedError("bad_message", field=wrong_field(error)) from None


async def player_of(request: Request, store: AsyncStore) -> Player | None:
    device_id = device_id_of(request, store.server_id)
    return await store.player_of(device_id) if device_id else None


async def signed_in(request: Request, store: AsyncStore) -> Player:
    if player := await player_of(request, store):
        return player
    raise RefusedError("not_signed_in")


async def signed_in_within_limit(request: Request, store: AsyncStore, limits: Limits) -> Player:
    """For the requests that cost more than a query."""
    player = await signed_in(request, store)
    limits.spend("player_changes", address_of(request))
    return player
