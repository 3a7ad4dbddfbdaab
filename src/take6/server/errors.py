"""Turning errors into responses, on a socket or over HTTP."""

import logging

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from take6.rooms.refusals import Reason, RefusedError
from take6.server import metrics
from take6.server.protocol.messages import Refusal
from take6.server.protocol.study import StudyError
from take6.storage import DamagedLogError

_TEMPORARY: dict[Reason, int] = {"busy": 503, "not_stored": 503, "too_often": 429}
_STATUSES: dict[Reason, int] = {**_TEMPORARY, "not_signed_in": 401, "both_playing": 409, "room_damaged": 500}
_STUDY_STATUSES = {
    "bad_record": 422,
    "too_large": 413,
    "unfinished": 409,
    "no_coach": 403,
    "not_asked": 409,
    "failed": 500,
}
log = logging.getLogger("take6")


def wrong_field(error: ValidationError) -> str:
    return ".".join(map(str, error.errors()[0]["loc"]))[:40]


def refusal_for(error: Exception) -> Refusal:
    """For a `RefusedError`, a `ValidationError` or a `StorageError`."""
    if isinstance(error, RefusedError):
        refusal = Refusal(reason=error.reason, params=error.params)
    elif isinstance(error, ValidationError):
        refusal = Refusal(reason="bad_message", params={"field": wrong_field(error)})
    else:
        log.error("%s", error)
        refusal = Refusal(reason="room_damaged" if isinstance(error, DamagedLogError) else "not_stored", params={})
    metrics.REFUSALS.labels(refusal.reason).inc()
    return refusal


async def refuse_request(_: Request, error: Exception) -> Response:
    """With what a socket would get, so the page has words for it."""
    if isinstance(error, StudyError):
        metrics.REFUSALS.labels(error.body.reason).inc()
        return JSONResponse(error.body.model_dump(), _STUDY_STATUSES[error.body.reason])
    refusal = refusal_for(error)
    headers = {"Retry-After": str(refusal.params.get("seconds", 5))} if refusal.reason in _TEMPORARY else None
    return JSONResponse(refusal.model_dump(), _STATUSES.get(refusal.reason, 400), headers)
