"""The review of a match, one decision at a time and with its progress shown."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from take6 import analysis
from take6.analysis import Decision, DecisionPoint, ScoreBreakdown, Trap
from take6.cli.waiting import compiler_notice, status
from take6.rules import Match, Seat, Take6Error, View

MOST_DECISIONS = 10_000


class Reviewing:
    def __init__(self, match: Match, *, seat: Seat | None, deal: int | None, seed: int, effort: float) -> None:
        """`deal` counts from 1. Raises `Take6Error` for a seat or a deal that the match lacks, or for too much work."""
        self.match, self._seed, self._effort = match, seed, effort
        self._seat, self._deal = match.view(seat).seat, None if deal is None else deal - 1
        self._deals = match.deals
        if deal is not None and not 1 <= deal <= len(self._deals):
            raise Take6Error("no_such_deal", f"There is no deal {deal!r:.40}: the deals are 1 to {len(self._deals)}")
        self.count = sum(1 for _ in islice(self._decision_points(), MOST_DECISIONS + 1))
        if self.count > MOST_DECISIONS:
            message = f"A review has at most {MOST_DECISIONS:,} decisions: choose some with --seat or --deal"
            raise Take6Error("too_many_decisions", message)
        self.traps: list[Trap] = [
            trap
            for trap in analysis.traps(match)
            if self._deal in (None, trap.deal) and self._seat in (None, trap.setter, trap.victim)
        ]

    def decisions(self) -> Iterator[tuple[View, Decision]]:
        """Each with what its player knew."""
        if self.count:
            with status("Getting ready"), compiler_notice():
                analysis.prepare()
        for number, point in enumerate(self._decision_points(), 1):
            with status(f"Reviewing decision {number:,} of {self.count:,}"):
                decision = analysis.review(point, seed=self._seed, effort=self._effort)
            yield point.view, decision

    def is_over(self, deal: int) -> bool:
        return self._deals[deal].scores is not None

    def breakdowns(self, decisions: Iterable[Decision]) -> dict[tuple[int, Seat], ScoreBreakdown]:
        """By deal and seat, from all the decisions of one deal or more."""
        grouped = defaultdict(list)
        for decision in decisions:
            grouped[decision.deal, decision.move.seat].append(decision)
        return {
            (deal, seat): analysis.score_breakdown(own, scores[seat] if (scores := self._deals[deal].scores) else None)
            for (deal, seat), own in sorted(grouped.items())
        }

    def _decision_points(self) -> Iterator[DecisionPoint]:
        return analysis.decision_points(self.match, seat=self._seat, deal=self._deal)
