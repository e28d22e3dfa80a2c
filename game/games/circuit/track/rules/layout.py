"""The grand track's map: the route, its two decks, its pillars, and the country under them."""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.engine.geometry import Box
from game.games.circuit.rules.coins import FLOAT, Coins
from game.games.circuit.rules.country import (
    ARCH,
    MEADOW,
    WATER_LEVEL,
    River,
    plant,
    scatter_hills,
    shape_land,
    trunks,
)
from game.games.circuit.rules.course import Course
from game.locale import N_
from game.world3d.rules.blocks import HEADROOM, Block, Blocks
from game.world3d.rules.collisions import Walls
from game.world3d.rules.route import SLAB, Route
from game.world3d.rules.terrain import Reals, Terrain, lattice, ramp
from game.world3d.rules.vehicles import ASPHALT, WATER, Surface

# x, z, height. D a deck, K a kicker, G a gap, and each n a nitro pad.
ROUTE = """
    55,-325,0 n; 318,-311,0 n; 493,-242,4; 579,-83,9; 560,106,10 n; 420,235,7; 235,259,3 n;
    81,192,0; -13,51,3; 28,-91,9; 96,-361,10 n; 30,-546,6; -155,-626,0 n; -308,-618,0 n;
    -493,-609,14 D; -558,-594,14 D; -558,-584,14 n; -562,-411,14 Dn; -562,-371,14 nnn;
    -575,165,20 K; -575,180,21.5 G; -575,230,16; -580,434,11; -508,568,6 n; -333,625,2;
    -158,537,0 n; -104,323,0; -158,-19,0 n; -148,-218,0 n; -62,-316,0"""
WIDTH, KERB = 14.0, 0.9
SEED, HALF, CELLS, CELL = 31, 1190.0, 128, 18.75  # the fence is HALF from the middle
RIVER = River(lambda x: -490 + 22 * np.sin(x / 130), flows_east=True)
PIT, PIT_RADIUS, PIT_DEPTH = (-575.0, 205.0), 52.0, 8.0
SAND = Surface(N_("Sand"), "#e6d29a", grip=0.8, pace=0.7, rough=0.5)

# The decks, seen from above: left is west, and top is north.
DECK_HEIGHT = 14.0
HOLED, PLAIN = Box(-572, -633, -492, -583), Box(-582, -411.5, -542, -370.5)
HOLES = Box(-524, -610, -508, -586), Box(-552, -631, -538, -611), Box(-570, -630, -558, -600)
BUMPS = (
    (-502, -596),
    (-503, -626),
    (-520, -628),
    (-531, -627),
    (-533, -591),
    (-543, -588),
    (-567, -592),
)
BUMP_RADIUS, BUMP_HEIGHT = 3.5, 0.8
WAY_THROUGH = (-499, -613), (-511, -617), (-523, -616), (-533, -608), (-544, -601), (-555, -593)
TENTS = (
    (-545, 132),
    (-607, 140),
    (-540, 275),
    (-612, 282),
    (-548, 300),
    (18, -352),
    (20, -298),
    (120, -350),
    (140, -300),
)
PILLAR, PILLARS_EVERY = 2.4, 32.0


class Pillar(NamedTuple):
    x: float
    z: float
    heading: float
    top: float


def slabs(deck: Box, holes: tuple[Box, ...] = ()) -> list[Box]:
    """A deck, cut into rectangles that leave its holes open."""
    pieces = []
    edges = sorted({deck.left, deck.right, *(x for hole in holes for x in (hole.left, hole.right))})
    for left, right in pairwise(edges):
        cuts = sorted(z for h in holes if h.left <= left < h.right for z in (h.top, h.bottom))
        ends = [deck.top, *cuts, deck.bottom]
        pieces += [Box(left, a, right, b) for a, b in zip(ends[::2], ends[1::2], strict=True)]
    return pieces


