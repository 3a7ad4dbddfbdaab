"""First estimates of the options, from the networks alone, for the time before the compiler is done."""

from take6.analysis.certainty import sure_cost
from take6.analysis.options import OptionValue, cards_at_stake
from take6.bots.bot import prompt_of
from take6.rules import View, traits_of


def estimate_options(view: View) -> tuple[OptionValue, ...]:
    """Only `bullheads` and `sure_cost` are filled in, and a last choice has its known price."""
    from take6.ai.estimate import estimate_moves

    moves = prompt_of(view).options
    prices = [sure_cost(view, move) for move in moves]
    is_last = not view.hand and len(cards_at_stake(view)) == 1 + (moves[0].kind == "first") and not view.taken
    figures = [float(price or 0) for price in prices] if is_last else estimate_moves(view, moves)
    # No figure may be less than a price that is certain.
    short = max((price or 0) - figure for figure, price in zip(figures, prices, strict=True))
    figures = [figure + max(short, 0) * (not traits_of(view.rules).keeps_cards) for figure in figures]
    return tuple(
        OptionValue(move, figure, 0, 0, 0, 0, None, 0, 0, price)
        for move, figure, price in zip(moves, figures, prices, strict=True)
    )
