"""The HTTP routes."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BytesIO
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException, Query, Request, Response, WebSocket

from take6.rooms.codes import LONGEST_CODE
from take6.rooms.refusals import RefusedError
from take6.server.addresses import is_nearby, nearby_urls
from take6.server.admission import from_our_page
from take6.server.async_store import AsyncStore
from take6.server.config import LONGEST_ADDRESS, Config
from take6.server.errors import refuse_request
from take6.server.hosted import HostedBots
from take6.server.housekeeping import run_housekeeping
from take6.server.limits import Limits, address_of
from take6.server.monitoring import monitoring_routes
from take6.server.players.progress_routes import progress_routes
from take6.server.players.routes import player_routes
from take6.server.protocol.messages import Addresses
from take6.server.protocol.study import StudyError
from take6.server.qr import qr_code_of
from take6.server.registry import RoomRegistry
from take6.server.sockets import handle_socket
from take6.server.static import HEADERS, Page
from take6.server.study.background import review_finished_matches
from take6.server.study.routes import study_routes
from take6.server.workers import Workers
from take6.storage import StorageError, Store

_BUSY_APPEND_RATE = 100
"""Above this many appends a second, background reviews would delay moves, so they run only while a core is idle."""
log = logging.getLogger("take6")


def create_app(config: Config, store: Store, page: Page, hosted: HostedBots | None = None) -> FastAPI:
    async_store = AsyncStore(store)
    workers = Workers(config.thinkers, hosted, is_busy=lambda: async_store.append_rate > _BUSY_APPEND_RATE)
    registry = RoomRegistry(async_store, workers, config.pace)
    limits = Limits(config)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        registry.listen()
        tasks = [asyncio.create_task(run_housekeeping(registry, config))]
        if config.background_reviews:
            tasks.append(asyncio.create_task(review_finished_matches(registry)))
        log.info("Serving release %s on port %d, with the database %s", page.release, config.port, store.name)
        yield
        for task in tasks:
            task.cancel()
        await registry.close()
        log.info("Stopped, with every move stored")

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)

    for kind in (RefusedError, StorageError, StudyError):
        app.add_exception_handler(kind, refuse_request)

    async def counted(request: Request) -> None:
        limits.spend("requests", address_of(request))

    for routes in (study_routes, player_routes, progress_routes):
        app.include_router(routes(registry, limits), dependencies=[Depends(counted)])

    @app.websocket("/api/socket")
    async def socket(socket: WebSocket) -> None:
        if from_our_page(socket, config.public_url):
            await handle_socket(socket, registry, limits, page.release)
        else:
            log.warning(
                "Refused a socket from a page at %.100a. If it is this server's, set --public-url",
                socket.headers["origin"],
            )
            await socket.close()

    app.include_router(monitoring_routes(registry, limits))

    @app.get("/api/records/{match_id}", dependencies=[Depends(counted)])
    async def record(match_id: str) -> Response:
        plausible = match_id.isascii() and match_id.isprintable()
        text = await registry.store.run(lambda store: store.record(match_id)) if plausible else None
        if text is None:
            raise HTTPException(404, "No finished match has this id.")
        disposition = f'attachment; filename="take6-{match_id[:8]}.json"'
        return Response(text, media_type="application/json", headers={**HEADERS, "Content-Disposition": disposition})

    @app.get("/api/addresses", dependencies=[Depends(counted)])
    def addresses(request: Request) -> Addresses:
        at_home = config.public_url is None and is_nearby(request.url.hostname or "")
        return Addresses(public=config.public_url, nearby=nearby_urls(config.host, config.port) if at_home else [])

    app.add_api_route("/api/bots", lambda: registry.workers.hosted.names, dependencies=[Depends(counted)])

    @app.get("/api/qr", dependencies=[Depends(counted)])
    async def qr_code(
        request: Request, link: Annotated[str, Query(min_length=1, max_length=LONGEST_ADDRESS + LONGEST_CODE)]
    ) -> Response:
        code, drawing = await qr_code_of(link, address_of(request), limits), BytesIO()
        code.save(drawing, kind="svg", border=3, omitsize=True, dark="#1b1612", light="#fffbf0")
        return Response(
            drawing.getvalue(), media_type="image/svg+xml", headers={**HEADERS, "Cache-Control": "max-age=86400"}
        )

    @app.api_route("/{path:path}", methods=["GET", "HEAD"])
    async def page_file(path: str, request: Request) -> Response:
        return page.response(path, request, config.public_url)

    return app
