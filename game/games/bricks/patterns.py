"""Interlocking patterns. What a tile gains on one side it loses on the other, so tiles fit."""

import math
from functools import cache

from pygame import Surface

from game.engine.geometry import Point
from game.render.faces import INK, eye
from game.render.sketch import Sketch
from game.render.surfaces import tint

TILE_WIDTH, TILE_HEIGHT = 84, 56
COLOURS = {
    "f": ("#ff8a3d", "#fff0cf", "#ffd23f", "#ff5f7e"),
    "j": ("#7ee06a", "#ffd23f", "#ff7bb8", "#b48bff"),
}
# A tile's top edge, from left to right, and its left edge, from top to bottom.
FISH = (
    [(0, 0), (12, 3), (24, 15), (33, 8), (37, -8), (52, -14), (68, -10), (84, 0)],
    [(0, 0), (10, 8), (18, 17), (23, 28), (14, 32), (20, 37), (11, 47), (0, 56)],
)
KNOB = [(-11 * math.sin(a / 4), -10 + 11 * math.cos(a / 4)) for a in range(3, 23)]
JIGSAW = (
    [(0, 0), (36, 0), *((42 + x, y) for x, y in KNOB), (48, 0), (84, 0)],
    [(0, 0), (0, 22), *((-y, 28 + x) for x, y in KNOB), (0, 34), (0, 56)],
)


def outline(top: list[Point], left: list[Point]) -> list[Point]:
    """A whole tile: its bottom is a copy of its top, and its right a copy of its left."""
    right = [(x + TILE_WIDTH, y) for x, y in left]
    bottom = [(x, y + TILE_HEIGHT) for x, y in top]
    return top + right + bottom[::-1] + left[::-1]


@cache
def pattern(letter: str) -> Surface:
    """Two tiles by two, after which the colours repeat too."""
    art = Sketch(2 * TILE_WIDTH, 2 * TILE_HEIGHT)
    tile = outline(*(FISH if letter == "f" else JIGSAW))
    places = [(column, row) for column in range(-1, 3) for row in range(-1, 3)]
    for column, row in places:
        x, y = column * TILE_WIDTH, row * TILE_HEIGHT
        colour = COLOURS[letter][column % 2 + 2 * (row % 2)]
        art.polygon(colour, [(x + dx, y + dy) for dx, dy in tile])
        if letter == "f":
            _decorate_fish(art, x, y, colour)
    for column, row in places:
        art.stroke(INK, [(column * TILE_WIDTH + x, row * TILE_HEIGHT + y) for x, y in tile], 1.8)
    return art.picture()


def _decorate_fish(art: Sketch, x: float, y: float, colour: str) -> None:
    dark = tint(colour, "#a02050", 0.4)
    art.stroke(dark, [(x + 72, y + 4), (x + 67, y + 15), (x + 67, y + 27), (x + 72, y + 38)], 2)
    art.polygon(dark, [(x + 62, y + 24), (x + 45, y + 17), (x + 48, y + 25), (x + 45, y + 33)])
    for left, top in ((44, 0), (53, 4), (52, -7)):
        art.stroke(
            dark,
            [(x + left + 3, y + top), (x + left, y + top + 4), (x + left + 3, y + top + 8)],
            1.5,
        )
    art.stroke(dark, [(x + 28, y + 48), (x + 24, y + 62)], 1.6)
    art.stroke(dark, [(x + 24, y + 45), (x + 14, y + 53)], 1.6)
    art.ellipse(INK, x + 85, y + 18, 7, 7.8)
    eye(art, x + 85, y + 18, 5.8, "happy", (1, 0))
