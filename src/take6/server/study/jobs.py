"""The jobs that run in worker processes. A record is sent as its bytes, and each process parses it once."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from operator import attrgetter

from take6 import analysis
from take6.analysis import Decision
from take6.analysis.examples import typical_example
from take6.analysis.performance import Performance, performance_of
from take6.analysis.stored import load_decisions
from take6.records import RecordError, parse_record
from take6.rules import Match, Seat, View
from take6.server.protocol.study import (
    Advice,
    Examples,
    Lesson,
    OptionValue,
    RecordFault,
    ReviewBegan,
    ScoreBreakdown,
    StudyError,
    Verdict,
)
from take6.server.study.positions import position_of
from take6.server.study.replays import examples_of, replay_of


def replay(record: bytes, deal: int) -> str:
    return replay_of(_match(record, deal), deal).model_dump_json()


def count_decisions(record: bytes, deal: int, seat: Seat) -> int:
    return len(_review(record, deal, seat).points)


def estimate(record: bytes, deal: int, seat: Seat, number: int) -> str:
    point = _review(record, deal, seat).points[number]
    ranked = _best_first(analysis.estimate_options(point.view))
    made = [option.move for option in ranked].index(point.move)
    loss, position = ranked[made].bullheads - ranked[0].bullheads, position_of(point.view)
    return Verdict(
        options=_shown(ranked), method="estimate", number=number, position=position, made=made, loss=loss
    ).model_dump_json()


def decision(record: bytes, deal: int, seat: Seat, number: int) -> Decision:
    return replace(_review(record, deal, seat).decision(number), costs=None)


def verdict(record: bytes, deal: int, seat: Seat, number: int) -> tuple[Decision, str]:
    """One of those decisions, and the same as the page gets it."""
    judged = decision(record, deal, seat, number)
    return judged, verdict_of(_review(record, deal, seat).points[number].view, judged, number).model_dump_json()


def stored_review(record: bytes, deal: int, seat: Seat, stored: str, hinted: Collection[int]) -> str:
    """All the lines of a review at once."""
    points, decisions = _review(record, deal, seat).points, load_decisions(stored)
    verdicts = (verdict_of(points[number].view, judged, number) for number, judged in enumerate(decisions))
    lines = [line.model_dump_json() for line in (ReviewBegan(decisions=len(decisions)), *verdicts)]
    return "\n".join([*lines, breakdown(record, deal, seat, decisions, hinted), ""])


def examples_in_review(record: bytes, deal: int, seat: Seat, number: int, stored: str | None) -> Examples:
    review = _review(record, deal, seat)
    _check(number, len(review.points), "decision")
    return examples_for(
        review.points[number].view, load_decisions(stored)[number] if stored else review.decision(number)
    )


def examples_for(view: View, judged: Decision) -> Examples:
    return examples_of(typical_example(view, (judged.made, judged.best), judged.lesson), judged.move.seat)


def breakdown(record: bytes, deal: int, seat: Seat, decisions: list[Decision], hinted: Collection[int]) -> str:
    """`hinted` has the places of the moves that accuracy leaves out."""
    parts = _review(record, deal, seat).breakdown(deal, seat, decisions)
    accuracy = analysis.Accuracy.of(judged for judged in decisions if judged.index not in hinted)
    return ScoreBreakdown(**parts._asdict(), accuracy=accuracy.value, at_stake=accuracy.at_stake).model_dump_json()


def performance(record: bytes, deals: Iterable[str], counted: Collection[tuple[int, int]]) -> Performance:
    return performance_of(_parsed(record), [judged for stored in deals for judged in load_decisions(stored)], counted)


def verdict_of(view: View, judged: Decision, number: int) -> Verdict:
    ranked = _best_first([judged.best, *judged.options])
    return Verdict(
        options=_shown(ranked),
        method="exact" if judged.exact else "sampled",
        lesson=_lesson(judged.lesson, ranked.index(judged.made), ranked.index(judged.best)),
        number=number,
        position=position_of(view),
        made=ranked.index(judged.made),
        loss=judged.loss,
        grade=("big_mistake" if judged.loss >= analysis.BIG_MISTAKE else "mistake") if judged.mistake else None,
    )


def advise(view: View, prompt: int, compiled: bool) -> Advice:
    if not compiled:
        return Advice(prompt=prompt, options=_shown(_best_first(analysis.estimate_options(view))), method="estimate")
    options, best, tempting, lesson = analysis.advise(view)
    ranked = _best_first([best, *options])
    told = _lesson(lesson, ranked.index(tempting or best), ranked.index(best))
    return Advice(prompt=prompt, options=_shown(ranked), method="exact" if best.solved else "sampled", lesson=told)


def examples_in_advice(view: View) -> Examples:
    _, best, tempting, lesson = analysis.advise(view)
    return examples_of(typical_example(view, (tempting or best, best), lesson), best.move.seat)


def _match(record: bytes, deal: int) -> Match:
    try:
        match = _parsed(record)
    except RecordError as error:
        raise StudyError("bad_record", str(error), _fault(error)) from None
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


def _best_first(options: Sequence[analysis.OptionValue]) -> list[analysis.OptionValue]:
    """By bullheads, after the one that is best for the match. Among equals, an earlier one stays ahead."""
    return list(dict.fromkeys([analysis.recommended(options), *sorted(options, key=attrgetter("bullheads"))]))


def _shown(options: Iterable[analysis.OptionValue]) -> list[OptionValue]:
    return [
        OptionValue(
            picks=option.move.picks,
            bullheads=round(option.bullheads, 3),
            sixth=round(option.sixth, 4),
            sixth_row=option.sixth_row,
            too_low=round(option.too_low, 4),
            risk=round(option.risk, 4),
            sure_cost=option.sure_cost,
            wins=option.wins,
        )
        for option in options
    ]


def _lesson(lesson: analysis.Lesson | None, worse: int, better: int) -> Lesson | None:
    return Lesson(worse=worse, better=better, **asdict(lesson)) if lesson else None


def _fault(error: RecordError) -> RecordFault:
    deal, move = (place if isinstance(place := error.params.get(part), int) else None for part in ("deal", "move"))
    if error.code in ("empty", "encoding", "not_json", "too_deep", "unknown_format"):
        return RecordFault(kind="not_a_record", deal=None, move=None)
    return RecordFault(kind="newer" if error.code == "newer_format" else "contents", deal=deal, move=move)
