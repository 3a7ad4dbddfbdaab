"""What is worked out in the pool's processes. A record travels as its bytes, and each process reads it once."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from take6 import analysis
from take6.analysis import Decision, DecisionPoint, decision_points, evaluate_options, review
from take6.records import RecordError, parse_record
from take6.rules import Match, Seat, View
from take6.server.protocol.study import OptionValue, StudyError, Verdict
from take6.server.study.positions import position_of
from take6.server.study.replays import replay_of


def replay(record: bytes, deal: int) -> str:
    return replay_of(_match(record, deal), deal).model_dump_json()


def survey(record: bytes, deal: int, seat: Seat) -> tuple[int, int]:
    """The number of the seat's decisions in the deal, and its score."""
    match = _match(record, deal)
    _check(seat, len(match.players), "seat")
    if (scores := match.deals[deal].scores) is None:
        raise StudyError("unfinished", "A deal has no review until it is over")
    return len(_decision_points(record, deal, seat)), scores[seat]


def judge(record: bytes, deal: int, seat: Seat, number: int) -> tuple[Decision, str]:
    """One of those decisions, and its verdict as the page gets it."""
    point = _decision_points(record, deal, seat)[number]
    decision = review(point)
    options = _best_first(dict.fromkeys([decision.best, *decision.options]))
    made = [option.picks for option in options].index(decision.move.picks)
    verdict = Verdict(position=position_of(point.view), options=options, made=made, mistake=decision.reason)
    return decision, verdict.model_dump_json()


def advise(view: View) -> list[OptionValue]:
    return _best_first(evaluate_options(view))


def _match(record: bytes, deal: int) -> Match:
    try:
        match = _parsed(record)
    except RecordError as error:
        raise StudyError("bad_record", str(error)) from None
    _check(deal, len(match.deals), "deal")
    return match


_parsed = lru_cache(maxsize=4)(parse_record)


@lru_cache(maxsize=20)
def _decision_points(record: bytes, deal: int, seat: Seat) -> list[DecisionPoint]:
    return list(decision_points(_parsed(record), seat=seat, deal=deal))


def _check(number: int, count: int, name: str) -> None:
    if number >= count:
        raise StudyError("bad_record", f"There is no {name} {number}: this record's are 0 to {count - 1}")


def _best_first(options: Iterable[analysis.OptionValue]) -> list[OptionValue]:
    return [
        OptionValue(
            picks=option.move.picks,
            bullheads=round(option.bullheads, 3),
            later=round(option.later, 3),
            this_turn=round(option.this_turn, 3),
            sixth=round(option.sixth, 4),
            sixth_row=option.sixth_row,
            too_low=round(option.too_low, 4),
        )
        for option in sorted(options, key=attrgetter("bullheads"))
    ]
