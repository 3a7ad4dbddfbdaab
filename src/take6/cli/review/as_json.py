"""A review as JSON."""

from take6.analysis import Decision, OptionValue, Review
from take6.cli.review.progress import decisions_with_progress
from take6.records import move_to_json


def review_to_json(review: Review) -> dict[str, object]:
    decisions = [decision for _, decision in decisions_with_progress(review)]
    return {
        "decisions": list(map(_decision, decisions)),
        "traps": [trap._asdict() for trap in review.traps()],
        "fortunes": [
            {"deal": deal, "seat": seat, "finished": review.is_over(deal), **breakdown._asdict()}
            for (deal, seat), breakdown in review.breakdowns(decisions).items()
        ],
    }


def _decision(decision: Decision) -> dict[str, object]:
    return {
        "deal": decision.deal,
        "index": decision.index,
        "move": move_to_json(decision.move),
        "options": list(map(_option, decision.options)),
        "loss": decision.loss,
        "mistake": decision.mistake,
        "reason": decision.reason,
    }


def _option(option: OptionValue) -> dict[str, object]:
    return {
        "move": move_to_json(option.move),
        "bullheads": option.bullheads,
        "rivals": option.rivals,
        "later": option.later,
        "this_turn": option.this_turn,
        "sixth": option.sixth,
        "sixth_row": option.sixth_row,
        "too_low": option.too_low,
    }
