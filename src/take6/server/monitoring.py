"""The health check for a load balancer, and the metrics for Prometheus."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from take6.server import metrics
from take6.server.limits import Limits
from take6.server.registry import RoomRegistry


def monitoring_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @router.get("/metrics")
    async def prometheus() -> Response:
        metrics.SOCKETS.set(limits.sockets)
        metrics.ROOMS.set(len(registry.rooms))
        metrics.THINKING.set(registry.workers.waiting)
        metrics.EFFORT.set(registry.workers.effort)
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return router
