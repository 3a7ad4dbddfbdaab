"""What a seat may do now."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import combinations
from math import comb

from take6.rules.cards import DECK, Card, Seat, listed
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
        if self.least == self.most == 1:
            return tuple(map(_single_picks(self.kind, self.seat).__getitem__, self.choices))
        moves = _moves(self.kind, self.seat)
        options: tuple[Move, ...] = ()
        for count in range(self.least, self.most + 1):
            options += tuple(map(moves, combinations(self.choices, count)))
        return options

    @property
    def forced(self) -> bool:
        """Whether there is only one option."""
        return self.most == 0 or self.least == len(self.choices)

    def move(self, *picks: int, auto: bool = False) -> Move:
        """The move that picks these choices. Raises `IllegalMoveError` if there is none."""
        if self.least == len(picks) == 1 and not auto and type(picks[0]) is int and picks[0] in self.choices:
            return _single_picks(self.kind, self.seat)[picks[0]]
        return _checked(self, picks, auto, f"Seat {self.seat}")


def accept(prompt: Prompt, move: Move, player: str) -> Move:
    """The prompt's own option that equals the move. Raises `IllegalMoveError`, whose message names the `player`."""
    if prompt.least == 1 and _is_shared_option(prompt, move):
        return move
    if move.kind != prompt.kind:
        raise _wrong_kind(prompt, player, "pass" if isinstance(move, Pass) else _ASKED[move.kind])
    # A record has one way to say that no card is played, and that is a pass.
    if not prompt.least and isinstance(move, Play) and not move.cards:
        raise _wrong_kind(prompt, player, "play nothing")
    return _checked(prompt, move.picks, move.auto, player)


def _is_shared_option(prompt: Prompt, move: Move) -> bool:
    """Most moves are taken from `options`, and need no further check."""
    picks = move.picks
    if not picks or type(pick := picks[0]) is not int or pick not in prompt.choices:
        return False
    return move is _single_picks(prompt.kind, prompt.seat)[pick]


def _checked(prompt: Prompt, picks: tuple[int, ...], auto: bool, player: str) -> Move:
    seat, choices = prompt.seat, prompt.choices
    for pick in picks:
        if pick not in choices or isinstance(pick, bool):
            message = _NOT_OFFERED[prompt.kind].format(player=player, pick=repr(pick), choices=listed(choices))
            raise IllegalMoveError("not_offered", message, seat=seat, pick=pick, choices=choices)
    # Taken from the choices, so that a NumPy integer never gets into a state.
    picked = tuple(filter(picks.__contains__, choices))
    if len(picked) < len(picks):
        message = f"{player} can't pick the same one twice: {listed(picks)}"
        raise IllegalMoveError("picked_twice", message, seat=seat, picks=picks)
    if not prompt.least <= len(picked) <= prompt.most:
        raise _wrong_count(prompt, player, picked)
    move = _moves(prompt.kind, seat)(picked)
    return replace(move, auto=auto) if auto else move


@cache
def _single_picks(kind: Kind, seat: Seat) -> list[Move]:
    """The move for each single card or row, at that index."""
    return [_move(kind, seat, (pick,)) for pick in range(DECK[-1] + 1)]


@cache
def _moves(kind: Kind, seat: Seat) -> Callable[[tuple[int, ...]], Move]:
    """Gives the move for any picks. Moves are immutable, so prompts share them, and seldom have to build one."""
    return lru_cache(maxsize=comb(len(DECK), 2))(partial(_move, kind, seat))


def _move(kind: Kind, seat: Seat, picks: tuple[int, ...]) -> Move:
    # The caches can't tell a NumPy integer from a plain one, so only plain ones may be stored.
    seat, picks = int(seat), tuple(map(int, picks))
    match kind:
        case "play":
            return Play(seat, picks) if picks else Pass(seat)
        case "keep":
            return Keep(seat, picks)
        case "row":
            return Row(seat, picks[0])
        case "draft":
            return Draft(seat, picks[0])
        case "first":
            return First(seat, picks[0])


def _wrong_kind(prompt: Prompt, player: str, tried: str) -> IllegalMoveError:
    wanted = _ASKED[prompt.kind]
    if prompt.kind == "play" and (prompt.least, prompt.most) != (1, 1):
        wanted = "play two cards" if prompt.least else "play a card or pass"
    message = f"{player} can't {tried} now, and is to {wanted}: {listed(prompt.choices)}"
    return IllegalMoveError("wrong_kind", message, seat=prompt.seat, kind=prompt.kind, choices=prompt.choices)


def _wrong_count(prompt: Prompt, player: str, picks: tuple[int, ...]) -> IllegalMoveError:
    verb = prompt.kind if prompt.kind in ("play", "keep", "draft") else "pick"
    tried = f"{verb} {listed(picks)}" if picks else "pass"
    if prompt.kind == "keep":
        allowed = f"the hand has room for {prompt.most}"
    else:
        allowed = f"the move takes {'exactly' if prompt.least else 'at most'} {prompt.most} of {listed(prompt.choices)}"
    message = f"{player} can't {tried}: {allowed}"
    return IllegalMoveError("wrong_count", message, seat=prompt.seat, least=prompt.least, most=prompt.most)
