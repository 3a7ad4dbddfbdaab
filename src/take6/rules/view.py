"""What a seat may know."""

from dataclasses import dataclass, field
from itertools import chain, filterfalse

from take6.rules.cards import Card, Cards, Rows, Seat, check_card
from take6.rules.deal import Step
from take6.rules.dealing import ScoreSheet
from take6.rules.events import Events
from take6.rules.placing import Landing
from take6.rules.prompts import Prompt
from take6.rules.ruleset import Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that a browser, a bot or an agent is given. Fields that hold one entry for each seat say so."""

    seat: Seat | None
    """None for a spectator, who has no hand and no prompt."""
    hand: Cards
    """Without the seat's own `face_down` cards."""
    face_down: Cards
    prompt: Prompt | None

    rules: Rules
    players: tuple[str, ...]
    deal: int
    """Counted from 0, like `turn`. Each is -1 before the first."""
    turn: int
    leader: Seat | None
    rows: Rows
    pool: Cards
    """The cards still to be drafted."""
    hand_sizes: tuple[int, ...]
    """By seat. A face-down card counts until the reveal."""
    known_hands: tuple[Cards, ...]
    """By seat: the cards that everyone saw go into that hand, face-down ones included."""
    face_up: tuple[Cards, ...]
    """By seat: revealed, and not yet placed."""
    taken: Cards
    """A taken row whose player has yet to say what to keep."""
    piles: tuple[Cards, ...]
    """By seat."""
    chosen: tuple[Seat, ...]
    """The seats whose choice lies face down."""
    waiting: tuple[Seat, ...]
    scores: tuple[tuple[int, ...], ...]
    """By finished deal, then by seat."""
    totals: tuple[int, ...]
    sheets: tuple[ScoreSheet, ...]
    finished: bool
    history: tuple[Events, ...]
    """The events of each deal so far."""
    _agenda: tuple[Step, ...] = field(repr=False)

    @property
    def events(self) -> Events:
        """The match's events, in order."""
        return tuple(chain(*self.history))

    @property
    def unseen(self) -> Cards:
        """The cards whose place this seat doesn't know: in other hands, or not dealt."""
        own = (self.hand, self.face_down)
        known = chain(*own, *self.rows, self.pool, *self.known_hands, *self.face_up, self.taken, *self.piles)
        return tuple(filterfalse(set(known).__contains__, self.rules.deck(len(self.players))))

    def landings(self, card: Card, *, rows: Rows | None = None) -> tuple[Landing, ...]:
        """Where the card would go on the rows as they stand, or on other `rows`. Several mean a choice."""
        check_card(card)
        return self.rules._placing.landings(rows or self.rows, int(card))
