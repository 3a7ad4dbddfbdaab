"""An arena's or a league's result, for people and as JSON."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from take6.arena import ArenaResult, Fault, LeagueResult, LeagueStanding, Standing
from take6.arena.export import FIGURES, LEAGUE_FIELDS
from take6.cli.arena.progress import Result
from take6.records.errors import printable
from take6.rules import Rules


def json_line(result: Result, fault_files: Mapping[Fault, Path | None]) -> str:
    names = FIGURES if isinstance(result, ArenaResult) else LEAGUE_FIELDS
    bots = [_fields(bot, names, fault_files) for bot in result.bots]
    return json.dumps({"deals": result.deals, "seconds": round(result.seconds, 3), "bots": bots})


def _fields(
    bot: Standing | LeagueStanding, names: Iterable[str], fault_files: Mapping[Fault, Path | None]
) -> dict[str, object]:
    fields = {name: getattr(bot, name) for name in ("name", *names)}
    if fault := bot.first_fault:
        record = str(file) if (file := fault_files.get(fault)) else None
        fields["first_fault"] = {"match": fault.match, "seat": fault.seat, "message": fault.message, "record": record}
    return fields


def title(result: Result, rules: Rules) -> str:
    each = " each" if isinstance(result, LeagueResult) else ""
    return f"{result.deals:,} deals{each} of {' + '.join(rules.variants) or 'the base game'}"


def table(result: Result, rules: Rules, seed: int) -> str:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    foot = _fill_arena(grid, result) if isinstance(result, ArenaResult) else _fill_league(grid, result)
    console = Console()
    with console.capture() as captured:
        console.print(grid)
    return f"{title(result, rules)} in {result.seconds:,.1f} s, with seed {seed}\n\n{captured.get()}\n{foot}"


def _fill_arena(grid: Table, result: ArenaResult) -> str:
    faulty = any(bot.faults for bot in result.bots)
    _add_columns(grid, "bullheads a deal", "wins", "edge", *["faults"] * faulty)
    for bot in result.bots:
        grid.add_row(
            Text(printable(bot.name)), _bullheads(bot), f"{bot.wins:.1%}", _edge(bot), *[_faults(bot)] * faulty
        )
    return (
        "The bots are in the order given. ± is a 95% interval.\nThe edge is how much less a bot takes than the others."
    )


def _fill_league(grid: Table, result: LeagueResult) -> str:
    faulty = any(bot.faults for bot in result.bots)
    grid.add_column("rank", justify="right", no_wrap=True)
    _add_columns(grid, "bullheads a deal", "wins", "could be", *["faults"] * faulty)
    for bot, below in zip(result.bots, (*result.bots[1:], None), strict=True):
        ranks = str(bot.best_rank) if bot.best_rank == bot.worst_rank else f"{bot.best_rank}-{bot.worst_rank}"
        figures = [_bullheads(bot), "" if bot.wins is None else f"{bot.wins:.1%}", ranks]
        if bot.status != "ranked":
            figures = [bot.status.replace("_", " "), "", ""]
        is_last = bot.status == "ranked" and below is not None and below.status != "ranked"
        grid.add_row(
            str(bot.rank) * (bot.status != "ranked" or bot.deals > 0),
            Text(printable(bot.name)),
            *figures,
            *[_faults(bot)] * faulty,
            end_section=is_last,
        )
    notes = [
        '± is a 95% interval. "Could be" gives the ranks that the deals so far leave open:',
        "where two bots' ranges don't overlap, they are really apart.",
    ]
    best_ranks = [bot.best_rank for bot in result.bots if bot.status == "ranked"]
    if not result.deals:
        notes = ["No round is complete, so no bot has a rank."]
    elif len(best_ranks) > 1 and max(best_ranks) == 1:
        notes.append("No two are apart yet. That takes more deals, and at least ten rounds.")
    reasons = (
        f"\n{bot.rank}. " + f"{printable(bot.name)}: " * (bot.status == "withdrawn") + bot.error
        for bot in result.bots
        if bot.error
    )
    return "\n".join([*notes, *reasons])


def _add_columns(grid: Table, *figures: str) -> None:
    grid.add_column("bot", overflow="fold")
    for heading in figures:
        grid.add_column(heading, justify="right", no_wrap=True)


def _bullheads(bot: Standing | LeagueStanding) -> str:
    if bot.bullheads is None:
        return ""
    return f"{bot.bullheads:.2f}" + ("" if bot.ci95 is None else f" ± {bot.ci95:.2f}")


def _faults(bot: Standing | LeagueStanding) -> Text:
    return Text(f"{bot.faults:,}", "red" if bot.faults else "")


def _edge(bot: Standing) -> Text:
    if bot.edge is None:
        return Text("-")
    if bot.edge_ci95 is None:
        return Text(f"{bot.edge:+.1%}")
    colour = "" if abs(bot.edge) <= bot.edge_ci95 else "green" if bot.edge > 0 else "red"
    return Text(f"{bot.edge:+.1%} ± {bot.edge_ci95:.1%}", colour)
