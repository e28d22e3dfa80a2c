"""The ground and the river. Zones, shadows and the track are cut out of the terrain's triangles."""

from collections.abc import Iterator

import numpy as np

from game.games.rally.rules import relief
from game.games.rally.rules.desert import BEYOND, CELL, CELLS, WIDTH, Desert, cells
from game.games.rally.rules.sights import BUTTES
from game.games.rally.rules.tables import GRASS, MUD, SAND, STONES
from game.games.rally.view import paints
from game.games.rally.view.paints import SUN
from game.render.three.arrays import F32, I32, Array
from game.render.three.instances import POSITION, place
from game.render.three.kit import sheet
from game.render.three.mesh import LAYER, RGB, Mesh, Paint, Veil, join
from game.render.three.stage import Stage
from game.world3d.rules.terrain import Reals, lattice, ramp
from game.world3d.view import materials
from game.world3d.view.ground import Detail, add_ground
from game.world3d.view.patches import cut_out
from game.world3d.view.shadows import SHADE

PAINTS = {SAND: paints.sand, STONES: paints.stones, GRASS: paints.grass, MUD: paints.mud}
DETAIL = Detail((0.05, 1.1, 4.0, 13.0), (10.0, 75.0, 250.0), sight=1400.0)
TRACK_REPEATS = 260  # of its texture, in a lap: an even number
FOAM = Paint("#e6fbff", glow=0.4, layer=4)
SHALLOWS = Paint("#c4eccf", glow=0.5, veil=Veil.HAZE, opacity=0.4, layer=2)
FLOW = 2.2  # m/s
HORIZON = 3000.0


class Land:
    def __init__(self, stage: Stage, desert: Desert) -> None:
        self._desert = desert
        x, z = lattice(CELLS, CELL)
        grounds = [paints.dirt(), *(PAINTS[kind]() for kind in desert.zones)]
        self._looks = np.array([paint.row() for paint in grounds], F32)
        self._metres = np.array([paint.metres for paint in grounds], F32)
        self._zone = np.zeros(x.size, I32)  # of each point: a number among those grounds
        for number, zone in enumerate(desert.zones.values(), 1):
            self._zone[zone.heights.ravel() > 0] = number
        heights, shade = desert.terrain.heights, _butte_shadows(x, z)
        self._tints, self._shade = _tints(heights, x, z), shade.ravel()

        edges = np.max([shade, *(zone.heights for zone in desert.zones.values())], 0)
        guides = (
            (desert.aside, 0.5 * ramp(abs(desert.aside), 130, 60)),
            (edges, 0.1 * (abs(edges) < 15)),
        )
        care = 1 + (abs(desert.aside) < 15) + 2 * (abs(heights) < 1)
        ground = add_ground(
            stage,
            desert.terrain,
            self._paint,
            care,
            detail=DETAIL,
            overlay=self._overlay,
            guides=guides,
        )
        fords = [place(stage.add(ford, reach=250)) for ford in _fords(desert)]
        beyond = place(stage.add(_plain_beyond(desert.terrain.half)))
        self.still = np.concatenate([ground, beyond, *fords])
        self._water = place(stage.add(_river()))

    def river(self, now: float) -> Array:
        """It flows by one copy of its texture, then jumps back unseen."""
        self._water[0, POSITION] = 0, 0, FLOW * now % materials.water().metres
        return self._water

    def _paint(self, points: Array, faces: Array) -> Mesh:
        """A triangle that lies wholly in one zone takes its paint."""
        a, b, c = self._zone[faces.T]
        return self._painted(points, faces, np.where((a == b) & (b == c), a, 0))

    def _overlay(self, points: Array, faces: Array) -> Mesh:
        a, b, c = self._zone[faces.T]
        mixed, patches = faces[(a != b) | (b != c)], []
        for number, zone in enumerate(self._desert.zones.values(), 1):
            spots, triangles = cut_out(points, mixed, zone.heights.ravel(), 0)
            patches.append(self._painted(spots[:, :3], triangles, np.full(len(triangles), number)))
            patches[-1].looks[:, LAYER] = 1
        for paint, values, *limits in ((FOAM, points[:, 1], -0.02, 0.02), (SHADE, self._shade, 0)):
            spots, triangles = cut_out(points, faces, values, *limits)
            patches.append(Mesh.of(spots[:, :3], triangles, paint))
        return join(*patches, *self._track(points, faces))

    def _track(self, points: Array, faces: Array) -> Iterator[Mesh]:
        """Where the lap ends, distances are counted from the other side, so that they run on."""
        along, aside = self._desert.along.ravel(), self._desert.aside.ravel()
        length = self._desert.track.length
        at_start = abs(along[faces[:, 0]] - length / 2) > length / 4
        for chosen, shift in ((faces[at_start], length / 2), (faces[~at_start], 0)):
            marked = np.c_[points, (along + shift) % length]
            spots, triangles = cut_out(marked, chosen, aside, -WIDTH / 2, WIDTH / 2)
            uv = np.c_[spots[:, 4] / WIDTH + 0.5, spots[:, 3] / length * TRACK_REPEATS]
            yield Mesh.of(spots[:, :3], triangles, paints.track(), uv)

    def _painted(self, points: Array, faces: Array, zones: Array) -> Mesh:
        flat = points[:, ::2].astype(F32)[faces]
        x, z = (flat[:, 0] + flat[:, 1] + flat[:, 2]).T / 3
        looks = np.c_[self._looks[zones], flat.reshape(-1, 6) / self._metres[zones, None]]
        looks[:, RGB] *= self._tints[cells(x, z)]
        return Mesh(points.astype(F32), faces.astype(I32), looks)


