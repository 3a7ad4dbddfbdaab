"""The yardstick. Figures are compared against it across releases, so it never gets smarter."""

from random import Random

from take6.bots.bot import prompt_of
from take6.rules import Move, View, bullheads


class RandomBot:
    """Picks uniformly, except that for a card that fits nowhere it takes the first row with the fewest bullheads."""

    def choose(self, view: View, rng: Random) -> Move:
        prompt = prompt_of(view)
        if prompt.kind == "row" and len(prompt.choices) == len(view.rows):
            return prompt.move(min(prompt.choices, key=lambda row: bullheads(*view.rows[row])))
        return rng.choice(prompt.options)
