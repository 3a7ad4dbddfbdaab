"""`take6 serve --share`, against a stand-in for cloudflared."""

import json
import os
import signal
import sys
from types import SimpleNamespace

import httpx2
import pytest

from take6.server import tunnel
from tests.arena.stalling import has_ended
from tests.cli import cloudflared
from tests.serving import Client, Server, eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is started by a shell script.")


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Installs the stand-in for a user who has a tunnel of their own. Gives a function that reads its report."""
    program, own = tmp_path / "cloudflared", tmp_path / ".cloudflared" / "config.yml"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I "{cloudflared.__file__}" "$@"\n')
    program.chmod(0o755)
    own.parent.mkdir()
    own.write_text("ingress:\n  - service: http_status:404\n")
    for name, value in {"HOME": tmp_path, "STAND_IN_REPORT": tmp_path / "report", "TUNNEL_LOGLEVEL": "warn"}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # Under nohup, the server would inherit SIG_IGN.
    yield lambda: SimpleNamespace(**json.loads((tmp_path / "report").read_text()))
    signal.signal(signal.SIGHUP, usual)


def test_friends_get_the_tunnels_address_their_own_limits_and_no_metrics(tmp_path, report):
    with Server(tmp_path, "--share", "--rooms-per-hour", "1") as server:
        assert f"On phones:         {cloudflared.ADDRESS}/" in server.output
        with httpx2.Client(base_url=report().origin, trust_env=False) as visitor:
            assert visitor.get("/api/addresses").json() == {"public": f"{cloudflared.ADDRESS}/", "nearby": []}
            for path in ("/metrics", "/%6detrics", "/metrics/", "/metrics?x", "/metrics%0a"):
                assert "take6_sockets" not in visitor.get(path, follow_redirects=True).text
        assert "take6_sockets" in server.get("metrics")
        origin = SimpleNamespace(port=int(report().origin.rpartition(":")[2]), release=server.release)

        def refusals(address):
            with Client(origin, origin=cloudflared.ADDRESS, additional_headers={"Cf-Connecting-Ip": address}) as friend:
                return friend.open("Bo").refusals

        assert list(map(refusals, ["192.0.2.1", "192.0.2.2", "192.0.2.1"])) == [[], [], ["too_often"]]
        os.kill(report().pid, signal.SIGKILL)
        eventually(lambda: "The tunnel has stopped" in server.output)
        assert server.get("healthz")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", *["SIGKILL"] * (sys.platform == "linux")])
def test_the_tunnel_ends_with_the_server(tmp_path, report, name):
    with Server(tmp_path, "--share") as server:
        invitation = server.output
        assert not has_ended(report().pid)
        server.stop(getattr(signal, name))
        eventually(lambda: has_ended(report().pid))
        assert server.output == invitation


def test_a_hang_up_in_the_middle_of_a_request_asks_the_server_to_stop(report):
    """An exception would be caught there, and the server and its tunnel would outlive their terminal."""
    asked = []
    with tunnel.quick_tunnel():
        usual = signal.signal(signal.SIGTERM, lambda number, _: asked.append(number))  # As uvicorn does.
        try:
            signal.raise_signal(signal.SIGHUP)
        finally:
            signal.signal(signal.SIGTERM, usual)
    assert asked == [signal.SIGTERM]


@pytest.mark.parametrize(("fault", "words"), [("offline", "no such host"), ("blocked", "7844.*Failed to dial")])
def test_a_tunnel_that_fails_says_why_and_is_stopped(report, monkeypatch, fault, words):
    monkeypatch.setenv("STAND_IN_FAULT", fault)
    if fault == "blocked":
        monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", 5)
    with pytest.raises(tunnel.TunnelError, match=words), tunnel.quick_tunnel():
        pass
    assert has_ended(report().pid)
