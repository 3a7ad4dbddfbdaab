"""The jobs that run in worker processes. A record is sent as its bytes, and each process parses it once."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from take6 import analysis
from take6.analysis import Decision, evaluate_options
from take6.records import RecordError, parse_record
from take6.rules import Match, Seat, View
from take6.server.protocol.study import OptionValue, ScoreBreakdown, StudyError, Verdict
from take6.server.study.positions import position_of
from take6.server.study.replays import replay_of


def replay(record: bytes, deal: int) -> str:
    return replay_of(_match(record, deal), deal).model_dump_json()


def count_decisions(record: bytes, deal: int, seat: Seat) -> int:
    return len(_review(record, deal, seat).points)


def verdict(record: bytes, deal: int, seat: Seat, number: int) -> tuple[Decision, str]:
    """One of those decisions, and the same as the page gets it."""
    review = _review(record, deal, seat)
    decision, position = review.decision(number), position_of(review.points[number].view)
    options = _best_first(dict.fromkeys([decision.best, *decision.options]))
    made = [option.picks for option in options].index(decision.move.picks)
    return decision, Verdict(position=position, options=options, made=made, mistake=decision.reason).model_dump_json()


def breakdown(record: bytes, deal: int, seat: Seat, decisions: list[Decision]) -> str:
    return ScoreBreakdown(**_review(record, deal, seat).breakdown(deal, seat, decisions)._asdict()).model_dump_json()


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
def _review(record: bytes, deal: int, seat: Seat) -> analysis.Review:
    match = _match(record, deal)
    _check(seat, len(match.players), "seat")
    review = analysis.Review(match, seat=seat, deal=deal)
    if not review.is_over(deal):
        raise StudyError("unfinished", "A deal has no review until it is over")
    return review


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
