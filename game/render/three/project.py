"""Onto the screen, keeping only the polygons that can cover a pixel."""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import (
    F32,
    I32,
    NIL,
    ONE,
    ZERO,
    Array,
    between,
    count_to,
    fixed,
    rows,
    short_rows,
    where,
)
from game.render.three.camera import NEAR, Lens

# The columns of a point. It comes with its place on the screen multiplied by its depth.
SCREEN_X, SCREEN_Y, DEPTH, CELL, COLUMNS = range(5)
BEHIND = fixed(-(2**31), I32)  # the cell of every point behind the near plane

_NEAR, _NOTHING = fixed(NEAR), fixed(0, np.int16)
_NEXT, _BITS = np.array([1, 2, 3, 0]), np.array([1, 2, 4, 8], np.uint8)


class Projected(NamedTuple):
    outlines: Array  # [outline, corner, column]: the solid ones, then the veils
    sources: Array  # the polygon that each came from
    solid: int


def project(points: Array, polygons: Array, solid: int, lens: Lens) -> Projected:
    _to_screen(points, lens)
    points.view(I32)[:, CELL][where(points[:, DEPTH] < _NEAR)] = BEHIND
    corners = short_rows(points, polygons)
    spread = _spread(corners)
    kept, crossing = _worth_drawing(corners, spread), where(spread < NIL)

    pieces = _clip(in_space(rows(corners, crossing)), lens)
    visible = _worth_drawing(pieces, _spread(pieces))
    pieces, cut_from = rows(pieces, visible), crossing.repeat(2)[visible]
    before = cut_from.searchsorted(solid)  # solid pieces go first, and those of veils last
    return Projected(
        np.concatenate([pieces[:before], rows(corners, kept), pieces[before:]]),
        np.concatenate([cut_from[:before], kept, cut_from[before:]]),
        int(before + kept.searchsorted(solid)),
    )


def in_space(corners: Array) -> Array:
    """Polygons as they were before the division by depth, laid out as [axis, corner, polygon]."""
    axes = corners.T[:CELL].copy()
    axes[:DEPTH] *= np.maximum(axes[DEPTH], _NEAR)
    return axes


def _to_screen(points: Array, lens: Lens) -> None:
    depth = points[:, DEPTH]
    scale: Array = np.maximum(depth, _NEAR)
    scale = ONE / scale
    # A point's cell is the first pixel column and row at or after it, as two halves of a number.
    halves = points.view(np.int16)
    for axis, size in enumerate(lens.limits):
        place = points[:, axis]
        place *= scale
        halves[:, 2 * CELL + axis] = np.ceil(between(place, ZERO, size))


def _spread(corners: Array) -> Array:
    """The bits in which the four cells differ: negative if the polygon crosses the near plane."""
    cells = corners.view(I32).T[CELL]
    first = cells[0]
    differences: Array = (first ^ cells[1]) | (first ^ cells[2]) | (first ^ cells[3])
    return differences


def _worth_drawing(corners: Array, spread: Array) -> Array:
    """Those that face the camera, and reach over a pixel's column and a pixel's row."""
    x, y, halves = corners.T[SCREEN_X], corners.T[SCREEN_Y], spread.view(np.int16)
    facing = (x[2] - x[0]) * (y[3] - y[1]) < (x[3] - x[1]) * (y[2] - y[0])
    return where(facing & (np.minimum(halves[::2], halves[1::2]) > _NOTHING))


def _clip(corners: Array, lens: Lens) -> Array:
    """What is left of each polygon in front of the near plane, as two outlines."""
    nexts = corners.take(_NEXT, 1)
    here, there = corners[DEPTH] - _NEAR, nexts[DEPTH] - _NEAR
    length = there - here
    points: Array = np.empty((corners.shape[2], 8, COLUMNS), F32)
    axes = points.T[:CELL]
    # This form gives the same point from either end of an edge, so neighbours still meet exactly.
    axes[:, 4:] = (corners * there - nexts * here) / np.where(length, length, ONE)
    axes[:, :4], axes[DEPTH, 4:] = corners, _NEAR
    points = points.reshape(-1, COLUMNS)
    recipes = rows(_RECIPES, _BITS @ (here < ZERO).view(np.uint8))
    recipes += count_to(len(points))[::8, None]
    pieces = short_rows(points, recipes.ravel())
    _to_screen(pieces, lens)
    return pieces.reshape(-1, 4, COLUMNS)


def _recipe(behind: int) -> list[int]:
    """The corners of two polygons, by which corners are behind. 4 + n is the cut after corner n."""
    left = []
    for corner in range(4):
        is_behind, next_is = behind >> corner & 1, behind >> (corner + 1) % 4 & 1
        left += [corner] * (not is_behind) + [4 + corner] * (is_behind != next_is)
    first, *others = left + (left[-1:] or [0]) * 6
    return [first, *others[:3], first, *others[2:5]]


_RECIPES = np.array([_recipe(behind) for behind in range(16)])
