"""Environments for learning agents. What is public is in the versioned modules, such as `take6.rl.take6_v0`."""
