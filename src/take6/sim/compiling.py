"""How kernels are compiled, and where the machine code is kept."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_path

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Counting references to arrays would cost more than the rules do, so kernels allocate nothing and count none.
OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"arcp", "nsz"},
    "no_cfunc_wrapper": True,
}


def kernel(function: _Function) -> _Function:
    """Compiled where compiled code calls it, and plain Python where Python does."""
    return cast("_Function", register_jitable(**OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """A kernel that is always merged into its caller, so that what it takes and gives stays in registers."""
    return cast("_Function", register_jitable(forceinline=True, **OPTIONS)(function))


def compiled(function: _Function) -> _Function:
    """A way in from Python: compiled at its first call, kept on disk, and run without the GIL."""
    dispatcher = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    if folder := _cache_folder(Path(function.__code__.co_filename).parent):
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = usual
    return cast("_Function", dispatcher)


@cache
def _cache_folder(home: Path) -> Path | None:
    """Named after all the source that a kernel in `home` can call, since Numba misses a change in another file."""
    sim = Path(__file__).parent
    source = b"".join(path.read_bytes() for path in sorted(sim.glob("*.py" if home == sim else "**/*.py")))
    caches = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("take6", appauthor=False))
    folder = caches / f"kernels-{sha256(source).hexdigest()[:16]}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        return folder
    return None
