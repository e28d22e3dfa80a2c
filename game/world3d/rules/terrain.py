"""Terrain: a square grid of heights, with flat triangles between them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.engine.geometry import clamp

type Reals = NDArray[np.float64]


class Hill(NamedTuple):
    x: float
    z: float
    radius: float
    height: float


class Tree(NamedTuple):
    x: float
    z: float
    kind: str
    size: float


class Terrain:
    """The land around (0, 0). Cells are cut along alternate diagonals, like a Union Jack."""

    def __init__(self, heights: Reals, cell: float) -> None:
        self.heights = heights  # [row, column]: rows go south, columns east
        self.cell = cell
        self.cells = len(heights) - 1
        self.half = self.cells * cell / 2
        self._last = self.cells - 1e-6
        self._rows: list[list[float]] = heights.tolist()  # quicker than numpy, one at a time

    def height(self, x: float, z: float) -> float:
        """Every wheel asks this on every tick, so it calls as few functions as it can."""
        across, down, last = (x + self.half) / self.cell, (z + self.half) / self.cell, self._last
        if not (0 <= across <= last and 0 <= down <= last):
            across, down = clamp(across, 0, last), clamp(down, 0, last)
        west, row = int(across), int(down)
        east, across, down = west + 1, across - west, down - row
        north, south = self._rows[row], self._rows[row + 1]
        if (row + west) % 2:  # the other diagonal: the same sum, in a mirror
            west, east, across = east, west, 1 - across
        if across > down:
            return north[west] * (1 - across) + north[east] * (across - down) + south[east] * down
        return north[west] * (1 - down) + south[west] * (down - across) + south[east] * across

    def under(self, x: Reals, z: Reals) -> Reals:
        """`height`, for many points at once."""
        cells = (np.array([x, z], float) + self.half) / self.cell
        corners, (across, down) = np.divmod(cells.clip(0, self._last), 1)
        west, north = corners.astype(np.intp)
        odd = (north + west) % 2
        west, east, across = west + odd, west + 1 - odd, abs(odd - across)
        start, end = self.heights[north, west], self.heights[north + 1, east]
        corner = np.where(across > down, self.heights[north, east], self.heights[north + 1, west])
        most, least = np.maximum(across, down), np.minimum(across, down)
        heights: Reals = start * (1 - most) + corner * (most - least) + end * least
        return heights


def lattice(cells: int, cell: float) -> tuple[Reals, Reals]:
    """The x and the z of every point of a terrain's grid."""
    steps = (np.arange(cells + 1) - cells / 2) * cell
    x, z = np.meshgrid(steps, steps)
    return x, z


def ramp(values: ArrayLike, start: float, end: float) -> Reals:
    """0 up to `start`, 1 from `end` on, and a smooth S in between."""
    part = np.clip((np.asarray(values, np.float64) - start) / (end - start), 0, 1)
    return part * part * (3 - 2 * part)


def raise_hills(x: Reals, z: Reals, hills: Iterable[Hill]) -> Reals:
    """Heights for a `lattice`. Where hills overlap they merge, without piling up."""
    squares = np.zeros_like(x)
    for hill in hills:
        west, east = np.searchsorted(x[0], (hill.x - hill.radius, hill.x + hill.radius))
        north, south = np.searchsorted(z[:, 0], (hill.z - hill.radius, hill.z + hill.radius))
        near = np.s_[north:south, west:east]
        distance = np.hypot(x[near] - hill.x, z[near] - hill.z)
        squares[near] += (hill.height * ramp(distance, hill.radius, 0)) ** 2
    return np.sqrt(squares)
