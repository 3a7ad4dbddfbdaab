"""The game as text for a terminal."""
