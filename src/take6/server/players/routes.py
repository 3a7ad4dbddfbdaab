"""The routes under /api/me and /api/sign-in, which only the page uses. None takes a player's id: the cookie says."""

import secrets
import time
from dataclasses import asdict
from random import SystemRandom
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from take6.players import credentials
from take6.players.credentials import hash_of, hash_of_sign_in_code, random_sign_in_code
from take6.players.player import Player
from take6.rooms.names import normalize_name
from take6.rooms.refusals import RefusedError
from take6.server.async_store import AsyncStore
from take6.server.limits import Limits, address_of
from take6.server.players import games, in_rooms
from take6.server.players.cookies import device_id_of, new_device, secret_of, set_cookie
from take6.server.players.requests import PRIVATE, guard, parsed, player_of, signed_in, signed_in_within_limit
from take6.server.protocol import players as protocol
from take6.server.qr import qr_code_of
from take6.server.registry import RoomRegistry


def player_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", dependencies=[Depends(guard)])
    for routes in (_profile_routes, _game_routes, _device_routes):
        router.include_router(routes(registry, limits))
    return router


def _profile_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    router, store = APIRouter(prefix="/me"), registry.store

    @router.get("")
    async def me(request: Request, response: Response) -> protocol.Me | None:
        """Renews the cookie. Looking at the page makes no player."""
        player, device_id = await player_of(request, store), device_id_of(request, store.server_id)
        if player is None or device_id is None:
            return None
        await store.run(lambda store: store.players.note_visit(device_id, time.time()))
        set_cookie(request, response, store.server_id, secret_of(request, store.server_id))
        return await _me(player, device_id, store)

    @router.post("", status_code=204)
    async def register(request: Request, response: Response) -> None:
        """Before a game. Makes the device a player if it is none, and gives a nameless player the name."""
        typed = (await parsed(request, protocol.Registration)).name
        name, player = "" if typed is None else normalize_name(typed), await player_of(request, store)
        if player is None:
            limits.spend("player_changes", address_of(request))
            device, secret = new_device(request)
            await store.run(lambda store: store.players.create(Player(secrets.token_hex(16), name), device))
            set_cookie(request, response, store.server_id, secret)
        elif name and not player.name:
            await store.run(lambda store: store.players.rename(player.id, name))

    @router.patch("", status_code=204)
    async def rename(request: Request) -> None:
        player = await signed_in_within_limit(request, store, limits)
        renaming = await parsed(request, protocol.Renaming)
        name = normalize_name(renaming.name)
        await store.run(lambda store: store.players.rename(player.id, name))
        if renaming.in_rooms:
            await in_rooms.rename(registry, player, name)

    @router.delete("", status_code=204)
    async def delete(request: Request, response: Response) -> None:
        """The devices go last, so that the player can ask again if this is cut short."""
        player = await signed_in(request, store)
        await in_rooms.forget(registry, player)
        while await store.run(lambda store: store.games.erase_some(player.keys)):
            pass
        await store.run(lambda store: store.practice.erase(player.keys))
        await store.run(lambda store: store.daily.erase(player.keys))
        registry.disconnect(await store.run(lambda store: store.players.delete(player.id)))
        set_cookie(request, response, store.server_id, None)

    return router


def _game_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    router, store = APIRouter(prefix="/me"), registry.store

    @router.get("/rooms")
    async def rooms(request: Request) -> list[protocol.MyRoom]:
        return await games.rooms_of(await signed_in(request, store), store)

    @router.get("/matches")
    async def matches(
        request: Request,
        before: Annotated[float | None, Query(ge=0, le=1e12)] = None,
        before_id: Annotated[str, Query(pattern=protocol.MATCH_ID)] = "-",
    ) -> protocol.MyMatches:
        player = await signed_in(request, store)
        return await games.matches_of(player, store, None if before is None else (before, before_id))

    @router.get("/data")
    async def download(request: Request) -> StreamingResponse:
        lines = games.download_of(await signed_in_within_limit(request, store, limits), store)
        headers = {**PRIVATE, "Content-Disposition": 'attachment; filename="take6-my-data.json"'}
        return StreamingResponse(lines, media_type="application/json", headers=headers)

    @router.post("/import", status_code=204)
    async def import_from_browser(request: Request) -> None:
        player, kept = await signed_in_within_limit(request, store, limits), await parsed(request, protocol.Import)
        keys = {code: hash_of(token) for code, token in kept.tokens.items()}
        seats = kept.seats | await in_rooms.import_seats(registry, player, keys)
        await store.run(lambda store: store.games.claim_matches(player.keys, seats))

    return router


