"""Compiling the learned player's kernels ahead of their use, in this process or in the background.

The machine code is cached on disk, so what one process has compiled, others load in about a second. Importing this
module loads neither NumPy nor Numba.
"""

import os
import subprocess
import sys
from concurrent.futures import Future
from functools import cache
from random import Random
from threading import Thread
from typing import Literal, TypeAlias, get_args

from take6.ai.priority import lower_priority
from take6.rules import Match, Position, Rules

EntryPoint: TypeAlias = Literal["search", "rollouts"]
"""`search` is for the bots `hard` and `master`, and `rollouts` for reviews and hints. Both come with the solver."""
KERNELS: tuple[EntryPoint, ...] = get_args(EntryPoint)

_CHILD = "import sys; from take6.ai.precompile import compile_for_parent; compile_for_parent(*sys.argv[1:])"


def is_cached(kernel: EntryPoint) -> bool:
    from take6.sim import compiling

    return all(map(compiling.is_cached, ("solve_tree", "search" if kernel == "search" else "_roll_out_moves")))


@cache
def load(kernel: EntryPoint) -> None:
    """Makes the kernel ready in this process: from the cache, or else by compiling for about a minute."""
    from take6.ai.player import learned_move
    from take6.ai.rollouts import roll_out_moves
    from take6.ai.solver.solution import solve
    from take6.ai.weights import shipped_networks

    endgame, _ = Match.start(Rules(variants=["logic"]), ["", ""]).deal(Position([[1], [2], [3], [4]], [[5, 6], [7, 8]]))
    solve(endgame.view(0), 0)
    match, rng = Match.start(Rules(), ["", ""]), Random(0)
    match, _ = match.deal(match.shuffle(rng))
    if kernel == "search":
        learned_move(match.view(0), rng, shipped_networks("classic"), work=0, temperature=0.0, compiled=True)
    else:
        roll_out_moves(match.view(0), match.prompts[0].options, rollouts=range(1), work=0, seed=0)


def load_all() -> None:
    for kernel in KERNELS:
        load(kernel)


class BackgroundCompiler:
    """Fills the cache from a process of low priority, which starts at the first request and ends with its parent."""

    def __init__(self) -> None:
        self.last_output = ""
        """After a failure, this names its cause."""
        self._cached: dict[EntryPoint, Future[bool]] = {}
        self._process: subprocess.Popen[str] | None = None

    def request(self, kernel: EntryPoint) -> Future[bool]:
        """Becomes True once the kernel is in the cache, or False if compiling failed.

        All kernels are compiled, starting with the first that is requested, because they share most of their code.
        """
        if not self._cached:
            self._cached = {each: Future() for each in (kernel, *KERNELS)}
            for future in self._cached.values():
                # So that one waiter's cancellation doesn't cancel it for the others.
                future.set_running_or_notify_cancel()
            self._start()
        return self._cached[kernel]

    def is_ready(self, kernel: EntryPoint) -> bool:
        """Whether the kernel can be loaded without compiling. If not, it is requested."""
        return is_cached(kernel) or ((cached := self.request(kernel)).done() and cached.result())

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def _start(self) -> None:
        command, pipe = [sys.executable, "-P", "-c", _CHILD, *self._cached], subprocess.PIPE
        try:
            # In a session of its own, so that Ctrl-C reaches only the parent, which then closes it.
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, errors="replace", start_new_session=True
            )
        except OSError as error:
            self.last_output = str(error)
            self._fail_the_rest()
        else:
            Thread(target=self._read_progress, args=(self._process,), daemon=True).start()

    def _read_progress(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout is not None
        with process:
            for line in process.stdout:
                self.last_output = line.strip()
                for kernel, future in self._cached.items():
                    if kernel == self.last_output:
                        future.set_result(True)
        self._fail_the_rest()

    def _fail_the_rest(self) -> None:
        for future in self._cached.values():
            if not future.done():
                future.set_result(False)


def compile_for_parent(*kernels: EntryPoint) -> None:
    """The background process: it prints each kernel's name once that is cached."""
    lower_priority()
    if sys.platform != "win32":
        Thread(target=_exit_with_parent, daemon=True).start()
    for kernel in kernels:
        load(kernel)
        print(kernel, flush=True)


def _exit_with_parent() -> None:
    # The parent writes nothing, so this returns when its end of the pipe closes, even if it was killed.
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)
