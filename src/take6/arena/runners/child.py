"""The main function of a Python bot's own process.

It reads pickles: the entrant, and then for each match a generator, the views, and None. It answers in JSON lines,
because its parent must not unpickle what a bot could write.
"""

import json
import os
import pickle
from contextlib import suppress
from typing import BinaryIO

from take6.arena.errors import ArenaError, BotError
from take6.arena.runners.local import LocalRunner
from take6.records.moves import move_to_json


def main() -> None:
    # The bot finds its standard input empty, and what it prints goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with suppress(EOFError, BrokenPipeError):
        runner = LocalRunner(pickle.load(requests))
        try:
            runner.load()
        except ArenaError as error:
            return _reply(replies, {"code": error.code, "message": error.message[:2000]})
        _reply(replies, {})
        while True:
            _play_match(runner, pickle.Unpickler(requests), replies)
    return None


def _play_match(runner: LocalRunner, requests: pickle.Unpickler, replies: BinaryIO) -> None:
    runner.begin_match(requests.load())
    while view := requests.load():
        try:
            _reply(replies, move_to_json(runner.ask(view)))
        except BotError as error:
            _reply(replies, {"fault": [error.kind, str(error), error.traceback]})


def _reply(replies: BinaryIO, fields: dict[str, object]) -> None:
    replies.write(json.dumps(fields).encode() + b"\n")
    replies.flush()
