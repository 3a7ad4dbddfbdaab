"""Bots at a table."""

from random import Random

from take6.bots import built_in
from take6.rules import Match

EFFORT = 0.003


def play_match(rules, names, seed):
    """A finished match between the named bots. The engine refuses any illegal move."""
    rng, match = Random(seed), Match.start(rules, names)
    while not match.finished:
        if match.needs_deal:
            match, _ = match.deal(match.shuffle(rng))
        else:
            seat = match.waiting[0]
            match, _ = match.play(built_in(names[seat], effort=EFFORT).choose(match.view(seat), rng))
    return match


def choice(name, match, seed=0):
    """The bot's move for the first seat that the match waits for."""
    return built_in(name, effort=EFFORT).choose(match.view(match.waiting[0]), Random(seed))
