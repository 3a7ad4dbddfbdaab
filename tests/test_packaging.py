"""Each way of installing the package must give the whole game, with no checkout to lean on."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urljoin

import httpx2
import pytest

from scripts.tooling.environment import PAGE, ROOT, ensure_uv, program
from tests.postgres import free_port

# Git's variables, set when a hook runs the tests, would point at the real repository.
ENV = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH", "TAKE6_"))}
REFERENCES = {
    "text/html": r"""(?:src|href)=["']([^"'#:]+)["']""",
    "text/css": r"""url\(["']?([^"'#:)]+)["']?\)""",
}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENV, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git_files(*options):
    return run("git", "ls-files", "-z", *options, cwd=ROOT).split("\0")[:-1]


@pytest.fixture
def source(tmp_path):
    """A copy of what a commit would hold. A build in the checkout would empty the page under other tests."""
    copy = tmp_path / "source"
    for name in git_files("--cached", "--others", "--exclude-standard"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


@contextmanager
def serving(venv, folder):
    port = free_port()
    options = ["--host", "127.0.0.1", "--port", str(port), "--database", f"sqlite:///{folder / 'tables.db'}"]
    with (
        subprocess.Popen([program("take6", venv), "serve", *options], cwd=folder, env=ENV) as server,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as client,
    ):
        try:
            wait_until_listening(server, client)
            yield client
        finally:
            server.kill()


def wait_until_listening(server, client):
    deadline = time.monotonic() + 60
    while True:
        try:
            return client.get("/healthz")
        except httpx2.ConnectError:
            assert server.poll() is None, "The server ended before it answered."
            assert time.monotonic() < deadline, "The server never answered."
            time.sleep(0.05)


def fetch_with_assets(client, path):
    """The media type of the file and of everything that it names, by path."""
    response = client.get(path)
    assert response.status_code == 200, path
    assert response.content, path
    media_type = response.headers["content-type"].partition(";")[0]
    fetched = {path: media_type}
    if media_type in REFERENCES:
        for reference in re.findall(REFERENCES[media_type], response.text):
            if not reference.endswith("/"):
                fetched |= fetch_with_assets(client, urljoin(path, reference))
    return fetched


def assert_serves_the_game(venv, folder):
    with serving(venv, folder) as client:
        assert client.get("/healthz").json() == {"status": "ok"}
        fetched = fetch_with_assets(client, "/")
    assert fetched["/"] == "text/html"
    assert {"text/javascript", "text/css"} <= set(fetched.values())
    assert (folder / "tables.db").exists()


def test_a_wheel_serves_the_game(source, tmp_path):
    uv, venv, dist = ensure_uv(), tmp_path / "venv", tmp_path / "dist"
    # uv builds the wheel from the source distribution, so this shows that both are complete.
    run(uv, "build", "--python", sys.executable, "--out-dir", dist, cwd=source)
    shutil.rmtree(source)
    run(uv, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run(uv, "pip", "install", "--python", venv, *dist.glob("*.whl"), cwd=tmp_path)
    assert_serves_the_game(venv, tmp_path)


def test_pip_install_from_git_serves_the_game(source, tmp_path):
    venv = tmp_path / "venv"
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run(*git, "init", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--no-verify", "--message=Copy the checkout", cwd=source)
    run(sys.executable, "-m", "venv", venv, cwd=tmp_path)
    run(program("pip", venv), "install", "--no-compile", f"git+{source.as_uri()}", cwd=tmp_path)
    assert_serves_the_game(venv, tmp_path)


def test_git_holds_no_built_bundle():
    bundle = PAGE.parent.relative_to(ROOT).as_posix()
    assert git_files(bundle, "dist", "web/dist", "web/node_modules", "src/*.js", "src/*.css", "*.whl") == []
