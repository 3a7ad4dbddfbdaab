"""Lessons and chances, in words. The page has its own, in each of its languages."""

from take6.analysis import Lesson, OptionValue
from take6.cli.text.moves import imperative, label
from take6.cli.text.style import counted
from take6.rules import Rules, traits_of

_NEGLIGIBLE = 0.15
_WAYS = {"sixth": "as a sixth card", "too_low": "by fitting no row", "left_in_hand": "by being left in your hand"}


def lesson_in_words(rules: Rules, lesson: Lesson, worse: OptionValue, better: OptionValue) -> str:
    card, one, other = lesson.card, label(worse.move), label(better.move)
    how = f"as the sixth card of row {lesson.row + 1}" if lesson.row is not None else _WAYS.get(lesson.way or "")
    is_whole = worse.solved and round(lesson.cost, 6) % 1 == 0
    cost = (
        f"{counted(round(lesson.cost), 'bullhead')} with best play"
        if is_whole
        else f"{lesson.cost:.1f} bullheads on average"
    )
    if how and lesson.code != "wait":
        cost += f", {how}" if is_whole else f", mostly {how}"
    instead = f"{lesson.instead:.1f}" if lesson.instead >= _NEGLIGIBLE else "next to nothing"
    known = worse.sure_cost and len(worse.move.picks) == 1
    keeping = ", to keep or to pile" if traits_of(rules).keeps_cards else ""
    now = f"takes a row of {counted(worse.sure_cost or 0, 'bullhead')}{keeping}" if known else f"costs you {cost}"
    comparison = f"Played now, it {now}. If you {imperative(better.move)} instead, the {card} costs {instead}."
    match lesson.code:
        case "sixth_card" | "too_low":
            return f"Hold the {card}. {comparison}"
        case "wait":
            return f"Wait with the {card}: row {(lesson.row or 0) + 1} is full, and may be taken first. {comparison}"
        case "play_now":
            state = "is safe" if better.sure_cost == 0 else f"costs {instead}"
            return f"Play the {card} now, while it {state}. Held, it costs you {cost}."
        case "take_now":
            return f"Play the {card} now, though it isn't safe: expect it to cost {instead}. Held, it costs you {cost}."
        case "other_card":
            return f"Think of your {card}. After {one}, the {card} costs you {cost}. After {other}, it costs {instead}."
        case "cards_left":
            return (
                f"Mind what is left in your hand. After {one}, the cards left in it at the end cost you {cost}. "
                f"After {other}, they cost {instead}."
            )
        case "dear_row" | "dear_order":
            dear, cheap = counted(round(lesson.cost), "bullhead"), round(lesson.instead) or "none"
            return f"{one[0].upper()}{one[1:]} takes {dear}, and {other} takes {cheap}."
        case "keep_it":
            return (
                f"Keep the {card}. In your pile it costs you {round(lesson.cost)}. Kept, expect it to cost {instead}."
            )
        case "pile_it":
            return f"Don't keep the {card}. In your pile it costs you {round(lesson.instead)}. Kept, it costs {cost}."
        case "costly_pick":
            return (
                f"The {card} is hard to get rid of: it costs {cost}. The {better.move.picks[0]} would cost {instead}."
            )
        case "unclear":
            return f"No one card explains it, but {other} costs fewer bullheads over the rest of the deal."


def chance_in_words(chance: float, option: OptionValue) -> str:
    """Only what the rules guarantee reads as 0% or 100%."""
    if option.sure_cost is not None:
        return f"{chance:.0%}"
    return "<1%" if chance < 0.005 else ">99%" if chance > 0.995 else f"{chance:.0%}"
