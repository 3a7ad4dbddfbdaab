"""Matches between bots, with statistics. Whatever is slow to import is imported where it is used."""

from take6.arena.entrants import load_bot
from take6.arena.errors import ArenaError
from take6.arena.results import ArenaResult, Fault, Standing
from take6.arena.running import run_arena

__all__ = ["ArenaError", "ArenaResult", "Fault", "Standing", "load_bot", "run_arena"]
