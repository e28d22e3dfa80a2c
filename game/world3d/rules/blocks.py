"""Blocks: boxes and wedges that a car drives on, passes under, or runs into."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.geometry import Point, clamp, lerp
from game.world3d.rules.car import Car
from game.world3d.rules.collisions import circles, rebound, square, squares_under
from game.world3d.rules.compass import offset, relative
from game.world3d.rules.suspension import STEP
from game.world3d.rules.vehicles import Vehicle
from game.world3d.rules.wheels import WALL_BOUNCE

HEADROOM = 2.2  # metres: a car passes under whatever begins higher
MOST_SHOVE = 0.3  # metres a tick: a car that tips off an edge slides clear, and does not jump


class Block(NamedTuple):
    x: float  # of its middle
    z: float
    heading: float
    length: float
    width: float
    back: float  # the height of its top, at each end
    front: float
    bottom: float = 0.0

    def top(self, ahead: float) -> float:
        return lerp(self.back, self.front, clamp(ahead / self.length + 0.5, 0, 1))

    def corners(self) -> list[Point]:
        """Back left, back right, front right, front left."""
        return [
            offset(self.x, self.z, self.heading, ahead * self.length / 2, right * self.width / 2)
            for ahead, right in ((-1, -1), (-1, 1), (1, 1), (1, -1))
        ]

    def beyond(self, x: float, z: float) -> tuple[float, float, float]:
        """How far ahead of its middle a point is; then how far past its ends, and its sides."""
        ahead, right = relative(self.x, self.z, self.heading, x, z)
        length, width = self.length / 2, self.width / 2
        return ahead, ahead - clamp(ahead, -length, length), right - clamp(right, -width, width)


class Blocks:
    def __init__(self, blocks: Iterable[Block]) -> None:
        self._squares: dict[tuple[int, ...], list[Block]] = defaultdict(list)
        for block in blocks:
            for key in squares_under(block.corners()):
                self._squares[key].append(block)

    def near(self, x: float, z: float) -> list[Block]:
        return self._squares.get(square(x, z), [])

    def floor(self, x: float, y: float, z: float, ground: float) -> float:
        """The highest top there, for someone at the height `y`; or else the `ground`."""
        for block in self.near(x, z):
            ahead, past_ends, past_sides = block.beyond(x, z)
            if not (past_ends or past_sides) and block.bottom < y + HEADROOM:
                ground = max(ground, block.top(ahead))
        return ground


def hit_blocks(car: Car, vehicle: Vehicle, blocks: Blocks) -> float:
    """A block is a wall wherever its top is more than a step above the car."""
    force = 0.0
    for block in blocks.near(car.x, car.z):
        if block.bottom >= car.y + HEADROOM or max(block.back, block.front) <= car.y + STEP:
            continue
        for x, z in circles(car.x, car.z, car.heading, vehicle):
            ahead, ends, sides = block.beyond(x, z)
            distance = math.hypot(ends, sides)
            if distance >= vehicle.radius or block.top(ahead) <= car.y + STEP:
                continue
            if distance == 0:  # right inside: the way out is toward the middle of the car
                _ahead, ends, sides = block.beyond(car.x, car.z)
            if way := math.hypot(ends, sides):
                away = offset(0, 0, block.heading, ends / way, sides / way)
                depth = min(vehicle.radius - distance, MOST_SHOVE)
                force = max(force, rebound(car, away, depth, WALL_BOUNCE))
    return force
