"""The land as it is seen: fields, tracks, lake, woods and camps. It is built once."""

import math
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from game.engine.clock import DT
from game.engine.geometry import Point, clamp
from game.engine.noise import hashed, smooth, white
from game.games.tanks.rules import geography as plan
from game.games.tanks.rules.land import land
from game.games.tanks.rules.state import Battle
from game.games.tanks.view import camps
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, POSITION, place
from game.render.three.kit import polygon, sheet
from game.render.three.mesh import Mesh, Paint, join, rotation
from game.render.three.quality import Quality
from game.render.three.scenery import Scenery
from game.render.three.stage import Stage
from game.render.three.textures import Texture
from game.world3d.view import materials, plants
from game.world3d.view.ground import Detail, add_ground
from game.world3d.view.lookout import Lookout
from game.world3d.view.materials import U, V, mottled
from game.world3d.view.patches import cut_out
from game.world3d.view.woods import Woods

DETAIL = Detail((0.02, 0.8, 2.4, 5.5), (0.0, 60.0, 260.0), sight=1000.0)
FIELD = 4 * plan.CELL
STEP, STRETCHES = 2.5, 5  # metres of track between two looks at the ground; stretches in a model
TOPPLING = 0.9  # seconds
MOST_LYING, LYING_SIGHT = 24, 100.0  # felled trees that are drawn, and from how many metres
UNDERGROWTH = {"tuft": 3200, "flowers": 1000, "rock": 300}


@cache
def soils() -> dict[str, Paint]:
    furrows = (1 + 0.09 * np.sin(U * 8 * math.tau))[..., None]
    ruts = (1 - 0.13 * np.exp(-(((abs(U - 0.5) - 0.24) * 11) ** 2)))[..., None]
    dirt = mottled((186, 156, 108), 6, 0.2, 0.14)
    return {
        "wheat": Paint(
            texture=Texture(mottled((212, 184, 84), 3, 0.12, 0.16) * furrows), metres=17
        ),
        "sand": Paint(texture=Texture(mottled((226, 206, 150), 7, 0.1, 0.08)), metres=11, glow=0.4),
        "earth": Paint(texture=Texture(dirt), metres=11),
        "track": Paint(
            texture=Texture(dirt * ruts * (1.04 + 0 * V[..., None])), layer=materials.ROAD
        ),
    }


