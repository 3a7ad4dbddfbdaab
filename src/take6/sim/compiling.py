"""How kernels are compiled, and where the machine code is kept.

In a kernel, `x + 0` widens a small integer or a constant to 64 bits. Numba would otherwise compile the functions that
it is passed to once more for that type.
"""

import ast
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar, cast

import numba
from filelock import FileLock
from numba.extending import register_jitable
from platformdirs import user_cache_path

_Function = TypeVar("_Function", bound=Callable[..., Any])
_DAYS_KEPT = 30
"""Another version's kernels are deleted once they have been unused for this long."""

# Reference counting would cost more than the rules do, so kernels run without Numba's runtime and can't allocate.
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
    """A kernel that is always inlined, so that its arguments and results stay in registers."""
    return cast("_Function", register_jitable(forceinline=True, **OPTIONS)(function))


def compiled(function: _Function) -> _Function:
    """An entry point from Python: compiled at its first call, cached on disk, and run without the GIL."""
    dispatcher = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    if folder := _cache_folder():
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = usual
        dispatcher.compile = partial(_compile_once, dispatcher.compile, folder, function.__name__)
    return cast("_Function", dispatcher)


def _compile_once(compile_or_load: Callable[[object], object], folder: Path, name: str, signature: object) -> object:
    """Of several processes that need a kernel, one compiles it, and the others wait and then load it."""
    with nullcontext() if is_cached(name) else FileLock(folder / f"{name}.lock"):
        return compile_or_load(signature)


def is_cached(name: str) -> bool:
    """Whether the entry point of this name can be loaded without compiling."""
    folder = _cache_folder()
    return folder is not None and any(folder.glob(f"*/*.{name}-*.py{sys.version_info[0]}{sys.version_info[1]}*.nbc"))


def cache_key(package: Path) -> str:
    """A hash of all the source that kernels use, since Numba notices a change only in the file that it compiled.

    Kernels take only constants from `rules/`, so its comments, docstrings and layout are left out.
    """
    kernels = (path.read_bytes() for part in ("sim", "ai") for path in sorted((package / part).rglob("*.py")))
    rules = map(_code_in, sorted((package / "rules").rglob("*.py")))
    return sha256(b"".join([*kernels, *rules])).hexdigest()[:16]


def _code_in(path: Path) -> bytes:
    tree = ast.parse(path.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [statement for statement in node.body if not _is_docstring(statement)]
    return ast.dump(tree).encode()


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


@cache
def _cache_folder() -> Path | None:
    caches = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("take6", appauthor=False))
    folder = caches / f"kernels-{cache_key(Path(__file__).parents[1])}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        os.utime(folder)
        _remove_unused(caches)
        return folder
    return None


def _remove_unused(caches: Path) -> None:
    for folder in caches.glob("kernels-" + "[0-9a-f]" * 16):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _DAYS_KEPT * 86_400:
                shutil.rmtree(folder)