class Layout(Course):
    def __init__(self) -> None:
        super().__init__(Route(ROUTE, WIDTH + 2 * KERB, closed=True), sway=3.5)
        hills = scatter_hills(SEED, 70, HALF - 200, self.clearance)
        heights = shape_land(CELLS, CELL, hills, self.clearance, RIVER)
        x, z = lattice(CELLS, CELL)
        pit = PIT_DEPTH * ramp(np.hypot(x - PIT[0], z - PIT[1]), PIT_RADIUS, PIT_RADIUS / 3)
        self.terrain = Terrain(heights - pit, CELL)
        trees = plant(SEED, (760, 780), self.clearance, RIVER, 2600)
        self.trees = [
            t for t in trees if all(abs(t.x - x) > 11 or abs(t.z - z) > 11 for x, z in TENTS)
        ]
        self.walls = Walls(trunks(self.trees))

        self.pillars = self._pillars()
        self.arches = [0.0, *(self.route.marks[n] + 25 for n in (7, 12, 26, 28))]
        legs = [self.route.point(along, side) for along in self.arches for side in (-ARCH, ARCH)]
        decks = [
            Block(*box.centre, 0, box.bottom - box.top + 0.02, box.right - box.left + 0.02,
                  DECK_HEIGHT, DECK_HEIGHT, DECK_HEIGHT - SLAB)
            for box in (*slabs(HOLED, HOLES), PLAIN)
        ]  # fmt: skip
        pillars = [
            Block(x, z, turn, PILLAR, PILLAR, top, top, -PIT_DEPTH)
            for x, z, turn, top in self.pillars
        ]
        tents = [Block(x, z, 0, 11, 11, 5, 5) for x, z in TENTS]
        self.blocks = Blocks(
            [*decks, *pillars, *tents, *(Block(x, z, 0, 1.4, 1.4, 6, 6) for x, z in legs)]
        )

        on_decks = *WAY_THROUGH, *((-562, z) for z in (-406, -391, -376))
        self.coins = Coins([
            *self.trail(36, self.route.length),
            *self.arc(0, 4, speed=55),
            *((x, DECK_HEIGHT + FLOAT, z) for x, z in on_decks),
            *((PIT[0], self.terrain.height(PIT[0], z) + FLOAT, z) for z in (197, 205, 213)),
        ])  # fmt: skip

    def floor(self, x: float, y: float, z: float) -> float:
        floor = self.route.floor(x, y, z, self.blocks.floor(x, y, z, self.terrain.height(x, z)))
        if floor == DECK_HEIGHT and HOLED.distance(x, z) == 0:
            nearest = min(math.dist(bump, (x, z)) for bump in BUMPS)
            floor += BUMP_HEIGHT * max(0, 1 - (nearest / BUMP_RADIUS) ** 2) ** 2
        return floor

    def surface(self, x: float, y: float, z: float, on_route: bool) -> Surface:
        if on_route or y > self.terrain.height(x, z) + HEADROOM:
            return ASPHALT
        if math.dist(PIT, (x, z)) < PIT_RADIUS:
            return SAND
        return WATER if y < WATER_LEVEL else MEADOW

    def clearance(self, x: Reals, z: Reals) -> Reals:
        """How far points are from the route, and from around the decks and the pit."""
        clearance = self.route.distances(x, z)
        for middle, radius in ((HOLED.centre, 38), (PLAIN.centre, 18), (PIT, PIT_RADIUS - 10)):
            clearance = np.minimum(clearance, np.hypot(x - middle[0], z - middle[1]) - radius)
        return clearance

    def _pillars(self) -> list[Pillar]:
        """Wherever the route is high enough, except on a road that passes under it."""
        route, (lip, landing) = self.route, self.route.stretches("G")[0]
        pillars = []
        for along in (lip - 2, landing + 2, *np.arange(0, route.length, PILLARS_EVERY).tolist()):
            (x, z), top = route.point(along), route.height(along) - SLAB
            crossing = any(
                abs(route.gap(along, other)) > 60 and abs(aside) < 14
                for other, aside in route.passes(x, z)
            )
            if top > HEADROOM and route.built(along) and not crossing:
                pillars.append(Pillar(x, z, route.heading(along), top))
        for deck in (HOLED, PLAIN):
            xs, zs = (deck.left + 1.5, deck.right - 1.5), (deck.top + 1.5, deck.bottom - 1.5)
            pillars += [Pillar(x, z, 0, DECK_HEIGHT - SLAB) for x in xs for z in zs]
        return pillars


layout = cache(Layout)
