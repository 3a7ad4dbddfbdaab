"""An arena's result, for people and as JSON."""

import json
from collections.abc import Mapping
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from take6.arena import ArenaResult, Standing
from take6.arena.export import FIGURES
from take6.records.errors import printable
from take6.rules import Rules


def json_line(result: ArenaResult, fault_files: Mapping[int, Path | None]) -> str:
    bots = [_fields(bot, fault_files.get(place)) for place, bot in enumerate(result.bots)]
    return json.dumps({"deals": result.deals, "seconds": round(result.seconds, 3), "bots": bots})


def _fields(bot: Standing, file: Path | None) -> dict[str, object]:
    fields = {name: getattr(bot, name) for name in ("name", *FIGURES)}
    if fault := bot.first_fault:
        record = str(file) if file else None
        fields["first_fault"] = {"match": fault.match, "seat": fault.seat, "message": fault.message, "record": record}
    return fields


def title(result: ArenaResult, rules: Rules) -> str:
    return f"{result.deals:,} deals of {' + '.join(rules.variants) or 'the base game'}"


def table(result: ArenaResult, rules: Rules, seed: int) -> str:
    faulty = any(bot.faults for bot in result.bots)
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    grid.add_column("", justify="right")
    grid.add_column("bot", overflow="fold")
    for heading in ("bullheads a deal", "wins", "edge", *["faults"] * faulty):
        grid.add_column(heading, justify="right", no_wrap=True)
    for place, bot in enumerate(result.bots, start=1):
        bullheads = f"{bot.bullheads:.2f}" + ("" if bot.ci95 is None else f" ± {bot.ci95:.2f}")
        faults = [Text(f"{bot.faults:,}", "red" if bot.faults else "")] * faulty
        grid.add_row(str(place), Text(printable(bot.name)), bullheads, f"{bot.wins:.1%}", _edge(bot), *faults)
    console = Console()
    with console.capture() as captured:
        console.print(grid)
    head = f"{title(result, rules)} in {result.seconds:,.1f} s, with seed {seed}"
    foot = "± is a 95% interval. The edge is how much less a bot takes than the others."
    return f"{head}\n\n{captured.get()}\n{foot}"


def _edge(bot: Standing) -> Text:
    if bot.edge is None:
        return Text("-")
    if bot.edge_ci95 is None:
        return Text(f"{bot.edge:+.1%}")
    colour = "" if abs(bot.edge) <= bot.edge_ci95 else "green" if bot.edge > 0 else "red"
    return Text(f"{bot.edge:+.1%} ± {bot.edge_ci95:.1%}", colour)
