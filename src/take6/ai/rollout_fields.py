"""The indexes of a rollout's results. They stand apart from `rollouts.py` so that reading them needs no Numba."""

OWN = 0
"""The bullheads to come for the seat."""
RIVALS = 1
"""The same for its rivals, on average."""
LATER = 2
"""The part of the seat's that comes after this turn."""
THIS_TURN = 3
TOO_LOW_ROW = 4
"""The row, counted from 1, that the seat takes in this turn with a card that fits nowhere; 0 for none."""
SIXTH_ROW = 5
RESULTS = 6

# What one card costs its seat, by the way in which it takes bullheads: in this turn or a later one, as a sixth card or
# one that fits nowhere, or by being left in a hand that counts.
SIXTH_NOW, TOO_LOW_NOW, SIXTH_LATER, TOO_LOW_LATER, LEFT_IN_HAND = range(5)
WAYS = 5
