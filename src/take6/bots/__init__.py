"""Players that see only a seat's view."""

from collections.abc import Mapping
from types import MappingProxyType

from take6.bots.bot import Bot
from take6.bots.easy import EasyBot
from take6.bots.medium import MediumBot
from take6.bots.random import RandomBot

BOTS: Mapping[str, Bot] = MappingProxyType({"random": RandomBot(), "easy": EasyBot(), "medium": MediumBot()})

__all__ = ["BOTS", "Bot"]
