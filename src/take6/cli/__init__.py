"""The `take6` command. Each subcommand has a module or a package, and imports what is slow only when it runs."""

from typing import Annotated

import typer

from take6.cli import arena, hint, play, replay, review, serve
from take6.cli.console import escape_what_cannot_be_encoded, say

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(review.review)
app.command()(replay.replay)
app.command()(hint.hint)
app.command()(arena.arena)
app.command()(arena.league)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"take6 {version('take6')}")
        raise typer.Exit


@app.callback()
def _take6(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Play, learn and study the card game 6 nimmt!"""


def main() -> None:
    escape_what_cannot_be_encoded()
    app(prog_name="take6")
