"""Inference about the rivals: which cards they hold, and how well they play."""
