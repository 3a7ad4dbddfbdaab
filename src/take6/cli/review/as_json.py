"""A review as JSON."""

from take6.analysis import Accuracy, Decision, OptionValue, Review
from take6.analysis.review import by_deal_and_seat
from take6.cli.review.progress import decisions_with_progress
from take6.records import move_to_json
from take6.rules import View


def review_to_json(review: Review) -> dict[str, object]:
    judged = [(decision, _decision(review, view, decision)) for view, decision in decisions_with_progress(review)]
    decisions = [decision for decision, _ in judged]
    grouped = by_deal_and_seat(decisions)
    return {
        "decisions": [as_json for _, as_json in judged],
        "traps": [trap._asdict() for trap in review.traps()],
        "fortunes": [
            {
                "deal": deal,
                "seat": seat,
                "finished": review.is_over(deal),
                **breakdown._asdict(),
                "accuracy": Accuracy.of(grouped[deal, seat]).value,
            }
            for (deal, seat), breakdown in review.breakdowns(decisions).items()
        ],
    }


def _decision(review: Review, view: View, decision: Decision) -> dict[str, object]:
    options, lesson = list(map(_option, decision.options)), decision.lesson
    if view.prompt and view.prompt.kind == "play":
        options = [
            option | {"by_card": costs} for option, costs in zip(options, review.by_card(view, decision), strict=True)
        ]
    return {
        "deal": decision.deal,
        "index": decision.index,
        "move": move_to_json(decision.move),
        "options": options,
        "loss": decision.loss,
        "mistake": decision.mistake,
        "reason": decision.reason,
        "lesson": lesson and lesson.code,
        "card": lesson and lesson.card,
        "exact": decision.exact,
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
        "sure_cost": option.sure_cost,
    }
