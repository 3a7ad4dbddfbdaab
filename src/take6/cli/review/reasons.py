"""Moves, risks and the reasons for mistakes, in words."""

from take6.analysis import Decision, OptionValue
from take6.cli.text.moves import label
from take6.rules import Play


def reason(decision: Decision) -> str:
    """Why a mistake was one, from the figures of the move and of the best option."""
    made, best = decision.made, decision.best
    ours, other = label(made.move), label(best.move)
    if decision.reason == "later":
        later = [f"{option.later:.1f}" for option in (made, best)]
        sentence = f"{ours} left {later[0]} bullheads to expect after this turn; {other} left {later[1]}"
    elif decision.reason == "dearer":
        sentence = (
            f"{ours} cost {made.this_turn:.1f} bullheads in this turn on average; {other} cost {best.this_turn:.1f}"
        )
    else:
        sentence = f"{ours} {_risk(made)}; {other} {_risk(best)}"
    return f"{sentence[0].upper()}{sentence[1:]}."


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def _risk(option: OptionValue) -> str:
    one_card = isinstance(option.move, Play) and len(option.move.cards) == 1
    risks = []
    if option.sixth_row is not None:
        what = "being the sixth card" if one_card else "placing a sixth card"
        risks.append((option.sixth, f"{what} (likeliest on row {option.sixth_row + 1})"))
    if option.too_low:
        risks.append((option.too_low, "fitting no row" if one_card else "a card that fits no row"))
    if not risks:
        return "was safe"
    chances = " and ".join(f"{_a_chance(chance)} of {what}" for chance, what in sorted(risks, reverse=True))
    return f"had {chances}, for {option.this_turn:.1f} bullheads on average"


def _a_chance(chance: float) -> str:
    figure = percent(chance)
    return f"{'an' if figure.startswith(('8', '11%', '18%')) else 'a'} {figure} chance"
