"""Compares what players were promised with the stored log and the records."""

from collections import Counter, defaultdict

from take6.records import parse_record
from take6.rooms.evolve import evolve
from take6.rooms.facts import Finished, Moved, Started
from take6.rooms.state import Room


def audit(code, log, acknowledged, record_of):
    """Counts the matches, the unfinished ones, the acknowledged moves, and those not in a record exactly once."""
    room, counts, recorded = Room(code), Counter(acknowledged=len(acknowledged)), defaultdict(list)
    moves = []
    for entry in log:
        match entry.fact:
            case Started():
                moves = []
                counts.update(matches=1, unfinished=1)
            case Moved(seat=seat, picks=picks):
                moves.append((seat, room.game.prompt_id(seat), tuple(sorted(picks))))
            case Finished(record_id=record_id):
                counts["unfinished"] -= 1
                filed = [move for deal in parse_record(record_of(record_id)).deals for move in deal.moves]
                for seat in range(len(room.game.seats)):
                    prompts = [prompt for mover, prompt, _ in moves if mover == seat]
                    for prompt, move in zip(prompts, (move for move in filed if move.seat == seat), strict=True):
                        recorded[seat, prompt].append(tuple(sorted(move.picks)))
        room = evolve(room, entry)
    counts["lost"] = sum(picks not in recorded[answered] for answered, picks in acknowledged.items())
    counts["doubled"] = sum(len(made) > 1 for made in recorded.values())
    return counts
