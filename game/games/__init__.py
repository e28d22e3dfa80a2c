"""The games, in the menu's order. Each is one folder, whose `game.py` is loaded on demand."""

from importlib import import_module

from game.engine.card import Card

NAMES = (
    "platformer",
    "circuit",
    "rally",
    "tanks",
    "dodge",
    "paddle",
    "bricks",
    "frog",
    "climb",
)  # fmt: skip

CARDS: dict[str, Card] = {name: import_module(f"{__name__}.{name}").CARD for name in NAMES}
