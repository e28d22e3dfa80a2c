"""A route: a road that climbs, crosses over itself, and has gaps to jump.

It is written as points "x,z,height", each followed by letters that describe the next stretch:
K a kicker, G a gap, D a deck that is built separately. A map may add letters of its own.
"""

import math
from bisect import bisect
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple, override

import numpy as np
from numpy.typing import ArrayLike

from game.engine.geometry import Point, clamp, lerp
from game.world3d.rules.blocks import HEADROOM
from game.world3d.rules.car import Car
from game.world3d.rules.collisions import rebound, square, squares_under
from game.world3d.rules.compass import bearing, offset
from game.world3d.rules.road import Road, headings_through, spline
from game.world3d.rules.suspension import STEP
from game.world3d.rules.terrain import Reals
from game.world3d.rules.vehicles import Vehicle
from game.world3d.rules.wheels import WALL_BOUNCE

SLAB = 1.0  # metres thick
FILED_EVERY = 4  # points


class Waypoint(NamedTuple):
    x: float
    z: float
    height: float
    tags: str


class Bank(NamedTuple):
    """The edges of a road, which curve up like those of a gutter."""

    width: float = 0.0
    height: float = 0.0

    def rise(self, beyond: float) -> float:
        return self.height * (beyond / self.width) ** 2 if beyond > 0 else 0.0


FLAT = Bank()


def read(text: str) -> list[Waypoint]:
    waypoints = []
    for entry in text.split(";"):
        numbers, _space, tags = entry.strip().partition(" ")
        x, z, height = map(float, numbers.split(","))
        waypoints.append(Waypoint(x, z, height, tags))
    return waypoints


class Route(Road):
    def __init__(self, text: str, width: float, closed: bool, bank: Bank = FLAT) -> None:
        waypoints = read(text)
        self.waypoints = waypoints = waypoints + waypoints[:closed]
        spots, headings = [point[:2] for point in waypoints], _headings(waypoints, closed)
        curves = list(map(spline, spots, spots[1:], headings, headings[1:], strict=False))
        line = [point for curve in curves for point in curve]
        super().__init__(line if closed else [*line, spots[-1]], width, closed)

        self.bank, self.edge = bank, width / 2 + bank.width
        self.marks: list[float] = self.travelled[np.cumsum([0, *map(len, curves)])].tolist()
        self._knots, self._heights = _profile(waypoints, self.marks)
        missing = self.stretches("G") + self.stretches("D")
        self._ends = sorted([0, self.length, *(end for stretch in missing for end in stretch)])
        self._passes: dict[tuple[int, ...], list[int]] = defaultdict(list)
        self._asked, self._found = (math.inf, math.inf), list[Point]()
        latest: dict[tuple[int, ...], int] = {}
        for index in range(0, self._count, FILED_EVERY):
            x, z, *_rest = self._points[index]
            for key in squares_under([(x, z)], self.edge + FILED_EVERY):
                if latest.get(key) != index - FILED_EVERY:  # it has come here again
                    self._passes[key].append(index)
                latest[key] = index

    def stretches(self, tag: str) -> list[Point]:
        """Where each one with this letter starts and ends, along the route."""
        each = zip(self.waypoints, pairwise(self.marks), strict=False)
        return [ends for waypoint, ends in each if tag in waypoint.tags]

    def height(self, along: float) -> float:
        along = along % self.length if self.closed else clamp(along, 0, self.length)
        knots, heights = self._knots, self._heights
        after = bisect(knots, along, 1, len(knots) - 1)
        part = (along - knots[after - 1]) / (knots[after] - knots[after - 1])
        return lerp(heights[after - 1], heights[after], part)

    @override
    def heights(self, alongs: ArrayLike) -> Reals:
        return np.asarray(np.interp(np.asarray(alongs, float), self._knots, self._heights))

    def slope(self, along: float) -> float:
        """In radians."""
        return math.atan(self.height(along + 0.5) - self.height(along - 0.5))

    def passes(self, x: float, z: float) -> list[Point]:
        """The along and aside of a point, for each time that the route comes near it."""
        if self._asked != (x, z):  # in one tick, the floor, the flanks and the pads all ask
            self._asked = x, z
            self._found = [
                self.measure(index, x, z) for index in self._passes.get(square(x, z), ())
            ]
        return self._found

    def built(self, along: float) -> bool:
        """The road begins at one of its ends, and stops at the next."""
        return bisect(self._ends, along) % 2 == 1

    def floor(self, x: float, y: float, z: float, ground: float) -> float:
        """The highest road there that is not over the head of someone at `y`; else the `ground`."""
        for along, aside in self.passes(x, z):
            if abs(aside) <= self.edge and self.built(along):
                height = self.height(along) + self.bank.rise(abs(aside) - self.width / 2)
                if height - SLAB < y + HEADROOM:
                    ground = max(ground, height)
        return ground

    def under(self, car: Car) -> Point | None:
        """The along and aside of a car that is on the route, or flying over it."""
        highest, found = -math.inf, None
        for along, aside in self.passes(car.x, car.z):
            if abs(aside) <= self.edge and highest < (height := self.height(along)) <= car.y + STEP:
                highest, found = height, (along, aside)
        return found


