"""Around the town: its island, the two sea bridges and the three airports."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from game.engine.dice import Dice
from game.engine.geometry import Box, Point
from game.games.circuit.city.rules.streets import EDGE, KERB, PITCH, QUARTER
from game.games.circuit.city.rules.town import SEED, Building, Door
from game.locale import N_, Phrase
from game.world3d.rules.compass import offset, relative
from game.world3d.rules.terrain import Hill, Reals, Terrain, lattice, raise_hills, ramp

SHORE = 750.0  # metres from the middle of town
BEACH = 14.0  # the last metres of an island, where no car goes
SEA_LEVEL, RIVER_BED = -1.0, -1.8
RIVER_CENTRE = (-150.0, 150.0)  # the river is a wavy arc around this point
CELLS, CELL = 160, 10.0


class Area(NamedTuple):
    """A rectangle of an airport: from `near` to `far` ahead of its middle, and to its right."""

    near: float
    far: float
    left: float
    right: float

    @property
    def middle(self) -> Point:
        return (self.near + self.far) / 2, (self.left + self.right) / 2

    def holds(self, ahead: float, right: float, margin: float = 0.0) -> bool:
        return (
            self.near + margin <= ahead <= self.far - margin
            and self.left + margin <= right <= self.right - margin
        )


# Every airport has the same plan. "Ahead" is away from the town.
DISTANCE, ROAD_LINE, ROAD_WIDTH, ARCH = 1700.0, PITCH / 2, 18.0, 16.0
ISLAND = Area(-450, 450, -375, 375)
RUNWAY = Area(-350, 350, -185, -135)
APRON = Area(-340, -20, -135, 82)
TERMINAL, TOWER = Area(-260, -180, 2, 28), Area(-156, -148, 11, 19)
HANGARS = (Area(-125, -85, 0, 30), Area(-72, -32, 0, 30))
HEIGHTS = {TERMINAL: 12.0, TOWER: 42.0} | dict.fromkeys(HANGARS, 13.0)
HELIPAD = (-290.0, 12.0)
ROAD = Area(EDGE - DISTANCE, APRON.near, ROAD_LINE - ROAD_WIDTH / 2, ROAD_LINE + ROAD_WIDTH / 2)
BRIDGE = ROAD._replace(near=SHORE - DISTANCE, far=ISLAND.near)


class Airport(NamedTuple):
    name: Phrase
    x: float
    z: float
    heading: float

    def point(self, ahead: float, right: float) -> Point:
        return offset(self.x, self.z, self.heading, ahead, right)

    def local(self, x: float, z: float) -> Point:
        """The reverse of `point`."""
        return relative(self.x, self.z, self.heading, x, z)

    def box(self, area: Area) -> Box:
        corners = self.point(area.near, area.left), self.point(area.far, area.right)
        xs, zs = zip(*corners, strict=True)
        return Box(min(xs), min(zs), max(xs), max(zs))

    @property
    def door(self) -> Door:
        """That of its terminal, on the side of the road."""
        return Door(*self.point(TERMINAL.middle[0], TERMINAL.right), self.heading + QUARTER)

    @property
    def buildings(self) -> list[Building]:
        return [Building(self.box(area), height) for area, height in HEIGHTS.items()]


AIRPORTS = (
    Airport(N_("East Airport"), DISTANCE, 0, QUARTER),
    Airport(N_("North Airport"), 0, -DISTANCE, 0),
    Airport(N_("Far Island"), -2000, 1900, QUARTER),
)
BRIDGED, FAR_ISLAND = AIRPORTS[:2], AIRPORTS[2]


def nearest_airport(x: float, z: float) -> Airport:
    return min(AIRPORTS, key=lambda airport: math.hypot(airport.x - x, airport.z - z))


def deck(ahead: float) -> float:
    """The height of the road to an airport: level, but for one arch of a sine over the sea."""
    part = (ahead - BRIDGE.near) / (BRIDGE.far - BRIDGE.near)
    return ARCH * math.sin(math.pi * part) if 0 < part < 1 else 0.0


def river_radius(angle: Reals) -> Reals:
    return 725 + 16 * np.sin(9 * angle) + 7 * np.sin(23 * angle)


def river_course(aside: float = 0.0) -> list[Point]:
    """From the west shore to the south one, along its middle or beside it."""
    angles = np.linspace(-2.54, 0.99, 72)
    radii = river_radius(angles) + aside
    x, z = RIVER_CENTRE[0] + radii * np.cos(angles), RIVER_CENTRE[1] + radii * np.sin(angles)
    return list(zip(x.tolist(), z.tolist(), strict=True))


@cache
def terrain() -> Terrain:
    x, z = lattice(CELLS, CELL)
    dice, from_middle = Dice(SEED), np.maximum(abs(x), abs(z))
    hills = [
        Hill(
            *offset(0, 0, number * math.tau / 36, dice.uniform(480, 800)),
            radius=dice.uniform(70, 130),
            height=dice.uniform(8, 26),
        )
        for number in range(36)
    ]
    east, south = x - RIVER_CENTRE[0], z - RIVER_CENTRE[1]
    around, west, south_of_town = np.arctan2(south, east), np.minimum(x, 0), np.maximum(z, 0)
    from_river = abs(np.hypot(east, south) - river_radius(around))
    off_x, off_z = x - ROAD_LINE, z - ROAD_LINE
    to_east_road, to_north_road = np.hypot(west, off_z), np.hypot(south_of_town, off_x)
    from_roads = np.minimum(to_east_road, to_north_road)
    heights = raise_hills(x, z, hills) * ramp(from_middle, EDGE + 15, EDGE + 90)
    heights *= ramp(from_roads, 25, 90) * ramp(from_river, 22, 80)
    heights *= ramp(from_middle, SHORE - 20, SHORE - 90)
    hollow = np.maximum(ramp(from_river, 21, 7), ramp(from_middle, SHORE - 10, SHORE + 10))
    return Terrain(heights + RIVER_BED * hollow + KERB * (from_middle < EDGE), CELL)


def river_bridge(airport: Airport) -> Area:
    """Where the road to an airport crosses the river."""
    inland = range(int(ROAD.near) + 20, int(BRIDGE.near) - 30, 2)
    wet = [ahead for ahead in inland if terrain().height(*airport.point(ahead, ROAD_LINE)) < -0.1]
    return ROAD._replace(near=wet[0] - 4, far=wet[-1] + 4)
