"""The stronger yardstick. Figures are compared against it across releases, so it never gets smarter."""

from random import Random

from take6.bots.bot import prompt_of
from take6.rules import Move, View

PLAYOUTS = 200


class MonteCarloBot:
    """Plays each option out to the end of the deal, with everyone as `random`, and takes the one that costs it least.

    Every playout deals the unseen cards afresh. Ties go to the first option.
    """

    def choose(self, view: View, rng: Random) -> Move:
        prompt = prompt_of(view)
        if prompt.forced:
            return prompt.options[0]
        # Importing Numba takes a second, which only those who use this bot should wait for.
        from take6.sim.montecarlo import cheapest_option

        return cheapest_option(view, playouts=PLAYOUTS, seed=rng.getrandbits(64))
