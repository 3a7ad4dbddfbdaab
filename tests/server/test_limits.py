"""Each limit at a real socket. The server trusts loopback as its proxy, so that a test can come from anywhere."""

import itertools
import logging
import socket
from contextlib import ExitStack, suppress

import httpx2
import pytest
from starlette.requests import HTTPConnection
from websockets import ConnectionClosed, InvalidStatus

from take6.rooms.refusals import RefusedError
from take6.server import limits as limits_module
from take6.server.config import Config
from take6.server.limits import Limits, TokenBucket, address_of
from take6.server.logs import RateLimitFilter
from tests.forked import ForkedServer
from tests.server.helpers import gather
from tests.serving import HOST, Client, eventually

FLAGS = {"sockets": 20, "sockets-per-address": 12, "rooms-per-hour": 2, "wrong-codes-per-hour": 2}
FLAGS |= {"messages-per-second": 20, "trusted-proxies": HOST, "public-url": "https://example.org/take6"}
ADDRESSES = (f"192.0.2.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with ForkedServer(
        tmp_path_factory.mktemp("strict"), *(f"--{flag}={value}" for flag, value in FLAGS.items())
    ) as server:
        yield server


@pytest.fixture
def network(strict):
    """Makes networks, each of which makes devices that share an address."""
    with ExitStack() as stack:

        def make():
            headers = {"X-Forwarded-For": next(ADDRESSES)}
            return lambda token=None: stack.enter_context(Client(strict, token, additional_headers=headers))

        yield make
    eventually(lambda: strict.metric("take6_sockets") == 0)


def test_qr_codes_count_as_requests_by_their_length(tmp_path):
    with ForkedServer(tmp_path, "--requests-per-minute=60") as server, httpx2.Client(trust_env=False) as http:
        links = "short", "short", "🐮" * 200, "short"
        statuses = [http.get(f"{server.url}api/qr", params={"link": link}).status_code for link in links]
    assert statuses == [200, 200, 200, 429]


def test_new_rooms_run_out_for_one_address_alone(network):
    home = network()
    clients = [home().open("Ann") for _ in range(3)]
    assert [client.refusals for client in clients] == [[], [], ["too_often"]]
    assert 0 < clients[2].received[0]["params"]["seconds"] <= 1800
    assert network()().open("Bo").refusals == []


def test_a_guesser_learns_nothing_and_locks_no_player_out(network):
    school = network()
    ann = school().open("Ann")
    answers = [school().enter(code).refusals for code in ("BBBB", "BBBB", "BBBB", ann.room["code"])]
    assert answers == [["no_such_room"]] * 2 + [["too_often"]] * 2
    assert school(ann.token).enter(ann.room["code"]).you["member"] == 0


def test_a_guesser_keeps_no_player_from_the_coach(strict, network):
    ann, headers = network()().open("Ann"), {"X-Forwarded-For": next(ADDRESSES)}

    def answer(code):
        asked = {"code": code, "token": ann.token}
        return httpx2.post(f"{strict.url}api/study/coach", json=asked, headers=headers, trust_env=False).json()[
            "reason"
        ]

    assert [answer(code) for code in ("BBBB", "BBBB", "BBBB")] == ["no_coach", "no_coach", "too_often"]
    # Her room has no match, so she gets as far as being told that.
    assert answer(ann.room["code"]) == "no_coach"


def test_a_stranger_cannot_fill_a_log_with_requests_for_seats(network):
    ann, _ = gather(network(), ["Ann", "Bo"])
    stranger = network()().enter(ann.room["code"])
    for member in (0, 1, 0):
        stranger.do("request_seat", member=member)
    assert stranger.refusals == ["too_often"]


def test_sockets_run_out_for_an_address_and_then_for_the_server_while_rooms_play_on(strict, network):
    school, home = network(), network()
    ann = home().open("Ann", quick=True)
    code = ann.room["code"]
    pupils = [school().enter(code) for _ in range(12)]
    assert school().connect().receive()["reason"] == "too_many_sockets"
    assert [home().enter(code).refusals for _ in range(7)] == [[]] * 7
    assert home().connect().receive()["reason"] == "busy"
    assert ann.play_out()
    pupils[0].close()
    eventually(lambda: strict.metric("take6_sockets") == 19)
    assert school().enter(code).refusals == []
    assert strict.metric('take6_refusals_total{reason="busy"}') == 1


