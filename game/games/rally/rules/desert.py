"""The map: the land with its track laid on it, what the ground is made of, and what is solid."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.engine.noise import white
from game.games.rally.rules import relief
from game.games.rally.rules.sights import BUTTES, CAMP, SCREE, SIGHTS, Site, post
from game.games.rally.rules.tables import DEEP_WATER, DIRT, FORD, GRASS, MUD, SAND, STONES, TRACK
from game.world3d.rules.collisions import Walls
from game.world3d.rules.road import Road
from game.world3d.rules.terrain import Reals, Terrain, Tree, lattice, ramp
from game.world3d.rules.vehicles import Surface

SIDE, LIMIT = 1800.0, 880.0  # of the desert; how far from its middle one may drive
CELLS, CELL = 192, 10.0  # the grid goes a little farther, to meet the flat land beyond
BEYOND = 5.0  # the height of that land
DEEP = 0.6  # metres of water
WIDTH = 9.0
POINTS = (
    (0, 330), (260, 360), (520, 240), (660, 0), (600, -260), (380, -470), (120, -640),
    (-200, -650), (-470, -520), (-620, -260), (-540, 40), (-360, 250), (-160, 340),
)  # fmt: skip
HUMPS = (330, 1090, 2010, 2880, 3420)  # metres along the track
HUMP_HEIGHT, HUMP_LENGTH = 2.6, 28.0
DRY_TREES, PALMS = 240, 150


def cells(x: ArrayLike, z: ArrayLike) -> tuple[NDArray[np.intp], ...]:
    """The rows and columns of the nearest points of the grid."""
    return tuple(np.rint(np.divide(v, CELL)).astype(np.intp) + CELLS // 2 for v in (z, x))


class Desert:
    def __init__(self, scale: float) -> None:
        """`scale` multiplies the height of the dunes and the hills."""
        self.track = Road.through(POINTS, WIDTH)
        self.camp = self._settle(CAMP)
        self.sights = {key: self._settle(site) for key, site in SIGHTS.items()}
        self.sites = self.camp, *self.sights.values()

        x, z = lattice(CELLS, CELL)
        self.along, self.aside = self.track.places(x, z)  # of each point of the grid
        x, z = x[:1], z[:, :1]  # numpy spreads a row and a column over the whole grid
        self.terrain = Terrain(self._shape(x, z, scale), CELL)
        self.floor = self.terrain.height

        # A zone is a terrain too: its "height" is above 0 wherever the zone is.
        grass, mud = relief.grassiness(x, z), relief.muddiness(x, z)
        sand = np.minimum(relief.sandiness(x, z), relief.from_river(x, z) - 34)
        stones = relief.stoniness(x, z)
        grass = np.minimum(grass, -np.maximum(np.maximum(sand, stones), mud + 12) - 4)
        zones = {SAND: sand, STONES: stones, GRASS: grass, MUD: mud}
        self.zones = {surface: Terrain(depths, CELL) for surface, depths in zones.items()}

        buttes = [post(x, z, SCREE * radius) for x, z, radius, _height in BUTTES]
        self.walls = Walls([*buttes, *(wall for site in self.sites for wall in site.walls())])
        self.trees = self._plant()
        self.trunks = Walls(post(tree.x, tree.z, 0.3) for tree in self.trees)
        middle, _half_width = relief.river(self.track.z)
        east = self.track.x > middle
        self.fords: list[float] = self.track.alongs[east != np.roll(east, 1)].tolist()

    def surface(self, x: float, z: float, aside: float, ground: float) -> Surface:
        """What lies at a place that is so far `aside` from the track, and at that height."""
        if ground < 0:
            return DEEP_WATER if ground < -DEEP else FORD
        if abs(aside) < WIDTH / 2:
            return TRACK
        return next((kind for kind, zone in self.zones.items() if zone.height(x, z) > 0), DIRT)

    def skyline(self, x: float, z: float) -> float:
        """The height of the ground, or of the scree on it: a camera stays above this."""
        scree = 0.0
        for east, south, radius, _height in BUTTES:
            if -SCREE * radius < x - east < SCREE * radius:
                scree = max(scree, SCREE * radius - math.hypot(x - east, z - south))
        return self.floor(x, z) + 1.5 * scree

    def nearest_along(self, x: float, z: float) -> float:
        """How far along the track its nearest point is. Unlike `locate`, it is exact from afar."""
        return float(self.track.alongs[np.hypot(self.track.x - x, self.track.z - z).argmin()])

    def _settle(self, site: Site) -> Site:
        if not site.on_track:
            return site
        along, _aside = self.track.locate(site.x, site.z)
        x, z = self.track.point(along)
        return site._replace(x=x, z=z, heading=self.track.heading(along))

    def _shape(self, x: Reals, z: Reals, scale: float) -> Reals:
        land = relief.heights(x, z, scale)
        land = _level(land, x, z, [(*butte[:2], SCREE * butte[2]) for butte in BUTTES])
        land = _level(land, x, z, [(s.x, s.z, s.radius) for s in self.sites if not s.on_track])
        land += (self._profile(land) - land) * ramp(abs(self.aside), 44, 12)
        land = _level(land, x, z, [(s.x, s.z, s.radius) for s in self.sites if s.on_track])
        land = np.minimum(land, relief.river_bed(x, z, abs(self.aside)))
        return land + (BEYOND - land) * ramp(np.maximum(abs(x), abs(z)), SIDE / 2, x.max())

    def _profile(self, land: Reals) -> Reals:
        """The track is level from side to side, and smoother than the land, but for its humps."""
        along = np.arange(0, self.track.length, CELL)
        x, _y, z = self.track.points(along).T
        raw = land[cells(x, z)]
        smooth = np.mean([np.roll(raw, shift) for shift in range(-3, 4)], 0)
        smooth = np.mean([np.roll(smooth, shift) for shift in range(-2, 3)], 0)
        for hump in HUMPS:
            smooth += HUMP_HEIGHT * ramp(abs(along - hump), HUMP_LENGTH, 0)
        return np.asarray(np.interp(self.along, along, smooth, period=self.track.length))

    def _plant(self) -> list[Tree]:
        """Palms by the water, thickest round the oasis and the fords; dry trees on the plain."""
        down, across, size = white(11, 3, PALMS).astype(np.float64)
        groves = np.resize([relief.OASIS_Z, relief.OASIS_Z, 345, -640, 0], PALMS)
        z = groves + (2 * down - 1) * np.where(groves, 80, LIMIT)
        middle, half_width = relief.river(z)
        x = middle + np.where(np.arange(PALMS) % 2, 1, -1) * (half_width + 3 + 26 * across**2)
        trees = [Tree(a, b, "palm", 0.8 + 0.5 * s) for a, b, s in np.c_[x, z, size].tolist()]

        for number, (east, south, size) in enumerate(white(12, 2 * DRY_TREES, 3).tolist()):
            spot = LIMIT * (2 * east - 1), LIMIT * (2 * south - 1)
            if number % 2:  # half of them stand where they will be seen
                spot = self.track.point(east * self.track.length, 150 * (south - 0.5))
            if self.surface(*spot, math.inf, self.floor(*spot) - 0.5) in (DIRT, GRASS):
                trees.append(Tree(*spot, "acacia", 0.7 + 0.7 * size))
        return [tree for tree in trees if self._is_clear(tree)]

    def _is_clear(self, tree: Tree) -> bool:
        aside = self.track.locate(tree.x, tree.z)[1]
        return abs(aside) > WIDTH + 2 and not self.walls.near(tree.x, tree.z)


def _level(land: Reals, x: Reals, z: Reals, rounds: list[tuple[float, float, float]]) -> Reals:
    """Flattens the land within each x, z and radius."""
    land = land.copy()
    for east, south, radius in rounds:
        rows, columns = abs(z[:, 0] - south) < radius + 50, abs(x[0] - east) < radius + 50
        flatness = ramp(np.hypot(x[:, columns] - east, z[rows] - south) - radius, 50, 0)
        near = np.ix_(rows, columns)
        land[near] += (land[cells(east, south)] - land[near]) * flatness
    return land


@lru_cache(1)
def desert(scale: float) -> Desert:
    return Desert(scale)
