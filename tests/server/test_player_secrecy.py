"""No player can read or change another's games or devices."""

import json
from unittest.mock import Mock

import pytest
from fastapi import FastAPI
from sqlalchemy import select

from take6.server.config import Config
from take6.server.limits import Limits
from take6.server.players.routes import player_routes
from take6.storage import schema
from tests.server.helpers import on_both_databases, stored_rows, together
from tests.server.leaks import cards_in


def routes():
    """From the server's own table, so that a new route is covered without anyone remembering to."""
    app = FastAPI()
    app.include_router(player_routes(Mock(), Limits(Config())))
    return [
        (method.upper(), path.removeprefix("/api/")) for path, at in app.openapi()["paths"].items() for method in at
    ]


def private_to(ann, server):
    """Gives Ann some of everything, and returns what nobody else may learn."""
    own_match, own_room = ann.play_now(), ann.tab().open("Ann").room["code"]
    codes = [ann.link_code(), ann.call("POST", "me/recovery-code")["code"]]
    (player,) = stored_rows(server, select(schema.devices.c.player).where(schema.devices.c.id == ann.device_id))
    return [own_match, f'"{own_room}"', ann.device_id, player[0], *codes, *ann.http.cookies.values()]


def try_every_route(browser, device_id, match):
    body = {"name": "Bo", "address": "", "code": device_id, "tokens": {}, "seats": {match: 0}}
    # Reading comes twice, to see what the changes brought, and deleting oneself comes last.
    reads, changes = ([route for route in routes() if (route[0] == "GET") == reading] for reading in (True, False))
    changes.remove(("DELETE", "me"))
    for method, path in (*reads, *changes, *reads, ("DELETE", "me")):
        browser.request(method, path.format(device_id=device_id), body)
    return "".join(f"{response.headers}{response.text}" for response in browser.responses)


@on_both_databases
@pytest.mark.parametrize("who", ["a rival", "whoever was handed her seat", "a stranger", "her device's id as a cookie"])
def test_nobody_learns_or_changes_what_is_anns(browser, server, who):
    ann, bo, other = browser("Ann"), browser("Bo"), browser()
    secrets, tabs = private_to(ann, server), together(ann, bo)
    if who == "a rival":
        other = bo
    elif who == "whoever was handed her seat":
        tabs = (*tabs, other.register(None).tab().enter(tabs[0].room["code"]).do("request_seat", member=0))
        tabs[0].do("settle_request", request=tabs[2].you["request"], grant=True)
        assert tabs[2].catch_up().you["seat"] == 0
    elif who != "a stranger":
        other.http.cookies.set(next(iter(ann.http.cookies)), ann.device_id)
    heard = json.dumps([tab.catch_up().received for tab in tabs[1:]])
    before = ann.get("me"), ann.history, ann.get(f"records/{secrets[0]}")
    heard += try_every_route(other, ann.device_id, secrets[0])
    assert [secret for secret in secrets if secret in heard] == []
    assert (ann.get("me"), ann.history, ann.get(f"records/{secrets[0]}")) == before


def test_the_check_finds_them_on_another_device_of_her_own(browser, server):
    ann = browser("Ann")
    laptop = browser().sign_in(ann.link_code())
    own_match, own_room, device_id, *_ = private_to(ann, server)
    heard = try_every_route(laptop, device_id, own_match)
    assert all(secret in heard for secret in (own_match, own_room, device_id))


def test_no_list_or_download_shows_a_card_of_a_running_match(browser):
    ann, bo = browser("Ann"), browser("Bo")
    together(ann, bo)
    told = [bo.get(path) for path in ("me/rooms", "me/matches", "me/data")]
    assert list(cards_in(told, "")) == []


def test_another_site_can_change_nothing_and_no_answer_is_cached(browser):
    ann = browser("Ann")
    del ann.http.headers["Take6-Page"]
    for method, path in routes():
        response = ann.request(method, path.format(device_id="0" * 64), {})
        assert response.headers["cache-control"] == "no-store" if method == "GET" else response.status_code == 403


@on_both_databases
def test_the_database_holds_no_cookie_and_no_code(browser, server):
    *_, player, link_code, recovery_code, cookie = private_to(browser("Ann"), server)
    stored = repr([stored_rows(server, select(table)) for table in schema.metadata.tables.values()])
    assert player in stored
    assert [secret for secret in (link_code, recovery_code, cookie) if secret in stored] == []
