"""Loads a game, as it was written or with some of its files edited."""

import sys
import typing
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any, cast, override

from game.ui.definition import Game

type Edits = Mapping[str, str]  # source text by module name, such as "game.games.dodge.rules"

EDITED = "edited:"  # then the module's name: the file that tracebacks give for a pupil's code
SHARED = "game.world3d."


def compile_edit(module: str, source: str) -> CodeType:
    return compile(source, EDITED + module, "exec", dont_inherit=True)


class _EditedSource(SourceFileLoader):
    source = ""

    @override
    def get_code(self, fullname: str) -> CodeType:
        return compile_edit(fullname, self.source)


@dataclass
class _Swap:
    """While it is in `sys.meta_path`, a game's modules are made anew, some from edited text."""

    game: str
    edits: Edits
    originals: dict[str, ModuleType] = field(default_factory=dict)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name in self.edits else None
        if spec and spec.origin:
            spec.loader = loader = _EditedSource(name, spec.origin)
            loader.source = self.edits[name]
        return spec

    def begin(self) -> None:
        self.originals = self._take_out()
        sys.meta_path.insert(0, self)

    def end(self) -> None:
        sys.meta_path.remove(self)
        self._take_out()
        for forget in getattr(typing, "_cleanups", ()):
            forget()  # or `View[Dodge]`, which typing remembers, would keep every version alive
        sys.modules.update(self.originals)
        for name, module in self.originals.items():
            parent, _dot, child = name.rpartition(".")
            setattr(sys.modules[parent], child, module)

    def _take_out(self) -> dict[str, ModuleType]:
        shared = [SHARED] if any(name.startswith(SHARED) for name in self.edits) else []
        families = (f"game.games.{self.game}.", *shared)
        taken = {
            name: sys.modules.pop(name) for name in [*sys.modules] if name.startswith(families)
        }
        for name in taken:
            parent, _dot, child = name.rpartition(".")
            if parent in sys.modules:
                vars(sys.modules[parent]).pop(child, None)
        return taken


def drop_edits() -> None:
    for finder in sys.meta_path[:]:
        if isinstance(finder, _Swap):
            finder.end()


def forget_all_but(name: str) -> None:
    """Lets go of the maps, models and pictures that the other games have cached."""
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith("game.games.") and module_name.split(".")[2] != name:
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__.startswith("game.games."):
                    value.cache_clear()


def load(name: str, edits: Edits | None = None) -> Game[Any]:
    """The game's definition. Edits make all its modules run again, and last until the next load."""
    drop_edits()
    if edits:
        _Swap(name, dict(edits)).begin()
    return cast("Game[Any]", import_module(f"game.games.{name}.game").GAME)