def test_a_flood_is_refused_and_ends_that_socket_alone(network):
    ann, bo = gather(network(), ["Ann", "Bo"])
    with suppress(ConnectionClosed):
        for _ in range(2000):
            bo.send("react", emoji="🐮")
    bo.wait_until(lambda client: client.refusals == ["too_often"])
    ann.wait_until(lambda client: client.online == [0])


def test_a_forwarded_address_counts_only_when_the_proxy_is_trusted(tmp_path):
    with ForkedServer(tmp_path, "--requests-per-minute=1") as server, httpx2.Client(trust_env=False) as http:
        first, second = (
            http.get(f"{server.url}api/addresses", headers={"X-Forwarded-For": next(ADDRESSES)}) for _ in range(2)
        )
    assert (first.status_code, second.status_code, second.json()["reason"]) == (200, 429, "too_often")
    assert second.headers["retry-after"] == str(second.json()["params"]["seconds"])


@pytest.mark.parametrize("origin", ["http://{own}", "https://example.org", "https://EXAMPLE.org:443"])
def test_the_servers_own_page_may_dial(strict, network, origin):
    client = network()().connect(origin=origin.format(own=f"{HOST}:{strict.port}"))
    client.send("enter", release="older")
    assert client.receive() == {"type": "outdated"}


@pytest.mark.parametrize(
    "origin", ["https://example.com", "http://example.org", "https://example.org.example.com", "null", "http://[", ""]
)
def test_another_sites_page_may_not(network, origin):
    with pytest.raises(InvalidStatus, match="403"):
        network()().connect(origin=origin)


def test_a_client_that_stops_reading_is_dropped_and_its_room_plays_on(server, device):
    ann, dropped = device().open("Ann"), server.metric("take6_slow_readers_total")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect((HOST, server.port))
    with Client(server, sock=narrow, max_queue=1, close_timeout=0) as bo:
        bo.join(ann.room["code"], "Bo")
        ann.wait_until(lambda client: client.online == [0, 1])
        for number in range(5000):
            if ann.do("configure", changes={"tracker": number % 2 == 1}).online == [0]:
                break
        assert (ann.online, server.metric("take6_slow_readers_total")) == ([0], dropped + 1)
    assert ann.do("add_bot", level="easy").room["lineup"] == [0, 1, 2]


def test_a_socket_that_never_greets_is_closed(strict, network):
    with pytest.raises(ConnectionClosed):
        network()().connect().receive()


def test_a_token_bucket_comes_back_evenly_and_is_never_saved_up(monkeypatch):
    def spent_at(moment):
        monkeypatch.setattr(limits_module.time, "monotonic", lambda: moment)
        return sum(not bucket.wait() and not bucket.spend() for _ in range(100))

    bucket = TokenBucket(6, 60)
    assert [spent_at(moment) for moment in (1000, 1009, 1010, 1030, 9000)] == [6, 0, 1, 2, 6]


def test_only_so_many_addresses_are_remembered(monkeypatch):
    monkeypatch.setattr(limits_module, "MOST_ADDRESSES", 2)
    limits = Limits(Config(rooms_per_hour=1))
    for address in ("a", "b", "c", "a"):
        limits.spend("rooms", address)
    with pytest.raises(RefusedError):
        limits.spend("rooms", "c")


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("2001:db8::1:2", "2001:db8::/64"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("fe80::1%eth0", "fe80::/64"),
        ("x", "unknown"),
    ],
)
def test_a_household_is_one_address(host, address):
    assert address_of(HTTPConnection({"type": "http", "client": (host, 1)})) == address


def test_a_flood_of_one_log_line_hides_no_other():
    thinning = RateLimitFilter()
    passed = [thinning.filter(logging.makeLogRecord({"lineno": line})) for line in [1] * 1000 + [2]]
    assert (all(passed[:20]), sum(passed) < 30, passed[-1]) == (True, True, True)
