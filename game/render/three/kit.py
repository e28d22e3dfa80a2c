"""The model kit: a few shapes from which everything is built."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from game.render.three.arrays import F32, Array
from game.render.three.mesh import Mesh, Paint, join


def polygon(points: ArrayLike, paint: Paint) -> Mesh:
    """A flat convex shape, seen from where its points turn anticlockwise."""
    corners = np.asarray(points)
    return Mesh.of(corners, [(0, n, n + 1) for n in range(1, len(corners) - 1)], paint)


def disc(radius: float, sides: int, paint: Paint) -> Mesh:
    """Faces south (+z). Placed with `Camera.facing`, it faces the camera."""
    turns = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return polygon(radius * np.stack([np.cos(turns), np.sin(turns), 0 * turns], -1), paint)


def sheet(points: ArrayLike, paint: Paint, uv: ArrayLike | None = None) -> Mesh:
    """A surface through a grid of points [row, column, x y z].

    It faces up when rows go south and columns go east. Cell (row, column) is triangles 2n and
    2n + 1, in reading order, cut along the diagonal from its first point to its last.
    """
    grid = np.asarray(points)
    numbers = np.arange(grid.shape[0] * grid.shape[1]).reshape(grid.shape[:2])
    return Mesh.of(grid, _cells(numbers), paint, uv)


def loft(rings: ArrayLike, paint: Paint, caps: bool = True) -> Mesh:
    """A skin over closed convex profiles [ring, point, x y z], like a hull over its ribs.

    It is turned to face outward, whichever way the rings run. Triangles come in the order of
    `sheet`, so `painted` can pick a panel by ring and side; then come the two ends.
    """
    grid = np.asarray(rings, F32)
    numbers = np.arange(grid.shape[0] * grid.shape[1]).reshape(grid.shape[:2])
    skin = _cells(np.hstack([numbers, numbers[:, :1]]))
    fan = np.array([(0, n, n + 1) for n in range(1, grid.shape[1] - 1)])
    closed = np.vstack([skin, numbers[0][fan], numbers[-1][fan[:, ::-1]]])
    a, b, c = (grid.reshape(-1, 3) - grid.mean((0, 1)))[closed].transpose(1, 0, 2)
    inside_out = (a * np.cross(b, c)).sum() < 0  # the volume comes out negative
    faces = closed if caps else skin
    return Mesh.of(grid, faces[:, ::-1] if inside_out else faces, paint)


def lathe(profile: Sequence[tuple[float, float]], sides: int, paint: Paint) -> Mesh:
    """(radius, height) pairs, from the bottom up, spun round the y axis. Radius 0 closes an end."""
    radius, height = np.array(profile, F32).T[..., None]
    turns = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    rings = np.stack(
        np.broadcast_arrays(radius * np.cos(turns), height, radius * np.sin(turns)), -1
    )
    return tidy(loft(rings, paint, caps=False))


def box(width: float, height: float, depth: float, paint: Paint) -> Mesh:
    """Stands on y = 0, centred in x and z."""
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return loft(
        [[(x * width / 2, y, z * depth / 2) for x, z in corners] for y in (0, height)], paint
    )


def prism(outline: Sequence[tuple[float, float]], width: float, paint: Paint) -> Mesh:
    """A convex side view, as (z, y) pairs, given a width across x."""
    return loft([[(x, y, z) for z, y in outline] for x in (-width / 2, width / 2)], paint)


def copies(mesh: Mesh, places: ArrayLike) -> Mesh:
    """One mesh holding a copy at each [x y z]."""
    return join(*(mesh.moved(*place) for place in np.asarray(places).tolist()))


def tidy(mesh: Mesh) -> Mesh:
    """Shares points that coincide and drops triangles with no area: less work on every frame."""
    numbers: dict[tuple[float, ...], int] = {}
    places = map(tuple, mesh.points.round(4).tolist())
    shared = np.array([numbers.setdefault(p, n) for n, p in enumerate(places)], np.int32)
    faces = shared[mesh.faces]
    return Mesh(mesh.points, faces, mesh.looks).only((faces != np.roll(faces, 1, 1)).all(1))


def _cells(numbers: Array) -> Array:
    a, b, c, d = numbers[:-1, :-1], numbers[1:, :-1], numbers[1:, 1:], numbers[:-1, 1:]
    return np.stack([a, b, c, a, c, d], -1).reshape(-1, 3)
