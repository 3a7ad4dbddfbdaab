"""QR codes. Making one holds the server's GIL for up to 0.15 s in all."""

import asyncio

import segno

from take6.server.limits import Limits

_BYTES_A_REQUEST = 10


async def qr_code_of(link: str, address: str, limits: Limits) -> segno.QRCode:
    """A longer link takes longer to draw, so it is charged to the address as more requests."""
    limits.charge("requests", address, len(link.encode()) // _BYTES_A_REQUEST)
    return await asyncio.to_thread(segno.make_qr, link)
