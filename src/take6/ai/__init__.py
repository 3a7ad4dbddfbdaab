"""The learned player: features, policy and value networks, a belief about hidden cards, and search.

`player.py` is the way in for a bot, and `rollouts.py` for a review. CONTRIBUTING.md explains the terms.
"""
