"""A sensible player, who goes by rules of thumb and looks no further than this turn."""

from itertools import combinations, permutations
from random import Random

from take6.bots.bot import prompt_of
from take6.bots.risk import Rivals, cheapest, place
from take6.rules import Card, Cards, Move, Prompt, View, bullheads, traits_of

# Weights in bullheads, found by playing against the other bots.
EXTREME_CARD = 2.0
CARD_IN_HAND = 2.0
WORTH_KEEPING = 3

WIDE_GAP = 6


class MediumBot:
    """Plays what is likely to take the fewest bullheads, and gets rid of awkward cards while that is cheap."""

    def choose(self, view: View, rng: Random) -> Move:
        prompt = prompt_of(view)
        match prompt.kind:
            case "draft":
                return prompt.move(_widest_spread(view, prompt))
            case "play" if traits_of(view.rules).one_seat_a_turn:
                return prompt.move(*_best_shedding(view, prompt)[:1])
            case "play":
                return prompt.move(*_safest(view, prompt))
            case "first":
                return prompt.move(min(permutations(prompt.choices), key=lambda order: _takes(view, order))[0])
            case "row":
                assert prompt.card is not None
                return prompt.move(cheapest(view, prompt.card, view.rows).row)
            case "keep":
                return prompt.move(*_worth_keeping(view, prompt))


def _widest_spread(view: View, prompt: Prompt) -> Card:
    """A hand with cards all over the deck has one for every row."""

    def gap(card: Card) -> int:
        return min([WIDE_GAP, *(abs(card - held) for held in view.hand)])

    return max(prompt.choices, key=gap)


def _safest(view: View, prompt: Prompt) -> Cards:
    rivals = Rivals(view, cards_each=prompt.most)
    highest = view.rules.deck(len(view.players))[-1]
    # The lowest cards end up fitting nowhere and the highest behind full rows, so they are better played early.
    costs = {card: rivals.risk(card) - EXTREME_CARD * abs(2 * card / highest - 1) for card in prompt.choices}
    alone = {card: _takes(view, (card,)) for card in prompt.choices}

    def cost(cards: Cards) -> float:
        in_each_others_way = min(_takes(view, order) for order in permutations(cards)) - sum(
            map(alone.__getitem__, cards)
        )
        return sum(map(costs.__getitem__, cards)) + max(in_each_others_way, 0)

    return min(combinations(prompt.choices, prompt.most), key=cost)


def _best_shedding(view: View, prompt: Prompt) -> Cards:
    """The cards for the rest of a turn in which nobody can get in between."""
    counts = (1, 2) if prompt.least else (0, 1)
    plans = (plan for count in counts for plan in permutations(prompt.choices, count))
    return min(plans, key=lambda plan: _takes(view, plan) - bullheads(*plan) - CARD_IN_HAND * len(plan))


def _worth_keeping(view: View, prompt: Prompt) -> Cards:
    """The dearest cards, to be played on to someone else, unless a rival is about to go out."""
    if any(size <= 2 for seat, size in enumerate(view.hand_sizes) if seat != view.seat):
        return ()
    dearest = sorted(prompt.choices, key=bullheads, reverse=True)
    return tuple(card for card in dearest[: prompt.most] if bullheads(card) >= WORTH_KEEPING)


def _takes(view: View, cards: Cards) -> int:
    return place(view, cards, view.rows)[0]
