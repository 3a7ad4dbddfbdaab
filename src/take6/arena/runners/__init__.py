"""A runner asks one bot for the moves of one seat at a time, in this process or in one of the bot's own."""

from take6.arena.entrants import Entrant
from take6.arena.runners.local import LocalRunner
from take6.arena.runners.runner import Runner
from take6.arena.sources import Command, Given

__all__ = ["Runner", "open_runner"]


def open_runner(entrant: Entrant, *, isolated: bool = False, seconds: float | None = None) -> Runner:
    """A program always has a process of its own, and a given object never has.

    `seconds` limits each move of a bot that has one.
    """
    if isinstance(entrant.source, Given) or not (isolated or isinstance(entrant.source, Command)):
        return LocalRunner(entrant)
    from take6.arena.runners.isolated import ProgramRunner, PythonRunner

    return (ProgramRunner if isinstance(entrant.source, Command) else PythonRunner)(entrant, seconds)
