"""A review for people, line by line as it is worked out."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from take6.analysis import BIG_MISTAKE, MISTAKE, Accuracy, Decision, Review, ScoreBreakdown, Trap
from take6.analysis.review import by_deal_and_seat
from take6.cli.review.progress import decisions_with_progress
from take6.cli.text.lessons import lesson_in_words
from take6.cli.text.moves import label
from take6.cli.text.style import alarm, cards, counted, heading, padded, rows, width, wrapped
from take6.rules import View

_OPTIONS_SHOWN = 10
_DETAIL = " " * 6
_PARTS = {
    "before": "taken before the first choice",
    "par": "what a good player takes in a deal like this",
    "hand": "luck with the cards dealt",
    "choices": "lost by weaker choices",
    "table": "luck with what the others played",
}


def report(review: Review, names: Sequence[str]) -> Iterator[str]:
    if not review.points:
        yield "There is nothing to review: no move was a player's own choice."
        return
    yield "Figures are the bullheads to expect from a move to the end of its deal."
    traps = review.traps()
    columns, mistakes, lost = max(*map(width, names), len("player")), 0, 0.0
    for deal, judged in groupby(decisions_with_progress(review), key=lambda pair: pair[1].deal):
        yield ""
        yield heading(f"Deal {deal + 1}")
        yield f"   turn  {padded('player', columns)}  {padded('move', 12)}  expect  loss  best"
        decisions = []
        for view, decision in judged:
            decisions.append(decision)
            mistakes, lost = mistakes + decision.mistake, lost + decision.loss
            yield _line(decision, padded(names[decision.move.seat], columns))
            if decision.mistake:
                yield from _mistake(view, decision)
        yield from _traps([trap for trap in traps if trap.deal == deal], names)
        for (_, seat), own in by_deal_and_seat(decisions).items():
            yield from _breakdown(review.breakdown(deal, seat, own), names[seat], over=review.is_over(deal))
            accuracy = max(Accuracy.of(own).value or 0, 0)
            yield f"    Accuracy: {accuracy:.0f}. Random choices get 0, and the best ones 100."
    yield ""
    judged_in_all = counted(len(review.points), "decision")
    yield f"{counted(mistakes, 'mistake')} in {judged_in_all}. All choices together lost {lost:.1f} bullheads."
    yield f"A mistake clearly loses {MISTAKE:g} bullhead or more, even after what it costs the others."
    yield f"A big one loses {BIG_MISTAKE:g} or more."


def _line(decision: Decision, name: str) -> str:
    turn = "draft" if decision.turn < 0 else decision.turn + 1
    line = f"  {turn:>5}  {name}  {padded(label(decision.move), 12)}  {decision.made.bullheads:6.1f}"
    if round(decision.loss, 1):
        line += f"  {decision.loss:4.1f}  {label(decision.best.move)}"
    if decision.mistake:
        line += f"  {alarm('Big mistake' if decision.loss >= BIG_MISTAKE else 'Mistake')}"
    line += "  (exact)" * decision.exact
    winning = [option for option in decision.options if option.wins]
    if winning and decision.made not in winning:
        return f"{line}  ({label(winning[0].move)} would have won the match)"
    return line + "  (wins the match)" * (0 < len(winning) < len(decision.options))


def _mistake(view: View, decision: Decision) -> Iterator[str]:
    assert decision.lesson is not None
    yield from wrapped(lesson_in_words(view.rules, decision.lesson, decision.made, decision.best).split(" "), _DETAIL)
    if view.rows:
        yield f"{_DETAIL}Rows: {rows(view.rows)}"
        yield from wrapped(["Still out:", *map(str, view.unseen)] if view.unseen else [], _DETAIL)
    ranked = sorted(decision.options, key=attrgetter("bullheads"))
    shown = [f"{label(option.move)} ({option.bullheads:.1f})" for option in ranked[:_OPTIONS_SHOWN]]
    rest = [f"and {len(ranked) - len(shown)} more"] if len(ranked) > len(shown) else []
    yield from wrapped(["Options:", *shown, *rest], _DETAIL)


def _traps(traps: Sequence[Trap], names: Sequence[str]) -> Iterator[str]:
    if traps:
        yield ""
        yield f"  {heading('Traps')}"
    for trap in traps:
        yield (
            f"    Turn {trap.turn + 1}: {names[trap.setter]} filled row {trap.row + 1} with {cards(trap.bait)}, and "
            f"{names[trap.victim]} took {counted(trap.bullheads, 'bullhead')} with {cards(trap.card)}"
        )


def _breakdown(breakdown: ScoreBreakdown, name: str, *, over: bool) -> Iterator[str]:
    yield ""
    yield f"  {heading('Skill and luck:')} {name}"
    for part, figure in breakdown._asdict().items():
        if figure or part != "before":
            yield f"    {figure:{'z' if part in ('before', 'par') else '+z'}6.1f}  {_PARTS[part]}"
    yield f"    {sum(breakdown):z6.1f}  {'bullheads taken' if over else 'bullheads to expect: the deal is unfinished'}"
