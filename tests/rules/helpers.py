"""Short ways to set up a match and play it on."""

from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from take6.rules import Match, Play, Position, Rules

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")

TABLES = [(rules, players) for rules in Rules.every() for players in rules.player_counts]


def rules_name(rules):
    return "+".join(rules.variants) or "base"


def table_name(table):
    rules, players = table
    return f"{rules_name(rules)}-{players}"


def start(*variants, players=2, **length):
    return Match.start(Rules(variants=variants, **length), NAMES[:players])


def dealt(*variants, rows, hands, piles=None, **length):
    return deal(start(*variants, players=len(hands), **length), Position(rows, hands, piles=piles))


def deal(match, position=None):
    return match.deal(position)[0]


def shuffled(match, seed=0):
    return deal(match, match.shuffle(Random(seed)))


def play(match, *moves):
    for move in moves:
        match, _ = match.play(move)
    return match


def turn(match, *choices):
    """Each seat, from seat 0 on, plays its card or its list of cards."""
    return play(match, *(Play(seat, c if isinstance(c, list) else [c]) for seat, c in enumerate(choices)))


def happened(match, kind):
    """The events of one kind in the latest deal."""
    return [event for event in match.deals[-1].events if isinstance(event, kind)]


def whole_hands(match):
    """With the face-down cards."""
    return tuple(tuple(sorted(view.hand + view.face_down)) for view in map(match.view, range(len(match.players))))


def any_move(prompts, rng):
    """A legal move by any of the waiting seats, since those who choose at once may do so in any order."""
    prompt = rng.choice(list(prompts.values()))
    return prompt.move(*rng.sample(prompt.choices, rng.randint(prompt.least, prompt.most)))


def finish_deal(match, seed=0):
    rng = Random(seed)
    while match.waiting:
        match = play(match, any_move(match.prompts, rng))
    return match


def playthrough(rules, players, *, most_states=20_000):
    """Every state of a seeded match of two deals, or of a whole tournament, from before the first deal to the end."""
    rng = Random(table_name((rules, players)))
    if "tournament" not in rules.variants:
        rules = Rules(variants=rules.variants, deals=2)
    states = [match := Match.start(rules, NAMES[:players])]
    while not match.finished and len(states) < most_states:
        match = deal(match, match.shuffle(rng)) if match.needs_deal else play(match, any_move(match.prompts, rng))
        states.append(match)
    return states


def some(states, count):
    """A seeded few of the states that ask something, with every kind of question among them."""
    asking = [match for match in states if match.waiting]
    Random(len(states)).shuffle(asking)
    kinds = {replace(match.prompts[match.waiting[0]], seat=0, choices=(), card=None): match for match in asking}
    return [*asking[:count], *kinds.values()]


@contextmanager
def refused(kind, code, message):
    with pytest.raises(kind) as caught:
        yield caught
    found = caught.value.code, str(caught.value)
    assert found == (code, message), found
