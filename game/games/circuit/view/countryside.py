"""The open country as it is seen: grass, river, woods, undergrowth, fence and balloons."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from game.engine.geometry import Point
from game.engine.noise import smooth, white
from game.games.circuit.rules.country import RIVER_WIDTH, WATER_LEVEL, River
from game.games.circuit.view import fixtures
from game.games.circuit.view.supplies import BRIGHT
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import POSITION, place
from game.render.three.kit import sheet
from game.render.three.mesh import Mesh, Paint, rotation
from game.render.three.quality import Quality
from game.render.three.scenery import Scenery
from game.render.three.stage import Stage
from game.render.three.textures import Texture
from game.world3d.rules.compass import Place
from game.world3d.rules.road import Road
from game.world3d.rules.terrain import Terrain, Tree, lattice, ramp
from game.world3d.view import materials, plants
from game.world3d.view.ground import add_ground
from game.world3d.view.lookout import Lookout
from game.world3d.view.woods import Woods

FENCE_PANEL = 10.0
RIPPLES = ((0.4, 1.1), (0.02, 1.7), (1.5, 0.6))  # metres and rad/s, along x, y and z
SUPPLE = ("tuft", "flowers")  # they sway, and snow hides them


class Countryside:
    def __init__(
        self,
        stage: Stage,
        terrain: Terrain,
        by_road: Array,
        trees: Sequence[Tree],
        river: River,
        *,
        built: Sequence[Array],
        shadows: Sequence[Array],
        undergrowth: Mapping[str, Array],
        balloons: Sequence[Place],
        woods_depth: float = 1.0,
    ) -> None:
        """`by_road` marks the points of the terrain that must be drawn exactly, even from afar.

        `built` and `shadows` are instances, and `undergrowth` gives places on level ground.
        """
        self._woods = Woods(stage, terrain, trees, depth=woods_depth)
        by_river = river.distance(*lattice(terrain.cells, terrain.cell)) < RIVER_WIDTH
        care = np.where(by_river, 9, 50)  # a rough bank is still lower than the road
        ground = add_ground(stage, terrain, _paint, np.where(by_road, care, 1))
        sown = {name: _sow(stage, terrain, name, spots) for name, spots in undergrowth.items()}
        self._grass = Scenery(stage, *(sown.pop(name) for name in SUPPLE))
        self._still = Scenery(stage, ground, *built, *sown.values())
        self._shadows = Scenery(stage, *shadows, self._woods.shadows)
        self._lookout = Lookout(self._choose)
        self._river = place(stage.add(_water(river, terrain.half)))
        tints = BRIGHT[np.arange(len(balloons)) % len(BRIGHT)]
        self._balloons = place(fixtures.add_balloon(stage, 750), balloons, tint=tints)

    def instances(
        self, camera: Camera, quality: Quality, now: float, wind: Point, sunny: bool, snowed: bool
    ) -> list[Array]:
        swell = 1 + math.hypot(*wind) / 8  # the river rocks to and fro, the more so in a wind
        self._river[0, POSITION] = [swell * size * math.sin(beat * now) for size, beat in RIPPLES]
        still, grass = self._lookout(camera, quality, sunny, snowed)
        batches = [*still, self._woods.near(camera, quality, wind, now), self._river]
        return batches + [plants.sway(tufts.copy(), wind, now, 0.04) for tufts in grass]

    def _choose(
        self, camera: Camera, quality: Quality, sunny: bool, snowed: bool
    ) -> tuple[list[Array], list[Array]]:
        """What stands still, and what sways."""
        still, detailed = [self._still.near(camera, quality)], quality.fine
        if sunny and detailed:
            still += [self._shadows.near(camera, quality), self._balloons]
        return still, [self._grass.near(camera, quality)] if detailed and not snowed else []


def by_the_way(road: Road, count: int, nearest: float, farthest: float) -> Array:
    """Places on the ground on both sides of a road, most of them close to it."""
    along, side, away = white(count, 3, count)
    asides = np.sign(side - 0.5) * (nearest + (farthest - nearest) * away**2)
    return road.points(along * road.length, asides) * (1, 0, 1)


def fence(stage: Stage, terrain: Terrain, east: float, south: float) -> Array:
    corners = np.array([(-east, -south), (east, -south), (east, south), (-east, south)])
    posts = np.concatenate([
        np.linspace(a, b, round(math.dist(a, b) / FENCE_PANEL), endpoint=False)
        for a, b in zip(corners, np.roll(corners, -1, 0), strict=True)
    ])  # fmt: skip
    places = np.array([(x, terrain.height(x, z), z) for x, z in posts.tolist()])
    steps = np.roll(places, -1, 0) - places
    turns = rotation(np.arctan2(steps[:, 0], -steps[:, 2]))
    turns[:, :, 2] = -steps / FENCE_PANEL  # each panel slants to meet the next
    return place(stage.add(fixtures.fence(FENCE_PANEL), reach=110, scenery=True), places, turns)


def _paint(points: Array, faces: Array) -> Mesh:
    land = Mesh.of(points, faces, materials.grass())
    x, y, z = land.centres().T
    high, woods = ramp(y, 2, 60)[:, None], smooth(4, x / 90, z / 90)[:, None]
    land = land.tinted(1 + np.minimum(4 * high, 1) * (woods - 0.62) * (0.7, 0.4, 0.1))
    return land.painted(_sand(), y < -0.5)


@cache
def _sand() -> Paint:
    return Paint(
        texture=Texture(materials.mottled((214, 192, 136), 15, 0.16, 0.14)), metres=15, exposed=1
    )


def _sow(stage: Stage, terrain: Terrain, name: str, spots: Array) -> Array:
    """Only those in a cell that is level at all four corners grow."""
    west, north = ((spots[:, axis] + terrain.half) // terrain.cell for axis in (0, 2))
    rows, columns = (np.clip(n, 0, terrain.cells - 1).astype(int) for n in (north, west))
    uneven = sum(np.abs(terrain.heights[rows + i, columns + j]) for i in (0, 1) for j in (0, 1))
    spots, kind = spots[np.asarray(uneven) < 0.1], plants.UNDERGROWTH[name]
    model = stage.add(*kind.levels(), changes=kind.changes, reach=kind.reach, scenery=True)
    turns, shades, sizes = white(len(spots), 3, len(spots))
    tints = np.array(kind.tints)[(shades * len(kind.tints)).astype(int)]
    return place(model, spots, rotation(turns * math.tau), 0.7 + 0.7 * sizes, tints)


def _water(river: River, half: float) -> Mesh:
    along = np.linspace(-half, half, round(half / 24) + 1)
    banks = [
        np.stack([river.middle(along) + side, 0 * along + WATER_LEVEL, along], 1)
        for side in (-22, 22)
    ]
    grid = np.stack(banks, 1)
    return sheet(grid[::-1, :, ::-1] if river.flows_east else grid, materials.water())
