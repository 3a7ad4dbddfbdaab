"""The analysis, in the page's shapes. It is imported where it runs, so that the server starts without Numba."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

from take6.rules import Match, Seat, View
from take6.server.protocol.study import Split, Verdict, Worth
from take6.server.study.positions import position_of

if TYPE_CHECKING:
    from take6.analysis import Decision, Occasion, Option


class Review:
    """One seat's deal, a decision at a time, so that many can take turns."""

    def __init__(self, match: Match, deal: int, seat: Seat) -> None:
        from take6.analysis import occasions

        self.occasions = list(occasions(match, seat=seat, deal=deal))
        self._scores, self._seat = match.deals[deal].scores, seat
        self._decisions: list[Decision] = []

    def judge(self, occasion: Occasion) -> Verdict:
        from take6.analysis import review

        decision = review(occasion)
        self._decisions.append(decision)
        options = _best_first(dict.fromkeys([decision.best, *decision.options]))
        made = [option.picks for option in options].index(decision.move.picks)
        return Verdict(position=position_of(occasion.view), options=options, made=made, mistake=decision.reason)

    def split(self) -> Split:
        from take6.analysis import fortune

        assert self._scores is not None
        return Split(**fortune(self._decisions, self._scores[self._seat])._asdict())


def advise(view: View) -> list[Worth]:
    from take6.analysis import assess

    return _best_first(assess(view))


def _best_first(options: Iterable[Option]) -> list[Worth]:
    return [
        Worth(
            picks=option.move.picks,
            bullheads=round(option.bullheads, 3),
            this_turn=round(option.this_turn, 3),
            sixth=round(option.sixth, 4),
            sixth_row=option.sixth_row,
            too_low=round(option.too_low, 4),
        )
        for option in sorted(options, key=attrgetter("bullheads"))
    ]
