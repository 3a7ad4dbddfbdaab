"""Matches between bots, with statistics. Whatever is slow to import is imported where it is used."""

from take6.arena.errors import ArenaError
from take6.arena.league.running import run_league
from take6.arena.loading import load_bot
from take6.arena.results import ArenaResult, Fault, LeagueResult, LeagueStanding, Standing
from take6.arena.running import run_arena

__all__ = [
    "ArenaError",
    "ArenaResult",
    "Fault",
    "LeagueResult",
    "LeagueStanding",
    "Standing",
    "load_bot",
    "run_arena",
    "run_league",
]
