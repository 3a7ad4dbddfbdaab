"""Gives each bot's file its own modules, so that two bots can each have a `policy.py` in one process.

Python keeps one module for a name. So before a bot's code runs, its modules are put into `sys.modules` and the
previous bot's are taken out. That also serves late imports, `importlib` and `pickle`.
"""

import os
import pkgutil
import site
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import ClassVar, TypeVar

_Result = TypeVar("_Result")


class ModuleScope:
    # A Dask worker may play in several threads.
    lock = threading.RLock()
    _installed: ClassVar["ModuleScope | None"] = None
    """Its modules stay after a call, so that a single bot costs nothing and its objects can be pickled."""
    _running: ClassVar["ModuleScope | None"] = None

    def __init__(self, folder: str) -> None:
        self._path = [folder]
        """The bot's folder, and those that it has put on `sys.path` itself."""
        self._folders = dict.fromkeys(module_names(folder), folder)
        """By the name of each module in them."""
        self._modules: dict[str, ModuleType] = {}
        self._shared: set[str] = set()
        """The calling program has imported these very files itself."""
        self._displaced: dict[str, ModuleType] = {}
        self._module_count = 0
        if ModuleScope not in sys.meta_path:
            sys.meta_path.insert(0, ModuleScope)

    def call(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        with self.lock:
            outer, ModuleScope._running, callers_path = ModuleScope._running, self, sys.path.copy()
            self._install()
            sys.path += self._path
            try:
                return function(*arguments)
            finally:
                if len(sys.path) != len(callers_path) + len(self._path):
                    self._adopt(entry for entry in sys.path if entry not in callers_path)
                sys.path[:], ModuleScope._running = callers_path, outer
                if outer:
                    outer._install()  # noqa: SLF001
                elif self._displaced:
                    self._withdraw()

    def owns(self, module: str) -> bool:
        return module.partition(".")[0] in self._folders.keys() - self._shared

    @classmethod
    def find_spec(cls, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        """The import hook. For a bot, its folder comes before the working directory, which may hold another bot.

        Between calls it comes last, for the bot's other methods.
        """
        folder = cls._installed._folders.get(name) if cls._installed else None  # noqa: SLF001
        if folder is None:
            return None
        return PathFinder.find_spec(name, [folder] if cls._running else [*sys.path, folder])

    def _install(self) -> None:
        if (previous := ModuleScope._installed) is self:
            return
        if previous:
            previous._withdraw()  # noqa: SLF001
        if taken := (sys.modules.keys() & self._folders.keys()) - self._shared:
            self._shared |= {name for name in taken if name not in self._modules and self._is_own(name)}
            self._displaced = {name: sys.modules.pop(name) for name in _with_submodules(taken - self._shared)}
        sys.modules.update(self._modules)
        ModuleScope._installed, self._module_count = self, len(sys.modules)

    def _withdraw(self) -> None:
        if len(sys.modules) != self._module_count:
            names = {path.name.partition(".")[0] for folder in self._path for path in Path(folder).glob("*")}
            # The folder may be gone by now, as a temporary one is.
            names |= self._folders.keys() | self._modules.keys()
            own = set(filter(self._is_own, names & sys.modules.keys())) - self._shared
            self._modules = {name: sys.modules[name] for name in _with_submodules(own - {"take6"})}
        for name in self._modules:
            sys.modules.pop(name, None)
        sys.modules.update(self._displaced)
        ModuleScope._installed, self._displaced = None, {}

    def _adopt(self, entries: Iterable[str]) -> None:
        for folder in map(os.path.realpath, entries):
            if folder not in self._path:
                self._path.append(folder)
                self._folders = dict.fromkeys(module_names(folder), folder) | self._folders

    def _is_own(self, name: str) -> bool:
        module = sys.modules[name]
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
        return any(place and str(Path(place).parent.resolve()) in self._path for place in places)


def module_names(folder: str) -> set[str]:
    """The folder's modules and packages, except those that would hide the standard library or an installed package."""
    installed = [*site.getsitepackages(), site.getusersitepackages()]
    return {
        name
        for _, name, _ in pkgutil.iter_modules([folder])
        if name not in (*sys.stdlib_module_names, "__main__", "take6") and not PathFinder.find_spec(name, installed)
    }


def _with_submodules(names: set[str]) -> list[str]:
    return [name for name in sys.modules.copy() if name.partition(".")[0] in names] if names else []
