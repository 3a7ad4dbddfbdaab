"""Replays, reviews, the coach and the tutorial. A request brings all that it needs, so any process can answer it."""
