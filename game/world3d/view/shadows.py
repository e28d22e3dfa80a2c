"""Shadows: flat shapes on the ground, worked out once from the outline of what casts them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from game.engine.geometry import Point
from game.render.three.arrays import Array
from game.render.three.instances import MATRIX, POSITION, place
from game.render.three.kit import disc, polygon
from game.render.three.mesh import Mesh, Paint, Veil, join
from game.world3d.rules.compass import Place
from game.world3d.rules.terrain import Terrain
from game.world3d.view.materials import SHADOW

SUN = (-0.76, 0.44, -0.48)  # the way to it: late in the afternoon, when shadows are long
SHADE = Paint(veil=Veil.SHADOW, opacity=0.36, layer=SHADOW)


def cast(*parts: Mesh, corners: int = 8, sun: Place = SUN) -> Mesh:
    """The sun's shadow of convex parts on level ground. It must be placed without turning."""
    shapes = []
    for part in parts:
        x, y, z = part.points.T
        height = np.maximum(y, 0) / sun[1]
        outline = _hull(
            zip((x - height * sun[0]).tolist(), (z - height * sun[2]).tolist(), strict=True)
        )
        while len(outline) > corners:  # drop the corner that sticks out least
            areas = map(
                _turn, outline[-1:] + outline, outline, outline[1:] + outline[:1], strict=False
            )
            outline.remove(min(zip(areas, outline, strict=True))[1])
        shapes.append(polygon([(x, 0, z) for x, z in reversed(outline)], SHADE))
    return join(*shapes)


def flattened(model: ArrayLike, placed: Array) -> Array:
    """The shadows of instances on level ground, whichever way they are turned.

    `model` is their shape, painted in SHADE: it is squashed flat along the sun's rays.
    """
    rays = np.array([(1, -SUN[0] / SUN[1], 0), (0, 0, 0), (0, -SUN[2] / SUN[1], 1)])
    return place(model, placed[:, POSITION] @ rays.T, rays @ placed[:, MATRIX].reshape(-1, 3, 3))


def blob(sides: int = 8) -> Mesh:
    """A round shadow of radius 1, to stretch under whatever moves."""
    return disc(1, sides, SHADE).turned(pitch=-np.pi / 2)


def slopes(terrain: Terrain, places: Array, span: float = 3.0) -> Array:
    """Matrices that lay something flat on the ground at each [x y z]."""
    matrices = np.tile(np.eye(3), (len(places), 1, 1))
    x, y, z = places.T
    matrices[:, 1, 0] = (terrain.under(x + span, z) - y) / span * (y != 0)
    matrices[:, 1, 2] = (terrain.under(x, z + span) - y) / span * (y != 0)
    return matrices


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _hull(points: Iterable[Point]) -> list[Point]:
    """The shape of an elastic band round the points: one side, then the other."""
    ordered, hull = sorted(set(points)), list[Point]()
    for run in (ordered, ordered[::-1]):
        side: list[Point] = []
        for point in run:
            while len(side) > 1 and _turn(side[-2], side[-1], point) <= 1e-6:
                side.pop()
            side.append(point)
        hull += side[:-1]
    return hull
