import hashlib
from datetime import UTC, datetime
from random import Random

import pytest

from take6.bots import built_in
from take6.players.daily import current_days, new_daily_deal, streak
from take6.rules import Match, Position, Rules


@pytest.mark.parametrize(("played", "days"), [((), 0), ((10,), 1), ((8, 9), 2), ((7, 9, 10, 11), 2), ((7, 8), 0)])
def test_a_streak_stands_until_a_whole_day_is_missed(played, days):
    assert streak(set(played), 10) == days


@pytest.mark.parametrize(("hour", "days"), [(0, [9, 10]), (11, [9, 10, 11]), (23, [10, 11])])
def test_a_day_is_open_while_it_is_today_somewhere(hour, days):
    assert list(current_days(datetime(1970, 1, 11, hour, tzinfo=UTC).timestamp())) == days


def test_the_daily_rivals_reply_as_they_did_in_every_release():
    """If this fails, an upgrade would change a day's deal. Keep the old bot for the daily deal under another level."""
    deal, moves = new_daily_deal(0, Random()), []
    for step in (3, 7, 13, 17, 19, 23, 29, 31):
        cards = [1 + step * place % 44 for place in range(44)]
        hands = [cards[4 + 10 * seat :][:10] for seat in range(4)]
        match, _ = Match.start(Rules(variants=deal.variants), list("abcd")).deal(
            Position([[card] for card in cards[:4]], hands)
        )
        while match.waiting:
            seat = match.waiting[0]
            options = match.prompts[seat].options
            move = (
                built_in(deal.rivals[seat - 1]).choose(match.view(seat), Random())
                if seat
                else options[step % len(options)]
            )
            moves.append(move.picks)
            match, _ = match.play(move)
    assert hashlib.sha256(repr(moves).encode()).hexdigest()[:12] == "11a0a046a93e"
