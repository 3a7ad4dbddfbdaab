"""An arena's or a league's result as a CSV file or a chart."""

import csv
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from take6.arena.errors import ArenaError, missing_extra
from take6.arena.folder import writing
from take6.arena.results import ArenaResult, LeagueResult
from take6.records.errors import printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FIGURES = ("bullheads", "ci95", "wins", "edge", "edge_ci95", "faults")
LEAGUE_FIELDS = ("rank", "best_rank", "worst_rank", "status", "deals", "bullheads", "ci95", "wins", "faults", "error")
CHART_FORMATS = (".png", ".svg", ".pdf")
LONGEST_LABEL = 40
_EAST_ASIAN_FONTS = ("Noto Sans CJK TC", "Noto Sans CJK JP", "Microsoft JhengHei", "PingFang TC", "Arial Unicode MS")


def check_target(path: Path) -> None:
    """Refuses before a long run what would fail after it, and leaves the file as it was."""
    with writing(path):
        if not path.exists():
            path.touch()
            path.resolve().unlink()
        elif path.is_file() or path.is_dir():
            path.open("ab").close()


def check_chart(path: Path) -> None:
    if path.suffix.lower() not in CHART_FORMATS:
        message = f"A chart's file ends in one of {', '.join(CHART_FORMATS)}, and {path} does not"
        raise ArenaError("chart_format", printable(message))
    if find_spec("matplotlib") is None:
        raise missing_extra("Matplotlib", "chart")
    check_target(path)


def save_csv(result: ArenaResult | LeagueResult, path: Path) -> None:
    if isinstance(result, LeagueResult):
        header = ["name", *LEAGUE_FIELDS]
        rows = [[getattr(bot, field) for field in header] for bot in result.bots]
    else:
        header = ["name", "deals", *FIGURES]
        rows = [[bot.name, result.deals, *(getattr(bot, figure) for figure in FIGURES)] for bot in result.bots]
    with writing(path), path.open("w", encoding="utf-8", newline="") as file:
        # Quoted, so that a spreadsheet that splits at semicolons too keeps a name in one cell.
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows([header, *(map(_as_cell, row) for row in rows)])


def _as_cell(value: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def save_chart(result: ArenaResult | LeagueResult, path: Path, *, title: str) -> None:
    with _chart(path, bars=len(result.bots)) as figure:
        if isinstance(result, LeagueResult):
            _draw_league(figure, result)
        else:
            _draw_arena(figure, result)
        figure.suptitle(f"{title}, with 95% intervals")


@contextmanager
def _chart(path: Path, *, bars: int) -> Iterator["Figure"]:
    from matplotlib import font_manager, rc_context
    from matplotlib.figure import Figure

    installed = font_manager.get_font_names()
    fonts = ["DejaVu Sans", *(font for font in _EAST_ASIAN_FONTS if font in installed)]
    # A dollar sign in a name is no formula, and an SVG's reader has fonts for scripts that Matplotlib's lack.
    with rc_context({"text.parse_math": False, "text.usetex": False, "svg.fonttype": "none", "font.family": fonts}):
        figure = Figure(figsize=(10, 1.6 + 0.45 * min(bars, 10) + 0.25 * max(bars - 10, 0)), layout="constrained")
        yield figure
        with writing(path), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            figure.savefig(path, dpi=150)


def _draw_arena(figure: "Figure", result: ArenaResult) -> None:
    from matplotlib.ticker import PercentFormatter

    bots, places = result.bots, range(len(result.bots))
    left, right = figure.subplots(1, 2, sharey=True)
    left.barh(places, [bot.bullheads for bot in bots], xerr=[bot.ci95 or 0 for bot in bots], capsize=3)
    left.set_yticks(places, [_label(bot.name) for bot in bots])
    left.invert_yaxis()
    left.set_xlabel("Bullheads a deal (fewer is better)")
    edges = [bot.edge or 0 for bot in bots]
    colours = ["tab:green" if edge > 0 else "tab:red" for edge in edges]
    right.barh(places, edges, xerr=[bot.edge_ci95 or 0 for bot in bots], capsize=3, color=colours)
    right.axvline(0, color="black", linewidth=0.8)
    right.xaxis.set_major_formatter(PercentFormatter(1))
    right.set_xlabel("Edge over the others")


def _draw_league(figure: "Figure", result: LeagueResult) -> None:
    left, right = figure.subplots(1, 2, sharey=True, width_ratios=(2, 1))
    for place, bot in enumerate(result.bots):
        if bot.bullheads is not None:
            left.errorbar(bot.bullheads, place, xerr=bot.ci95, fmt="o", capsize=3, color="tab:blue")
            right.barh(place, bot.worst_rank - bot.best_rank + 1, left=bot.best_rank - 0.5, height=0.6, color="silver")
            right.plot(bot.rank, place, "o", color="tab:blue")
        elif bot.status != "ranked":
            left.text(0.02, place, bot.status.replace("_", " "), va="center", transform=left.get_yaxis_transform())
    left.set_yticks(range(len(result.bots)), [f"{bot.rank}. {_label(bot.name)}" for bot in result.bots])
    left.set_ylim(len(result.bots) - 0.5, -0.5)
    left.set_xlabel("Bullheads a deal (fewer is better)")
    right.locator_params(axis="x", integer=True)
    right.set_xlabel("The ranks that it could have")


def _label(name: str) -> str:
    text = printable(name)
    return text if len(text) <= LONGEST_LABEL else f"…{text[1 - LONGEST_LABEL :]}"
