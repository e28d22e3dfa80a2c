"""The race's map: an oval on a plain, crossed by a river, among woods and hills."""

import math
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from game.engine.dice import Dice
from game.games.circuit.rules.country import ARCH, WATER_LEVEL, River, plant, shape_land, trunks
from game.world3d.rules.collisions import Wall, Walls
from game.world3d.rules.road import Road, bend, straight
from game.world3d.rules.terrain import Hill, Reals, Terrain
from game.world3d.rules.vehicles import ASPHALT, GRASS, WATER, Surface

SEED = 11
STRAIGHT, RADIUS = 540.0, 180.0
START = 130.0  # the line is this far into the southern straight
WIDTH, KERB = 14.0, 1.2
EDGE = WIDTH / 2 + KERB
FIELD = (600.0, 340.0)  # the fence is this far from the middle, along x and along z
CELLS, CELL = 192, 10.0

# It meets both straights square on.
RIVER = River(lambda z: 90 - 45 * np.sin(z * math.pi / 2 / RADIUS) ** 3)
BRIDGE = 56.0  # long


class Plot(NamedTuple):
    """Ground that is built on, beside the road."""

    start: float  # along
    end: float
    aside: float  # of its front
    depth: float  # negative on the left

    def walls(self, road: Road) -> list[Wall]:
        back = self.aside + self.depth
        places = (
            (self.start, self.aside),
            (self.end, self.aside),
            (self.end, back),
            (self.start, back),
        )
        corners = [road.point(*place) for place in places]
        return [Wall(corners[side - 1], corners[side], 0.3, tall=True) for side in range(4)]


GRANDSTAND = Plot(-66, 78, 14, 13)
PITS = Plot(-60, 60, -16, -10)
BEND = math.pi * RADIUS
BENDS = (STRAIGHT - START, 2 * STRAIGHT - START + BEND)  # where each begins
ARCHES = (BENDS[0] + BEND / 2, BENDS[1] - 90, BENDS[1] + BEND / 2)
BOARD = 8.0  # long


class Fixture(NamedTuple):
    """Something that stands by the road, in line with it."""

    kind: str
    along: float
    aside: float

    def wall(self, road: Road) -> Wall:
        half = BOARD / 2 if self.kind == "board" else 0
        return Wall(
            road.point(self.along - half, self.aside),
            road.point(self.along + half, self.aside),
            0.2,
        )


def _row(kind: str, start: float, count: int, every: float, *sides: float) -> list[Fixture]:
    return [Fixture(kind, start + n * every, side) for n in range(count) for side in sides]


FIXTURES = [
    *_row("board", 88, 7, BOARD, -14, 14),
    *_row("board", -150, 10, BOARD, -14, 14),
    *_row("flag", 240, 7, 24, -12, 12),
    *_row("flag", BENDS[0] + BEND + 10, 5, 24, -12, 12),
    *_row("flag", -250, 4, 24, -12, 12),
    *_row("board", BENDS[1] - 250, 16, BOARD, -14, 14),
    *(fixture for start in BENDS for fixture in _row("chevron", start + 15, 20, 28, 13)),
    *(fixture for start in BENDS for fixture in _row("board", start + 215, 18, BOARD, 16)),
    *(fixture for start in BENDS for fixture in _row("tyres", start + 30, 12, 46, -12.5)),
]


class Oval:
    def __init__(self) -> None:
        half_turn = bend(RADIUS, -180)
        self.road = road = Road.of_pieces(
            (START - STRAIGHT / 2, RADIUS),
            math.pi / 2,
            [straight(STRAIGHT - START), half_turn, straight(STRAIGHT), half_turn, straight(START)],
            WIDTH,
        )
        self.terrain = _land(road)
        self.bridges = [road.locate(float(RIVER.middle(z)), z)[0] for z in (RADIUS, -RADIUS)]
        self.trees = plant(SEED, (FIELD[0] + 130, FIELD[1] + 170), partial(_clearance, road), RIVER)
        rails = [
            Wall(road.point(along - BRIDGE / 2, side), road.point(along + BRIDGE / 2, side), 0.4)
            for along in self.bridges
            for side in (-EDGE - 0.4, EDGE + 0.4)
        ]
        feet = [road.point(along, side) for along in (0, *ARCHES) for side in (-ARCH, ARCH)]
        legs = [Wall(foot, foot, 0.7) for foot in feet] + [item.wall(road) for item in FIXTURES]
        woods = trunks(tree for tree in self.trees if in_field(tree.x, tree.z))
        self.walls = Walls([*rails, *legs, *woods, *GRANDSTAND.walls(road), *PITS.walls(road)])

    def floor(self, x: float, z: float) -> float:
        """The ground, or the deck of a bridge over it."""
        if abs(x) < STRAIGHT / 2 and abs(abs(z) - RADIUS) < EDGE + 0.4:
            return 0.0
        return self.terrain.height(x, z)

    def surface(self, aside: float, height: float) -> Surface:
        return ASPHALT if abs(aside) <= EDGE else WATER if height < WATER_LEVEL else GRASS


oval = cache(Oval)


def built_on(x: Any, z: Any) -> Any:
    """Whether a point, or each of many, is by the grandstand or the pits, where nothing grows."""
    return (abs(x - START + STRAIGHT / 2) < 100) & (abs(z - RADIUS) < 80)


def in_field(x: float, z: float) -> bool:
    return abs(x) < FIELD[0] and abs(z) < FIELD[1]


def _land(road: Road) -> Terrain:
    dice, hills = Dice(SEED), list[Hill]()
    while len(hills) < 70:
        x, z = dice.uniform(-780, 780), dice.uniform(-640, 640)
        height = dice.uniform(7, 22) if in_field(0.85 * x, 0.85 * z) else dice.uniform(30, 80)
        radius = 50 + 2.2 * height
        if abs(road.locate(x, z)[1]) > 0.9 * radius + 20:
            hills.append(Hill(x, z, radius, height))
    return Terrain(shape_land(CELLS, CELL, hills, road.distances, RIVER), CELL)


def _clearance(road: Road, x: Reals, z: Reals) -> Reals:
    return np.where(built_on(x, z), 0, road.distances(x, z))
