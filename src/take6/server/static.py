"""The built page, held in memory and compressed once."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path

from fastapi import Request, Response

BUILT_PAGE = Path(__file__).with_name("page")

# Not from `mimetypes`, which on Windows believes a registry that may call scripts plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webm": "video/webm",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; object-src 'none'; "
    "form-action 'self'; media-src 'self' data:",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Vary": "Accept-Encoding",
}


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
        self.files = {name: _file(name, path.read_bytes()) for name, path in found.items()}
        self.index = self.files["index.html"] = _file("index.html", index.replace(b"RELEASE", self.release.encode()))


def _file(name: str, content: bytes) -> File:
    return File(content, gzip.compress(content), _TYPES[Path(name).suffix], name.startswith("assets/"))