def _tints(heights: Reals, x: Reals, z: Reals) -> Reals:
    """The land is pale on its crests, red in its hollows, and green by the water."""
    around = np.mean([np.roll(heights, step, axis) for step in (-4, 4) for axis in (0, 1)], 0)
    crest = np.tanh((heights - around) / 5)[..., None]
    damp = ramp(relief.from_river(x[:1], z[:, :1]), 45, 0)[..., None]
    return np.asarray(1 + crest * (0.12, 0.18, 0.22) + damp * (-0.26, 0, -0.1))


def _butte_shadows(x: Reals, z: Reals) -> Reals:
    """How far inside the shadow of a tower of rock each point is."""
    east, south = -SUN[0] / SUN[1], -SUN[2] / SUN[1]  # of a shadow, for each metre of height
    inside = np.full_like(x, -40)
    for foot_x, foot_z, radius, height in BUTTES:
        near = np.s_[
            slice(*z[:, 0].searchsorted((foot_z - 230, foot_z + 90))),
            slice(*x[0].searchsorted((foot_x - 90, foot_x + 200))),
        ]
        across, down = x[near] - foot_x, z[near] - foot_z
        up = np.clip((across * east + down * south) / (east**2 + south**2), 0, 0.85 * height)
        depth = 0.85 * radius - np.hypot(across - up * east, down - up * south)
        inside[near] = np.maximum(inside[near], depth)
    return inside


def _river() -> Mesh:
    """Wider than it shows: its edges are under the banks."""
    z = np.arange(-940.0, 941.0, 40)
    middle, half_width = relief.river(z)
    edges = [np.c_[middle + side * (half_width + 16), 0 * z, z - 7] for side in (-1, 1)]
    return sheet(np.stack(edges, 1), materials.water()).tinted((0.9, 1.2, 1.0))


def _fords(desert: Desert) -> list[Mesh]:
    """The water is paler where the track runs under it."""
    fords, half = [], relief.FORD_WIDTH / 2
    for along in desert.fords:
        corners = desert.track.points(along + np.array([[18], [-18]]), np.array([-half, half]))
        fords.append(sheet(corners * (1, 0, 1), SHALLOWS))
    return fords


def _plain_beyond(half: float) -> Mesh:
    steps = -HORIZON, -half, -half / 3, half / 3, half, HORIZON
    plain = sheet([[(x, BEYOND, z) for x in steps] for z in steps], Paint("#dca562"))
    return plain.only(abs(plain.centres()).max(1) > half)
