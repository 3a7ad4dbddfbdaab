"""Running an arena or a league from the command line, so that the result so far survives whatever stops it."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import typer

from take6.arena import ArenaError, export
from take6.cli.arena.progress import ProgressDisplay, Result
from take6.cli.arena.report import json_line, table, title
from take6.cli.console import INTERRUPTED, complain, say
from take6.cli.options import WRONG_COMMAND, prints_diverted, refuse
from take6.rules import Rules, Take6Error

_FAILURES = ("cluster", "missing_extra", "no_workers", "unwritable", "worker_died")


class _Signalled(KeyboardInterrupt):
    """Its argument is the signal's number."""


def run_and_report(
    run: Callable[..., Result],
    variants: Iterable[str],
    seed: int,
    *,
    records: Path | None,
    csv: Path | None,
    chart: Path | None,
    as_json: bool,
) -> None:
    display = ProgressDisplay(records)
    stopped: BaseException | None = None
    try:
        rules = Rules(variants=variants)
        if csv:
            export.check_target(csv)
        if chart:
            export.check_chart(chart)
        with _signals_as_ctrl_c(), prints_diverted(), display:
            run(variants=rules.variants, seed=seed, records=records, progress=display.update)
    except BaseException as error:
        stopped = error

    if result := display.result:
        try:
            # Each is tried even if another fails, as printing does once the terminal has gone.
            with ExitStack() as outputs:
                if chart:
                    outputs.callback(export.save_chart, result, chart, title=title(result, rules))
                if csv:
                    outputs.callback(export.save_csv, result, csv)
                say(json_line(result, display.fault_files) if as_json else table(result, rules, seed))
        except ArenaError as error:
            refuse(error, 1)
    if stopped:
        _exit_for(stopped, result)
    if result and not result.deals:
        complain("No bot could play.")
        raise typer.Exit(1)


def _exit_for(stopped: BaseException, result: Result | None) -> None:
    if isinstance(stopped, Take6Error):
        refuse(stopped, 1 if result or stopped.code in _FAILURES else WRONG_COMMAND)
    if not isinstance(stopped, KeyboardInterrupt):
        raise stopped
    played = f"after {result.deals:,} of {result.planned:,} deals" if result else "before a rotation was complete"
    with suppress(OSError):
        complain(f"Stopped {played}.")
    raise typer.Exit(128 + stopped.args[0] if isinstance(stopped, _Signalled) else INTERRUPTED)


@contextmanager
def _signals_as_ctrl_c() -> Iterator[None]:
    """For `kill`, a batch system's time limit and a closed terminal. A signal that `nohup` ignores stays ignored."""

    def interrupt(number: int, _: object) -> None:
        raise _Signalled(number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    with ExitStack() as restore:
        for number in numbers:
            if signal.getsignal(number) == signal.SIG_DFL and threading.current_thread() is threading.main_thread():
                restore.callback(signal.signal, number, signal.signal(number, interrupt))
        yield
