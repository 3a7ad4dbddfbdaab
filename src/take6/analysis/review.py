"""The review of a match: its decisions, its traps, and each score split into skill and luck."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice

from take6.analysis.breakdown import ScoreBreakdown, score_breakdown
from take6.analysis.card_costs import by_card, card_costs
from take6.analysis.decision_points import decision_points
from take6.analysis.traps import Trap, traps
from take6.analysis.verdicts import Decision, judge
from take6.rules import Card, Match, Seat, Take6Error, View

MOST_DECISIONS = 10_000


class Review:
    """Judging is slow, so the caller asks for one decision at a time, and can show each as it comes."""

    def __init__(
        self, match: Match, *, seat: Seat | None = None, deal: int | None = None, seed: int = 0, effort: float = 1.0
    ) -> None:
        """Of one seat and one deal, both counted from 0, or of all. Raises `Take6Error` if that is too much work."""
        self._match, self._seat, self._deal, self._seed, self._effort = match, seat, deal, seed, effort
        self._scores = [played.scores for played in match.deals]
        self.points = list(islice(decision_points(match, seat=seat, deal=deal), MOST_DECISIONS + 1))
        if len(self.points) > MOST_DECISIONS:
            raise Take6Error("too_many_decisions", f"A review has at most {MOST_DECISIONS:,} decisions")

    def decision(self, number: int) -> Decision:
        """The verdict on that one of the `points`."""
        return judge(self.points[number], seed=self._seed, effort=self._effort)

    def by_card(self, view: View, decision: Decision) -> list[dict[Card, float]]:
        """For each option of a play. A mistake and its best option have the figures that its lesson rests on."""
        costs = card_costs(view, decision.options, seed=self._seed, effort=self._effort)
        sources = {option.move: (costs, number) for number, option in enumerate(decision.options)}
        if decision.costs:
            sources |= {decision.move: (decision.costs, 0), decision.best.move: (decision.costs, 1)}
        return [by_card(view, option, *sources[option.move]) for option in decision.options]

    def is_over(self, deal: int) -> bool:
        return self._scores[deal] is not None

    def traps(self) -> list[Trap]:
        """Those that the seat set or walked into."""
        return [
            trap
            for trap in traps(self._match)
            if self._deal in (None, trap.deal) and self._seat in (None, trap.setter, trap.victim)
        ]

    def breakdown(self, deal: int, seat: Seat, decisions: Iterable[Decision]) -> ScoreBreakdown:
        """From all of that seat's decisions in that deal."""
        scores = self._scores[deal]
        return score_breakdown(list(decisions), scores[seat] if scores else None)

    def breakdowns(self, decisions: Iterable[Decision]) -> dict[tuple[int, Seat], ScoreBreakdown]:
        """By deal and seat, from all the decisions of one deal or more."""
        return {key: self.breakdown(*key, own) for key, own in by_deal_and_seat(decisions).items()}


def by_deal_and_seat(decisions: Iterable[Decision]) -> dict[tuple[int, Seat], list[Decision]]:
    grouped = defaultdict(list)
    for decision in decisions:
        grouped[decision.deal, decision.move.seat].append(decision)
    return dict(sorted(grouped.items()))
