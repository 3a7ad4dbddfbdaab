"""Decisions as compact JSON, for stored reviews and mined puzzles."""

import json
from collections.abc import Iterable
from dataclasses import astuple, fields
from typing import Any

from take6.analysis.lessons import Lesson
from take6.analysis.options import OptionValue, Solved
from take6.analysis.verdicts import Decision
from take6.records import move_from_json, move_to_json

VERSION = 1
"""Of the analysis. Raise it when this format changes, or when verdicts or accuracy change enough to matter: a server
then reviews its stored matches again.
"""
_DECIMALS = 3
_FIGURES = [field.name for field in fields(OptionValue) if field.name not in ("move", "solved")]


def dump_decisions(decisions: Iterable[Decision]) -> str:
    """Without what each card costs, which only the lesson needed."""
    rounded = json.loads(
        json.dumps(list(map(_dumped, decisions))), parse_float=lambda text: round(float(text), _DECIMALS)
    )
    return json.dumps(rounded, separators=(",", ":"))


def load_decisions(text: str) -> list[Decision]:
    return list(map(_loaded, json.loads(text)))


def _dumped(decision: Decision) -> dict[str, object]:
    return {
        "place": (decision.deal, decision.index, decision.turn, decision.taken),
        "options": [
            (
                move_to_json(option.move),
                option.solved and option.solved.payoff,
                *(getattr(option, name) for name in _FIGURES),
            )
            for option in decision.options
        ],
        "made": decision.options.index(decision.made),
        "best": decision.options.index(decision.best),
        "reason": decision.reason,
        "lesson": decision.lesson and astuple(decision.lesson),
    }


def _loaded(stored: dict[str, Any]) -> Decision:
    options = tuple(
        OptionValue(
            move_from_json(move),
            **dict(zip(_FIGURES, figures, strict=True)),
            solved=None if payoff is None else Solved(payoff, ()),
        )
        for move, payoff, *figures in stored["options"]
    )
    (deal, index, turn, taken), lesson = stored["place"], stored["lesson"] and Lesson(*stored["lesson"])
    made, best = options[stored["made"]], options[stored["best"]]
    return Decision(deal, index, turn, taken, options, made, best, lesson is not None, stored["reason"], lesson)
