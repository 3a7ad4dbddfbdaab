"""A beginner, who plays as if nobody else were about to lay a card."""

from random import Random

from take6.bots.bot import prompt_of
from take6.rules import Card, Cards, Move, Prompt, View, bullheads

DUMP_CHANCE = 0.25


class EasyBot:
    """Sees where a card lands now and nothing further, and counts a row's cards where it should count bullheads."""

    def choose(self, view: View, rng: Random) -> Move:
        prompt = prompt_of(view)
        match prompt.kind:
            case "draft":
                # Shy of bullheads, though those on one's own cards mostly go to others.
                fewest = min(map(bullheads, prompt.choices))
                return prompt.move(rng.choice([card for card in prompt.choices if bullheads(card) == fewest]))
            case "play":
                return prompt.move(*_cards_to_play(view, prompt, rng))
            case "first":
                return prompt.move(min(prompt.choices))
            case "row":
                assert prompt.card is not None
                landings = view.landings(prompt.card)
                return prompt.move(min(landings, key=lambda way: (len(way.takes), bullheads(*way.takes))).row)
            case "keep":
                # Anything to stay out of the pile, forgetting that a hand counts twice.
                return prompt.move(*[card for card in prompt.choices if bullheads(card) > 1][: prompt.most])


def _cards_to_play(view: View, prompt: Prompt, rng: Random) -> Cards:
    if prompt.least and rng.random() < DUMP_CHANCE:
        return rng.choice((prompt.choices[: prompt.least], prompt.choices[-prompt.least :]))
    cards = sorted(prompt.choices, key=lambda card: (_takes_now(view, card), _gap(view, card)))
    if not prompt.least and _takes_now(view, cards[0]):
        return ()
    return tuple(cards[: prompt.most])


def _takes_now(view: View, card: Card) -> int:
    return min(len(landing.takes) for landing in view.landings(card))


def _gap(view: View, card: Card) -> int:
    return min(abs(card - other) for other in view.rows[view.landings(card)[0].row])
