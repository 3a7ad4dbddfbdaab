"""Players that see only a seat's view."""

from take6.bots.bot import Bot
from take6.bots.easy import EasyBot
from take6.bots.learned import HARD_TEMPERATURE, LearnedBot
from take6.bots.medium import MediumBot
from take6.bots.montecarlo import MonteCarloBot
from take6.bots.random import RandomBot

NAMES = ("random", "easy", "medium", "montecarlo", "hard", "master")
"""The built-in bots, weakest first."""
LEARNED = ("hard", "master")
"""Those that play by the networks, and need the `search` kernel."""


def built_in(name: str, *, effort: float = 1.0, wait: bool = True) -> Bot:
    """The bot of that name. `effort` scales the work of one that searches: 1 is the server's, and 0 is no search.

    Without `wait`, the lobby's bots never wait for the compiler, and play without search until it is done.
    """
    match name:
        case "random":
            return RandomBot()
        case "easy":
            return EasyBot()
        case "medium":
            return MediumBot()
        case "montecarlo":
            return MonteCarloBot()
        case "hard":
            return LearnedBot(temperature=HARD_TEMPERATURE, wait=wait)
        case "master":
            return LearnedBot(effort=effort, wait=wait)
    raise ValueError(f"There is no bot {name!r:.40}: the bots are {', '.join(NAMES)}")


__all__ = ["LEARNED", "NAMES", "Bot", "built_in"]
