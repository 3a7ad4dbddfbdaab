"""Standard error while an arena or a league runs: a progress bar, and each bot's first fault as it comes in."""

import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

from take6.arena import ArenaResult, Fault, LeagueResult
from take6.records.errors import printable

Result: TypeAlias = ArenaResult | LeagueResult


class ProgressDisplay:
    def __init__(self, folder: Path | None) -> None:
        self.result: Result | None = None
        self.fault_files: dict[Fault, Path | None] = {}
        self._folder = folder
        self._unloadable: set[str] = set()
        self._console = Console(stderr=True)
        columns = (BarColumn(), MofNCompleteColumn(), "deals", TimeElapsedColumn(), TimeRemainingColumn())
        self._bar = Progress(*columns, console=self._console, transient=True, refresh_per_second=4)
        self._task = self._bar.add_task("", total=None)

    def __enter__(self) -> None:
        if self._console.is_interactive:
            self._bar.start()

    def __exit__(self, *_: object) -> None:
        if self._console.is_interactive:
            with suppress(OSError):
                self._bar.stop()

    def update(self, result: Result) -> None:
        self.result = result
        self._bar.update(self._task, completed=result.deals, total=result.planned)
        if isinstance(result, ArenaResult):
            for place, bot in enumerate(result.bots, 1):
                advice = "The arena goes on, and random makes each move that this bot fails to make."
                self._report(bot.name, f"bot {place}, ", f"fault-of-bot-{place}.json", bot.first_fault, advice)
            return
        for entry in result.bots:
            advice = "The league goes on, and withdraws a bot that faults too often."
            self._report(entry.name, "", f"fault-{len(self.fault_files) + 1}.json", entry.first_fault, advice)
            if entry.status == "not_loaded" and entry.name not in self._unloadable:
                self._unloadable.add(entry.name)
                self._console.out(entry.error, highlight=False)

    def _report(self, name: str, which: str, file_name: str, fault: Fault | None, advice: str) -> None:
        if fault is None or fault in self.fault_files:
            return
        try:
            file = self.fault_files[fault] = self._save(file_name, fault)
            where = f"The record up to that move is {printable(str(file))}"
        except OSError as error:
            self.fault_files[fault] = None
            where = f"Its record can't be saved: {error.strerror}"
        head = f"{printable(name)} ({which}at seat {fault.seat} of match {fault.match}) {fault.message}"
        self._console.out("\n".join(filter(None, (head, fault.traceback, where, advice))), highlight=False)

    def _save(self, file_name: str, fault: Fault) -> Path:
        self._folder = self._folder or Path(tempfile.mkdtemp(prefix="take6-arena-"))
        file = self._folder / file_name
        file.write_bytes(fault.record.encode())
        return file
