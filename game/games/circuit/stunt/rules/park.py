"""The stunt park's map: one tile laid nine times, each a further quarter turn.

A tile is a crossroads inside a ring road. Its streets run on into the next tiles.
"""

import math
from collections import defaultdict
from functools import cache
from typing import Any

import numpy as np

from game.games.circuit.rules.coins import FLOAT, Coins
from game.games.circuit.rules.country import (
    MEADOW,
    WATER_LEVEL,
    River,
    plant,
    scatter_hills,
    shape_land,
    trunks,
)
from game.games.circuit.stunt.rules.features import (
    Arch,
    Feature,
    Kicker,
    Loop,
    Pile,
    Plateau,
    Tent,
    Tunnel,
)
from game.locale import N_
from game.world3d.rules.blocks import Block, Blocks
from game.world3d.rules.collisions import Wall, Walls, square, squares_under
from game.world3d.rules.road import Road, bend, straight
from game.world3d.rules.terrain import Reals, Terrain
from game.world3d.rules.vehicles import WATER, Surface

SEED = 23
HALF, CELLS, CELL = 1100.0, 160, 15.0  # the fence is HALF from the middle
APART, TREES = 750.0, 4400
RING, CORNER, WIDTH = 220.0, 90.0, 16.0  # the ring road: from the middle, radius of its bends
RIVER = River(lambda z: APART / 2 + 34 * np.sin(z * math.tau / APART) ** 3)
BRIDGE = 54.0  # long
EARTH = Surface(N_("Packed earth"), "#e8c79a", paved=True)

NORTH, EAST, SOUTH, WEST = (quarter * math.pi / 2 for quarter in range(4))
LANE = 5.0  # kickers stand to the right, so that one can pass them the other way

