"""Hosted bots: those that the operator adds with `--bot`. Each plays in processes of its own, under a time limit."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from take6.arena.entrants import Entrant, enter
from take6.arena.errors import USUAL_MOVE_SECONDS, BotError, FaultKind
from take6.arena.runners import Runner, open_runner
from take6.rooms.names import normalize_name, numbered_if_taken
from take6.rooms.refusals import RefusedError
from take6.rules import Move, Seat, View

MOST_PROCESSES = 12
"""For each bot. One match may need nine."""
_LONGEST_NAME = 11
"""It leaves room in a member's name for two numbers."""
_IDLE_SECONDS = 300
_FAULTS: dict[FaultKind, str] = {
    "raised": "raised an error",
    "illegal": "gave no legal move",
    "late": "was late",
    "ended": "crashed",
    "endless_output": "printed without end",
    "not_loaded": "could not be started",
}
"""The log gets these and not the messages, which may quote a hand."""
log = logging.getLogger("take6")


class SeatInMatch(NamedTuple):
    room: str
    match: int
    seat: Seat


@dataclass
class _Process:
    runner: Runner
    serves: SeatInMatch | None = None
    last_used: float = 0.0
    busy: bool = False
    has_faulted: bool = False
    served: deque[SeatInMatch] = field(default_factory=lambda: deque(maxlen=1000))

    def may_serve(self, seat: SeatInMatch) -> bool:
        """Never two seats of one match, not even with other matches in between."""
        return not self.busy and all(earlier == seat or earlier[:2] != seat[:2] for earlier in self.served)


class HostedBots:
    def __init__(self, bots: Iterable[str] = (), move_seconds: float = USUAL_MOVE_SECONDS) -> None:
        """Loads each bot once, and raises `ArenaError` if one can't be."""
        self._seconds = move_seconds
        self._processes: dict[str, list[_Process]] = {}
        for bot in dict.fromkeys(bots):
            process = self._new_process(entrant := enter(bot, effort=1))
            process.runner.load()
            self._processes[numbered_if_taken(_lobby_name(entrant), self._processes)] = [process]
        self._threads = ThreadPoolExecutor(MOST_PROCESSES * len(self._processes) or 1, "hosted-bots")

    @property
    def names(self) -> list[str]:
        return list(self._processes)

    async def move(self, name: str, seat: SeatInMatch, view: View) -> Move | None:
        """None if a stand-in has to move: the bot failed, is busy, or is no longer on this server."""
        process = self._process_for(name, seat) if name in self._processes else None
        if process is None:
            return None
        process.busy = True
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, process.runner.ask, view)
        except BotError as error:
            if not process.has_faulted and error.kind in _FAULTS:
                advice = "A stand-in moves when it fails, and take6 arena with --move-seconds shows the details"
                log.warning("The hosted bot %s %s in room %s. %s", name, _FAULTS[error.kind], seat.room, advice)
            process.has_faulted = True
            return None
        finally:
            process.busy, process.last_used = False, time.monotonic()

    def close(self) -> None:
        """Waits for the moves under way, which the time limit bounds."""
        self._threads.shutdown()
        for processes in self._processes.values():
            for process in processes:
                process.runner.close()

    def _process_for(self, name: str, seat: SeatInMatch) -> _Process | None:
        """The one that has this seat. Or else one that is done with its match, a new one, or the longest unused."""
        processes = self._processes[name]
        if own := next((process for process in processes if process.serves == seat), None):
            return None if own.busy else own
        others = [each for each in processes if each.may_serve(seat)]
        process = min(others, key=lambda each: (not _is_done(each, seat), each.last_used), default=None)
        if not (process and _is_done(process, seat)) and len(processes) < MOST_PROCESSES:
            processes.append(process := self._new_process(processes[0].runner.entrant))
        if process:
            process.serves, process.has_faulted = seat, False
            process.served.append(seat)
            process.runner.forget_failures()
            process.runner.begin_match(Random())
        return process

    def _new_process(self, entrant: Entrant) -> _Process:
        return _Process(open_runner(entrant, isolated=True, seconds=self._seconds))


def _is_done(process: _Process, asking: SeatInMatch) -> bool:
    serves = process.serves
    return serves is None or serves.room == asking.room or time.monotonic() - process.last_used > _IDLE_SECONDS


def _lobby_name(entrant: Entrant) -> str:
    try:
        return normalize_name(entrant.short_name[:_LONGEST_NAME])
    except RefusedError:
        return "Bot"
