"""Reading a request's body, up to a limit."""

from fastapi import Request

from take6.server.protocol.study import StudyError


async def body_of(request: Request, largest: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > largest:
            raise StudyError("too_large", f"This request may have {largest:,} bytes at most")
    return bytes(body)
