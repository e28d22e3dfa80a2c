"""Where the coins of a map float."""

import math
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from game.world3d.rules.compass import Place

FLOAT = 1.2  # metres above the ground
SIMILAR_HEIGHT = 2.4
SQUARE = 32.0  # coins are filed by square of the map: half of one is more than any reach


class Coins:
    """A coin is known by its number in `places`."""

    def __init__(self, places: Iterable[Place]) -> None:
        self.places = list(places)
        self.table = np.array(self.places, np.float32).reshape(-1, 3)
        self._x, self._z = self.table.T[::2].copy()
        self._squares: dict[tuple[float, float], list[int]] = defaultdict(list)
        for number, (x, _y, z) in enumerate(self.places):
            for east in (-0.5, 0.5):
                for south in (-0.5, 0.5):
                    self._squares[(x / SQUARE + east) // 1, (z / SQUARE + south) // 1].append(
                        number
                    )

    def around(self, x: float, z: float, half: float) -> list[int]:
        """All those in a large square."""
        inside = np.maximum(abs(self._x - x), abs(self._z - z)) < half
        return list(inside.nonzero()[0].tolist())

    def within(self, reach: float, x: float, y: float, z: float) -> list[int]:
        """Those that someone standing at a place can take."""
        found = []
        for number in self._squares.get((x / SQUARE // 1, z / SQUARE // 1), ()):
            coin_x, coin_y, coin_z = self.places[number]
            close = math.hypot(coin_x - x, coin_z - z) <= reach
            if close and abs(coin_y - FLOAT - y) <= max(reach, SIMILAR_HEIGHT):
                found.append(number)
        return found
