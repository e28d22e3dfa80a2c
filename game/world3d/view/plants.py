"""Trees, bushes, rocks, grass and flowers: their models, and how they are planted and sway."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.engine.geometry import Point
from game.engine.noise import white
from game.render.three.arrays import Array
from game.render.three.instances import MATRIX, place
from game.render.three.kit import lathe, polygon
from game.render.three.mesh import Mesh, Paint, join, rotation
from game.render.three.stage import Stage
from game.world3d.rules.terrain import Terrain
from game.world3d.view.shadows import cast, slopes

BARK, WHITE_BARK = Paint("#7a5233"), Paint("#ece8dc")
SHADOW_REACH = 150.0


def _leaves(colour: str) -> Paint:
    return Paint(colour, tinted=True, exposed=0.85)


def lump(radius: float, height: float, sides: int, paint: Paint, seed: int = 0) -> Mesh:
    """A rough ball that stands on y = 0, darker below. The more sides, the more rings."""
    if sides > 5:
        profile = [(0, 0), (0.8, 0.14), (1, 0.48), (0.66, 0.86), (0, 1)]
    else:
        profile = (
            [(0, 0), (1.05, 0.25), (0.85, 0.75), (0, 1)]
            if sides == 5
            else [(0, -0.05), (1.3, 0.45), (0, 1.08)]
        )
    ball = lathe([(r * radius, y * height) for r, y in profile], sides, paint).turned(seed)
    dents = (white(seed, len(ball.points), 3) - 0.5) * 0.26 * radius
    ball = Mesh(ball.points + dents, ball.faces, ball.looks)
    return ball.tinted(0.76 + 0.34 * ball.centres()[:, 1:2] / height)


def _trunk(radius: float, height: float, sides: int, paint: Paint) -> Mesh:
    return lathe([(radius, -0.5), (0.55 * radius, height)], sides, paint)


def _spike(radius: float, foot: float, tip: float, sides: int, paint: Paint) -> Mesh:
    return lathe([(radius, foot), (0, tip)], sides, paint)


def broadleaf() -> list[Mesh]:
    leaves = _leaves("#4fae35")
    boughs = lump(2.2, 3.4, 5, leaves, 2).moved(2.2, 2.6, 0.7) + lump(2, 3.2, 5, leaves, 3).moved(
        -2, 3, -0.9
    )
    return [
        _trunk(0.5, 4, 4, BARK) + lump(3.1, 5.6, 7, leaves, 1).moved(y=3.3) + boughs,
        _spike(0.6, -0.5, 7, 3, BARK) + lump(3.6, 6.2, 5, leaves, 1).moved(y=2.6),
        lump(3.5, 8, 4, leaves, 1).moved(y=0.6),
    ]


def fir() -> list[Mesh]:
    needles = _leaves("#23864a")
    tiers = (3.1, 1.6, 6.6, 0.82), (2.4, 4.4, 9.2, 0.94), (1.6, 7.2, 12, 1.06)
    cones = [
        _spike(r, foot, tip, 7, needles).turned(foot).tinted(light) for r, foot, tip, light in tiers
    ]
    return [
        join(_trunk(0.42, 3, 4, BARK), *cones),
        _spike(0.5, -0.5, 5, 3, BARK)
        + _spike(3.1, 1.6, 8.6, 5, needles).tinted(0.86)
        + _spike(2.1, 5.4, 12, 5, needles),
        _spike(3.2, 0.4, 12, 4, needles).tinted(0.92),
    ]


def birch() -> list[Mesh]:
    leaves = _leaves("#a3cf3c")
    bough = lump(1.3, 3, 5, leaves, 5).moved(1.3, 3.2, -0.5)
    return [
        _trunk(0.28, 5, 4, WHITE_BARK) + lump(2, 7, 6, leaves, 4).moved(y=3.6) + bough,
        _spike(0.36, -0.5, 9, 3, WHITE_BARK) + lump(2.1, 7.2, 5, leaves, 4).moved(y=3.3),
        lump(2.1, 9.5, 3, leaves, 4).moved(y=1),
    ]


def bush() -> list[Mesh]:
    return [lump(1.2, 1.7, sides, _leaves("#3f9e3c"), 6).moved(y=-0.3) for sides in (6, 4)]


def rock() -> list[Mesh]:
    stone = Paint("#b0aaa0", tinted=True, exposed=1)
    return [lump(0.8, 0.9, sides, stone, 7).moved(y=-0.3) for sides in (5, 3)]


def _blades(paint: Paint, height: float) -> Mesh:
    blade = polygon([(-0.09, 0, 0), (0.09, 0, 0), (0.22, height, 0.1)], paint).two_sided()
    return join(*(blade.turned(2.1 * n) for n in range(3)))


def tuft() -> list[Mesh]:
    return [_blades(Paint("#8fd04a", tinted=True, glow=0.25), 0.6)]


def flowers() -> list[Mesh]:
    head = _spike(0.16, 0, 0.12, 3, Paint(tinted=True, glow=0.4))
    spots = (0, 0.34, 0), (0.5, 0.22, 0.3), (-0.3, 0.26, 0.5)
    return [join(*(head.moved(*spot) for spot in spots))]


class Species(NamedTuple):
    levels: Callable[[], list[Mesh]]
    changes: Sequence[float] = ()
    reach: float = math.inf
    tints: Sequence[tuple[int, int, int]] = ((255, 255, 255), (215, 235, 225), (290, 255, 200))
    shadow: bool = False


SPECIES = {
    "broadleaf": Species(broadleaf, (55, 170), shadow=True),
    "fir": Species(fir, (60, 170), shadow=True),
    "birch": Species(birch, (50, 150), shadow=True),
    "bush": Species(bush, (30,), 130),
    "rock": Species(rock, (30,), 100),
    "tuft": Species(tuft, reach=36),
    "flowers": Species(flowers, reach=42, tints=((255, 255, 255), (255, 220, 40), (255, 70, 60))),
}


def plant(
    stage: Stage, terrain: Terrain, name: str, spots: Sequence[Point], sizes: Array
) -> tuple[Array, Array]:
    """The instances of one species, and those of their shadows."""
    species = SPECIES[name]
    levels = species.levels()
    places = np.array([(x, terrain.height(x, z), z) for x, z in spots])
    turns, shades = white(len(spots), 2, len(spots))
    tints = np.array(species.tints)[(shades * len(species.tints)).astype(int)]
    # From afar a wood looks as thick with half of its trees, so the small ones are left out.
    tall, short = (
        stage.add(*levels, changes=species.changes, reach=min(reach, species.reach), scenery=True)
        for reach in (math.inf, 210)
    )
    models = np.where(sizes > sizes.mean(), tall, short)
    plants = place(models, places, rotation(turns * math.tau), sizes, tints)
    if not species.shadow:
        return plants, plants[:0]
    crown = levels[1].only(levels[1].centres()[:, 1] > 2.3)
    outlines = cast(crown, _spike(0.4, 0, 7, 3, BARK), corners=7), cast(crown, corners=4)
    shadow = stage.add(*outlines, changes=(50,), reach=SHADOW_REACH, scenery=True)
    return plants, place(shadow, places, slopes(terrain, places), sizes)


def sway(plants: Array, wind: Point, seconds: float, suppleness: float) -> Array:
    """Leans instances with the wind, each at its own moment, in the array that it is given."""
    lean = suppleness * (1 + np.sin(plants[:, 3] + plants[:, 5] + 3.1 * seconds % math.tau))
    plants[:, MATRIX.start + 1] += lean * (wind[0] + 1)
    plants[:, MATRIX.start + 7] += lean * (wind[1] + 1)
    return plants
