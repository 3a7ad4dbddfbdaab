"""A sensible player, who goes by rules of thumb and looks no further than this turn."""

from itertools import combinations
from random import Random

from take6.bots.bot import prompt_of
from take6.bots.risk import Rivals, cheapest, place
from take6.rules import Cards, Move, Prompt, View, bullheads


class MediumBot:
    """Plays what is least likely to take bullheads."""

    def choose(self, view: View, rng: Random) -> Move:
        prompt = prompt_of(view)
        match prompt.kind:
            case "draft":
                return prompt.move(max(prompt.choices))
            case "play":
                return prompt.move(*_cards_to_play(view, prompt))
            case "first":
                orders = prompt.choices, prompt.choices[::-1]
                return prompt.move(min(orders, key=lambda order: place(view, order, view.rows)[0])[0])
            case "row":
                assert prompt.card is not None
                return prompt.move(cheapest(view, prompt.card, view.rows).row)
            case "keep":
                return prompt.move(*[card for card in prompt.choices if bullheads(card) > 3][: prompt.most])


def _cards_to_play(view: View, prompt: Prompt) -> Cards:
    if "hand" in view.rules.variants:
        return (min(prompt.choices, key=lambda card: place(view, (card,), view.rows)[0] - bullheads(card)),)
    rivals = Rivals(view, prompt.most)
    risks = {card: rivals.risk(card, view.rows) for card in prompt.choices}
    return min(combinations(prompt.choices, prompt.most), key=lambda cards: sum(map(risks.__getitem__, cards)))
