"""QR codes. Making one takes up to 0.15 s of Python, in the process that runs the rooms."""

import asyncio

import segno

from take6.server.limits import Limits

_BYTES_A_REQUEST = 10


async def qr_code_of(link: str, address: str, limits: Limits) -> segno.QRCode:
    """It counts as many requests from the address, by its length."""
    limits.charge("requests", address, len(link.encode()) // _BYTES_A_REQUEST)
    return await asyncio.to_thread(segno.make_qr, link)
