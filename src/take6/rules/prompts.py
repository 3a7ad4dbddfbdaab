"""What a seat may do now."""

from dataclasses import dataclass
from itertools import combinations

from take6.rules.cards import Card, Seat, listed
from take6.rules.errors import IllegalMoveError
from take6.rules.moves import Draft, First, Keep, Kind, Move, Pass, Play, Row

_ASKED = {
    "draft": "draft a card",
    "play": "play a card",
    "row": "choose a row",
    "first": "say which card goes first",
    "keep": "say which cards to keep",
}
_NOT_OFFERED = {
    "draft": "{player} can't draft {pick}: the cards left are {choices}",
    "play": "{player} can't play {pick}: the hand holds {choices}",
    "row": "{player} can't choose row {pick}: the rows to choose from are {choices}",
    "first": "{player} can't place {pick} first: the cards to place are {choices}",
    "keep": "{player} can't keep {pick}: the taken cards are {choices}",
}


@dataclass(frozen=True, slots=True)
class Prompt:
    """Asks a seat to pick from `least` to `most` of the `choices`: cards, or rows for the `card` being placed.

    Picking no card to play is a pass.
    """

    seat: Seat
    kind: Kind
    choices: tuple[int, ...]
    least: int = 1
    most: int = 1
    card: Card | None = None

    @property
    def options(self) -> tuple[Move, ...]:
        """Every legal move."""
        counts = range(self.least, self.most + 1)
        return tuple(self._move(picks, False) for count in counts for picks in combinations(self.choices, count))

    def move(self, *picks: int, auto: bool = False) -> Move:
        """The move that picks these choices. Raises `IllegalMoveError` if there is none."""
        return self._checked(picks, auto, f"Seat {self.seat}")

    def _accept(self, move: Move, player: str) -> Move:
        if move.kind != self.kind:
            raise self._wrong_kind(player, "pass" if isinstance(move, Pass) else _ASKED[move.kind])
        # A record has one way to say that no card is played, and that is a pass.
        if isinstance(move, Play) and not move.cards and not self.least:
            raise self._wrong_kind(player, "play nothing")
        return self._checked(move.picks, move.auto, player)

    def _wrong_kind(self, player: str, tried: str) -> IllegalMoveError:
        message = f"{player} can't {tried} now, and is to {self._wanted}: {listed(self.choices)}"
        return IllegalMoveError("wrong_kind", message, seat=self.seat, kind=self.kind, choices=self.choices)

    @property
    def _wanted(self) -> str:
        if self.kind == "play" and (self.least, self.most) != (1, 1):
            return "play two cards" if self.least else "play a card or pass"
        return _ASKED[self.kind]

    def _checked(self, picks: tuple[int, ...], auto: bool, player: str) -> Move:
        for pick in picks:
            if pick not in self.choices or isinstance(pick, bool):
                message = _NOT_OFFERED[self.kind].format(player=player, pick=repr(pick), choices=listed(self.choices))
                raise IllegalMoveError("not_offered", message, seat=self.seat, pick=pick, choices=self.choices)
        # Taken from the choices, so that a NumPy integer never gets into a state.
        picked = tuple(choice for choice in self.choices if choice in picks)
        if len(picked) < len(picks):
            message = f"{player} can't pick the same one twice: {listed(picks)}"
            raise IllegalMoveError("picked_twice", message, seat=self.seat, picks=picks)
        if not self.least <= len(picked) <= self.most:
            message = f"{player} can't {self._tried(picked)}: {self._allowed}"
            raise IllegalMoveError("wrong_count", message, seat=self.seat, least=self.least, most=self.most)
        return self._move(picked, auto)

    def _tried(self, picks: tuple[int, ...]) -> str:
        if not picks:
            return "pass"
        return f"{self.kind if self.kind in ('play', 'keep', 'draft') else 'pick'} {listed(picks)}"

    @property
    def _allowed(self) -> str:
        if self.kind == "keep":
            return f"the hand has room for {self.most}"
        return f"the move takes {'exactly' if self.least else 'at most'} {self.most} of {listed(self.choices)}"

    def _move(self, picks: tuple[int, ...], auto: bool) -> Move:
        match self.kind:
            case "play":
                return Play(self.seat, picks, auto=auto) if picks else Pass(self.seat, auto=auto)
            case "keep":
                return Keep(self.seat, picks, auto=auto)
            case "row":
                return Row(self.seat, picks[0], auto=auto)
            case "draft":
                return Draft(self.seat, picks[0], auto=auto)
            case "first":
                return First(self.seat, picks[0], auto=auto)
