"""The built page, held in memory, and the addresses at which it is served."""

import gzip
import hashlib
import html
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from fastapi import HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from take6.rooms.codes import LETTERS, LONGEST_CODE, SHORTEST_CODE

BUILT_PAGE = Path(__file__).with_name("page")

# Not from `mimetypes`, which on Windows believes a registry that may call scripts plain text.
_TYPES = {
    ".css": "text/css",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; object-src 'none'; "
    "form-action 'self'; media-src 'self' data:",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Vary": "Accept-Encoding",
}
_ROOM = re.compile(rf"[{LETTERS}]{{{SHORTEST_CODE},{LONGEST_CODE}}}(?![A-Z0-9])")
_FILE = re.compile(r"\.[a-z0-9]+$")


@dataclass(frozen=True)
class File:
    content: bytes
    compressed: bytes
    media_type: str
    named_by_content: bool

    def response(self, request: Request) -> Response:
        headers = {**HEADERS, "Cache-Control": "max-age=31536000, immutable" if self.named_by_content else "no-cache"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                self.compressed, media_type=self.media_type, headers={**headers, "Content-Encoding": "gzip"}
            )
        return Response(self.content, media_type=self.media_type, headers=headers)


class Page:
    def __init__(self, folder: Path = BUILT_PAGE) -> None:
        index = (folder / "index.html").read_bytes()
        self.release = hashlib.sha256(index).hexdigest()[:16]
        """Changes with the page's code, whose files the index names by their content."""
        found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in _TYPES}
        self._files = {name: _file(name, path.read_bytes()) for name, path in found.items()}
        self._index = index.decode().replace("RELEASE", self.release)

    def response(self, path: str, request: Request, public_url: str | None) -> Response:
        """A person gets the page at any address, since chat apps make the punctuation after a link a part of it."""
        if path in self._files:
            return self._files[path].response(request)
        name, *deeper = path.split("/")
        for_a_person = "text/html" in request.headers.get("accept", "") or path == "index.html"
        if name in ("api", "assets") or (not for_a_person and (any(deeper) or _FILE.search(name))):
            raise HTTPException(404)
        if deeper:
            # The page's addresses are relative, so that it can stand under a sub-path, and they need this depth.
            query = f"?{request.url.query}" if request.url.query else ""
            return RedirectResponse("../" * len(deeper) + quote(name) + query)
        site = public_url or str(request.base_url)
        index = self._index.replace("PREVIEW_TITLE", _preview_title(name)).replace("SITE/", html.escape(site))
        return HTMLResponse(index, headers={**HEADERS, "Cache-Control": "no-cache"})


def _file(name: str, content: bytes) -> File:
    return File(content, gzip.compress(content), _TYPES[Path(name).suffix], name.startswith("assets/"))


def _preview_title(name: str) -> str:
    """What a chat app shows for the link. It comes from the address alone, so it tells nothing about any room."""
    if code := _ROOM.match(name.upper()):
        return f"Join room {code[0]} and play Take 6"
    return "Replay a match of Take 6" if name == "replay" else "Take 6"
