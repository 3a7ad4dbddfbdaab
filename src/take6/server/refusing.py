"""How a request is turned down, on a socket or over HTTP."""

import logging

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from take6.server import metrics
from take6.server.protocol.messages import Refusal
from take6.server.protocol.study import TroubleError
from take6.tables.refusals import Reason, RefusedError

_PASSING: dict[Reason, int] = {"busy": 503, "not_stored": 503, "too_often": 429}
_TROUBLES = {"bad_record": 422, "too_large": 413, "unfinished": 409, "no_coach": 403, "not_asked": 409}
log = logging.getLogger("take6")


def refusal_for(error: Exception) -> Refusal:
    """For a `RefusedError`, a `ValidationError` or a `StorageError`."""
    if isinstance(error, RefusedError):
        refusal = Refusal(reason=error.reason, params=error.params)
    elif isinstance(error, ValidationError):
        refusal = Refusal(reason="bad_message", params={"field": ".".join(map(str, error.errors()[0]["loc"]))[:40]})
    else:
        log.error("%s", error)
        refusal = Refusal(reason="not_stored", params={})
    metrics.REFUSALS.labels(refusal.reason).inc()
    return refusal


async def refuse_request(_: Request, error: Exception) -> Response:
    """With what a socket would get, so the page has words for it."""
    if isinstance(error, TroubleError):
        metrics.REFUSALS.labels(error.trouble.reason).inc()
        return JSONResponse(error.trouble.model_dump(), _TROUBLES[error.trouble.reason])
    refusal = refusal_for(error)
    headers = {"Retry-After": str(refusal.params.get("seconds", 5))} if refusal.reason in _PASSING else None
    return JSONResponse(refusal.model_dump(), _PASSING.get(refusal.reason, 400), headers)
