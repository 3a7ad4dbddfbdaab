"""Stock Firefox and WebKit, each through the standard protocol that it speaks. Playwright needs builds of its own."""

import json
import os
import re
import shutil
import subprocess
from abc import ABC, abstractmethod
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx2
import psutil
import pytest
from PIL import ImageGrab
from websockets.sync.client import connect

from scripts.tooling.system import find_firefox
from tests.browser.devices import HOME
from tests.browser.watching import WatchingProxy
from tests.postgres import free_port
from tests.serving import HOST, TIMEOUT, eventually

_VISIBLE = "(selector) => [...document.querySelectorAll(selector)].some((element) => element.getClientRects().length)"
# The target's centre, if a pointer can reach it. `window.tapped` then says whether the next click did.
_AIM = """(selector) => {
    const target = document.querySelector(selector);
    if (!target || target.disabled || target.ariaDisabled === 'true') return null;
    target.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = target.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    if (!target.contains(document.elementFromPoint(x, y))) return null;
    window.tapped = null;
    const note = (event) => (window.tapped = event.composedPath().includes(target));
    addEventListener('click', note, { capture: true, once: true });
    return { x, y };
}"""


class Window(ABC):
    """One tab of a browser with a new profile."""

    def __init__(self, server):
        self.url = f"http://{HOME}:{server.port}/"

    @abstractmethod
    def visit(self, path=""): ...

    @abstractmethod
    def reload(self): ...

    @abstractmethod
    def evaluate(self, function, *arguments):
        """Calls a JavaScript function, and waits for its result."""

    @abstractmethod
    def resize(self, width, height): ...

    @abstractmethod
    def screenshot(self, path): ...

    @abstractmethod
    def faults(self):
        """Errors in the page's code so far, and breaches of its content security policy."""

    @abstractmethod
    def _perform(self, actions): ...

    def shows(self, selector):
        return self.evaluate(_VISIBLE, selector)

    def wait_for(self, selector):
        self._until(lambda: self.shows(selector), f"{selector} never showed")

    def _until(self, condition, complaint):
        try:
            eventually(condition)
        except AssertionError as error:
            words = self.evaluate("() => document.body.innerText")
            raise AssertionError(f"{complaint}. Faults: {self.faults()}. The page says: {words!r}") from error

    def tap(self, selector):
        """With the pointer, once nothing is in the way, and again if the target moved or paused at that very moment."""

        def lands():
            if not (centre := self.evaluate(_AIM, selector)):
                return False
            steps = [{"type": "pointerMove", **centre}]
            steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])
            return self.evaluate("() => window.tapped")

        self._until(lands, f"{selector} took no tap")


