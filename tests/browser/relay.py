"""A bad network between a browser and the server."""

import socket
import socketserver
import threading
from contextlib import suppress

from tests.serving import HOST


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, port):
        super().__init__((HOST, 0), None)
        self.port = self.server_address[1]
        self.down = False
        """While it is, nothing new gets through."""
        self._target = port
        self._ends = []
        self._silenced = set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def cut(self):
        """Both sides learn that their connections have ended."""
        for end in list(self._ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def silence(self):
        """The open connections carry nothing more and neither side is told, as when a phone is locked."""
        self._silenced.update(self._ends)

    def finish_request(self, near, address):
        if self.down:
            return
        with socket.create_connection((HOST, self._target)) as far:
            self._ends += [near, far]
            back = threading.Thread(target=self._carry, args=(far, near), daemon=True)
            back.start()
            self._carry(near, far)
            back.join()

    def __exit__(self, *exception):
        self.shutdown()
        self.cut()
        self.server_close()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._silenced:
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