def paint_ground(points: Array, faces: Array) -> Mesh:
    ground = Mesh.of(points, faces, materials.grass())
    x, y, z = ground.centres().T
    crop = hashed(4, x // FIELD + 99, z // FIELD + 99)
    shade = smooth(4, x / 140 + 50, z / 140 + 50) - 0.5 + 0.5 * (crop - 0.5)
    shade += (y - 8) / 22  # hilltops are drier
    ground = ground.tinted((1.02, 0.98, 0.95) + shade[:, None] * (0.36, 0.16, 0.05))
    farmed = (y > 2) & (np.hypot(x // FIELD + 0.5, z // FIELD + 0.5) > 2) & (abs(z) < 8 * FIELD)
    earth = soils()["earth"]
    ground = ground.painted(soils()["wheat"], farmed & (crop > 0.86))
    return ground.painted(replace(earth, colour="#d2c0b4"), farmed & (crop < 0.05))


def paint_shore(points: Array, faces: Array) -> Mesh:
    """Bands that follow the lake's edge: sand, then mud, then foam."""
    bands = (
        (replace(soils()["sand"], layer=1), 0.2, 1.2),
        (replace(soils()["earth"], layer=1), 0.04, 0.2),
        (Paint("#e6fbff", glow=0.5, layer=2), -0.02, 0.04),
    )
    cuts = ((cut_out(points, faces, points[:, 1], *limits), paint) for paint, *limits in bands)
    return join(*(Mesh.of(spots[:, :3], triangles, paint) for (spots, triangles), paint in cuts))


def track_meshes(line: list[Point]) -> list[Mesh]:
    """A ribbon that lies on the ground, in stretches short enough to be culled."""
    points = np.concatenate([
        np.linspace(a, b, math.ceil(math.dist(a, b) / STEP), endpoint=False)
        for a, b in pairwise(line)
    ])  # fmt: skip
    heights = np.array([land().height(x, z) for x, z in points.tolist()])
    creased = abs(np.diff(heights, 2, prepend=0, append=0)) > 0.03
    points = np.vstack([points[:-2][(creased | (np.arange(len(points)) % 7 == 0))[:-2]], line[-1]])
    ways = np.gradient(points, axis=0)
    aside = ways[:, ::-1] * (-1, 1) / np.hypot(*ways.T)[:, None] * plan.TRACK_WIDTH / 2
    edges = np.stack([points + aside, points - aside], 1).tolist()
    grid = [[(x, land().height(x, z) + 0.14, z) for x, z in edge] for edge in edges]
    uv = [[(0, 2.0 * row), (1, 2.0 * row)] for row in range(len(grid))]
    spans = (slice(first, first + STRETCHES + 1) for first in range(0, len(grid) - 1, STRETCHES))
    return [sheet(grid[span], soils()["track"], uv[span]) for span in spans]


def plateau(stage: Stage) -> Array:
    """Level land all round the map, for whoever flies over its edge."""
    side = plan.CELLS * plan.CELL / 4
    corners = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
    square = polygon(
        [(x * side / 2, plan.RIM, z * side / 2) for x, z in corners], materials.grass()
    )
    steps = np.arange(-3.5, 4).tolist()
    places = [(x * side, 0, z * side) for x in steps for z in steps if max(abs(x), abs(z)) > 2]
    return place(stage.add(square, reach=900), places)


class Landscape:
    def __init__(self, stage: Stage) -> None:
        terrain = land().terrain
        ground = add_ground(stage, terrain, paint_ground, detail=DETAIL, overlay=paint_shore)
        tracks = [
            stage.add(mesh, reach=340) for line in land().tracks for mesh in track_meshes(line)
        ]
        *grass, rocks = (self._sow(stage, name) for name in UNDERGROWTH)
        self.woods = Woods(stage, terrain, land().trees, depth=0.6)
        self._still = Scenery(
            stage,
            ground,
            place(tracks, np.zeros((len(tracks), 3))),
            plateau(stage),
            *camps.pitch(stage),
            rocks,
        )
        self._grass = np.concatenate(grass)
        shore = [plan.lakeside(-turn * math.tau / 12, 1.07) for turn in range(12)]
        self.lake = place(stage.add(polygon([(x, 0, z) for x, z in shore], materials.water())))

    def around(self, camera: Camera, quality: Quality, *felled: int) -> Array:
        """All that stands still near a camera, apart from the trees."""
        batches = [self._still.near(camera, quality)]
        if quality.fine:
            shadows = np.delete(self.woods.shadows, list(felled), 0)
            for things, reach in ((self._grass, 27), (shadows, 44)):
                x, _y, z = (camera.eye + 0.8 * reach * camera.axes[2]).tolist()
                east, _up, south = things[:, POSITION].T
                batches.append(things[(abs(east - x) < reach) & (abs(south - z) < reach)])
        return np.concatenate(batches)

    def _sow(self, stage: Stage, name: str) -> Array:
        """Thickest down the middle of the map, where everyone passes."""
        count = UNDERGROWTH[name]
        across, spread, along, size = white(count, 4, count)
        x, z = (2 * across - 1) * (60 + 400 * spread**3), (2 * along - 1) * 622
        village = 27 if name == "tuft" else 85
        kept = (x < 400) & (abs(x) > 4) & (np.hypot(x, z) > village)
        spots = list(zip(x[kept].tolist(), z[kept].tolist(), strict=True))
        return plants.sow(stage, land().terrain, name, spots, 0.9 + 0.7 * size[kept])


class Surroundings:
    """What one camera sees of the landscape."""

    def __init__(self, landscape: Landscape) -> None:
        self._landscape = landscape
        self._still, self._lake = Lookout(landscape.around), landscape.lake.copy()
        self._lying = Lookout(self._find_lying)

    def instances(
        self, world: Battle, camera: Camera, quality: Quality, tick: float, now: float
    ) -> list[Array]:
        woods, felled = self._landscape.woods, tuple(world.felled)
        self._lake[0, POSITION] = math.sin(1.1 * now), 0, 2 * math.sin(0.6 * now)
        batches = [
            self._still(camera, quality, *felled),
            woods.near(camera, quality, (0, 0), 0, felled),
            self._lake,
        ]
        if felled:
            falls = [(tree, *world.felled[tree]) for tree in felled[-MOST_LYING:]]
            angles = [(tree, heading, leaning(tick - when)) for tree, when, heading in falls]
            batches.append(self._lying(camera, quality, *angles))
        return batches

    def _find_lying(
        self, camera: Camera, _quality: Quality, *falls: tuple[int, float, float]
    ) -> Array:
        trees, headings, angles = zip(*falls, strict=True)
        lying = self._landscape.woods.placed[list(trees)]
        turns = rotation(headings, angles) * (0.8, 1, 0.6) @ lying[:, MATRIX].reshape(-1, 3, 3)
        lying[:, MATRIX] = turns.reshape(-1, 9)
        return lying[camera.to_view(lying[:, POSITION])[:, 2] < LYING_SIGHT]


def leaning(age: float) -> float:
    return -1.42 * clamp(age * DT / TOPPLING + 0.25, 0, 1) ** 2
