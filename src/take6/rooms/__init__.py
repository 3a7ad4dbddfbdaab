"""A room and its matches, as an event-sourced state with no I/O and no clock.

`decide` turns a command into facts (events), `evolve` applies a fact to the state, and `scheduler.due` names the next
thing that happens without a command.
"""
