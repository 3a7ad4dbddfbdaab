"""A deal in play: where every card is, and an agenda of steps that runs until one of them asks something."""

from __future__ import annotations

from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeAlias

from take6.rules.cards import Card, Cards, Rows, Seat, drop
from take6.rules.events import Event, Events
from take6.rules.moves import Move
from take6.rules.placing import Placing
from take6.rules.position import Position
from take6.rules.prompts import Prompt

if TYPE_CHECKING:
    from take6.rules.turns import Turns

_SEAT = attrgetter("seat")


# Neither is an abstract base class, for which `isinstance` takes six times as long.
class Action:
    """A step that needs nobody. Views carry the agenda, so a step may hold only what is public."""

    def run(self, deal: Deal) -> None:
        raise NotImplementedError


class Question:
    """A step that asks one seat or several, and stays first on the agenda until all of them have answered."""

    def asks(self, deal: Deal) -> list[Prompt]:
        raise NotImplementedError

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> None:
        raise NotImplementedError


Step: TypeAlias = Action | Question


@dataclass(slots=True, unsafe_hash=True)
class Deal:
    """A deal that a match holds never changes: `after` makes one copy for each move, and the steps change that.

    Every field's value is immutable, so a copy shares nothing that can change.
    """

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
    """The steps to come, in order."""
    given: Position | None = None
    """The position that was given to `Match.deal`, if one was."""
    opening: Position | None = None
    """The position before the first turn."""
    moves: tuple[Move, ...] = ()
    events: Events = ()
    scores: tuple[int, ...] | None = None
    waiting: tuple[Seat, ...] = ()
    """The seats that have yet to answer the open question."""
    prompts: tuple[Prompt, ...] = ()
    """What each of those seats is asked."""

    @classmethod
    def empty(cls, placing: Placing, turns: Turns, players: int, first_seat: Seat) -> Deal:
        nothing = ((),) * players
        return cls(placing, turns, first_seat, hands=nothing, piles=nothing, face_down=nothing, face_up=nothing)

    @property
    def known_hands(self) -> tuple[Cards, ...]:
        """By seat, the cards that everyone knows it to hold. A finished deal hides nothing."""
        if self.scores:
            return self.hands
        if not self.seen:
            return ((),) * len(self.hands)
        return tuple([tuple(filter(self.seen.__contains__, hand)) for hand in self.hands])

    def seat_after(self, places: int) -> Seat:
        """The seat this many places clockwise from the first seat."""
        return (self.first_seat + places) % len(self.hands)

    def then(self, *steps: Step) -> None:
        """Puts the steps before all that is on the agenda."""
        self.agenda = steps + self.agenda

    def tell(self, *events: Event) -> None:
        """Adds the events to the deal's history."""
        self.events += events

    def after(self, move: Move) -> Deal:
        """The deal after a move that is known to be legal. This one stays as it is."""
        deal, question, place = self._copy(), self.agenda[0], self.waiting.index(move.seat)
        assert isinstance(question, Question)
        deal.moves += (move,)
        deal.waiting, deal.prompts = drop(deal.waiting, place), drop(deal.prompts, place)
        if not deal.waiting:
            deal.agenda = deal.agenda[1:]
        question.answer(deal, move.seat, move.picks)
        if not deal.waiting:
            deal.settle()
        return deal

    def settle(self) -> None:
        """Runs the agenda up to the next question and asks it, or runs it to the end of the deal."""
        while self.agenda:
            step = self.agenda[0]
            if isinstance(step, Question):
                self.prompts = tuple(step.asks(self))
                self.waiting = tuple(map(_SEAT, self.prompts))
                return
            self.agenda = self.agenda[1:]
            step.run(self)

    def __new__(cls, *fields: Any, **_: Any) -> Deal:
        deal = object.__new__(cls)
        # The first release pickled a deal as its fields up to `scores`, which unpickling passes to this method alone.
        if len(fields) == len(cls.__slots__) - len(("waiting", "prompts")):
            cls.__init__(deal, *fields)
            deal.settle()
        return deal

    def __reduce__(self) -> tuple[type[Deal], tuple[object, ...]]:
        return Deal, tuple(getattr(self, name) for name in self.__slots__)

    def _copy(self) -> Deal:
        """Field by field, which takes a quarter of the time of a loop over the fields."""
        copy = object.__new__(Deal)
        copy.placing, copy.turns, copy.first_seat = self.placing, self.turns, self.first_seat
        copy.hands, copy.piles, copy.seen = self.hands, self.piles, self.seen
        copy.face_down, copy.face_up = self.face_down, self.face_up
        copy.rows, copy.pool, copy.turn = self.rows, self.pool, self.turn
        copy.given, copy.opening, copy.scores = self.given, self.opening, self.scores
        copy.moves, copy.events = self.moves, self.events
        copy.agenda, copy.waiting, copy.prompts = self.agenda, self.waiting, self.prompts
        return copy