class Firefox(Window):
    """Headless, over WebDriver BiDi."""

    _PREFERENCES = (
        # The remote agent turns off updates, telemetry and most other services. The rest can find no host.
        ("network.dns.disabled", True),
        ("network.dns.localDomains", HOME),
        ("network.proxy.type", 0),
        ("network.trr.mode", 5),
        ("network.captive-portal-service.enabled", False),
        ("network.connectivity-service.enabled", False),
        # Processes that are started in case they are needed.
        ("dom.ipc.processPrelaunch.enabled", False),
        ("browser.newtab.preload", False),
        ("media.volume_scale", "0.0"),
        ("intl.accept_languages", "en-GB"),
    )

    def __init__(self, server, folder, stack):
        super().__init__(server)
        program = _needed(find_firefox(), "Firefox")
        preferences = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in self._PREFERENCES)
        (folder / "user.js").write_text("".join(preferences))
        command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
        firefox = _Program(command, folder, stack, MOZ_CRASHREPORTER_DISABLE="1")
        address = firefox.printed(r"WebDriver BiDi listening on (\S+)\n")
        options = {"proxy": None, "max_size": None, "ping_interval": None, "open_timeout": TIMEOUT}
        self._socket = stack.enter_context(connect(f"{address}/session", **options))
        self._ids = count()
        self._errors = []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **parameters):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (message := json.loads(self._socket.recv(TIMEOUT))).get("id") != number:
            if message.get("method") == "log.entryAdded" and message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, path=""):
        self._call("browsingContext.navigate", context=self._tab, url=self.url + path, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, function, *arguments):
        expression = f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null))()"
        outcome = self._call("script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True)
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def resize(self, width, height):
        self._call("browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height})

    def screenshot(self, path):
        path.write_bytes(b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"]))

    def faults(self):
        self.evaluate("() => {}")  # Events are read only on the way to an answer.
        # A socket that fails or is cut is logged too, and is no fault of the page.
        return [error for error in self._errors if "ws://" not in error or "Content-Security" in error]

    def _perform(self, actions):
        self._call("input.performActions", context=self._tab, actions=actions)


class WebKit(Window):
    """WebKitGTK's MiniBrowser on a virtual screen, over classic WebDriver."""

    def __init__(self, server, folder, stack):
        super().__init__(server)
        xvfb, driver = (_needed(shutil.which(name), name) for name in ("Xvfb", "WebKitWebDriver"))
        screen = _Program([xvfb, "-displayfd", "1", "-screen", "0", "2000x1200x24", "-nolisten", "tcp"], folder, stack)
        self._display = ":" + screen.printed(r"(?m)^(\d+)\n")
        # Otherwise the browser's own controls keep the window wider than a phone.
        (theme := folder / ".config" / "gtk-3.0").mkdir(parents=True)
        (theme / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0 }")
        port = free_port()
        variables = {"DISPLAY": self._display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        variables |= {"NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
        self._driver = _Program([driver, f"--host={HOST}", f"--port={port}"], folder, stack, **variables)
        self._http = stack.enter_context(httpx2.Client(trust_env=False, timeout=TIMEOUT))
        self._address = f"http://{HOST}:{port}"
        eventually(self._is_listening)
        proxy = stack.enter_context(WatchingProxy(server))
        options = {"args": ["--automation", f"--proxy=http://{HOST}:{proxy.port}"]}
        session = self._post("session", capabilities={"alwaysMatch": {"webkitgtk:browserOptions": options}})
        self._address += f"/session/{session['sessionId']}"

    def _is_listening(self):
        self._driver.check()
        with suppress(httpx2.ConnectError):
            return self._http.get(f"{self._address}/status").is_success

    def _post(self, path, **body):
        response = self._http.post(f"{self._address}/{path}", json=body)
        assert response.is_success, f"{response.text}\n{self._driver.output}"
        return response.json()["value"]

    def visit(self, path=""):
        self._post("url", url=self.url + path)

    def reload(self):
        self._post("refresh")

    def evaluate(self, function, *arguments):
        return self._post("execute/sync", script=f"return ({function})(...arguments)", args=arguments)

    def resize(self, width, height):
        def fits():
            toolbar = self.evaluate("() => outerHeight - innerHeight")
            self._post("window/rect", x=0, y=0, width=width, height=height + max(toolbar, 0))
            return self.evaluate("() => [innerWidth, innerHeight]") == [width, height]

        eventually(fits)

    def screenshot(self, path):
        """From the screen, since the driver's own can hang."""
        width, top, bottom = self.evaluate("() => [innerWidth, outerHeight - innerHeight, outerHeight]")
        ImageGrab.grab((0, top, width, bottom), xdisplay=self._display).save(path)

    def faults(self):
        return self.evaluate("() => watchedFaults()")

    def _perform(self, actions):
        self._post("actions", actions=actions)


@contextmanager
def opened(engine, server, folder):
    """A window of `Firefox` or `WebKit`, which keeps all its files in the folder and leaves no process behind."""
    folder.mkdir()
    with ExitStack() as stack:
        yield engine(server, folder, stack)


def _needed(program, name):
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
    return program


class _Program:
    """Runs until the stack closes, with the folder as its home, and apart from any desktop."""

    def __init__(self, command, folder, stack, **variables):
        self._log = folder / f"{Path(command[0]).name}.log"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        variables = {**inherited, "HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:", **variables}
        with self._log.open("wb") as log:
            self._process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=variables)
        stack.callback(self._end)

    @property
    def output(self):
        return self._log.read_text("utf-8", errors="replace")

    def check(self):
        assert self._process.poll() is None, f"{self._log.stem} has exited:\n{self.output}"

    def printed(self, pattern):
        """Waits for the pattern in its output, and returns the first group."""
        return eventually(lambda: self.check() or re.search(pattern, self.output))[1]

    def _end(self):
        if self._process.poll() is not None:
            return
        descendants = self._process.children(recursive=True)
        # Asked to, Xvfb removes its socket.
        self._process.terminate()
        for process in descendants:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait(TIMEOUT)
        eventually(lambda: not any(map(_is_alive, descendants)))


def _is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
