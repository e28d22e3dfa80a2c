"""Race numbers and team colours. They are placed apart from a body, so that each has its own."""

import math
from functools import cache
from typing import NamedTuple

from game.render.three.kit import polygon
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.rules.compass import Place

CARD, INK = Paint("#fff6c8", glow=0.5), Paint("#14151c")
TEAMS = ("#ff6a14", "#9147f0", "#1fbf4a", "#ff6fb8", "#e8261f", "#223a8f", "#ffd21f", "#f4f4f0")

# The seven strokes of a digit, as left, bottom, right and top in a box of 3 by 5.
STROKES = {
    "a": (0, 4, 3, 5), "b": (2, 2, 3, 5), "c": (2, 0, 3, 3), "d": (0, 0, 3, 1),
    "e": (0, 0, 1, 3), "f": (0, 2, 1, 5), "g": (0, 2, 3, 3),
}  # fmt: skip
DIGITS = ("abcdef", "bc", "abged", "abgcd", "fgbc", "afgcd", "afgedc", "abc", "abcdefg", "abfgcd")


class Plates(NamedTuple):
    number: int  # the player's
    flank: Place  # the middle of the one on the right
    height: float
    tail: tuple[float, float, float] | None = None  # y, z and height


PLATES = {
    "pickup": Plates(201, (1.0, 0.88, -0.3), 0.42, (1.07, 2.33, 0.26)),
    "crossover": Plates(305, (0.995, 0.84, -0.05), 0.42, (1.04, 2.08, 0.22)),
    "buggy": Plates(214, (0.88, 0.76, -0.25), 0.38),
    "side_by_side": Plates(403, (0.715, 0.7, 0.05), 0.32),
    "orange_bike": Plates(7, (0.21, 0.82, -0.3), 0.2),
    "red_bike": Plates(42, (0.21, 0.82, -0.3), 0.2),
    "lorry": Plates(500, (1.19, 2.5, 0.0), 0.66),
}


def team_colour(entrant: int) -> str:
    """The player keeps the model's own paint."""
    return TEAMS[entrant % len(TEAMS)] if entrant else ""


def race_number(model: str, entrant: int) -> int:
    return PLATES[model].number + 3 * entrant


def numbers(model: str, entrant: int) -> Mesh:
    _own, (x, y, z), height, tail = PLATES[model]
    card = _card(race_number(model, entrant))
    cards = [card.scaled(height).turned(-s * math.pi / 2).moved(s * x, y, z) for s in (1, -1)]
    if tail:
        cards.append(card.scaled(tail[2]).moved(0, *tail[:2]))
    return join(*cards)


@cache
def _card(number: int) -> Mesh:
    """One metre tall. It faces south."""
    text = str(number)
    width = 4 * len(text) + 1
    shapes = [_rectangle(CARD, -1, -1, width - 1, 6)]
    for place, digit in enumerate(text):
        strokes = (_rectangle(INK, *STROKES[stroke]) for stroke in DIGITS[int(digit)])
        shapes.append(join(*strokes).moved(4 * place - (digit == "1"), 0, 0.2))
    return join(*shapes).moved(1 - width / 2, -2.5).scaled(1 / 7)


@cache
def _rectangle(paint: Paint, left: float, bottom: float, right: float, top: float) -> Mesh:
    return polygon([(left, bottom, 0), (right, bottom, 0), (right, top, 0), (left, top, 0)], paint)