TILE: list[Feature] = [
    # The four streets, from the middle outward.
    Pile(0, -40, NORTH, hides_coin=True),
    Loop(0, -115, NORTH, radius=9),
    Kicker(LANE, -285, NORTH, length=16, height=3.5),
    Pile(LANE, -335, NORTH),
    Kicker(80, LANE, EAST, length=14, height=2.5),
    Pile(128, LANE, EAST, hides_coin=True),
    Plateau(285, 0, EAST, height=3),
    Tunnel(0, 115, SOUTH, length=120),
    Pile(0, 127, SOUTH),
    Pile(-3, 290, SOUTH, hides_coin=True),
    Plateau(-115, 0, WEST, height=9),
    Pile(-280, 3, WEST),
    Pile(-310, -3, WEST, hides_coin=True),
    # The ring, clockwise.
    Tunnel(90, -RING, EAST, length=80),
    Pile(RING, -70, SOUTH),
    Loop(RING, 65, SOUTH, radius=12),
    Kicker(85, RING - LANE, WEST, length=18, height=5),
    Pile(20, RING - LANE, WEST, hides_coin=True),
    Pile(-80, RING, WEST),
    Pile(-RING, 80, NORTH, hides_coin=True),
    Plateau(-RING, -65, NORTH, height=5),
    Kicker(-85, LANE - RING, EAST, length=15, height=3),
    Pile(-30, LANE - RING, EAST),
    # For show.
    Arch(0, -24, NORTH),
    Arch(0, -250, NORTH),
    Arch(40, 0, EAST),
    Arch(RING, -115, SOUTH),
    Arch(125, RING, WEST),
    Arch(-RING, 120, NORTH),
    *(Tent(x, z, NORTH) for x, z in ((-27, -42), (30, -60), (28, 30), (-32, -150), (-30, 26))),
    *(Tent(x, z, NORTH) for x, z in ((190, 20), (250, -25), (-250, 25), (50, 248), (-60, -248))),
]
# The middle of each tile, and how far it is turned.
TILES = [
    Feature(APART * (n % 3 - 1), APART * (n // 3 - 1), (n - 4) * math.pi / 2) for n in range(9)
]
BRIDGES = [Feature(APART / 2, APART * row, EAST) for row in (-1, 0, 1)]


def from_road(x: Any, z: Any) -> Any:
    """How far each of many points is from the middle of the nearest street or ring."""
    east, south = (np.abs((v + APART / 2) % APART - APART / 2) for v in (x, z))
    past_east, past_south = east - RING + CORNER, south - RING + CORNER
    outside = np.hypot(past_east.clip(0), past_south.clip(0))
    farther, from_street = np.maximum(past_east, past_south), np.minimum(east, south)
    from_ring = abs(outside + farther.clip(max=0) - CORNER)
    return np.asarray(np.minimum(from_street, from_ring))


def tile_at(x: float, z: float) -> Feature:
    column, row = (min(max(round(v / APART), -1), 1) + 1 for v in (x, z))
    return TILES[3 * row + column]


class Park:
    def __init__(self) -> None:
        side = [straight(RING - CORNER), bend(CORNER, 90), straight(RING - CORNER)]
        self.ring = Road.of_pieces((0, -RING), EAST, side * 4, WIDTH)  # that of the middle tile
        self.features = [thing.laid(t.x, t.z, t.heading) for t in TILES for thing in TILE]
        self.piles = [thing for thing in self.features if isinstance(thing, Pile)]
        loops = [thing for thing in self.features if isinstance(thing, Loop)]
        self.loops = [end for loop in loops for end in (loop, loop.reversed())]
        self._loops, self._piles = _file(self.loops), _file(self.piles)

        hills = scatter_hills(SEED, 70, HALF + 80, from_road)
        self.terrain = Terrain(shape_land(CELLS, CELL, hills, from_road, RIVER), CELL)
        self.trees = plant(SEED, (HALF + 40, HALF + 40), self._clearance, RIVER, TREES)
        self.blocks = Blocks([*(b for thing in self.features for b in thing.blocks()), *_bridges()])
        self.walls = Walls([*trunks(self.trees), *self._tunnel_walls()])
        self.coins = Coins([c for thing in self.features for c in thing.coins()] + self._trails())

    def loops_near(self, x: float, z: float) -> list[tuple[int, Loop]]:
        return self._loops.get(square(x, z), [])

    def piles_near(self, x: float, z: float) -> list[tuple[int, Pile]]:
        return self._piles.get(square(x, z), [])

    def floor(self, x: float, y: float, z: float) -> float:
        return self.blocks.floor(x, y, z, self.terrain.height(x, z))

    def surface(self, x: float, y: float, z: float) -> Surface:
        tile = tile_at(x, z)
        east, south = x - tile.x, z - tile.z
        if y < WATER_LEVEL:
            return WATER
        by_ring = abs(self.ring.locate(east, south)[1])
        return EARTH if min(abs(east), abs(south), by_ring) <= WIDTH / 2 + 1 else MEADOW

    def _clearance(self, x: Reals, z: Reals) -> Reals:
        """Trees line the roads, but leave room for tents, and for filming each loop."""
        clearance = from_road(x, z)
        taken = np.zeros((CELLS + 1, CELLS + 1), bool)
        for thing in self.features:
            if room := {Loop: 3, Tent: 1}.get(type(thing)):
                row, column = (round(v / CELL) + CELLS // 2 for v in (thing.z, thing.x))
                taken[row - room : row + room + 1, column - room : column + room + 1] = True
        rows, columns = (np.rint(v / CELL).astype(int) + CELLS // 2 for v in (z, x))
        return np.asarray(np.where((clearance < 55) & ~taken[rows, columns], clearance, 0))

    def _tunnel_walls(self) -> list[Wall]:
        """Inside the blocks, and only there to keep the camera in."""
        return [
            Wall(tunnel.at(-half, right)[::2], tunnel.at(half, right)[::2], 0.05, tall=True)
            for tunnel in self.features
            if isinstance(tunnel, Tunnel)
            for half in [tunnel.length / 2 - 0.5]
            for right in (-tunnel.WIDTH / 2 - 0.4, tunnel.WIDTH / 2 + 0.4)
        ]

    def _trails(self) -> list[tuple[float, float, float]]:
        """Coins in a row: two in each bend of a ring, and four on the way between two tiles."""
        bends = [
            self.ring.point(self.ring.length * (1 + 2 * n) / 8 + d)
            for n in range(4)
            for d in (-12, 12)
        ]
        coins = [tile.at(-z, x, FLOAT) for tile in TILES for x, z in bends]
        for line in (-APART, 0, APART):
            for along in (
                side * (APART / 2 + step) for side in (-1, 1) for step in (-18, -6, 6, 18)
            ):
                coins += [(line, FLOAT, along), (along, FLOAT, line)]
        return coins


def _file[T: Feature](things: list[T]) -> dict[tuple[int, ...], list[tuple[int, T]]]:
    """Each with its number, under every square of the map from which a car could touch it."""
    squares = defaultdict(list)
    for number, thing in enumerate(things):
        for key in squares_under([(thing.x, thing.z)], radius=3):
            squares[key].append((number, thing))
    return squares


def _bridges() -> list[Block]:
    """A deck and two rails each."""
    decks = [bridge.block(0, 0, (BRIDGE, WIDTH + 1), (0, 0), bottom=-3) for bridge in BRIDGES]
    return decks + [
        bridge.block(0, right, (BRIDGE, 0.5), (1.2, 1.2), bottom=-3)
        for bridge in BRIDGES
        for right in (-WIDTH / 2 - 0.3, WIDTH / 2 + 0.3)
    ]


park = cache(Park)
