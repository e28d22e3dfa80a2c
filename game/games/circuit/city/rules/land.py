"""Questions about the whole map: how high is it here, what is it made of, what is in the way?"""

import math
from collections import defaultdict
from functools import cache
from itertools import pairwise, product

import numpy as np

from game.engine.dice import Dice
from game.engine.geometry import Box, Point
from game.engine.noise import white
from game.games.circuit.city.rules import islands, streets, town
from game.games.circuit.city.rules.islands import AIRPORTS, BRIDGED, ISLAND, ROAD, SHORE
from game.games.circuit.city.rules.streets import KERB, PAVEMENT, PITCH, in_town, on_street
from game.games.circuit.city.rules.town import Building
from game.games.circuit.rules.coins import FLOAT, Coins
from game.world3d.rules.car import Car
from game.world3d.rules.collisions import LARGEST_CAR, Wall, Walls, hit_walls
from game.world3d.rules.compass import offset
from game.world3d.rules.terrain import Tree
from game.world3d.rules.vehicles import ASPHALT, GRASS, WATER, Surface, Vehicle

BUILDINGS = [lot.building for lot in town.LOTS] + [b for a in AIRPORTS for b in a.buildings]
SQUARE = PITCH / 2  # buildings are filed by square of the map
GLANCE = 4.0  # metres between the points that are tested along a line of sight
FOUNTAIN, PATH = 5.0, 2.5  # in each park: the radius of one, and half the width of the others
WOODLAND, CLUMPS = 1300, 180  # trees, and the places that are tried for a dozen of them


def road_height(x: float, z: float) -> float | None:
    """That of the road to an airport, if this is on one."""
    for airport in BRIDGED:
        ahead, right = airport.local(x, z)
        if ROAD.holds(ahead, right):
            return islands.deck(ahead)
    return None


def floor(x: float, z: float) -> float:
    if in_town(x, z):
        return 0.0 if on_street(x, z) else KERB
    road = road_height(x, z)
    return ground(x, z) if road is None else road


def ground(x: float, z: float) -> float:
    """The height of the countryside, or of the sea, under any bridge."""
    if abs(x) < SHORE and abs(z) < SHORE:
        return islands.terrain().height(x, z)
    return 0.0 if on_island(x, z) else islands.SEA_LEVEL


def on_island(x: float, z: float, margin: float = 0.0) -> bool:
    if abs(x) < SHORE - margin and abs(z) < SHORE - margin:
        return True
    return ISLAND.holds(*islands.nearest_airport(x, z).local(x, z), margin)


def drivable(x: float, z: float) -> bool:
    return on_island(x, z, islands.BEACH) or road_height(x, z) is not None


def surface(x: float, z: float) -> Surface:
    if in_town(x, z):
        block = round(x / PITCH), round(z / PITCH)
        if block not in town.PARKS:
            return ASPHALT
        near, far = sorted((abs(x - block[0] * PITCH), abs(z - block[1] * PITCH)))
        return GRASS if near > PATH and 2 * FOUNTAIN < far < town.FRONT else ASPHALT
    place = islands.nearest_airport(x, z).local(x, z)
    if islands.APRON.holds(*place) or islands.RUNWAY.holds(*place) or road_height(x, z) is not None:
        return ASPHALT
    return WATER if ground(x, z) < 0.8 * islands.SEA_LEVEL else GRASS


