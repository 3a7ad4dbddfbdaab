"""A match: deals, one after another, and who wins them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import compress, count, starmap
from operator import add, attrgetter
from random import Random

from take6.rules.cards import Cards, Rows, Seat, bullheads, listed, without
from take6.rules.deal import Deal
from take6.rules.dealing import ScoreSheet
from take6.rules.errors import DealError, IllegalMoveError, RulesError
from take6.rules.events import Began, Events
from take6.rules.frozen import fast_constructor, mutable_twin
from take6.rules.moves import Move
from take6.rules.position import Position
from take6.rules.prompts import Prompt, accept
from take6.rules.ruleset import Rules
from take6.rules.view import View

LONGEST_NAME = 200
_EVENTS_AND_SCORES = attrgetter("events", "scores")


@dataclass(frozen=True, slots=True)
class DealHistory:
    """One deal so far: the `position` given to `Match.deal`, the moves, the events and, once over, the scores."""

    position: Position | None
    moves: tuple[Move, ...]
    events: Events
    scores: tuple[int, ...] | None


@dataclass(frozen=True, slots=True)
class Match:
    """An immutable state, hidden cards included. Make one with `Match.start`."""

    rules: Rules
    players: tuple[str, ...]
    _deal: Deal = field(repr=False)
    _earlier: tuple[Deal, ...] = field(repr=False)
    _earlier_totals: tuple[int, ...] = field(repr=False)

    @classmethod
    def start(cls, rules: Rules, players: Iterable[str]) -> "Match":
        """A match that waits for its first deal. Raises `RulesError` if the rules don't suit this many players."""
        if not isinstance(rules, Rules):
            raise RulesError("not_rules", f"Give the rules as Rules(variants=[...]), not as {rules!r:.40}")
        if isinstance(players, str) or not isinstance(players, Iterable):
            raise RulesError("player_names", f"Give the players as a list of names, not as {players!r:.40}")
        names = tuple(players)
        rules._check_players(len(names))
        if not all(isinstance(name, str) and len(name) <= LONGEST_NAME for name in names):
            raise RulesError("player_names", f"A player's name is text of at most {LONGEST_NAME} characters")
        return cls(rules, names, Deal.empty(rules._placing, rules._turns, len(names), 0), (), (0,) * len(names))

    def shuffle(self, rng: Random) -> Position | None:
        """Random cards for the next deal, or None where the rules leave nothing to chance."""
        return self.rules._dealing.shuffle(self.rules._turns, len(self.players), rng)

    def deal(self, position: Position | None = None) -> tuple["Match", Events]:
        """Begins the next deal, and gives the new match with what happened. Raises `DealError`."""
        if not isinstance(position, Position | None):
            message = f"{position!r:.40} is not a position: make a Position, or take one from match.shuffle(rng)"
            raise DealError("not_a_position", message)
        if self.finished:
            raise DealError("match_over", "The match is over, so there is no further deal")
        if not self.needs_deal:
            raise DealError("deal_unfinished", f"The deal before is unfinished: it waits for {self._awaited}")
        earlier, players = self._deals, len(self.players)
        deal = Deal.empty(self.rules._placing, self.rules._turns, players, len(earlier) % players)
        deal.given = position
        deal.tell(Began(len(earlier)))
        self.rules._dealing.begin(deal, position, earlier)
        deal.settle()
        return replace(self, _deal=deal, _earlier=earlier, _earlier_totals=self.totals), deal.events

    def play(self, move: Move) -> tuple["Match", Events]:
        """Makes a move, and gives the new match with what happened. Raises `IllegalMoveError`."""
        if not isinstance(move, Move):
            raise IllegalMoveError("not_a_move", f"{move!r:.40} is not a move: take one from a prompt's options")
        prompt, before = prompt_for(self, move.seat), self._deal
        deal = before.after(accept(prompt, move, self.players[prompt.seat]))
        match = _new_match(self.rules, self.players, deal, self._earlier, self._earlier_totals)
        return match, deal.events[len(before.events) :]

    @property
    def prompts(self) -> Mapping[Seat, Prompt]:
        """What each seat that may move now is asked."""
        deal = self._deal
        return dict(zip(deal.waiting, deal.prompts, strict=True))

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self._deal.waiting

    @property
    def needs_deal(self) -> bool:
        return not self._deal.agenda and not self.finished

    @property
    def finished(self) -> bool:
        if self._deal.scores is None:
            return False
        limit, target = self.rules.deal_limit(len(self.players)), self.rules.target
        return len(self._earlier) + 1 == limit or (target is not None and max(self.totals) >= target)

    @property
    def rows(self) -> Rows:
        return self._deal.rows

    @property
    def hands(self) -> tuple[Cards, ...]:
        """By seat, ascending. A card leaves its hand when it is played, face down or up."""
        return tuple(map(without, self._deal.hands, self._deal.face_down))

    @property
    def piles(self) -> tuple[Cards, ...]:
        return self._deal.piles

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's bullheads over all deals, the piles of the deal in play included."""
        return _totals(self._earlier_totals, self._deal.scores, self._deal.piles)

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats with the lowest total, once the match is over."""
        totals = self.totals
        return tuple(seat for seat, total in enumerate(totals) if total == min(totals)) if self.finished else ()

    @property
    def sheets(self) -> tuple[ScoreSheet, ...]:
        """A tournament's score sheets, by the seat that drafted the hand."""
        return self.rules._dealing.sheets(self._deals)

    @property
    def deals(self) -> tuple[DealHistory, ...]:
        return tuple(DealHistory(deal.given, deal.moves, deal.events, deal.scores) for deal in self._deals)

    def view(self, seat: Seat | None = None) -> View:
        """What the seat may know; with no seat, what a spectator may."""
        if seat is not None:
            seat = self._checked_seat(seat)
        deal, deals, waiting = self._deal, self._deals, self._deal.waiting
        face_down = () if seat is None else deal.face_down[seat]
        history, scores = zip(*map(_EVENTS_AND_SCORES, self._earlier), strict=True) if self._earlier else ((), ())
        view = _blank_view()
        view.seat = seat
        view.hand = () if seat is None else hand_of(self, seat)
        view.face_down = face_down
        view.prompt = deal.prompts[waiting.index(seat)] if seat in waiting else None
        view.rules = self.rules
        view.players = self.players
        view.deal = len(deals) - 1
        view.turn = deal.turn
        view.leader = deal.turns.leader(deal) if deal.turn >= 0 else None
        view.rows = deal.rows
        view.pool = deal.pool
        view.hand_sizes = tuple(map(len, deal.hands))
        view.known_hands = deal.known_hands
        view.face_up = deal.face_up
        view.taken = deal.prompts[0].choices if waiting and deal.prompts[0].kind == "keep" else ()
        view.piles = deal.piles
        view.chosen = tuple(compress(count(), deal.face_down))
        view.waiting = waiting
        view.scores = scores if deal.scores is None else (*scores, deal.scores)
        view.totals = self.totals
        view.sheets = self.rules._dealing.sheets(deals)
        view.finished = self.finished
        view.history = (*history, deal.events) if deals else ()
        view._agenda = deal.agenda
        view.__class__ = View
        return view  # type: ignore[no-any-return]

    @property
    def _deals(self) -> tuple[Deal, ...]:
        return (*self._earlier, self._deal) if self._deal.events else ()

    @property
    def _awaited(self) -> str:
        return listed(self.players[seat] for seat in self.waiting)

    def _checked_seat(self, seat: Seat) -> Seat:
        """As a plain number, so that a NumPy integer never gets into a view."""
        if type(seat) is int and 0 <= seat < len(self.players):
            return seat
        if isinstance(seat, bool) or seat not in range(len(self.players)):
            message = f"There is no seat {seat!r:.40}: the seats are 0 to {len(self.players) - 1}"
            raise IllegalMoveError("no_such_seat", message, seat=seat, players=len(self.players))
        return int(seat)

    def _out_of_turn(self, seat: Seat) -> IllegalMoveError:
        player = self.players[seat]
        if self.finished:
            return IllegalMoveError("match_over", f"{player} can't move: the match is over", seat=seat)
        if self.needs_deal:
            return IllegalMoveError("no_deal", f"{player} can't move: the next deal has to begin first", seat=seat)
        problem = "has already chosen this turn" if self._deal.face_down[seat] else "can't move now"
        message = f"{player} {problem}: the table waits for {self._awaited}"
        return IllegalMoveError("out_of_turn", message, seat=seat, waiting=self.waiting)


_new_match, _blank_view = fast_constructor(Match), mutable_twin(View)


# Every view has the totals, and most moves change no pile.
@lru_cache(maxsize=1024)
def _totals(earlier: tuple[int, ...], scores: tuple[int, ...] | None, piles: tuple[Cards, ...]) -> tuple[int, ...]:
    return tuple(map(add, earlier, scores or starmap(bullheads, piles)))


def hand_of(match: Match, seat: Seat) -> Cards:
    """The `hand` of the seat's view, for a caller that can't afford a whole view."""
    deal = match._deal
    return without(deal.hands[seat], deal.face_down[seat])


def prompt_for(match: Match, seat: Seat) -> Prompt:
    """What the seat is asked. Raises `IllegalMoveError`, which says why, if it has no move to make."""
    seat, deal = match._checked_seat(seat), match._deal
    if seat not in deal.waiting:
        raise match._out_of_turn(seat)
    return deal.prompts[deal.waiting.index(seat)]
