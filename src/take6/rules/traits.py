"""What code outside this package may ask about a rule set, so that it never has to ask for a variant by name."""

from dataclasses import dataclass
from functools import lru_cache

from take6.rules.ruleset import Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class Traits:
    """Each is declared by the part of a rule set that decides it."""

    drafts: bool
    """Hands are drafted from a face-up deck, and so they are public."""
    passes_hands: bool
    """Every player plays each hand once, which fixes the match's length."""
    both_ends: bool
    """A card may join a row at either end."""
    hand_size: int
    cards_a_turn: int
    """How many cards a seat plays in one move."""
    plays_face_up: bool
    """The seats play one after another, in sight of all. Otherwise all choose at once."""
    lead_marker: bool
    """A card out of the deck marks the seat that plays first."""
    one_seat_a_turn: bool
    """A turn is one seat's alone, and its cards are placed at once. Such a deal has no fixed number of turns."""
    keeps_cards: bool
    """Cards of a taken row may go into the hand, and a `Kept` event says which go to the pile."""
    hand_penalty: int
    """How many times the bullheads that are left in a hand count at the end of the deal."""
    hand_limit: int | None
    pile_limit: int | None


@lru_cache(maxsize=256)
def traits_of(rules: Rules) -> Traits:
    dealing, placing, turns = rules._dealing, rules._placing, rules._turns
    return Traits(
        drafts=dealing.drafts,
        passes_hands=dealing.passes_hands,
        both_ends=placing.both_ends,
        hand_size=turns.hand_size,
        cards_a_turn=turns.cards_a_turn,
        plays_face_up=turns.plays_face_up,
        lead_marker=turns.lead_marker,
        one_seat_a_turn=turns.one_seat_a_turn,
        keeps_cards=turns.keeps_cards,
        hand_penalty=turns.hand_penalty,
        hand_limit=turns.hand_limit,
        pile_limit=turns.pile_limit,
    )
