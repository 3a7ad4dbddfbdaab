"""`master` plays a daily deal in the player's seat, against the same bots."""

from random import Random

from take6.bots import built_in
from take6.records import format_record, parse_record
from take6.rooms.opening import DailyDeal
from take6.rules import Match, Position, Rules

SEAT = 0


def opening(deal: DailyDeal) -> str:
    """The record before the first move."""
    names = ["Master", *(f"{level.title()} {number}" for number, level in enumerate(deal.rivals, 1))]
    match, _ = Match.start(Rules(variants=deal.variants, deals=1), names).deal(Position(deal.rows, deal.hands))
    return format_record(match)


def after_a_move(deal: DailyDeal, record: str) -> tuple[str, tuple[int, ...] | None]:
    """The record after the next move, and the totals if that was the last."""
    match = parse_record(record.encode())
    seat = match.waiting[0]
    bot = built_in("master" if seat == SEAT else deal.rivals[seat - 1])
    match, _ = match.play(bot.choose(match.view(seat), Random(record)))
    return format_record(match), match.totals if match.finished else None