def _device_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    router, store = APIRouter(), registry.store

    async def new_code(request: Request, length: int, expires_at: float | None) -> str:
        player, code = (
            await signed_in_within_limit(request, store, limits),
            random_sign_in_code(SystemRandom(), length),
        )
        await store.run(lambda store: store.players.replace_sign_in_code(player.id, hash_of(code), expires_at))
        return code

    async def code_and_owner(request: Request) -> tuple[str, Player]:
        code_hash = hash_of_sign_in_code((await parsed(request, protocol.SignIn)).code)
        # Spent first and given back, so that guesses which arrive together can't all get past the limit.
        limits.spend("wrong_sign_ins", address_of(request))
        owner = await store.run(lambda store: store.players.of_sign_in_code(code_hash, time.time()))
        if owner is None:
            raise RefusedError("wrong_sign_in_code")
        limits.refund("wrong_sign_ins", address_of(request))
        return code_hash, owner

    @router.post("/me/link-code")
    async def link_code(request: Request) -> protocol.LinkCode:
        address, seconds = (await parsed(request, protocol.AskLinkCode)).address, credentials.SECONDS_A_LINK_CODE_LASTS
        code = await new_code(request, credentials.LINK_CODE_LENGTH, time.time() + seconds)
        rows = (await qr_code_of(f"{address}link#{code}", address_of(request), limits)).matrix
        return protocol.LinkCode(code=code, seconds=seconds, qr=["".join(map(str, row)) for row in rows])

    @router.post("/me/recovery-code")
    async def recovery_code(request: Request) -> protocol.RecoveryCode:
        return protocol.RecoveryCode(code=await new_code(request, credentials.RECOVERY_CODE_LENGTH, None))

    @router.delete("/me/devices/{device_id}", status_code=204)
    async def sign_out(request: Request, device_id: Annotated[str, Path(pattern="^[0-9a-f]{64}$")]) -> None:
        player = await signed_in(request, store)
        if await store.run(lambda store: store.players.sign_out(player.id, device_id)):
            registry.disconnect([device_id])

    @router.post("/sign-in/preview")
    async def preview(request: Request) -> protocol.SignInPreview:
        (_, owner), present = await code_and_owner(request), await player_of(request, store)
        return protocol.SignInPreview(name=owner.name, already=present is not None and present.id == owner.id)

    @router.post("/sign-in", status_code=204)
    async def sign_in(request: Request, response: Response) -> None:
        (code_hash, owner), present = await code_and_owner(request), await player_of(request, store)
        if present and present.id == owner.id:
            return
        limits.spend("player_changes", address_of(request))
        if present:
            await in_rooms.check_mergeable(registry, present, owner)
        device, secret = new_device(request)
        changed = await store.run(lambda store: store.players.sign_in(code_hash, owner, present or device))
        if changed is None:
            raise RefusedError("wrong_sign_in_code")
        registry.disconnect(changed)
        if present:
            await in_rooms.merge_players(registry, present, owner)
        else:
            set_cookie(request, response, store.server_id, secret)

    return router


async def _me(player: Player, device_id: str, store: AsyncStore) -> protocol.Me:
    devices = await store.run(lambda store: store.players.devices(player.id))
    return protocol.Me(
        name=player.name,
        devices=[protocol.MyDevice(**asdict(device), current=device.id == device_id) for device in devices],
        has_recovery_link=await store.run(lambda store: store.players.has_recovery_code(player.id)),
    )
