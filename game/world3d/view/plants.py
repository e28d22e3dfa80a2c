"""Trees, bushes, rocks, grass and flowers: their models, and how they are planted and sway."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.engine.geometry import Point
from game.engine.noise import white
from game.render.three.arrays import ONE, Array, table
from game.render.three.instances import MATRIX, place
from game.render.three.kit import lathe, polygon, sheet, tidy
from game.render.three.mesh import Mesh, Paint, join, rotation
from game.render.three.stage import Stage
from game.world3d.rules.terrain import Terrain

BARK, WHITE_BARK = Paint("#7a5233"), Paint("#ece8dc")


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


def spike(radius: float, foot: float, tip: float, sides: int, paint: Paint) -> Mesh:
    return lathe([(radius, foot), (0, tip)], sides, paint)


def _card(paint: Paint, *bands: tuple[float, float]) -> Mesh:
    """A flat tree for the distance, from (half width, height) pairs. It leans back, to be lit."""
    edges = [[(-half, y, -0.06 * y * y), (half, y, -0.06 * y * y)] for half, y in bands[::-1]]
    card = tidy(sheet(edges, paint))
    heights = card.points[card.faces][:, :, 1].min(1, keepdims=True)
    return card.tinted(np.where(heights > bands[0][1], 1, 0.78))


def _stem(half: float, paint: Paint) -> Mesh:
    return polygon([(-half, -0.5, -1), (half, -0.5, -1), (0, 5, -2)], paint)


def broadleaf() -> list[Mesh]:
    leaves = _leaves("#4fae35")
    bough = lump(2.3, 3.6, 5, leaves, 2).moved(2.1, 2.5, 0.7)
    return [
        _trunk(0.5, 4, 4, BARK) + lump(3.3, 5.9, 6, leaves, 1).moved(y=3) + bough,
        spike(0.6, -0.5, 5.5, 3, BARK) + lump(3.6, 6.2, 5, leaves, 1).moved(y=2.6),
        _stem(0.55, BARK) + _card(leaves, (2.3, 2.9), (3.7, 5.3), (1.5, 8.6)),
    ]


def fir() -> list[Mesh]:
    needles = _leaves("#23864a")
    tiers = (3.1, 1.6, 6.6, 0.82), (2.4, 4.4, 9.2, 0.94), (1.6, 7.2, 12, 1.06)
    cones = [
        spike(r, foot, tip, 6, needles).turned(foot).tinted(lit) for r, foot, tip, lit in tiers
    ]
    skirt, top = spike(3.1, 1.4, 8.6, 5, needles).tinted(0.86), spike(2.1, 5.4, 12, 4, needles)
    return [
        join(spike(0.5, -0.5, 5, 3, BARK), *cones),
        spike(0.5, -0.5, 4, 3, BARK) + skirt + top,
        _card(needles, (3, 0.6), (1.2, 5.6)) + _card(needles, (2, 5.5), (0, 12)).tinted(1.25),
    ]


def birch() -> list[Mesh]:
    leaves = _leaves("#a3cf3c")
    return [
        _trunk(0.28, 5, 3, WHITE_BARK) + lump(2.1, 7.2, 6, leaves, 4).moved(y=3.4),
        spike(0.36, -0.5, 7, 3, WHITE_BARK) + lump(2.1, 7.2, 5, leaves, 4).moved(y=3.3),
        _stem(0.35, WHITE_BARK) + _card(leaves, (1.2, 3.5), (2.2, 6), (0.8, 10.2)),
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
    head = spike(0.16, 0, 0.12, 3, Paint(tinted=True, glow=0.4))
    spots = (0, 0.34, 0), (0.5, 0.22, 0.3), (-0.3, 0.26, 0.5)
    return [join(*(head.moved(*spot) for spot in spots))]


class Species(NamedTuple):
    levels: Callable[[], list[Mesh]]
    changes: Sequence[float] = ()
    reach: float = math.inf
    tints: Sequence[tuple[int, int, int]] = ((255, 255, 255), (215, 235, 225), (290, 255, 200))


TREES = {"broadleaf": broadleaf, "fir": fir, "birch": birch}
UNDERGROWTH = {
    "bush": Species(bush, (20,), 90),
    "rock": Species(rock, (20,), 70),
    "tuft": Species(tuft, reach=32),
    "flowers": Species(flowers, reach=36, tints=((255, 255, 255), (255, 220, 40), (255, 70, 60))),
}


def scatter(
    model: int, species: Species, terrain: Terrain, spots: ArrayLike, sizes: Array
) -> Array:
    x, z = np.reshape(spots, (-1, 2)).T
    places = table(x, terrain.under(x, z), z)
    turns, shades = white(len(x), 2, len(x))
    tints = np.array(species.tints)[(shades * len(species.tints)).astype(int)]
    return place(model, places, rotation(turns * math.tau), sizes, tints)


def sow(stage: Stage, terrain: Terrain, name: str, spots: Sequence[Point], sizes: Array) -> Array:
    """The instances of one kind of undergrowth."""
    return grow(stage, terrain, UNDERGROWTH[name], spots, sizes)


def grow(stage: Stage, terrain: Terrain, kind: Species, spots: ArrayLike, sizes: Array) -> Array:
    model = stage.add(*kind.levels(), changes=kind.changes, reach=kind.reach, scenery=True)
    return scatter(model, kind, terrain, spots, sizes)


def sway(plants: Array, wind: Point, seconds: float, suppleness: float) -> Array:
    """Leans instances with the wind, each at its own moment, in the array that it is given."""
    lean = np.sin(plants[:, 3] + plants[:, 5] + 3.1 * seconds % math.tau) + ONE
    east, south = plants[:, MATRIX.start + 1], plants[:, MATRIX.start + 7]
    east += lean * (suppleness * (wind[0] + 1))
    south += lean * (suppleness * (wind[1] + 1))
    return plants
