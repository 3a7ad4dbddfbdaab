import re
from contextlib import closing
from io import BytesIO

import httpx2
import pytest
from fastapi.testclient import TestClient
from PIL import Image

from take6.server import app
from take6.server.config import Config
from take6.server.static import Page
from take6.storage import StorageError, Store

NEARBY = ["http://192.168.1.20:8006/", "http://10.8.0.2:8006/"]


@pytest.fixture
def http(server):
    with httpx2.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def store(tmp_path):
    with closing(Store(str(tmp_path / "take6.sqlite3"))) as store:
        yield store


def in_process(store, **settings):
    return TestClient(app.create_app(Config(**{"public_url": None, **settings}), store, Page()))


@pytest.mark.parametrize("path", ["", "index.html", "tv", "BCDF", "bcdf"])
def test_the_page_is_served_fresh_and_may_load_only_from_its_own_origin(server, http, path):
    response = http.get(path)
    assert (response.status_code, response.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert re.search(r'name="release" content="([0-9a-f]+)"', response.text)[1] == server.release
    assert response.headers["cache-control"] == "no-cache"
    assert response.headers["content-security-policy"].startswith("default-src 'self';")
    assert (http.head(path).status_code, http.post(path).status_code) == (200, 405)


def test_a_script_is_compressed_where_that_is_welcome_and_cached_for_good(http):
    path = re.search(r'src="\./(assets/[^"]+\.js)"', http.get("").text)[1]
    packed, plain = (http.get(path, headers={"Accept-Encoding": encoding}) for encoding in ("gzip", "identity"))
    assert [response.headers.get("content-encoding") for response in (packed, plain)] == ["gzip", None]
    assert packed.content == plain.content
    assert packed.headers["content-type"].startswith("text/javascript")
    assert "immutable" in packed.headers["cache-control"]


@pytest.mark.parametrize("name", ["BCDF", "tv", "BC%20DF", "B1DF", "%EF%BC%A2CDF"])
def test_a_trailing_slash_leads_to_the_depth_at_which_the_page_works(http, name):
    response = http.get(f"{name}/")
    assert (response.status_code, response.headers.get("location")) == (307, f"../{name}")


@pytest.mark.parametrize(
    "path",
    ["favicon.ico", "assets/gone.js", "%2e%2e/app.py", "api", "api/nothing", "api/records/none", "api/records/%00"],
)
def test_what_is_not_there_is_not_found(http, path):
    assert http.get(path).status_code == 404


def test_a_record_downloads_as_a_file(http, device):
    record = device().open("小明", quick=True).play_out()
    response = http.get(f"api/records/{record}")
    assert response.headers["content-disposition"] == f'attachment; filename="take6-{record[:8]}.json"'
    assert response.json()["players"][0] == "小明"


def test_a_link_is_drawn_as_a_qr_code(http):
    one, other = (http.get("api/qr", params={"link": link}) for link in (NEARBY[0], "🐮" * 204))
    assert one.headers["content-type"] == other.headers["content-type"] == "image/svg+xml"
    assert "<svg" in one.text
    assert one.text != other.text


@pytest.mark.parametrize("query", [{}, {"link": ""}, {"link": "x" * 209}], ids=["none", "empty", "long"])
def test_a_qr_code_needs_a_link_of_a_sensible_length(http, query):
    assert http.get("api/qr", params=query).status_code == 422


def test_a_server_on_loopback_offers_no_address(http):
    assert http.get("api/addresses").json() == {"public": None, "nearby": []}


@pytest.mark.parametrize(
    ("host", "nearby"),
    [
        ("localhost:8006", NEARBY),
        ("[::1]:8006", NEARBY),
        ("192.168.1.20:8006", NEARBY),
        ("party.example.org", []),
        ("[broken", []),
    ],
)
def test_home_addresses_are_offered_at_home_and_not_through_a_tunnel(store, monkeypatch, host, nearby):
    monkeypatch.setattr(app, "nearby_urls", lambda host, port: NEARBY)
    assert in_process(store).get("/api/addresses", headers={"Host": host}).json()["nearby"] == nearby


def test_a_public_address_replaces_the_others(store, monkeypatch):
    monkeypatch.setattr(app, "nearby_urls", lambda host, port: NEARBY)
    client = in_process(store, public_url="https://example.org/take6")
    addresses = client.get("/api/addresses", headers={"Host": "localhost"}).json()
    assert addresses == {"public": "https://example.org/take6/", "nearby": []}


def test_without_its_database_the_server_asks_for_patience(store, monkeypatch):
    def fail(match_id):
        raise StorageError("The database at a private address is down")

    monkeypatch.setattr(store, "record", fail)
    response = in_process(store).get("/api/records/abc")
    assert (response.status_code, "private" in response.text) == (503, False)


@pytest.mark.parametrize("path", ["BCDF.", "BCDF).", "BCDF.see", "tv.", "no/such/page.php", "BCDF/)?a=1"])
def test_a_person_gets_the_page_at_any_address(http, path):
    response = http.get(path, headers={"Accept": "text/html"}, follow_redirects=True)
    assert (response.status_code, response.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert response.url.path.count("/") == 1


def preview_of(response):
    return dict(re.findall(r'property="og:([\w:]+)"\s+content="([^"]*)"', response.text))


def test_a_link_has_a_preview_with_a_title_words_and_a_picture(server, http):
    preview = preview_of(http.get("bcdf."))
    assert (preview["title"], "6 nimmt!" in preview["description"]) == ("Join room BCDF and play Take 6", True)
    assert preview["image"] == f"{server.url}preview.jpg"
    assert Image.open(BytesIO(http.get(preview["image"]).content)).size == (1200, 630)
    assert [preview_of(http.get(path))["title"] for path in ("", "replay")] == ["Take 6", "Replay a match of Take 6"]


def test_a_previews_picture_is_at_the_public_address(store):
    response = in_process(store, public_url="https://cards.example/six").get("/BCDF")
    assert preview_of(response)["image"] == "https://cards.example/six/preview.jpg"


def test_the_page_can_be_added_to_a_home_screen(http):
    links = dict(re.findall(r'<link rel="([\w-]+)" href="([^"]+)"', http.get("").text))
    manifest = http.get(links["manifest"]).json()
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    for icon in (*manifest["icons"], {"src": links["apple-touch-icon"], "sizes": "180x180"}):
        assert "{}x{}".format(*Image.open(BytesIO(http.get(icon["src"]).content)).size) == icon["sizes"]
