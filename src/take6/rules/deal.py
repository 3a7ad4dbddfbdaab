"""A deal in play: where every card is, and an agenda of steps that runs until one of them asks something."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from take6.rules.cards import Card, Cards, Rows, Seat
from take6.rules.events import Event, Events
from take6.rules.moves import Move
from take6.rules.placing import Placing
from take6.rules.position import Position
from take6.rules.prompts import Prompt

if TYPE_CHECKING:
    from take6.rules.turns import Turns


class Action(ABC):
    """A step that needs nobody. Like every step it holds only what is public."""

    @abstractmethod
    def run(self, deal: Deal) -> Deal: ...


class Question(ABC):
    """A step that waits for one seat or several."""

    @abstractmethod
    def asks(self, deal: Deal) -> dict[Seat, Prompt]: ...

    @abstractmethod
    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> Deal: ...


Step: TypeAlias = Action | Question


# A named tuple, because it is copied several times a move and a frozen dataclass is slower at that.
class Deal(NamedTuple):
    placing: Placing
    turns: Turns
    first_seat: Seat
    hands: tuple[Cards, ...]
    """A face-down card stays in its hand until the reveal."""
    piles: tuple[Cards, ...]
    face_down: tuple[Cards, ...]
    face_up: tuple[Cards, ...]
    """Revealed, and not yet placed."""
    rows: Rows = ()
    pool: Cards = ()
    """The cards still to be drafted."""
    seen: frozenset[Card] = frozenset()
    """The cards that everyone has seen go into a hand."""
    turn: int = -1
    agenda: tuple[Step, ...] = ()
    given: Position | None = None
    """The position that came from outside, if one did."""
    opening: Position | None = None
    """The position before the first turn."""
    moves: tuple[Move, ...] = ()
    events: Events = ()
    scores: tuple[int, ...] | None = None

    @classmethod
    def empty(cls, placing: Placing, turns: Turns, players: int, first_seat: Seat) -> Deal:
        nothing = ((),) * players
        return cls(placing, turns, first_seat, hands=nothing, piles=nothing, face_down=nothing, face_up=nothing)

    @property
    def prompts(self) -> dict[Seat, Prompt]:
        step = self.agenda[0] if self.agenda else None
        return step.asks(self) if isinstance(step, Question) else {}

    def seat_after(self, places: int) -> Seat:
        """The seat this many places clockwise from the first seat."""
        return (self.first_seat + places) % len(self.hands)

    def then(self, *steps: Step) -> Deal:
        """Puts the steps before all that is on the agenda."""
        return self._replace(agenda=steps + self.agenda)

    def tell(self, *events: Event) -> Deal:
        return self._replace(events=self.events + events)

    def play(self, move: Move) -> Deal:
        """Answers the open question with a move that is known to be legal."""
        question = self.agenda[0]
        assert isinstance(question, Question)
        deal = self._replace(agenda=self.agenda[1:], moves=(*self.moves, move))
        return question.answer(deal, move.seat, move.picks).settle()

    def settle(self) -> Deal:
        """Runs the agenda up to the next question, or to the end of the deal."""
        deal = self
        while deal.agenda and isinstance(action := deal.agenda[0], Action):
            deal = action.run(deal._replace(agenda=deal.agenda[1:]))
        return deal
