"""The cookie that holds a device's secret.

Its name holds the database's id, because cookies ignore the port. It names no path, so the browser takes the folder of
the route that set it, which is `api` under whatever sub-path the site has. Only routes directly in `/api` may set it.
"""

import secrets
import time

from fastapi import Request, Response
from starlette.requests import HTTPConnection
from ua_parser import parse_os, parse_user_agent

from take6.players.credentials import hash_of
from take6.players.player import SECONDS_A_DEVICE_LASTS, Device

PAGE_HEADER = "Take6-Page"
"""The page sends its own scheme in this. No other site can make a browser send it, which guards against CSRF."""
_LONGEST_USER_AGENT = 300


def secret_of(connection: HTTPConnection, server_id: str) -> str | None:
    return connection.cookies.get(f"take6_{server_id}")


def device_id_of(connection: HTTPConnection, server_id: str) -> str | None:
    secret = secret_of(connection, server_id)
    return hash_of(secret) if secret else None


def new_device(request: Request) -> tuple[Device, str]:
    """With the secret for its cookie."""
    agent, secret, now = request.headers.get("user-agent", "")[:_LONGEST_USER_AGENT], secrets.token_hex(16), time.time()
    label = " · ".join(part.family for part in (parse_user_agent(agent), parse_os(agent)) if part)
    return Device(hash_of(secret), label, now, now), secret


def set_cookie(request: Request, response: Response, server_id: str, secret: str | None) -> None:
    """With no secret, it deletes the cookie."""
    response.set_cookie(
        f"take6_{server_id}",
        secret or "",
        max_age=SECONDS_A_DEVICE_LASTS if secret else 0,
        path=None,
        # Behind a tunnel, only the page knows that it came over HTTPS.
        secure=request.url.scheme == "https" or request.headers.get(PAGE_HEADER) == "https:",
        httponly=True,
        samesite="strict",
    )
