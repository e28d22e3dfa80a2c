"""What stands on the battlefield, and how to find it: houses, hedges, woods, tents and portals."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise, product

import numpy as np

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.engine.noise import white
from game.games.tanks.rules.buildings import PIECE, Building, build
from game.games.tanks.rules.geography import (
    CELL,
    EDGE,
    FARM,
    HALF,
    HAMLET,
    ISLANDS,
    PORTAL_RADIUS,
    PORTALS,
    SEED,
    STORE_ROW,
    STORES,
    TENT_ROW,
    TENTS,
    TRACKS,
    in_camp,
    shape_ground,
    smoothed,
)
from game.world3d.rules.compass import bearing, offset
from game.world3d.rules.terrain import Reals, Terrain, Tree

TREES, FORESTS, GROVES, HEDGES, BARNS = 2700, 9, 70, 120, 30
PATCH, MARGIN = 24.0, 8.0  # things are filed in every patch that they come this near to
CLUTTER = 1.5  # metres: the squares of the map that says where walking needs care

type Circle = tuple[float, float, float]  # x, z and radius
type Outline = tuple[float, float, float, Building]


@dataclass(slots=True)
class Patch:
    buildings: list[Building] = field(default_factory=list)
    trees: list[int] = field(default_factory=list)
    portals: list[int] = field(default_factory=list)
    props: list[Circle] = field(default_factory=list)  # tents and stores, which nothing moves


EMPTY = Patch()


def camp_props() -> list[Circle]:
    """A tent is long, and takes two circles."""
    rows = (TENTS, TENT_ROW - 1.2, 2.6), (TENTS, TENT_ROW + 1.2, 2.6), (STORES, STORE_ROW, 2.0)
    return [
        (x, z, radius)
        for xs, behind, radius in rows
        for side in (0, 1)
        for x, z in in_camp(side, xs, behind)
    ]


class Land:
    def __init__(self) -> None:
        self.terrain = Terrain(shape_ground(), CELL)
        self.height = self.terrain.height
        self.tracks = [smoothed(track) for track in TRACKS]
        self.buildings: list[Building] = []
        self._patches: dict[tuple[int, int], Patch] = defaultdict(Patch)
        self._dice = Dice(SEED)
        for number, portal in enumerate(PORTALS):
            for patch in self._patches_near(portal.x, portal.z, PORTAL_RADIUS + MARGIN):
                patch.portals.append(number)
        self._reserved = {  # squares of 8 m that a track runs through
            ((x + aside) // 8, (z + ahead) // 8)
            for track in self.tracks
            for a, b in pairwise(track)
            for x, z in np.linspace(a, b, int(math.dist(a, b) / 6) + 2).tolist()
            for aside, ahead in product((-4, 4), repeat=2)
        }
        self._build_village()
        self._build_street(HAMLET, 11, 1.5)
        self._build_street(FARM, 7, 1.75)
        self._build_countryside()
        self.trees = self._plant()
        for number, tree in enumerate(self.trees):
            for patch in self._patches_near(tree.x, tree.z, 4.5):
                patch.trees.append(number)
        self._props = camp_props()
        for x, z, radius in self._props:
            for patch in self._patches_near(x, z, radius + MARGIN):
                patch.props.append((x, z, radius))
        self._clutter = self._map_clutter()
        self._outlines = [(plan.x, plan.z, plan.radius, plan) for plan in self.buildings]
        self._circles = np.array([outline[:3] for outline in self._outlines]).T
        self._between = lru_cache(4096)(self._find_between)

    def patch(self, x: float, z: float) -> Patch:
        return self._patches.get((x // PATCH, z // PATCH), EMPTY)  # type: ignore[arg-type]

    def buildings_along(self, x: float, z: float, to_x: float, to_z: float) -> list[Outline]:
        """All those that a line might meet, and a few more, from its start onward."""
        return self._between(x // PATCH, z // PATCH, to_x // PATCH, to_z // PATCH)

    def _find_between(self, *patches: float) -> list[Outline]:
        """Lines between the same two patches pass the same buildings, so this is remembered."""
        x, z, to_x, to_z = (PATCH * (patch + 0.5) for patch in patches)
        east, south, radii = self._circles - [[x], [z], [0]]
        way_x, way_z = to_x - x, to_z - z
        part = ((east * way_x + south * way_z) / (way_x**2 + way_z**2 or 1)).clip(0, 1)
        gap = np.maximum(abs(east - part * way_x), abs(south - part * way_z))
        near = (gap < 0.75 * PATCH + radii).nonzero()[0]
        return [self._outlines[number] for number in near[part[near].argsort()].tolist()]

    def is_cluttered(self, x: Reals, z: Reals) -> np.ndarray:
        """Whether a soldier there might touch a wall, a tree, a tent or a portal."""
        column, row = (((v + HALF) / CLUTTER).astype(int) % len(self._clutter) for v in (x, z))
        cluttered: np.ndarray = self._clutter[row, column]
        return cluttered

    def _map_clutter(self) -> np.ndarray:
        spots = [(tree.x, tree.z) for tree in self.trees]
        wide = [(portal.x, portal.z) for portal in PORTALS] + [prop[:2] for prop in self._props]
        spots += [(x + i, z + j) for x, z in wide for i, j in product((-2, 0, 2), repeat=2)]
        spots += [
            (wall.x + wall.east * PIECE * column, wall.z + wall.south * PIECE * column)
            for building in self.buildings
            for wall in building.walls
            for column in range(wall.columns + 1)
        ]
        clutter = np.zeros([int(2 * HALF / CLUTTER)] * 2, bool)
        x, z = (np.array(spots) + HALF).T
        for east, south in product((-1.2, 0, 1.2), repeat=2):
            clutter[((z + south) / CLUTTER).astype(int), ((x + east) / CLUTTER).astype(int)] = True
        return clutter

    def is_free(self, x: float, z: float, radius: float) -> bool:
        """Whether this is dry land with no track, camp, building or portal on it."""
        if max(abs(x), abs(z)) > EDGE - radius or (x // 8, z // 8) in self._reserved:
            return False
        if -135 < x < 125 and (545 < abs(z) < 740 or (x < -70 and 440 < z < 740)):
            return False
        patch = self.patch(x, z)
        return (
            not patch.portals
            and all(math.hypot(b.x - x, b.z - z) > b.radius + radius for b in patch.buildings)
            and self.height(x, z) > 1.2
        )

    def _patches_near(self, x: float, z: float, radius: float) -> list[Patch]:
        spans = (range(int((v - radius) // PATCH), int((v + radius) // PATCH) + 1) for v in (x, z))
        return [self._patches[column, row] for column, row in product(*spans)]

    def _build(
        self,
        style: str,
        at: Point,
        heading: float,
        size: tuple[int, int, int],
        ruined: bool = False,
    ) -> None:
        x, z = at
        place, ruin = (x, self.height(x, z), z), self._dice if ruined else None
        self.buildings.append(plan := build(len(self.buildings), style, place, heading, size, ruin))
        for patch in self._patches_near(x, z, plan.radius + MARGIN):
            patch.buildings.append(plan)

    def _build_house(self, at: Point, heading: float, ruined: bool) -> None:
        size = self._dice.pick([(5, 5, 2), (7, 5, 2), (7, 5, 1), (5, 5, 1), (7, 5, 2)])
        style = self._dice.pick(["stone", "stone", "brick"])
        self._build(style, at, heading + self._dice.uniform(-0.08, 0.08), size, ruined)

    def _build_village(self) -> None:
        """A tower on the square, houses along the four streets, and garden walls behind them."""
        self._build("stone", (-17, -17), 0, (3, 3, 5))
        for street, (out, side) in product(range(4), [(36, 1), (36, -1), (62, 1), (62, -1)]):
            heading = street * math.pi / 2
            if (street, out, side) != (1, 62, 1):
                at = offset(0, 0, heading, out + 2 * side, 16 * side)
                self._build_house(
                    at, heading - side * math.pi / 2, (street + out // 2 + side) % 3 == 0
                )
        while len(self.buildings) < 16 + 26:
            at = offset(0, 0, self._dice.uniform(0, math.tau), self._dice.uniform(20, 75))
            if self.is_free(*at, 5):
                heading = self._dice.roll(0, 3) * math.pi / 2
                self._build("wall", at, heading, (self._dice.roll(3, 5), 0, 1))

    def _build_street(self, centre: Point, houses: int, heading: float) -> None:
        for number in range(houses):
            along, side = 20 * (number // 2 - houses // 4), 1 - 2 * (number % 2)
            at = offset(*centre, heading, along, 15 * side)
            self._build_house(at, heading - side * math.pi / 2, number % 10 in (1, 4, 7))

    def _build_countryside(self) -> None:
        dice = self._dice
        for style, count in (("wood", BARNS), ("hedge", HEDGES)):
            wanted = len(self.buildings) + count
            while len(self.buildings) < wanted:  # thickest where the battle passes
                x, z = dice.uniform(-EDGE, EDGE) * dice.uniform(0.1, 1), dice.uniform(-800, 800)
                if math.hypot(x, z) > 100 and self.is_free(x, z, 8):
                    size = (7, 5, 1) if style == "wood" else (dice.roll(5, 7), 0, 1)
                    self._build(style, (x, z), bearing(x, z) + dice.uniform(-1, 1), size)

    def _plant(self) -> list[Tree]:
        dice, woods = self._dice, list[tuple[float, float, float, int]]()
        while len(woods) < FORESTS + GROVES:
            forest = len(woods) < FORESTS
            x, z = (
                dice.uniform(-950, 950) * (1 if forest else dice.uniform()),
                dice.uniform(-950, 950),
            )
            if (
                self.is_free(x, z, 8)
                and math.hypot(x, z) > 110
                and abs(x) > (170 if forest else 55)
            ):
                woods.append((x, z, 105, 190) if forest else (x, z, 26, 15))
        woods += [(x, z, 0.6 * radius, radius // 5) for x, z, radius in ISLANDS]
        trees = []
        for number, (x, z, radius, count) in enumerate(woods):
            kinds = (
                ("fir", "fir", "broadleaf") if number % 3 == 0 else ("broadleaf",) * 2 + ("birch",)
            )
            for turn, out, size, kind in white(number, count, 4).tolist():
                at = offset(x, z, turn * math.tau, radius * math.sqrt(out))
                if self.is_free(*at, 3):
                    trees.append(Tree(*at, kinds[int(3 * kind)], 0.8 + 0.6 * size))
        while len(trees) < TREES:
            at = dice.uniform(-400, 400), dice.uniform(-800, 800)
            if self.is_free(*at, 3):
                trees.append(Tree(*at, "broadleaf", dice.uniform(0.9, 1.5)))
        return sorted(
            trees[-TREES:], key=lambda tree: ("broadleaf", "fir", "birch").index(tree.kind)
        )


land = cache(Land)
