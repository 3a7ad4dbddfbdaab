"""A browser as the server sees it: a cookie, requests to the player's routes, and sockets that carry the cookie."""

from contextlib import ExitStack

import httpx2

from tests.serving import TIMEOUT, Client


class Browser(ExitStack):
    def __init__(self, server, **headers):
        super().__init__()
        self.server = server
        headers = {"Take6-Page": "http:", **headers}
        self.http = self.enter_context(httpx2.Client(headers=headers, trust_env=False, timeout=TIMEOUT, verify=False))
        self.responses = []

    def request(self, method, path, body=None):
        self.responses.append(self.http.request(method, f"{self.server.url}api/{path}", json=body))
        return self.responses[-1]

    def call(self, method, path, body=None):
        response = self.request(method, path, body).raise_for_status()
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def refusal(self, method, path, body=None):
        return self.request(method, path, body).json()["reason"]

    def register(self, name):
        self.call("POST", "me", {"name": name})
        return self

    def tab(self, token=None, server=None):
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return self.enter_context(Client(server or self.server, token, additional_headers={"Cookie": cookie}))

    def play_now(self):
        """A whole match against a bot. Returns its id."""
        tab = self.tab().open(self.get("me")["name"])
        return tab.do("add_bot", level="random").do("start").play_out()

    def link_code(self):
        return self.call("POST", "me/link-code", {"address": self.server.url})["code"]

    def sign_in(self, code):
        self.call("POST", "sign-in", {"code": code})
        return self

    @property
    def device_id(self):
        return next(device["id"] for device in self.get("me")["devices"] if device["current"])

    @property
    def codes(self):
        return [room["code"] for room in self.get("me/rooms")]

    @property
    def history(self):
        return [match["id"] for match in self.get("me/matches")["matches"]]
