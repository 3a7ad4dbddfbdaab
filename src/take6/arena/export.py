"""An arena's result as a CSV file or a chart."""

import csv
import warnings
from importlib.util import find_spec
from pathlib import Path

from take6.arena.errors import ArenaError, missing_extra
from take6.arena.folder import writing
from take6.arena.results import ArenaResult
from take6.records.errors import printable

FIGURES = ("bullheads", "ci95", "wins", "edge", "edge_ci95", "faults")
CHART_FORMATS = (".png", ".svg", ".pdf")
LONGEST_LABEL = 40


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


def save_csv(result: ArenaResult, path: Path) -> None:
    with writing(path), path.open("w", encoding="utf-8", newline="") as file:
        # Quoted, so that a spreadsheet that splits at semicolons too keeps a name in one cell.
        rows = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        rows.writerow(["name", "deals", *FIGURES])
        for bot in result.bots:
            rows.writerow([_as_text(bot.name), result.deals, *(getattr(bot, figure) for figure in FIGURES)])


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    text = printable(name)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def save_chart(result: ArenaResult, path: Path, *, title: str) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    bots, places = result.bots, range(len(result.bots))
    # A dollar sign in a name is no formula, and an SVG's reader has fonts for scripts that Matplotlib's lack.
    with rc_context({"text.parse_math": False, "text.usetex": False, "svg.fonttype": "none"}):
        figure = Figure(figsize=(10, 1.6 + 0.45 * len(bots)), layout="constrained")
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
        figure.suptitle(f"{title}, with 95% intervals")
        with writing(path), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            figure.savefig(path, dpi=150)


def _label(name: str) -> str:
    text = printable(name)
    return text if len(text) <= LONGEST_LABEL else f"…{text[1 - LONGEST_LABEL :]}"