def hit_flank(car: Car, vehicle: Vehicle, route: Route) -> float:
    """Where a route is too high to climb on and too low to pass under, its side is a wall."""
    for along, aside in route.passes(car.x, car.z):
        if abs(aside) <= route.edge:
            continue
        nose = vehicle.reach * abs(math.sin(car.heading - route.heading(along)))
        depth = route.edge + vehicle.radius + nose - abs(aside)
        blocked = STEP < route.height(along) - car.y < HEADROOM + SLAB
        if depth > 0 and blocked and route.built(along):
            away = offset(0, 0, route.heading(along), 0, math.copysign(1, aside))
            return rebound(car, away, min(depth, 0.3), WALL_BOUNCE)
    return 0.0


def _headings(waypoints: list[Waypoint], closed: bool) -> list[float]:
    """The way through each point. Whatever leads to or from a jump or a deck is straight."""
    headings = headings_through([point[:2] for point in waypoints[: -1 if closed else None]])
    headings += headings[:closed]
    tags = [point.tags for point in waypoints[:-1]]
    special = [bool(set(tag) & set("KGD")) for tag in tags]
    straight = [
        n for n in range(len(tags)) if "D" not in tags[n] and any(special[max(n - 1, 0) : n + 2])
    ]
    for n in [*(() if closed else (0, len(tags) - 1)), *sorted(straight, key=special.__getitem__)]:
        start, end = waypoints[n], waypoints[n + 1]
        headings[n] = headings[n + 1] = bearing(end.x - start.x, end.z - start.z)
    return headings


def _profile(waypoints: list[Waypoint], marks: list[float]) -> tuple[list[float], list[float]]:
    """Heights every metre or so: a smooth curve that never overshoots, but for straight kickers."""
    heights = np.array([point.height for point in waypoints])
    slopes = np.diff(heights) / np.diff(marks)
    before, after = np.append(0, slopes), np.append(slopes, 0)
    same_way = before * after > 0
    tangents = np.where(same_way, 2 * before * after / np.where(same_way, before + after, 1), 0)
    knots, curve = [], []
    for n, (start, end) in enumerate(pairwise(marks)):
        t = np.linspace(0, 1, math.ceil(end - start), endpoint=False)
        bow = (tangents[n] - slopes[n]) * (1 - t) - (tangents[n + 1] - slopes[n]) * t
        smooth = not set(waypoints[n].tags) & set("KG")
        knots += (start + (end - start) * t).tolist()
        curve += (heights[n] + (end - start) * t * (slopes[n] + smooth * (1 - t) * bow)).tolist()
    return [*knots, marks[-1]], [*curve, float(heights[-1])]
