"""The lie of the land, the same in every battle: hills, lake, sites, tracks and portals."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.engine.geometry import Point
from game.engine.noise import smooth
from game.locale import N_, Phrase
from game.world3d.rules.compass import offset
from game.world3d.rules.terrain import Reals, lattice, ramp

SEED = 12
HALF, EDGE = 1050.0, 1030.0  # of the map, and of the part that is open
CELLS, CELL = 128, 16.5
LOWLAND, HILL_HEIGHT, HILL_WIDTH = 1.5, 13.0, 230.0  # the lake's surface is at 0
RIM = 24.0  # the height of the plateau all around
CAMP = 640.0  # Blue's is so far south, and Red's so far north
VILLAGE, HAMLET, FARM, AIRFIELD, FLAK = (0, 0), (-560, 170), (300, -620), (-90, 680), (80, 630)
LAKE, LAKE_RADII, LAKE_DEPTH = (640, 0), (210, 500), 8.0
ISLANDS = (665, -45, 55), (560, 285, 30), (540, -390, 32)  # x, z, radius
LEVELLED = (  # x, z, radius, height
    (*VILLAGE, 95, 5.0), (*HAMLET, 70, 7.0), (*FARM, 55, 6.0),
    (0, CAMP + 15, 125, 9.0), (-100, 640, 90, 9.0), (0, -CAMP - 15, 110, 9.0),
)  # fmt: skip
TRACK_WIDTH = 4.0
TRACKS: tuple[tuple[Point, ...], ...] = (
    ((0, 625), (0, 560), (-22, 400), (18, 230), (0, 90), (0, 20)),
    ((0, -625), (0, -560), (26, -260), (0, -90), (0, -20)),
    (HAMLET, (-440, 160), (-330, 80), (-200, 10), (-90, 0), (-20, 0)),
    ((415, 30), (260, 50), (90, 0), (20, 0)),
    ((55, -650), (150, -650), FARM),
    ((55, 650), (100, 570), (190, 530), (370, 450), (470, 362)),
)  # fmt: skip

TENTS, STORES = (-12, 9, 20, 31), (-18, 25, 38)  # x, in Blue's camp
TENT_ROW, STORE_ROW = 42, 31  # metres behind its line


class Portal(NamedTuple):
    name: Phrase
    colour: str
    x: float
    z: float


PORTAL_RADIUS = 4.0
PORTALS = (  # in pairs
    Portal(N_("the blue portal"), "#2f9bff", -260, 600),
    Portal(N_("the orange portal"), "#ff8a1e", -330, 105),
    Portal(N_("the violet portal"), "#a45cff", 180, -600),
    Portal(N_("the green portal"), "#2fe07a", 285, 210),
    Portal(N_("the yellow portal"), "#ffe030", 380, 420),
    Portal(N_("the pink portal"), "#ff6ec0", 645, -25),
)


def camp_z(side: int) -> float:
    return CAMP * (1 - 2 * side)


def lakeside(angle: float, share: float) -> Point:
    """A point of the lake, by its heading from the middle: at a share of 1 it is on the shore."""
    east, south = offset(0, 0, angle, share)
    return LAKE[0] + east * LAKE_RADII[0], LAKE[1] + south * LAKE_RADII[1]


def lake_share(x: Reals, z: Reals) -> Reals:
    return np.hypot((x - LAKE[0]) / LAKE_RADII[0], (z - LAKE[1]) / LAKE_RADII[1])


def in_facets(heights: Reals) -> Reals:
    """Keeps every other point and joins them with flat triangles, a quarter as many to draw."""
    flat, kept = heights.copy(), heights[::2, ::2]
    flat[1::2, ::2], flat[::2, 1::2] = (kept[1:] + kept[:-1]) / 2, (kept[:, 1:] + kept[:, :-1]) / 2
    odd = np.indices((CELLS // 2, CELLS // 2)).sum(0) % 2
    diagonals = kept[1:, :-1] + kept[:-1, 1:], kept[:-1, :-1] + kept[1:, 1:]
    flat[1::2, 1::2] = np.where(odd, *diagonals) / 2
    return flat


def shape_ground() -> Reals:
    x, z = lattice(CELLS, CELL)
    hills = smooth(SEED, 2 * x / HILL_WIDTH + 20, 2 * z / HILL_WIDTH + 20)
    heights = LOWLAND + HILL_HEIGHT * ramp(hills, 0.1, 0.9)
    heights += (RIM - heights) * ramp(np.maximum(abs(x), abs(z)), 900, EDGE)
    for site_x, site_z, radius, height in LEVELLED:
        heights += (height - heights) * ramp(np.hypot(x - site_x, z - site_z), radius + 80, radius)
    heights, share = in_facets(heights), lake_share(x, z)
    heights = heights.clip(None, 28 * (share - 1)).clip(-LAKE_DEPTH)
    for island_x, island_z, radius in ISLANDS:
        beach = 0.17 * (radius - np.hypot(x - island_x, z - island_z))
        island = np.where(share < 1.1, beach.clip(None, 3), -LAKE_DEPTH)
        heights = np.maximum(heights, island)
    return heights


def smoothed(track: tuple[Point, ...]) -> list[Point]:
    """Cuts every corner of a line, twice."""
    points = np.array(track, float)
    for _pass in range(2):
        cuts = [a + (b - a) * part for a, b in pairwise(points) for part in (0.25, 0.75)]
        points = np.array([points[0], *cuts, points[-1]])
    return [(x, z) for x, z in points.tolist()]


def in_camp(side: int, xs: tuple[int, ...], behind: float) -> list[Point]:
    """Red's camp is Blue's, turned round."""
    south = 1 - 2 * side
    return [(x * south, (CAMP + behind) * south) for x in xs]
