"""Compares what players were promised with the stored log, the records, their histories and the stored reviews."""

import zlib
from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import select

from take6.analysis import Accuracy
from take6.analysis.decision_points import decision_points
from take6.analysis.stored import load_decisions
from take6.records import parse_record
from take6.rooms.evolve import evolve
from take6.rooms.facts import Finished, Moved, Reviewed, Started
from take6.rooms.state import Room
from take6.storage import schema


class Receipt(NamedTuple):
    """An answer, and the time of its first pong without a refusal. The servers run on the same clock."""

    picks: tuple
    at: float


class _Made(NamedTuple):
    """A move as the record has it, with the time of its fact."""

    picks: tuple
    auto: bool
    at: float


def audit_moves(code, log, receipts, record_of):
    """Counts the matches and the time-outs, and what became of each answer. `receipts` are by seat and prompt."""
    room, counts, recorded = Room(code), Counter(), defaultdict(list)
    moves = []
    for entry in log:
        match entry.fact:
            case Started():
                moves = []
                counts.update(matches=1, unfinished=1)
            case Moved(seat=seat, auto=auto):
                prompt, timer = room.game.prompt_id(seat), room.settings.timer
                moves.append((seat, prompt, entry.at))
                if auto and room.game.attended(seat):
                    is_due = timer is not None and entry.at >= log[prompt - 1].at + timer
                    counts["time-outs" if is_due else "early time-outs"] += 1
                counts["stand-ins' moves"] += auto and seat in room.game.away
            case Finished(record_id=record_id):
                counts["unfinished"] -= 1
                filed = [move for deal in parse_record(record_of(record_id)).deals for move in deal.moves]
                for seat in range(len(room.game.seats)):
                    prompts = [(prompt, at) for mover, prompt, at in moves if mover == seat]
                    for (prompt, at), move in zip(prompts, (move for move in filed if move.seat == seat), strict=True):
                        recorded[seat, prompt].append(_Made(tuple(sorted(move.picks)), move.auto, at))
        room = evolve(room, entry)
    counts.update(_fate(receipt, recorded[answered]) for answered, receipt in receipts.items())
    counts["doubled"] = sum(len(made) > 1 for made in recorded.values())
    return counts


def _fate(receipt, made):
    """A pong means that the prompt had its move by then: this answer, or a time-out's or a stand-in's that came first.

    A move of a later time only fills the gap that a lost answer left.
    """
    in_time = [move for move in made if move.at <= receipt.at]
    if any(move.picks == receipt.picks and not move.auto for move in in_time):
        return "acknowledged"
    return "late answers" if any(move.auto for move in in_time) else "lost"


def audit_history(log, listed):
    """`listed` has the ids in the history of someone who played all of this room's matches, and no others."""
    finished, listed = _ids(log, Finished), Counter(listed)
    missing, extra = finished - listed, listed - finished
    return Counter({"in histories": listed.total(), "not listed": missing.total(), "wrongly listed": extra.total()})


def audit_reviews(log, connection):
    """Counts the reviews that are done, those that wait, and what is wrong with them."""
    counts = Counter({"counted twice": sum(times > 1 for times in _ids(log, Reviewed).values())})
    told = {fact.record_id: dict(fact.performances) for fact, _ in log if isinstance(fact, Reviewed)}
    for match in _ids(log, Finished):
        if any(row.waiting_since is not None for row in _rows(connection, schema.review_queue, match=match)):
            counts["reviews waiting"] += 1
        else:
            counts["reviews done" if _is_whole(connection, match, told.get(match, {})) else "broken reviews"] += 1
    return counts


def _is_whole(connection, match, told):
    """Each person's choices all have their verdicts, from which their sums, mistakes and the room's figures follow."""
    (filed,), people = _rows(connection, schema.matches, id=match), _rows(connection, schema.participants, match=match)
    points = list(decision_points(parse_record(filed.record)))
    if not people or len(told) != len(people):
        return False
    for person in people:
        deals = sorted(_rows(connection, schema.reviews, match=match, seat=person.seat), key=lambda row: row.deal)
        decisions = [each for row in deals for each in load_decisions(zlib.decompress(row.decisions).decode())]
        choices = [(point.deal, point.place, point.move) for point in points if point.move.seat == person.seat]
        mistakes = _rows(connection, schema.mistakes, match=match, key=person.key)
        sums = Accuracy.of(decisions)[:3]
        if (
            [(each.deal, each.index, each.move) for each in decisions] != choices
            or {(row.deal, row.move) for row in mistakes} != {(d.deal, d.index) for d in decisions if d.mistake}
            or not _has_sums(person, sums)
            or not _has_sums(told.get(person.key), sums)
        ):
            return False
    return True


def _has_sums(figures, sums):
    if figures is None or figures.choices is None:
        return False
    found = figures.choices, figures.lost, figures.at_stake
    return all(abs(one - other) < 1e-6 for one, other in zip(found, sums, strict=True))


def _ids(log, kind):
    return Counter(fact.record_id for fact, _ in log if isinstance(fact, kind))


def _rows(connection, table, **where):
    return connection.execute(select(table).filter_by(**where)).all()
