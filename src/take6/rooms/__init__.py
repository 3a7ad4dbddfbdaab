"""A room and its matches, with no I/O and no clock.

`decide` turns a command into facts, `evolve` folds a fact into the table, and `due` names the next thing that happens
without anyone asking.
"""
