"""Units, filed by square of the map, so that finding neighbours never looks at everyone."""

import math
from dataclasses import dataclass, field
from functools import cache

import numpy as np

SQUARE = 32.0  # metres
ROW = 1024  # a key is column × ROW + row × 4 + layer
HULLS = 2  # the layer of closed vehicles. Layers 0 and 1 hold each side's soldiers and riders.
NOWHERE = -1


def key_at(x: float, z: float, layer: int) -> int:
    return int(x / SQUARE + 128) * ROW + int(z / SQUARE + 128) * 4 + layer


def keys_at(x: np.ndarray, z: np.ndarray, layers: np.ndarray) -> np.ndarray:
    keys: np.ndarray = (x // SQUARE + 128) * ROW + (z // SQUARE + 128) * 4 + layers
    return keys


@cache
def rings(radius: float) -> list[list[int]]:
    """The steps from one square to those around it, grouped by how near they come to it."""
    span = range(-math.ceil(radius / SQUARE), math.ceil(radius / SQUARE) + 1)
    steps: dict[float, list[int]] = {}
    for east in span:
        for south in span:
            gap = SQUARE * math.hypot(max(abs(east) - 1, 0), max(abs(south) - 1, 0))
            steps.setdefault(gap, []).append(east * ROW + south * 4)
    return [steps[gap] for gap in sorted(steps) if gap < radius]


@dataclass(slots=True)
class Grid:
    squares: dict[int, list[int]] = field(default_factory=dict)  # the numbers of units, by key

    def move(self, number: int, old: int, new: int) -> None:
        if old != NOWHERE:
            self.squares[old].remove(number)
            if not self.squares[old]:
                del self.squares[old]
        if new != NOWHERE:
            self.squares.setdefault(new, []).append(number)

    def around(self, x: float, z: float, radius: float, layer: int) -> list[int]:
        """Everyone in the squares that a circle touches."""
        first, last = key_at(x - radius, z - radius, layer), key_at(x + radius, z + radius, layer)
        if first == last:
            return self.squares.get(first, [])
        found: list[int] = []
        for top in range(first, last + 1, ROW):
            for key in range(top, top + (last - first) % ROW + 1, 4):
                found += self.squares.get(key, ())
        return found

    def closest(self, x: float, z: float, radius: float, layer: int, enough: int) -> list[int]:
        """Searches outward, one ring of squares after another, until it has found enough."""
        here, squares, found = key_at(x, z, layer), self.squares, list[int]()
        for ring in rings(radius):
            for step in ring:
                if here + step in squares:
                    found += squares[here + step]
            if len(found) >= enough:
                break
        return found
