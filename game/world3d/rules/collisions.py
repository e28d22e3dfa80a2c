"""Cars against each other, against walls and against the edge of the map.

Each function returns the force of the blow: the speed, in m/s, at which the two were closing.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from game.engine.geometry import Point, clamp, wrap_angle
from game.world3d.rules.car import Car
from game.world3d.rules.compass import bearing, offset, relative
from game.world3d.rules.vehicles import Vehicle
from game.world3d.rules.wheels import WALL_BOUNCE

SQUARE = 16.0  # walls are filed by square of the map, so that a car only tests those nearby
LARGEST_CAR = 4.0


class Wall(NamedTuple):
    """All that is within `radius` of a line. A tree is a wall that starts where it ends."""

    start: Point
    end: Point
    radius: float
    tall: bool = False  # a camera cannot look over it

    def nearest(self, x: float, z: float) -> Point:
        (from_x, from_z), (to_x, to_z) = self.start, self.end
        east, south = to_x - from_x, to_z - from_z
        part = ((x - from_x) * east + (z - from_z) * south) / (east * east + south * south or 1)
        part = clamp(part, 0, 1)
        return from_x + east * part, from_z + south * part

    def crossing(self, start: Point, end: Point) -> float:
        """How far along a path its line is met, from 0 to 1; 1 if it is not."""
        east, south = self.end[0] - self.start[0], self.end[1] - self.start[1]
        path_x, path_z = end[0] - start[0], end[1] - start[1]
        gap_x, gap_z = self.start[0] - start[0], self.start[1] - start[1]
        slant = path_x * south - path_z * east
        if slant == 0 or not 0 <= (gap_x * path_z - gap_z * path_x) / slant <= 1:
            return 1.0
        part = (gap_x * south - gap_z * east) / slant
        return part if 0 <= part < 1 else 1.0


def square(x: float, z: float) -> tuple[int, int]:
    return math.floor(x / SQUARE), math.floor(z / SQUARE)


def squares_under(points: Iterable[Point], radius: float = 0.0) -> Iterable[tuple[int, ...]]:
    """The squares of the map from which a car might touch a shape."""
    margin = radius + LARGEST_CAR
    spans = [
        range(int((min(values) - margin) // SQUARE), int((max(values) + margin) // SQUARE) + 1)
        for values in zip(*points, strict=True)
    ]
    return product(*spans)


class Walls:
    def __init__(self, walls: Iterable[Wall]) -> None:
        self._squares: dict[tuple[int, ...], list[Wall]] = defaultdict(list)
        for wall in walls:
            for key in squares_under((wall.start, wall.end), wall.radius):
                self._squares[key].append(wall)

    def near(self, x: float, z: float) -> list[Wall]:
        return self._squares.get(square(x, z), [])


def circles(x: float, z: float, heading: float, vehicle: Vehicle) -> tuple[Point, Point]:
    """The middles of the two circles that a car collides as."""
    return offset(x, z, heading, vehicle.reach), offset(x, z, heading, -vehicle.reach)


def hit_car(
    car: Car,
    other: Car,
    vehicle: Vehicle,
    bounce: float,
    tick: int,
    *,
    against: Vehicle | None = None,
    gives: float = 0.5,
) -> float:
    """Pushes two cars apart. The other is the same vehicle, unless `against` says what it is.

    It `gives` way by this share: 0 if nothing can move it.
    """
    against, us, them = against or vehicle, car.pose(tick), other.pose(tick)
    ahead, right = relative(us.x, us.z, us.heading, them.x, them.z)
    touching, askew = vehicle.radius + against.radius, abs(math.sin(them.heading - us.heading))
    if abs(right) > touching + against.reach * askew:
        return 0.0  # side by side
    if abs(ahead) > touching + against.reach + vehicle.reach:
        return 0.0  # one behind the other
    ours = circles(us.x, us.z, us.heading, vehicle)
    theirs = circles(them.x, them.z, them.heading, against)
    distance, here, there = min((math.dist(a, b), a, b) for a in ours for b in theirs)
    overlap = touching - distance
    if overlap <= 0 or distance == 0 or abs(car.y - other.y) > 2:
        return 0.0
    east, south = (here[0] - there[0]) / distance, (here[1] - there[1]) / distance
    (vx, vz), (other_vx, other_vz) = car.velocity(), other.velocity()
    force = max(0.0, (other_vx - vx) * east + (other_vz - vz) * south)
    for body, share in ((car, 1 - gives), (other, -gives)):
        body.x += east * overlap * share
        body.z += south * overlap * share
        body.push(east * force * (1 + bounce) * share, south * force * (1 + bounce) * share)
    return force


def hit_walls(car: Car, vehicle: Vehicle, walls: Walls) -> float:
    force = 0.0
    for wall in walls.near(car.x, car.z):
        room = wall.radius + vehicle.radius
        if math.dist(wall.nearest(car.x, car.z), (car.x, car.z)) > room + vehicle.reach:
            continue
        for x, z in circles(car.x, car.z, car.heading, vehicle):
            wall_x, wall_z = wall.nearest(x, z)
            distance = math.hypot(x - wall_x, z - wall_z)
            if 0 < distance < room:
                away = (x - wall_x) / distance, (z - wall_z) / distance
                force = max(force, rebound(car, away, room - distance, WALL_BOUNCE))
    return force


def hit_fence(car: Car, half_width: float, half_depth: float) -> float:
    """Keeps a car within a field whose middle is (0, 0)."""
    if abs(car.x) <= half_width and abs(car.z) <= half_depth:
        return 0.0
    east = clamp(car.x, -half_width, half_width) - car.x
    south = clamp(car.z, -half_depth, half_depth) - car.z
    depth = math.hypot(east, south)
    return rebound(car, (east / depth, south / depth), depth, 0)


def rebound(car: Car, away: Point, depth: float, bounce: float) -> float:
    """Moves a car `depth` metres out of something, in the direction `away`, and bounces it."""
    (east, south), (vx, vz) = away, car.velocity()
    car.x += east * depth
    car.z += south * depth
    force = max(0.0, -(vx * east + vz * south))
    if 0 < force < 0.7 * car.speed:  # a glancing blow also turns the car along the wall
        along = bearing(vx + east * force, vz + south * force)
        car.heading += wrap_angle(along - car.heading)
        car.speed, car.slip, car.drift = car.speed - force, 0.0, 0
    else:
        car.push(east * force * (1 + bounce), south * force * (1 + bounce))
    return force
