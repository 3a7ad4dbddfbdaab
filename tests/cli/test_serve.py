import errno
import os
import signal
import socket
from types import SimpleNamespace

import ifaddr
import pytest
import segno
from rich.console import Console
from rich.text import Text
from typer.main import get_command
from typer.testing import CliRunner

from take6.cli import app, invitation
from take6.server import listening, static
from take6.server.config import Config
from tests.serving import HOST, Client, Server


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Runs the command up to the point of serving, on a made-up laptop. Its port is really a loopback one."""
    for name in [name for name in os.environ if name.upper().startswith("TAKE6_")]:
        monkeypatch.delenv(name)
    laptop = [("tun0", "10.8.0.2"), ("wlan0", "192.168.1.20")]
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in laptop]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    listen = listening.listen
    monkeypatch.setattr(listening, "listen", lambda host, port: listen(HOST, port))
    monkeypatch.setattr(listening, "run", lambda app, listeners, config: None)

    def run(*flags, charset="utf-8", **variables):
        defaults = {"TAKE6_DATABASE": str(tmp_path / "take6.sqlite3"), "TAKE6_PORT": "0"}
        return CliRunner(charset).invoke(app, ["serve", *flags], env=defaults | variables, catch_exceptions=False)

    return run


def qr_code(link):
    """Row by row, whether each module is dark."""
    return [[bool(dark) for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]


def drawn(output):
    """The same, as any terminal shows the output: only colours that no theme changes count."""
    is_dark, rows = {16: True, 231: False}, []
    for line in (Text.from_ansi(line) for line in output.splitlines() if "\x1b" in line):
        cells = [(glyph, line.get_style_at_offset(Console(), at)) for at, glyph in enumerate(line.plain)]
        if line.plain.strip():
            rows += [
                [is_dark[(style.color if glyph in inked else style.bgcolor).number] for glyph, style in cells]
                for inked in ("▀█", "▄█")
            ]
        else:
            rows.append([is_dark[style.bgcolor.number] for _, style in cells[::2]])
    return rows[: len(rows[0])]


def line_after(label, output):
    return output.partition(label)[2].splitlines()[0].strip()


def complaint(result):
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def test_it_prints_the_home_networks_address_with_a_qr_code_and_advice(serve):
    output = serve().stdout
    port = line_after("On this computer:  http://localhost:", output).rstrip("/")
    assert line_after("On phones:", output) == f"http://192.168.1.20:{port}/"
    assert line_after("On a TV:", output) == f"http://192.168.1.20:{port}/tv"
    assert drawn(output) == qr_code(f"http://192.168.1.20:{port}/")
    assert f"firewall must let port {port} in" in output
    assert line_after("try:", output) == f"http://10.8.0.2:{port}/"


def test_an_old_console_gets_a_qr_code_that_it_can_show(serve):
    output = serve(charset="cp1252").stdout
    assert drawn(output) == qr_code(line_after("On phones:", output))


def test_a_public_address_is_the_one_that_is_shared(serve):
    output = serve("--public-url", "https://example.org/take6", TAKE6_PUBLIC_URL="https://example.com").stdout
    assert line_after("On phones:", output) == "https://example.org/take6/"
    assert drawn(output) == qr_code("https://example.org/take6/")
    assert "192.168" not in output
    assert "firewall" not in output


def test_in_a_container_it_asks_for_the_computers_address(serve, monkeypatch, tmp_path):
    monkeypatch.setattr(invitation, "CONTAINER_MARKS", [mark := tmp_path / ".dockerenv"])
    assert "container" not in serve().stdout
    mark.touch()
    assert "Set TAKE6_PUBLIC_URL" in serve().stdout
    assert "container" not in serve(TAKE6_PUBLIC_URL="http://192.168.1.20:8006").stdout


def test_on_loopback_it_says_that_others_cannot_join(serve):
    output = serve("--host", HOST).stdout
    assert "Other devices can't join" in output
    assert "On phones" not in output


def test_a_busy_port_gets_a_plain_message_and_no_database_is_made(serve, tmp_path):
    with socket.create_server((HOST, 0)) as other:
        port = other.getsockname()[1]
        assert complaint(serve("--port", str(port))).startswith(f"Port {port} is in use")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("system", "port", "number", "message"),
    [
        ("linux", "80", errno.EACCES, "Choose one above 1023"),
        ("linux", "8006", errno.EACCES, "Choose another"),
        ("win32", "8006", errno.EACCES, "Windows has reserved port 8006"),
        ("linux", "8006", errno.EADDRNOTAVAIL, "not an address of this"),
    ],
)
def test_an_address_that_cannot_be_had_gets_a_plain_message(serve, monkeypatch, system, port, number, message):
    def refuse(*arguments, **options):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(socket, "create_server", refuse)
    monkeypatch.setattr(listening, "sys", SimpleNamespace(platform=system))
    assert message in complaint(serve("--port", port))


def test_sharing_says_how_to_get_cloudflared_and_takes_no_other_address(serve, tmp_path):
    assert "needs Cloudflare's free program cloudflared. Install it" in complaint(serve("--share", PATH=str(tmp_path)))
    assert "leave out --public-url" in complaint(serve("--share", "--public-url", "https://example.org"))


def test_a_bad_database_gets_a_plain_message(serve, tmp_path):
    payloads = tmp_path / "notes.txt"
    payloads.write_text("Bring snacks. " * 100)
    expected = f"The database {payloads} can't be opened: file is not a database.\n"
    assert complaint(serve("--database", str(payloads))) == expected


def test_a_missing_page_gets_a_plain_message(serve, monkeypatch, tmp_path):
    page = static.Page
    monkeypatch.setattr(static, "Page", lambda: page(tmp_path))
    assert complaint(serve()).startswith("The page is not built")


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--port", "65536"),
        ("--pace", "-1"),
        ("--pace", "nan"),
        ("--host", ""),
        ("--trusted-proxies", "*"),
        ("--log-level", "loud"),
        ("--sockets", "0"),
        ("--keep-rooms-hours", "0.1"),
        ("--database", ""),
        ("--public-url", "example.org"),
        ("--public-url", "ftp://example.org"),
        ("--public-url", "https://example.org/?room=1"),
        ("--public-url", "https://example.org:port"),
        ("--public-url", "https://example.org/take 6"),
        ("--public-url", "https://ann:sesame@example.org"),
    ],
)
def test_a_wrong_flag_is_named(serve, flag, value):
    assert complaint(serve(flag, value)).startswith(f"{flag} is wrong: ")


def test_every_setting_has_a_flag_that_shows_its_default():
    flags = {option.name: option.show_default for option in get_command(app).commands["serve"].params}
    assert flags.keys() == Config.model_fields.keys()
    for name, shown in flags.items():
        assert not str(shown).isdigit() or int(shown) == Config.model_fields[name].default


def test_a_mistyped_variable_is_pointed_out(serve):
    warning = "TAKE6_DATABASE_URL is no setting, and is ignored. The nearest is TAKE6_DATABASE."
    assert warning in serve(TAKE6_DATABASE_URL="postgresql:///take6", TAKE6_LOG_LEVEL="ERROR").stderr


def test_postgresqls_keywords_are_not_taken_for_a_files_name(serve):
    message = complaint(serve("--database", "dbname=take6 password=secret"))
    assert "is not a URL" in message
    assert "secret" not in message


def test_a_wrong_variable_is_named(serve):
    assert complaint(serve(TAKE6_PORT="eighty")).startswith("TAKE6_PORT is wrong: it should be a valid integer")


def test_ctrl_c_stops_it_quietly_in_the_middle_of_a_match(tmp_path):
    with Server(tmp_path, pace=1) as server, Client(server) as ann:
        ann.open("Ann", quick=True).wait_until(lambda client: client.you["hand"])
        printed = server.output
        assert (server.stop(signal.SIGINT), server.output) == (0, printed)
