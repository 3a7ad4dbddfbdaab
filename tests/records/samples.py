"""Matches and records for tests to start from."""

import json
from random import Random

from take6 import Match, parse_record

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"]


def random_match(rules, players, seed, steps=100_000):
    """A match of random moves, one in ten of them a stand-in's, that stops after `steps` deals and moves."""
    rng = Random(seed)
    match = Match.start(rules, NAMES[:players])
    for _ in range(steps):
        if match.finished:
            break
        if match.needs_deal:
            match, _ = match.deal(match.shuffle(rng))
        else:
            prompt = match.prompts[rng.choice(match.waiting)]
            match, _ = match.play(prompt.move(*rng.choice(prompt.options).picks, auto=rng.random() < 0.1))
    return match


def deal(*moves, **fields):
    """Ann's 25 would fill the second row, and Bo's 26 take it. Ann's 2 fits nowhere."""
    position = {"rows": [[10], [20, 21, 22, 23], [40], [60]], "hands": [[2, 25], [26, 70]]}
    return {**position, "moves": list(moves), **fields}


def play(seat, *cards):
    return {"seat": seat, "play": list(cards)}


WHOLE_DEAL = (play(0, 25), play(1, 26), play(1, 70), play(0, 2), {"seat": 0, "row": 0})


def record(*deals, **fields):
    return {"format": 1, "players": ["Ann", "Bo"], "deals": list(deals or [deal(*WHOLE_DEAL)]), **fields}


def parsed(document):
    return parse_record(json.dumps(document))
