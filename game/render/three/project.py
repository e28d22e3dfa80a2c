"""From the camera's space to the screen, keeping only the polygons that can cover a pixel."""

import numpy as np

from game.render.three.arrays import F32, I32, Array, between, count_to, rows, where
from game.render.three.camera import NEAR, Lens

# The columns of a point. The first three are its place in the camera's space.
SCREEN_X, SCREEN_Y, CELL, COLUMNS = range(3, 7)
BEHIND = I32(-(2**31))  # the cell of every point behind the near plane

# How to clip a triangle, by which of its corners are behind (as bits): the edges to cut, and then
# the corners of what is left, where 3 and 4 are the two cuts.
_CLIPPING = np.array([
    [0, 0, 0, 0, 0, 1, 2, 2], [0, 0, 1, 2, 3, 1, 2, 4], [1, 1, 2, 0, 3, 2, 0, 4],
    [2, 2, 0, 1, 2, 3, 4, 4], [2, 2, 0, 1, 3, 0, 1, 4], [1, 1, 2, 0, 1, 3, 4, 4],
    [0, 0, 1, 2, 0, 3, 4, 4], [0, 0, 0, 0, 0, 0, 0, 0],
], np.intp)  # fmt: skip
_HALVES = np.array([0, 1, 2, 0, 2, 3])


def project(points: Array, polygons: Array, lens: Lens) -> tuple[Array, Array]:
    """Returns outlines [outline, corner, column], and the polygon that each came from."""
    _to_screen(points, lens)
    np.copyto(points.view(I32)[:, CELL], BEHIND, where=points[:, 2] < NEAR)
    corners = rows(points, polygons)
    spread = _spread(corners)
    kept = _worth_drawing(corners, spread)
    crossing = where(spread < 0)
    if len(crossing) == 0:
        return rows(corners, kept), kept

    pieces = _clip(rows(corners, crossing).take(_HALVES, 1).reshape(-1, 3, COLUMNS))
    _to_screen(pieces.reshape(-1, COLUMNS), lens)
    visible = _worth_drawing(pieces, _spread(pieces))
    outlines = np.concatenate([rows(corners, kept), rows(pieces, visible)])
    return outlines, np.concatenate([kept, crossing[visible >> 1]])


def _to_screen(points: Array, lens: Lens) -> None:
    scale = lens.focal / np.maximum(points[:, 2], NEAR)
    x = np.add(points[:, 0] * scale, lens.centre_x, out=points[:, SCREEN_X])
    y = np.add(points[:, 1] * scale, lens.centre_y, out=points[:, SCREEN_Y])
    # A point's cell is the first pixel column and row at or after it, as two halves of a number.
    halves = points.view(np.int16)
    halves[:, 2 * CELL] = np.ceil(between(x, 0, lens.width))
    halves[:, 2 * CELL + 1] = np.ceil(between(y, 0, lens.height))


def _spread(corners: Array) -> Array:
    """The bits in which the four cells differ: negative if the polygon crosses the near plane."""
    cells = corners.view(I32)[:, :, CELL]
    first = cells[:, 0]
    differences: Array = (first ^ cells[:, 1]) | (first ^ cells[:, 2]) | (first ^ cells[:, 3])
    return differences


def _worth_drawing(corners: Array, spread: Array) -> Array:
    """Those that face the camera, and reach over a pixel's column and a pixel's row."""
    x, y, halves = corners.T[SCREEN_X], corners.T[SCREEN_Y], spread.view(np.int16)
    facing = (x[2] - x[0]) * (y[3] - y[1]) < (x[3] - x[1]) * (y[2] - y[0])
    return where(facing & (np.minimum(halves[::2], halves[1::2]) > 0))


def _clip(triangles: Array) -> Array:
    """What is left of each triangle in front of the near plane, as four corners."""
    behind = triangles[:, :, 2].ravel() < NEAR
    recipes = rows(_CLIPPING, behind[::3] + 2 * behind[1::3] + 4 * behind[2::3])
    recipes += 5 * count_to(len(recipes))[:, None]
    points = np.empty((len(triangles), 5, COLUMNS), F32)
    points[:, :3] = triangles
    flat = points.reshape(-1, COLUMNS)
    one, other = (rows(flat, recipes[:, ends].ravel()).T for ends in (slice(2), slice(2, 4)))
    # This form gives the same point from either end of an edge, so neighbours still meet exactly.
    here, there = one[2] - NEAR, other[2] - NEAR
    length = there - here
    length += length == 0
    for axis in (0, 1):
        points[:, 3:, axis] = ((one[axis] * there - other[axis] * here) / length).reshape(-1, 2)
    points[:, 3:, 2] = NEAR
    return rows(flat, recipes[:, 4:])
