"""Loads a game, as it was written or with some of its files edited."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any, cast, override

from game.ui.definition import Game

type Edits = Mapping[str, str]  # source text by module name, such as "game.games.dodge.rules"

_loaded: dict[str, tuple[Edits, Game[Any]]] = {}


class _EditedSource(SourceFileLoader):
    source = ""

    @override
    def get_code(self, fullname: str) -> CodeType:
        return compile(self.source, self.path, "exec", dont_inherit=True)


@dataclass
class _EditFinder:
    edits: Edits

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name in self.edits else None
        if spec and spec.origin:
            spec.loader = loader = _EditedSource(name, spec.origin)
            loader.source = self.edits[name]
        return spec


def load(name: str, edits: Edits | None = None) -> Game[Any]:
    """The game's definition. Other edits than last time make all its modules run again."""
    edits = dict(edits or {})
    if name in _loaded and _loaded[name][0] == edits:
        return _loaded[name][1]
    if edits or name in _loaded:
        _forget(name)
    finder = _EditFinder(edits)
    sys.meta_path.insert(0, finder)
    try:
        game = cast("Game[Any]", import_module(f"game.games.{name}.game").GAME)
    except BaseException:
        _forget(name)
        raise
    finally:
        sys.meta_path.remove(finder)
    _loaded[name] = edits, game
    return game


def _forget(name: str) -> None:
    package = sys.modules[f"game.games.{name}"]
    _loaded.pop(name, None)
    for module in [module for module in sys.modules if module.startswith(f"{package.__name__}.")]:
        del sys.modules[module]
        vars(package).pop(module.removeprefix(f"{package.__name__}."), None)
