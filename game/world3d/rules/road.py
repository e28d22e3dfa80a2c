"""A road: a line, on which a place is told by how far `along` it is and how far `aside`."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from game.engine.geometry import Point, clamp, wrap_angle
from game.world3d.rules.compass import bearing, offset
from game.world3d.rules.terrain import Reals

SPACING = 2.0  # metres between the points kept, about
SQUARE = 24.0  # the side of a square of the index, which knows the nearest point to each square
MARGIN = 480.0  # how far the index reaches beyond the road


class Piece(NamedTuple):
    length: float
    turn: float = 0.0  # radians, to the right


def straight(length: float) -> Piece:
    return Piece(length)


def bend(radius: float, degrees: float) -> Piece:
    """A bend to the right, or to the left if the angle is negative."""
    return Piece(radius * abs(math.radians(degrees)), math.radians(degrees))


def spline(start: Point, end: Point, leaving: float, arriving: float) -> list[Point]:
    """A smooth curve that leaves `start` on one heading and reaches `end` on another.

    Two handles pull it into shape: it begins toward the first, and ends coming from the second.
    """
    length = math.dist(start, end)
    first, second = offset(*start, leaving, length / 3), offset(*end, arriving, -length / 3)
    t = np.linspace(0, 1, math.ceil(length / SPACING), endpoint=False)[:, None]
    u = 1 - t
    curve = u**3 * start + 3 * u * u * t * first + 3 * u * t * t * second + t**3 * end
    return [(x, z) for x, z in curve.tolist()]


def headings_through(points: Sequence[Point]) -> list[float]:
    """At each point of a loop, the way from the point before it to the one after it."""
    after, before = np.roll(points, -1, 0), np.roll(points, 1, 0)
    return [bearing(east, south) for east, south in (after - before).tolist()]


class Road:
    def __init__(self, points: Iterable[Point], width: float, closed: bool = True) -> None:
        """Follows the points. A closed road then goes back to the first."""
        line = np.array([*points])
        line = np.vstack([line, line[:1]]) if closed else line
        self.travelled = np.append(0, np.cumsum(np.hypot(*np.diff(line, axis=0).T)))  # at each
        self.width, self.closed, self.length = width, closed, float(self.travelled[-1])
        steps = round(self.length / SPACING)
        self._step, self._count = self.length / steps, steps + (not closed)
        self.alongs = np.arange(self._count) * self._step
        self.x, self.z = (np.interp(self.alongs, self.travelled, values) for values in line.T)
        east, south = (
            np.roll(v, -1) - np.roll(v, 1) if closed else np.gradient(v) for v in (self.x, self.z)
        )
        self._headings = np.arctan2(east, -south)
        self._table = np.stack([self.x, self.z, np.sin(self._headings), np.cos(self._headings)], 1)
        curves = np.gradient(np.unwrap(self._headings)) / self._step  # radians a metre
        self._points: list[list[float]] = np.c_[self._table, self._headings, curves].tolist()
        self._west, self._north = float(self.x.min() - MARGIN), float(self.z.min() - MARGIN)

    @cached_property
    def _index(self) -> Reals:
        xs = np.arange(self._west, self.x.max() + MARGIN, SQUARE) + SQUARE / 2
        zs = np.arange(self._north, self.z.max() + MARGIN, SQUARE) + SQUARE / 2
        across, down = (xs[:, None] - self.x[::8]) ** 2, (zs[:, None] - self.z[::8]) ** 2
        return 8 * np.array([(across + row).argmin(1) for row in down])

    @cached_property
    def _nearest(self) -> list[list[int]]:
        return list(self._index.tolist())

    @classmethod
    def through(cls, points: Sequence[Point], width: float) -> Self:
        """A loop of splines."""
        headings = headings_through(points)
        curves = (
            spline(points[n - 1], points[n], headings[n - 1], headings[n])
            for n in (*range(1, len(points)), 0)
        )
        return cls((point for curve in curves for point in curve), width)

    @classmethod
    def of_pieces(cls, start: Point, heading: float, pieces: Iterable[Piece], width: float) -> Self:
        points = [start]
        for length, turn in pieces:
            steps = math.ceil(length / SPACING)
            for _step in range(steps):
                points.append(offset(*points[-1], heading + turn / steps / 2, length / steps))
                heading += turn / steps
        return cls(points[:-1], width)

    def point(self, along: float, aside: float = 0.0) -> Point:
        """The x and z of a place; `aside` is positive on the right."""
        index = round(along / self._step)
        index = index if self.closed else self._inside(index)
        x, z, sine, cosine, _heading, _curve = self._points[index % self._count]
        ahead = along - index * self._step
        return x + ahead * sine + aside * cosine, z - ahead * cosine + aside * sine

    def points(self, alongs: ArrayLike, asides: ArrayLike = 0.0) -> Reals:
        """`point`, for many places at once, as [..., x y z]."""
        period = self.length if self.closed else None
        x, z, sine, cosine = (
            np.interp(np.asarray(alongs, float), self.alongs, values, period=period)
            for values in self._table.T
        )
        y = self.heights(alongs)
        return np.stack(np.broadcast_arrays(x + asides * cosine, y, z + asides * sine), -1)

    def heights(self, alongs: ArrayLike) -> Reals:
        return np.zeros(np.shape(alongs))

    def heading(self, along: float) -> float:
        return self._points[self._inside(round(along / self._step))][4]

    def radius(self, along: float) -> float:
        """The radius of the bend there: enormous on a straight."""
        turn = wrap_angle(self.heading(along + 5 * self._step) - self.heading(along))
        return 5 * self._step / max(abs(turn), 1e-9)

    def gap(self, start: float, end: float) -> float:
        """How far along `end` is from `start`, by the shorter way round: negative if behind."""
        return (end - start + self.length / 2) % self.length - self.length / 2

    def locate(self, x: float, z: float) -> Point:
        """The reverse of `point`."""
        rows = self._nearest
        row = rows[int(clamp((z - self._north) / SQUARE, 0, len(rows) - 1))]
        return self.measure(row[int(clamp((x - self._west) / SQUARE, 0, len(row) - 1))], x, z)

    def relocate(self, along: float, x: float, z: float) -> Point:
        """`locate`, but quicker for something on the road that is about so far along."""
        place = self.measure(round(along / self._step), x, z)
        return place if abs(place[1]) < self.width else self.locate(x, z)

    def measure(self, index: int, x: float, z: float) -> Point:
        """`locate`, starting from one of the road's points that is not far off."""
        ahead, step = 0.0, self._step
        for _guess in range(6):  # each leads to a nearer point, and the last is the nearest
            index = self._inside(index + round(ahead / step))
            from_x, from_z, sine, cosine, _heading, curve = self._points[index]
            ahead = (x - from_x) * sine - (z - from_z) * cosine
            if abs(ahead) < 0.6 * step:
                break
        aside = (x - from_x) * cosine + (z - from_z) * sine
        along = index * step + ahead / max(1 - aside * curve, 0.5)  # the inside is shorter
        return along % self.length if self.closed else along, aside

    def _inside(self, index: int) -> int:
        if 0 <= index < self._count:
            return index
        return index % self._count if self.closed else min(max(index, 0), self._count - 1)

    def distances(self, x: Reals, z: Reals) -> Reals:
        """How far each of many points is from the middle of the road."""
        return np.abs(self.places(x, z)[1])

    def places(self, x: Reals, z: Reals) -> tuple[Reals, Reals]:
        """`locate`, for many points at once."""
        rows = np.clip((z - self._north) // SQUARE, 0, self._index.shape[0] - 1).astype(int)
        columns = np.clip((x - self._west) // SQUARE, 0, self._index.shape[1] - 1).astype(int)
        index, ahead = self._index[rows, columns], np.zeros_like(x)
        for _guess in range(2):
            steps = np.rint(np.clip(ahead, -SQUARE, SQUARE) / self._step).astype(int)
            index = (index + steps) % self._count
            from_x, from_z, sine, cosine = self._table.T[:, index]
            ahead = (x - from_x) * sine - (z - from_z) * cosine
        return index * self._step + ahead, (x - from_x) * cosine + (z - from_z) * sine