@cache
def _filed() -> dict[Point, list[Building]]:
    squares = defaultdict(list)
    for building in BUILDINGS:
        west, north, east, south = (int(side // SQUARE) for side in building.box)
        for square in product(range(west, east + 1), range(north, south + 1)):
            squares[square].append(building)
    return {(x, z): buildings for (x, z), buildings in squares.items()}


def roof(x: float, z: float) -> float:
    """The height of the building there, or 0."""
    for (west, north, east, south), height in _filed().get((x // SQUARE, z // SQUARE), ()):
        if west < x < east and north < z < south:
            return height
    return 0.0


def in_view(start: Point, end: Point) -> bool:
    """Whether no building stands between two points."""
    (x, z), steps = start, math.ceil(math.dist(start, end) / GLANCE)
    east, south = (end[0] - x) / (steps or 1), (end[1] - z) / (steps or 1)
    return not any(roof(x + east * step, z + south * step) for step in range(1, steps))


@cache
def trees() -> list[Tree]:
    """Clumps in the countryside, rows along the roads and the airports, and a few in each park."""
    dice = Dice(town.SEED)
    middles, strays = SHORE * (2 * white(1, 2, CLUMPS, 1) - 1), white(2, 2, CLUMPS, 12)
    away, turn = 4 + 41 * strays[0], math.tau * strays[1]
    x, z = (middles + away * np.array([np.sin(turn), np.cos(turn)])).reshape(2, -1)
    remoteness, road = np.maximum(abs(x), abs(z)), islands.ROAD_LINE
    wild = (remoteness > streets.EDGE + 8) & (remoteness < SHORE - 30)
    wild &= (abs(x - road) > 15) & (abs(z - road) > 15)
    spots = [(x, z) for x, z in np.c_[x, z][wild].tolist() if ground(x, z) >= 0][:WOODLAND]
    for airport, ahead, side in product(BRIDGED, range(-1350, -980, 24), (-14, 14)):
        if ground(*(spot := airport.point(ahead, islands.ROAD_LINE + side))) >= 0:
            spots.append(spot)
    for airport, ahead in product(AIRPORTS, range(-420, 421, 14)):
        spots.append(airport.point(ahead, dice.uniform(290, 350)))
        if ahead < 0:
            spots.append(airport.point(ahead + 5, dice.uniform(88, 110)))
    kinds = ["broadleaf"] * 9 + ["fir"] * 6 + ["birch"] * 5
    draws = zip(spots, white(3, len(spots), 2).tolist(), strict=True)
    planted = [Tree(*spot, kinds[int(20 * kind)], 0.8 + 0.6 * size) for spot, (kind, size) in draws]
    for (column, row), way in product(town.PARKS, range(4)):
        for ahead, right in ((27, 10), (11, 27), (24, 25)):
            x, z = offset(column * PITCH, row * PITCH, way * streets.QUARTER, ahead, right)
            planted.append(Tree(x, z, dice.pick(kinds[:3] + kinds[-1:]), dice.uniform(1.1, 1.4)))
    return planted


def around(box: Box, inset: float, radius: float) -> list[Wall]:
    """The four walls of a building."""
    west, north, east, south = (
        box.left + inset,
        box.top + inset,
        box.right - inset,
        box.bottom - inset,
    )
    corners = (west, north), (east, north), (east, south), (west, south), (west, north)
    return [Wall(start, end, radius, tall=True) for start, end in pairwise(corners)]


@cache
def walls() -> Walls:
    solid = [wall for building in BUILDINGS for wall in around(building.box, 0.7, 0.7)]
    solid += [Wall((x, z), (x, z), 0.4) for x, z, _kind, _size in trees()]
    fountains = [(column * PITCH, row * PITCH) for column, row in town.PARKS]
    solid += [Wall(middle, middle, FOUNTAIN) for middle in fountains]
    for airport in BRIDGED:
        for near, far, *sides in (islands.BRIDGE, islands.river_bridge(airport)):
            solid += [Wall(airport.point(near, s), airport.point(far, s), 0.5) for s in sides]
    return Walls(solid)


def hit_town(car: Car, vehicle: Vehicle) -> float:
    """`hit_walls`, with those of the map. None can be touched from the middle of a street."""
    in_the_open = in_town(car.x, car.z) and on_street(car.x, car.z, LARGEST_CAR - PAVEMENT)
    return 0.0 if in_the_open else hit_walls(car, vehicle, walls())


@cache
def coins() -> Coins:
    """Thirty rows of three in town, eight on each bridge and twelve at each airport."""
    spots, dice, blocks = list[Point](), Dice(town.SEED), town.BLOCKS.copy()
    for number in range(30):
        column, row = blocks.pop(dice.roll(0, len(blocks) - 1))
        middle, heading = (column * PITCH, row * PITCH), dice.roll(0, 3) * streets.QUARTER
        if number % 3:
            lane = PITCH / 2 - streets.LANE
            spots += [offset(*middle, heading, lane, right) for right in (-8, 0, 8)]
        else:  # down an alley, or a path
            spots += [offset(*middle, heading, ahead) for ahead in (14, 22, 30)]
    for airport in BRIDGED:
        aheads = (islands.BRIDGE.near + 40 + 60 * number for number in range(8))
        spots += [airport.point(ahead, islands.ROAD_LINE + streets.LANE) for ahead in aheads]
    for airport in AIRPORTS:
        spots += [airport.point(-300 + 50 * n, islands.RUNWAY.middle[1]) for n in range(12)]
    return Coins((x, floor(x, z) + FLOAT, z) for x, z in spots)
