"""An HTTP proxy that does for WebKit what its driver can't: it maps `HOME`, and watches pages from their first line."""

import re
import socket
import threading
from contextlib import suppress

import httpx2

from tests.browser.devices import HOME
from tests.browser.relay import Relay
from tests.serving import HOST, TIMEOUT

# A file of the page's own origin, so that the content security policy stays as it is.
_TAG = b'<script src="/watcher.js"></script>'
_WATCHER = b"""{
    window.watchedFaults = () => JSON.parse(sessionStorage.faults ?? '[]');
    const note = (fault) => (sessionStorage.faults = JSON.stringify([...watchedFaults(), fault]));
    addEventListener('error', ({ message, error }) => note(`${message} ${error?.stack}`));
    addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
        note(`Content-Security-Policy: ${violatedDirective} ${blockedURI}`));
}"""


class WatchingProxy(Relay):
    """Leads to one server and nowhere else. In each page, `watchedFaults()` gives the tab's faults so far."""

    def __init__(self, server):
        super().__init__(server.port)

    def finish_request(self, near, address):
        with near.makefile("rb", buffering=0) as lines:
            head = b""
            while (line := lines.readline()).strip():
                head += line
        home = f"{HOME}:{self._target}".encode()
        with suppress(OSError, httpx2.TransportError):
            if head.startswith(b"CONNECT %s " % home):
                near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                super().finish_request(near, address)
            elif request := re.match(rb"(\w+) (?:http|ws)://%s(/\S*) .*\n" % re.escape(home), head):
                headers = dict(re.findall(rb"(.+?): (.*)\r\n", head[request.end() :]))
                if b"Upgrade" not in headers:
                    headers[b"Connection"] = b"close"  # So that each request comes by here.
                self._answer(near, request[1], request[2], headers)

    def _answer(self, near, method, path, headers):
        if path == b"/watcher.js":
            near.sendall(_message(b"HTTP/1.1 200 OK", {b"Content-Type": b"text/javascript"}, _WATCHER))
        elif b"text/html" in headers.get(b"Accept", b""):
            address = f"http://{HOST}:{self._target}{path.decode()}"
            page = httpx2.get(address, headers=headers, trust_env=False, timeout=TIMEOUT)
            kept = {name: value for name, value in page.headers.raw if not re.match(rb"content-(len|enc)", name)}
            content = page.content.replace(b"<script", _TAG + b"<script", 1)
            near.sendall(_message(b"HTTP/1.1 %d OK" % page.status_code, kept, content))
        else:
            with socket.create_connection((HOST, self._target)) as far:
                far.sendall(_message(b"%s %s HTTP/1.1" % (method, path), headers))
                threading.Thread(target=self._carry, args=(near, far), daemon=True).start()
                self._carry(far, near)


def _message(first_line, headers, content=b""):
    return b"\r\n".join([first_line, *(b"%s: %s" % header for header in headers.items()), b"", content])
