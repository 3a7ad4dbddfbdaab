"""`take6 hint`."""

import json
from contextlib import closing
from random import Random
from typing import Annotated

import typer

from take6 import bots
from take6.arena import ArenaError
from take6.arena.entrants import enter
from take6.arena.errors import BotError, check_whole
from take6.arena.runners import Runner, open_runner
from take6.cli.console import complain, report_refused, say
from take6.cli.options import WRONG_COMMAND, Effort, Seed, prints_diverted, refuse
from take6.cli.text.moves import imperative
from take6.cli.text.style import seat_names
from take6.records import load_record
from take6.records.errors import printable
from take6.records.moves import move_to_json
from take6.rules import Match, Move, Take6Error, prompt_for
from take6.sim.simulation import HIGHEST_SEED


def hint(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records of matches.", show_default=False)],
    seat: Annotated[int, typer.Option(metavar="N", help="The seat to advise, counted from 0.", show_default=False)],
    bot: Annotated[str, typer.Option(metavar="NAME", help="A bot's name, file.py:Class or cmd:COMMAND.")] = bots.NAMES[
        -1
    ],
    seed: Seed = 0,
    effort: Effort = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print each record's move as one line of JSON.")] = False,
) -> None:
    """Ask a bot for a seat's next move in recorded matches."""
    try:
        check_whole("seed", seed, 0, HIGHEST_SEED)
        with prints_diverted():
            adviser = open_runner(enter(bot, effort))
            adviser.name_if_slow("Ctrl-C stops it.")
            adviser.load()
    except ArenaError as error:
        refuse(error, WRONG_COMMAND)
    with closing(adviser):
        _advise(adviser, files, seat, seed, as_json=as_json)


def _advise(adviser: Runner, files: list[str], seat: int, seed: int, *, as_json: bool) -> None:
    refused, bot = False, adviser.entrant.name
    for file in files:
        try:
            match = load_record(file)
            move = _ask(adviser, match, seat, seed)
        except Take6Error as error:
            refused = True
            report_refused(file, error, as_json=as_json)
            continue
        if as_json:
            say(json.dumps({"file": file, "move": move_to_json(move)}))
        else:
            say(
                f"{printable(file)}: {seat_names(match.players)[seat]} should {imperative(move)}, says {printable(bot)}"
            )
    if refused:
        raise typer.Exit(1)


def _ask(adviser: Runner, match: Match, seat: int, seed: int) -> Move:
    view = match.view(prompt_for(match, seat).seat)
    adviser.begin_match(Random(seed))
    adviser.forget_failures()
    try:
        with prints_diverted():
            return adviser.ask(view)
    except BotError as error:
        if error.traceback:
            complain(error.traceback)
        raise ArenaError("bot_failed", f"{adviser.entrant.name} {error}") from error
