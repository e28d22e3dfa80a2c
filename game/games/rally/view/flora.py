"""Palms, acacias, scrub and stones."""

import math

import numpy as np

from game.engine.noise import white
from game.games.rally.rules.desert import CELL, LIMIT, WIDTH, Desert, cells
from game.games.rally.rules.tables import GRASS, MUD, SAND, STONES
from game.render.three.arrays import Array
from game.render.three.kit import polygon, sheet, tidy
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.stage import Stage
from game.world3d.view import plants
from game.world3d.view.plants import Species, lump
from game.world3d.view.rods import rod

BARK = Paint("#8a5f3c", glow=0.1)
FRONDS, LEAVES = Paint("#3fa83a", tinted=True, glow=0.3), Paint("#8a9c36", tinted=True, glow=0.15)


def _frond(length: float, lift: float, fine: bool) -> Mesh:
    cuts = [(0, 0, 0), (0.42, lift, 0.62), (0.78, lift - 0.35, 0.5), (1, lift - 1.5, 0)]
    rows = [
        [(-half, y, length * part), (half, y, length * part)]
        for part, y, half in (cuts if fine else cuts[:2] + cuts[3:])
    ]
    return tidy(sheet(rows, FRONDS)).two_sided()


def _flat(paint: Paint, *outline: tuple[float, float]) -> Mesh:
    return polygon([(x, y, -0.25 * y) for x, y in outline], paint)


def palm() -> list[Mesh]:
    def crown(count: int, fine: bool) -> Mesh:
        shapes = _frond(4.4, 0.7, fine).tinted(0.85), _frond(3.8, 1.6, fine)
        return join(*(shapes[n % 2].turned(n * math.tau / count) for n in range(count)))

    foot, head = (0, -0.5, 0), (1.2, 8.5, 0)
    drooping = _flat(FRONDS, (0, 8.3), (4.2, 7.2), (2.2, 9.2)).tinted(0.7)
    leaves = (drooping + _flat(FRONDS, (0, 8.3), (3, 10.2), (0.8, 10)).tinted(0.85)).mirrored()
    return [
        rod(BARK, 0.42, foot, (0.25, 4, 0), head, taper=0.8) + crown(7, True).moved(*head),
        rod(BARK, 0.42, foot, head, taper=0.6, sides=3) + crown(5, False).moved(*head),
        join(_flat(BARK, (-0.4, -0.5), (0.4, -0.5), (1.5, 8.5), (1, 8.5)), leaves.moved(1.2)),
    ]


def acacia() -> list[Mesh]:
    """A flat top on a forked trunk."""
    fork = 0.2, 2.0, 0
    trunk = rod(BARK, 0.36, (0, -0.5, 0), fork, (1.7, 5, 0.5), taper=0.7, sides=3)
    trunk += rod(BARK, 0.24, fork, (-1.9, 4.4, -0.5), taper=0.6, sides=3)
    tops = lump(3.3, 1.5, 6, LEAVES, 3).moved(1.4, 4.7, 0.4), lump(2.4, 1.2, 5, LEAVES, 5)
    return [
        join(trunk, tops[0], tops[1].moved(-2.1, 4.1, -0.5)),
        trunk + lump(4, 1.7, 5, LEAVES, 3).moved(0.3, 4.3),
        _flat(BARK, (0, -1), (0.7, 4.6), (-0.7, 4.6))
        + _flat(LEAVES, (-4, 4.5), (4.4, 4.5), (2.6, 5.9), (-2, 5.7)).tinted(0.85),
    ]


def _scrub() -> list[Mesh]:
    paint = Paint("#9aa048", tinted=True, glow=0.1)
    return [lump(0.9, 1.2, sides, paint, 6).moved(y=-0.25) for sides in (5, 3)]


TREES = {"palm": palm, "acacia": acacia}
DRY = (400, 255, 380), (340, 205, 250), (290, 215, 220)
RED_STONE = (290, 200, 160), (255, 170, 130), (300, 235, 190)

# How many there are, and the chance that one takes root on each ground; elsewhere it is one half.
UNDERGROWTH = (
    (Species(plants.tuft, reach=25, tints=DRY), 9000, {GRASS: 1, SAND: 0.06, STONES: 0.2}),
    (Species(_scrub, (16,), 90), 900, {GRASS: 1, SAND: 0.03}),
    (Species(plants.rock, (16,), 85, RED_STONE), 700, {STONES: 1, SAND: 0.02, GRASS: 0.1}),
)


def undergrowth(stage: Stage, desert: Desert) -> list[Array]:
    """Tufts, bushes and rocks. Two in three lie near the track, where they will be seen."""
    batches = []
    for seed, (species, count, chances) in enumerate(UNDERGROWTH):
        a, b, luck, size = white(40 + seed, 4, 4 * count)
        spread = np.sign(b - 0.5) * (WIDTH / 2 + 1 + 100 * abs(b - 0.5) ** 1.3)
        x, _y, z = desert.track.points(a * desert.track.length, spread).T
        x[::3], z[::3] = LIMIT * (2 * a[::3] - 1), LIMIT * (2 * b[::3] - 1)

        cell = cells(x, z)
        chance = np.full(len(x), 0.5)
        for ground, share in (chances | {MUD: 0}).items():
            chance[desert.zones[ground].heights[cell] > 0] = share
        chance[desert.terrain.heights[cell] < 0.4] = 0
        chance[::3] *= abs(desert.aside[cell][::3]) > WIDTH + CELL / 2
        rooted = np.flatnonzero(luck < chance)[:count]
        spots = np.c_[x[rooted], z[rooted]]
        batches.append(plants.grow(stage, desert.terrain, species, spots, 0.7 + size[rooted] ** 2))
    return batches
