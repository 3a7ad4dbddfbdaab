"""Exact play where nothing is hidden: a deal's last choices, and the endgame of two players."""
