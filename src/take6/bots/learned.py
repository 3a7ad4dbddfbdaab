"""The bots that play by the networks that self-play made."""

from dataclasses import dataclass
from random import Random

from take6.bots.bot import prompt_of
from take6.rules import Move, View

FULL_WORK = 300_000
"""The work for one move at an effort of 1. Evaluating one option with a network is one unit."""
HARD_TEMPERATURE = 0.45


@dataclass(frozen=True, kw_only=True)
class LearnedBot:
    effort: float = 0.0
    temperature: float = 0.0
    """The bot samples from a softmax at this temperature, in bullheads. At 0 it plays the best option."""
    wait: bool = True
    """Whether to wait for the compiler. If not, the bot plays without search until that is loaded."""

    def choose(self, view: View, rng: Random) -> Move:
        prompt = prompt_of(view)
        if prompt.forced:
            return prompt.options[0]
        # Importing Numba takes a second, which only those who use these bots should wait for.
        from take6.ai.player import is_compiled, learned_move
        from take6.ai.solver.last_move import winning_moves
        from take6.ai.solver.solution import is_worth_trying, solve
        from take6.ai.weights import shipped_networks, weight_set_for

        compiled = self.wait or is_compiled()
        networks, work = shipped_networks(weight_set_for(view.rules)), round(self.effort * FULL_WORK)
        if self.effort and compiled and is_worth_trying(view, self.effort):
            if solution := solve(view, self.effort):
                return rng.choices(prompt.options, solution.strategy.tolist())[0]
            # The attempt has used up most of the move's time.
            work //= 3
        move = learned_move(view, rng, networks, work=work, temperature=self.temperature, compiled=compiled)
        winning = winning_moves(view) if self.effort else {}
        return max(winning, key=winning.__getitem__) if winning and move not in winning else move
