"""Draws a terrain with as few triangles as its shape allows.

Each chunk starts as two right triangles. A triangle is cut in two for as long as the land strays
too far from it, so a plain stays coarse while a hill gets detail. Near the camera nothing may
stray at all: what is drawn there is exactly what the wheels roll on.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.render.three.arrays import Array
from game.render.three.instances import place
from game.render.three.mesh import Mesh, join
from game.render.three.stage import Stage
from game.world3d.rules.terrain import Terrain

CHUNK = 16  # cells along a side: a power of two, which must divide the terrain's

type Painter = Callable[[Array, Array], Mesh]  # makes a mesh of points and triangles


class Detail(NamedTuple):
    tolerances: Sequence[float] = (0.02, 2.0, 6.0, 14.0)  # metres that each level may stray
    changes: Sequence[float] = (0.0, 90.0, 300.0)  # metres from the chunk's edge
    sight: float = 1200.0


ORDINARY = Detail()
CRACK = 0.02  # metres: a narrower gap between chunks is left open


def add_ground(
    stage: Stage,
    terrain: Terrain,
    painter: Painter,
    care: Array | float = 1.0,
    *,
    detail: Detail = ORDINARY,
    overlay: Painter | None = None,
    guides: Sequence[tuple[Array, Array]] = (),
) -> Array:
    """`care` multiplies the errors at each point of the grid: raise it where a road lies.

    An `overlay` adds patches to each level, from `cut_out`. Their outlines stay true if the grids
    of values that they are cut by are among the `guides`, each with its own care.
    """
    grids = (terrain.heights, np.broadcast_to(care, terrain.heights.shape)), *guides
    errors = np.max([_errors(values, weights) for values, weights in grids], 0)
    levels = [_level(terrain, errors, limit, painter, overlay) for limit in detail.tolerances]
    models = [
        stage.add(*meshes, changes=detail.changes, reach=detail.sight)
        for meshes in zip(*levels, strict=True)
    ]
    return place(models, np.zeros((len(models), 3)))


def _errors(heights: Array, care: Array) -> Array:
    """For each point: how far the land strays, there or at any finer point, if it is left out."""
    size = len(heights)
    errors = np.zeros((size + 2 * CHUNK, size + 2 * CHUNK))  # with a margin, to look past the edge
    padded = np.pad(heights, CHUNK, "edge")

    def spread(rows: Array, columns: Array, long_side: Array, children: Array) -> None:
        r, c = rows + CHUNK, columns + CHUNK
        ends = (
            padded[r + long_side[0], c + long_side[1]] + padded[r - long_side[0], c - long_side[1]]
        )
        own = np.abs(ends / 2 - padded[r, c]) * care[rows, columns]
        errors[r, c] = np.max([own, *(errors[r + down, c + east] for down, east in children)], 0)

    corners = np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)])
    sides = np.array([(0, 1), (1, 0), (0, -1), (-1, 0)])
    for power in range(CHUNK.bit_length() - 1):
        step = 2**power
        odd, even = np.arange(step, size, 2 * step), np.arange(0, size, 2 * step)
        spread(even[:, None], odd, sides[0] * step, corners * (step // 2))
        spread(odd[:, None], even, sides[1] * step, corners * (step // 2))
        slant = 1 - 2 * ((odd[:, None] // (2 * step) + odd // (2 * step)) % 2)
        spread(odd[:, None], odd, np.array([step + 0 * slant, step * slant]), sides * step)
    return errors[CHUNK:-CHUNK, CHUNK:-CHUNK]


def triangulate(errors: Array, tolerance: float) -> Array:
    """[triangle, corner, row column]. The first two corners are the ends of the long side."""
    count = len(errors) // CHUNK
    origins = np.indices((count, count)).reshape(2, -1).T
    even = [[(1, 1), (0, 0), (1, 0)], [(0, 0), (1, 1), (0, 1)]]
    odd = [[(0, 1), (1, 0), (1, 1)], [(1, 0), (0, 1), (0, 0)]]
    shapes = np.array([even, odd])[origins.sum(1) % 2]
    pending, done = ((origins[:, None, None] + shapes) * CHUNK).reshape(-1, 3, 2), []
    for _cut in range(2 * (CHUNK.bit_length() - 1)):
        middle = (pending[:, 0] + pending[:, 1]) // 2
        cut = errors[middle[:, 0], middle[:, 1]] > tolerance
        done.append(pending[~cut])
        (a, b, c), middle = pending[cut].transpose(1, 0, 2), middle[cut]
        pending = np.concatenate([np.stack([c, a, middle], 1), np.stack([b, c, middle], 1)])
    return np.concatenate([*done, pending])


def _skirt_depths(heights: Array, starts: Array, ends: Array) -> Array:
    """A side on a chunk's border may pass above the land, and so above a finer neighbour. A
    triangle hangs from it to close the gap: this is how deep its tip must go."""
    steps = np.arange(1, CHUNK)[:, None, None]
    places = starts + (ends - starts) * steps // CHUNK
    part = abs(places - starts).sum(2) / abs(ends - starts).sum(1)
    start, end = heights[starts[:, 0], starts[:, 1]], heights[ends[:, 0], ends[:, 1]]
    gaps = start + (end - start) * part - heights[places[..., 0], places[..., 1]]
    return np.asarray((gaps / np.maximum(1 - abs(2 * part - 1), 0.1)).max(0))


def _level(
    terrain: Terrain, errors: Array, tolerance: float, painter: Painter, overlay: Painter | None
) -> list[Mesh]:
    """The mesh of each chunk."""
    size, count = terrain.cells + 1, terrain.cells // CHUNK
    triangles = triangulate(errors, tolerance)
    chunks = triangles.sum(1) // (3 * CHUNK) @ (count, 1)
    faces = triangles @ (size, 1)
    rows, columns = np.indices((size, size)).reshape(2, -1) * terrain.cell - terrain.half
    points = np.stack([columns, terrain.heights.ravel(), rows], 1)
    land = painter(points, faces)

    starts, ends = triangles, np.roll(triangles, -1, 1)
    owner, corner = np.nonzero(((starts == ends) & (starts % CHUNK == 0)).any(2))
    depths = _skirt_depths(terrain.heights, starts[owner, corner], ends[owner, corner])
    owner, corner, depths = (values[depths > CRACK] for values in (owner, corner, depths))
    a, b = faces[owner, corner], faces[owner, (corner + 1) % 3]
    tips = (land.points[a] + land.points[b]) / 2
    tips[:, 1] -= depths
    skirts = np.stack([b, a, len(points) + np.arange(len(a))], 1)
    owners = np.concatenate([np.arange(len(faces)), owner])
    skirted = np.concatenate([faces, skirts]).astype(np.int32)
    whole = Mesh(np.concatenate([land.points, tips]), skirted, land.looks[owners])
    chunks = chunks[owners]
    if overlay:
        patches = overlay(points, faces)
        squares = (patches.centres()[:, ::2] + terrain.half) // (CHUNK * terrain.cell)
        whole, chunks = join(whole, patches), np.r_[chunks, squares.clip(0, count - 1) @ (1, count)]
    return _split(whole, chunks.astype(np.int64))


def _split(whole: Mesh, chunks: Array) -> list[Mesh]:
    """One mesh for each chunk, with only the points that it uses."""
    order, count = chunks.argsort(kind="stable"), len(whole.points)
    chunks, looks = chunks[order], whole.looks[order]
    used, faces = np.unique(chunks[:, None] * count + whole.faces[order], return_inverse=True)
    numbers = np.arange(chunks[-1] + 2)
    starts, firsts = chunks.searchsorted(numbers), used.searchsorted(numbers * count)
    points, faces = whole.points[used % count], (faces - firsts[chunks, None]).astype(np.int32)
    return [
        Mesh(points[first:last], faces[start:end], looks[start:end])
        for (start, end), (first, last) in zip(pairwise(starts), pairwise(firsts), strict=True)
    ]
