"""Standard error while an arena runs: a progress bar, and each bot's first fault as it comes in."""

import tempfile
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

from take6.arena import ArenaResult, Fault
from take6.records.errors import printable


class ProgressDisplay:
    def __init__(self, folder: Path | None) -> None:
        self.result: ArenaResult | None = None
        self.fault_files: dict[int, Path | None] = {}
        self._folder = folder
        self._console = Console(stderr=True)
        columns = (BarColumn(), MofNCompleteColumn(), "deals", TimeElapsedColumn(), TimeRemainingColumn())
        self._bar = Progress(*columns, console=self._console, transient=True, refresh_per_second=4)
        self._task = self._bar.add_task("", total=None)

    def __enter__(self) -> None:
        if self._console.is_interactive:
            self._bar.start()

    def __exit__(self, *_: object) -> None:
        if self._console.is_interactive:
            self._bar.stop()

    def update(self, result: ArenaResult) -> None:
        self.result = result
        self._bar.update(self._task, completed=result.deals, total=result.planned)
        for place, bot in enumerate(result.bots):
            if bot.first_fault and place not in self.fault_files:
                self._report(place, printable(bot.name), bot.first_fault)

    def _report(self, place: int, name: str, fault: Fault) -> None:
        try:
            file = self.fault_files[place] = self._save(place, fault)
            where = f"The record up to that move is {printable(str(file))}"
        except OSError as error:
            self.fault_files[place] = None
            where = f"Its record can't be saved: {error.strerror}"
        lines = (
            f"{name} (bot {place + 1}, at seat {fault.seat} of match {fault.match}) {fault.message}",
            fault.traceback,
            where,
            "The arena goes on, and random makes each move that this bot fails to make.",
        )
        self._console.out("\n".join(filter(None, lines)), highlight=False)

    def _save(self, place: int, fault: Fault) -> Path:
        self._folder = self._folder or Path(tempfile.mkdtemp(prefix="take6-arena-"))
        file = self._folder / f"fault-of-bot-{place + 1}.json"
        file.write_bytes(fault.record.encode())
        return file
