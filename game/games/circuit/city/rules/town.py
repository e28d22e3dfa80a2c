"""What stands between the streets: buildings, parks, and the doors that matter."""

import math
from itertools import product
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.geometry import Box, Point
from game.games.circuit.city.rules.streets import BLOCK, PAVEMENT, PITCH, QUARTER, STREET
from game.world3d.rules.compass import offset

ALLEY = 6
FRONT = BLOCK / 2 - PAVEMENT  # metres from the middle of a block to its façades
LOT = FRONT - ALLEY / 2  # the side of each of its four lots
GROUND_FLOOR, STOREY = 4.0, 3.3
SEED = 7

# A block is known by its column and its row, from -3 to 3.
BLOCKS = list(product(range(-3, 4), repeat=2))
PARKS = ((0, 0), (-2, -2), (2, -1), (-2, 1), (1, 2))


class Door(NamedTuple):
    x: float
    z: float
    heading: float  # of someone coming out

    def out(self, metres: float, right: float = 0.0) -> Point:
        return offset(self.x, self.z, self.heading, metres, right)

    @property
    def kerb(self) -> Point:
        """Where a car pulls up."""
        return self.out(PAVEMENT + 1)

    @property
    def street(self) -> Point:
        return self.out(PAVEMENT + STREET / 2)


def door(column: int, row: int, way: int, side: int) -> Door:
    """On the side of a block that faces `way`, left (-1) or right (1) of its alley."""
    heading = way * QUARTER
    return Door(*offset(column * PITCH, row * PITCH, heading, FRONT, side * 10.5), heading)


WORKPLACES = {
    "pizza": door(0, 1, 3, -1),
    "taxi": door(2, 0, 2, 1),
    "bins": door(-3, -1, 1, 1),
    "officer": door(0, -2, 2, -1),
}
SHOP_DOORS = (door(-1, 2, 1, -1), door(-2, 0, 0, 1), door(2, -2, 3, 1), door(2, 2, 0, 1))
HOMES = [
    home
    for (column, row), way, side in product(BLOCKS, range(4), (-1, 1))
    if (column, row) not in PARKS
    and (home := door(column, row, way, side)) not in (*WORKPLACES.values(), *SHOP_DOORS)
]


class Building(NamedTuple):
    box: Box  # from above: its top is its north side
    height: float


class Lot(NamedTuple):
    """A quarter of a block, with two streets and two alleys around it."""

    x: float
    z: float
    corner: int  # 0 north-east, 1 south-east, 2 south-west, 3 north-west
    storeys: tuple[int, ...]  # above the ground floor: of one tower, or of two houses

    @property
    def building(self) -> Building:
        return Building(Box.around(self.x, self.z, LOT / 2, LOT / 2), height(max(self.storeys)))


def height(storeys: int) -> float:
    return GROUND_FLOOR + STOREY * storeys


TOWERS = ((8,), (10,), (12,), (14,), (16,), (20,))
TOWN_HOUSES = ((4, 5), (5, 4), (6, 4), (4, 6), (5, 6), (5, 3))
COTTAGES = ((2, 3), (3, 2), (2, 4), (4, 3), (3, 4), (4, 2))


def _lot(column: int, row: int, corner: int) -> Lot:
    """The nearer the middle of town, the taller."""
    dice, reach = Dice.at(SEED, column, row, corner), (ALLEY + LOT) / 2
    x, z = offset(column * PITCH, row * PITCH, corner * QUARTER, reach, reach)
    remoteness = math.hypot(x, z + 40) + dice.uniform(-55, 55)
    kinds = TOWERS if remoteness < 130 else TOWN_HOUSES if remoteness < 240 else COTTAGES
    return Lot(round(x), round(z), corner, dice.pick(kinds))


LOTS = [_lot(c, r, corner) for c, r in BLOCKS if (c, r) not in PARKS for corner in range(4)]
