"""The routes that a load balancer and Prometheus ask."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from take6.server import metrics
from take6.server.hub import Hub
from take6.server.limits import Limits


def monitoring_routes(hub: Hub, limits: Limits) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @router.get("/metrics")
    async def prometheus() -> Response:
        metrics.SOCKETS.set(limits.sockets)
        metrics.TABLES.set(len(hub.tables))
        metrics.THINKING.set(hub.pool.waiting)
        metrics.EFFORT.set(hub.pool.effort)
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return router
