"""`take6 play`."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from take6.arena.errors import check_effort, check_move_seconds, check_whole
from take6.bots import NAMES
from take6.cli.options import WRONG_COMMAND, Effort, Variants, refuse
from take6.records import RecordError
from take6.rules import Rules, Take6Error
from take6.sim.simulation import HIGHEST_SEED


def play(
    bots: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[BOT]...",
            help=f"One for each opponent: {', '.join(NAMES)}, file.py:Class or cmd:COMMAND.",
            show_default="three of medium",
        ),
    ] = None,
    variant: Variants = None,
    deals: Annotated[int | None, typer.Option(metavar="N", help="How many to play.", show_default="one")] = None,
    target: Annotated[
        int | None, typer.Option(metavar="N", help="Play until a total reaches this, such as 66.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Yours, for the record.", show_default="Player")
    ] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Yours, counted from 0.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on from this record.")] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A new file for the record.", show_default="take6-DATE-TIME.json"),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed deals the same cards.", show_default="random")
    ] = None,
    effort: Effort = 1.0,
    move_seconds: Annotated[
        float | None,
        typer.Option(metavar="S", help="How long a bot of your own has for a move.", show_default="no limit"),
    ] = None,
) -> None:
    """Play against bots in the terminal, with hints. The match is saved as it goes."""
    from take6.cli.play.seating import new_seating, resumed_seating
    from take6.cli.play.session import Session

    try:
        seed = secrets.randbits(64) if seed is None else seed
        check_whole("seed", seed, 0, HIGHEST_SEED)
        check_effort(effort)
        if move_seconds is not None:
            check_move_seconds(move_seconds)
        if resume is None:
            seating = new_seating(
                Rules(variants=variant or (), deals=deals, target=target), bots or [], name, seat, effort
            )
        elif variant or (deals, target, name) != (None, None, None):
            message = "A record has its own rules and names: leave out --variant, --deals, --target and --name"
            raise Take6Error("fixed_by_record", message)
        else:
            seating = resumed_seating(resume, bots or [], seat, effort)
        session = Session(seating, save, seed=seed, effort=effort, move_seconds=move_seconds)
    except Take6Error as error:
        refuse(error, 1 if isinstance(error, RecordError) else WRONG_COMMAND)
    raise typer.Exit(session.run())
