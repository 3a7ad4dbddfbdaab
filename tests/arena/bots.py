"""Bots as users write them, good and bad. The tests name them by this file's path."""

from __future__ import annotations

import gc
import os
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

from take6 import Play


def named(bot):
    return f"{__file__}:{bot}"


class First:
    def choose(self, view, rng):
        return view.prompt.options[0]


@dataclass
class Counting:
    """Its moves depend on how many it has made."""

    effort: float = -1
    moves: int = 0

    def choose(self, view, rng):
        self.moves += 1
        options = view.prompt.options
        return options[self.moves * 7 % len(options)]


class Raising(First):
    def choose(self, view, rng):
        if view.turn == 3 and view.prompt.kind == "play":
            raise KeyError("[/bold] lost")
        return super().choose(view, rng)


class Exiting:
    def choose(self, view, rng):
        sys.exit(3)


class Bluffing:
    def choose(self, view, rng):
        return Play(view.seat, [200])


class Meddling:
    def choose(self, view, rng):
        return Play(1 - view.seat, view.known_hands[1 - view.seat][:1])


class Silent:
    def choose(self, view, rng):
        pass


class Chatty(First):
    def __init__(self):
        print("made")

    def choose(self, view, rng):
        print("thinking")
        os.write(1, b"beneath Python\n")
        return super().choose(view, rng)


class Crashing(First):
    def choose(self, view, rng):
        if view.turn == 3 and view.prompt.kind == "play":
            os._exit(9)
        return super().choose(view, rng)


class Looping(First):
    def choose(self, view, rng):
        while view.turn == 3 and view.prompt.kind == "play":
            pass
        return super().choose(view, rng)


class Flooding(First):
    def choose(self, view, rng):
        while view.turn == 3 and view.prompt.kind == "play":
            print("and so on " * 100)
        return super().choose(view, rng)


class Guessing:
    def choose(self, view, rng):
        return rng.choice(view.prompt.options)


class Prying(First):
    """Raises an error if its process holds a match, or a deal with its hands."""

    def choose(self, view, rng):
        if view.turn == 5:
            assert not [found for found in gc.get_objects() if type(found).__name__ in ("Match", "Deal", "Plan")]
        return super().choose(view, rng)


class Stalling(First):
    """The first process to get the hand in the file `hand` writes its id and its parent's to `stalled`, and hangs."""

    def choose(self, view, rng):
        folder = Path(os.environ["STALLING_FOLDER"])
        if not view.turn and str(list(view.hand)) == (folder / "hand").read_text():
            try:
                (folder / "claim").touch(exist_ok=False)
            except FileExistsError:
                return super().choose(view, rng)
            (folder / "id").write_text(f"{os.getpid()} {os.getppid()}")
            (folder / "id").rename(folder / "stalled")
            threading.Event().wait()
        return super().choose(view, rng)


class Demanding(First):
    def __init__(self, weights):
        self.weights = weights


NUMBER = 6
