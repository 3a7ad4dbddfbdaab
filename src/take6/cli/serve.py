"""`take6 serve`."""

import os
from contextlib import ExitStack, suppress
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from take6.cli.console import complain, status

if TYPE_CHECKING:
    from take6.server.config import Config


def _option(panel: str, purpose: str, default: str) -> Any:
    return typer.Option(help=purpose, show_default=default, rich_help_panel=panel)


def serve(
    context: typer.Context,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="all of this machine's")
    ] = None,
    port: Annotated[int | None, typer.Option(help="The port; 0 takes any free one.", show_default="8006")] = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A PostgreSQL URL or a SQLite file.", show_default="in your data folder"),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address for links and QR codes, as through a tunnel.")
    ] = None,
    share: Annotated[
        bool | None,
        typer.Option("--share", help="Let friends elsewhere join, through a tunnel that cloudflared opens."),
    ] = None,
    pace: Annotated[
        float | None, typer.Option(help="A factor from 0 to 10 on every pause for animation.", show_default="1")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Offer this bot in the lobby: file.py:Class or cmd:COMMAND. May be repeated."
        ),
    ] = None,
    move_seconds: Annotated[
        float | None, typer.Option(metavar="S", help="How long such a bot has for a move.", show_default="5")
    ] = None,
    trusted_proxies: Annotated[
        str | None, _option("Hosting", "Addresses or networks, with commas, whose X-Forwarded headers count.", "none")
    ] = None,
    log_level: Annotated[str | None, _option("Hosting", "info, warning or error.", "warning")] = None,
    thinkers: Annotated[
        int | None,
        _option("Hosting", "Processes for the strong bots, and as many for reviews.", "half the cores, 4 at most"),
    ] = None,
    background_reviews: Annotated[
        bool | None, _option("Hosting", "Whether this process reviews finished matches, for their accuracy.", "yes")
    ] = None,
    keep_rooms_hours: Annotated[
        float | None, _option("Hosting", "How long a room that nobody uses is kept.", "168")
    ] = None,
    keep_records_days: Annotated[
        float | None, _option("Hosting", "How long a finished match is kept.", "for ever")
    ] = None,
    sockets: Annotated[int | None, _option("Limits", "Open sockets in all.", "10000")] = None,
    sockets_per_address: Annotated[int | None, _option("Limits", "Open sockets from one address.", "1000")] = None,
    messages_per_second: Annotated[int | None, _option("Limits", "On one socket.", "20")] = None,
    requests_per_minute: Annotated[
        int | None, _option("Limits", "New sockets and API requests from one address.", "3000")
    ] = None,
    rooms_per_hour: Annotated[int | None, _option("Limits", "New rooms from one address.", "300")] = None,
    wrong_codes_per_hour: Annotated[
        int | None, _option("Limits", "Wrong room codes and requests for seats from one address.", "200")
    ] = None,
    wrong_sign_ins_per_hour: Annotated[
        int | None, _option("Limits", "Wrong link codes and recovery links from one address.", "20")
    ] = None,
    player_changes_per_hour: Annotated[
        int | None, _option("Limits", "New players, names, codes and downloads from one address.", "1000")
    ] = None,
    reviews_per_hour: Annotated[int | None, _option("Limits", "Reviews for one address.", "600")] = None,
    uploads_per_hour: Annotated[int | None, _option("Limits", "Deals opened for study by one address.", "3000")] = None,
    study_seconds_per_hour: Annotated[
        int | None, _option("Limits", "Seconds of work on one address's reviews, replays and hints.", "1800")
    ] = None,
) -> None:
    """Start the server. Each option can also be a variable, such as TAKE6_PORT."""
    from take6.arena import ArenaError
    from take6.cli.invitation import print_invitation
    from take6.server.app import create_app
    from take6.server.hosted import HostedBots
    from take6.server.listening import ListenError, listen, run
    from take6.server.logs import start_logging
    from take6.server.static import Page
    from take6.server.tunnel import TunnelError, quick_tunnel
    from take6.storage import StorageError, Store
    from take6.storage.database import sole_server

    config = _configure(**context.params)
    if config.share and config.public_url:
        _fail("--share makes a public address of its own, so leave out --public-url (or TAKE6_PUBLIC_URL)")
    start_logging(config.log_level)
    _warn_of_unknown_variables(list(context.params))
    try:
        page = Page()
    except FileNotFoundError:
        _fail("The page is not built. Run scripts/run, or install the package again")
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        try:
            listener = stack.enter_context(listen(config.host, config.port))
            stack.enter_context(sole_server(config.database))
            hosted = HostedBots(config.bot, config.move_seconds)
            store, tunnel = Store(config.database), None
            if config.share:
                with status("Opening a tunnel..."):
                    tunnel = stack.enter_context(quick_tunnel())
        except (ArenaError, ListenError, StorageError, TunnelError) as error:
            _fail(str(error))
        public_url = tunnel.url if tunnel else config.public_url
        config = config.model_copy(update={"port": listener.getsockname()[1], "public_url": public_url})
        print_invitation(config)
        app = create_app(config, store, page, hosted)
        if tunnel:
            run(tunnel.guard(app), [listener, tunnel.listener], config)
        else:
            run(app, [listener], config)


def _configure(**flags: object) -> "Config":
    from pydantic import ValidationError

    from take6.server.config import Config

    try:
        return Config(**{name: value for name, value in flags.items() if value not in (None, (), [])})  # type: ignore[arg-type]
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        source = f"TAKE6_{name.upper()}" if flags[name] in (None, (), []) else f"--{name.replace('_', '-')}"
        _fail(f"{source} is wrong: {problem['msg'].removeprefix('Value error, ').replace('Input', 'it')}")


def _warn_of_unknown_variables(settings: list[str]) -> None:
    known = [f"TAKE6_{name.upper()}" for name in settings]
    for name in os.environ:
        if name.upper().startswith("TAKE6_") and name.upper() not in known:
            (nearest,) = get_close_matches(name.upper(), known, n=1, cutoff=0)
            complain(f"{name} is no setting, and is ignored. The nearest is {nearest}.")


def _fail(message: str) -> NoReturn:
    complain(f"{message.rstrip('.')}.")
    raise typer.Exit(1)
