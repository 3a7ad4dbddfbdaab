"""The load benchmark's baseline: a server on the same stack that only relays each message to its room's sockets."""

from collections import defaultdict
from contextlib import suppress

from fastapi import FastAPI, WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from take6.server.config import Config
from take6.server.listening import listen, run

app = FastAPI()
rooms = defaultdict(list)


@app.websocket("/api/socket")
async def relay(socket: WebSocket):
    await socket.accept()
    room = rooms[await socket.receive_text()]
    room.append(socket)
    with suppress(RuntimeError):
        async for text in socket.iter_text():
            for other in room:
                await other.send_text(text)


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(listener.getsockname()[1], flush=True)
    # With uvicorn's own protocol, so that the baseline doesn't move when the server's does.
    run(app, [listener], Config(), WebSocketsSansIOProtocol)
