"""Tournament: one draft, and then every player plays every hand from the same rows."""

from typing import ClassVar

from take6.rules.deal import Deal
from take6.rules.dealing import ScoreSheet
from take6.rules.errors import DealError, RulesError
from take6.rules.position import Position
from take6.rules.variants.logic import Logic


class Tournament(Logic):
    name: ClassVar[str] = "tournament"
    passes_hands: ClassVar[bool] = True
    most_players: ClassVar[int] = 5

    def check_length(self, deals: int | None, target: int | None, players: int | None) -> None:
        if target is not None:
            raise RulesError("tournament_length", "A tournament has no target: it lasts one deal for each player")
        if players is not None and deals not in (None, players):
            message = f"A tournament of {players} players lasts {players} deals, not {deals}"
            raise RulesError("tournament_length", message, players=players)

    def deal_limit(self, deals: int | None, target: int | None, players: int) -> int | None:
        return players

    def begin(self, deal: Deal, position: Position | None, earlier: tuple[Deal, ...]) -> None:
        if earlier:
            if position is not None:
                raise DealError("cards_fixed", "A tournament's later deals use the first deal's cards: give no others")
            drafted, passes = earlier[0].opening, len(earlier)
            assert drafted is not None
            position = Position(drafted.rows, drafted.hands[-passes:] + drafted.hands[:-passes])
        super().begin(deal, position, earlier)

    def sheets(self, deals: tuple[Deal, ...]) -> tuple[ScoreSheet, ...]:
        if not deals or deals[0].opening is None:
            return ()
        hands = deals[0].opening.hands
        sheets = []
        for drafter, cards in enumerate(hands):
            seats = tuple((drafter + passes) % len(hands) for passes in range(len(hands)))
            scores = tuple(deal.scores[seat] for deal, seat in zip(deals, seats, strict=False) if deal.scores)
            sheets.append(ScoreSheet(cards, seats, scores))
        return tuple(sheets)
