"""The example nginx configuration in a real nginx: HTTPS, a sub-path, and two processes on PostgreSQL."""

import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

import httpx2
import pytest
from playwright.sync_api import expect

from scripts.tooling.system import find_nginx
from tests.browser.devices import HOME
from tests.browser.playing import play_out
from tests.forked import ForkedServer
from tests.postgres import free_port
from tests.serving import HOST, eventually

EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"


@contextmanager
def nginx(folder, port, plain_port, servers):
    program = find_nginx()
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("nginx is not installed")
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "privkey.pem"]
    certify = ["openssl", "req", "-x509", *key, "-subj", f"/CN={HOME}", "-out", "fullchain.pem"]
    subprocess.run(certify, cwd=folder, check=True, capture_output=True)
    site = EXAMPLE.read_text().replace("/etc/letsencrypt/live/example.org", str(folder))
    for example, real in {
        "80;": f"{HOST}:{plain_port};",
        "443": f"{HOST}:{port}",
        "8006 ": f"{servers[0].port} ",
        "8007 ": f"{servers[1].port} ",
    }.items():
        site = site.replace(f":{example}", f":{real}").replace(f"listen {example}", f"listen {real}")
    spools = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log access.log; {spools}\n{site} }}"
    (folder / "nginx.conf").write_text(main)
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: process.poll() is not None or listening(port))
            yield
        finally:
            process.kill()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def test_links_the_qr_code_and_sockets_work_behind_nginx(tmp_path, postgres, party_on):
    port, plain_port = free_port(), free_port()
    public = f"https://{HOME}:{port}/take6/"
    flags = ["--database", postgres.fresh_database(), "--public-url", public, "--trusted-proxies", HOST]
    with ExitStack() as stack:
        servers = [stack.enter_context(ForkedServer(tmp_path, *flags)) for _ in range(2)]
        stack.enter_context(nginx(tmp_path, port, plain_port, servers))
        party = party_on(servers[0])
        party.url = public
        ann, bo = (party.device(ignore_https_errors=True) for _ in range(2))
        code = ann.create("Ann").code
        assert ann.page.url == public + code
        qr_code = ann("img[src*='api/qr']").first
        expect(qr_code).to_have_attribute("src", f"api/qr?link={quote(public + code, safe='')}")
        expect(qr_code).not_to_have_js_property("naturalWidth", 0)
        bo.join(code, "Bo")
        ann.start()
        play_out(ann, bo)
        assert ann.totals == bo.totals
        assert [(cookie["path"], cookie["secure"]) for cookie in ann.context.cookies()] == [("/take6/api", True)]
        assert all(url.startswith(public) for url in ann.requested + bo.requested if url.startswith("http"))
        assert f"/take6/api/socket?room={code}" in eventually(lambda: closed_and_logged(bo, tmp_path))
        assert not any("ERROR" in server.output or "WARNING" in server.output for server in servers)
        ann.page.goto("about:blank")
        assert [status(port, path) for path in ("/take6", "/take6/healthz", "/take6/metrics")] == [301, 200, 404]
        typed = httpx2.get(f"http://{HOST}:{plain_port}/take6/{code}", trust_env=False)
        assert typed.headers["location"] == f"https://{HOST}/take6/{code}"


def status(port, path):
    return httpx2.get(f"https://{HOST}:{port}{path}", verify=False, trust_env=False).status_code


def closed_and_logged(device, folder):
    device.page.goto("about:blank")
    log = (folder / "access.log").read_text()
    return "api/socket?room=" in log and log
