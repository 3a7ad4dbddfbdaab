"""How an HTTP route turns a request down."""

from fastapi import Response
from fastapi.responses import JSONResponse

from take6.server import metrics
from take6.server.protocol.messages import Refusal
from take6.tables.refusals import Reason, RefusedError

_STATUS: dict[Reason, int] = {"busy": 503, "too_often": 429}


def refusal_response(error: RefusedError) -> Response:
    """The same refusal that a socket gets, so the page has words for it."""
    refusal, status = Refusal(reason=error.reason, params=error.params), _STATUS.get(error.reason, 400)
    metrics.REFUSALS.labels(error.reason).inc()
    headers = {"Retry-After": str(error.params.get("seconds", 5))} if error.reason in _STATUS else None
    return JSONResponse(refusal.model_dump(), status, headers)
