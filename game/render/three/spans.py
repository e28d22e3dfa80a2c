"""Triangles become spans: on each row, the pixels between the left edge and the right one."""

from itertools import product
from typing import NamedTuple

import numpy as np

from game.render.three.arrays import F32, I32, Array, count_to, dot, heads, rows, where
from game.render.three.camera import Lens
from game.render.three.project import CELL

LAYER_LIFT = 0.001  # each layer counts as this much nearer, which settles ties in one plane


class Spans(NamedTuple):
    first: Array  # the number of its first pixel, counting along the rows
    stop: Array  # one past its last
    # Nearness is `at_zero + slope * x`.
    at_zero: Array
    slope: Array
    triangle: Array  # these only ever grow


def _orders() -> tuple[Array, Array]:
    """For each outcome of comparing the corners' heights: the corners from top to bottom, and the
    left and right edges of the upper and lower parts (0 top-middle, 1 middle-bottom, 2 long)."""
    corners, edges = np.zeros((8, 3), I32), np.zeros((8, 4), I32)
    for y in product(range(3), repeat=3):
        outcome = (y[0] > y[1]) + 2 * (y[1] > y[2]) + 4 * (y[0] > y[2])
        corners[outcome] = top, middle, _bottom = sorted(range(3), key=y.__getitem__)
        edges[outcome] = (0, 2, 1, 2) if middle == (top + 1) % 3 else (2, 0, 2, 1)
    return corners, edges


_CORNERS, _EDGES = _orders()


def nearness_planes(corner: Array, normal: Array, layers: Array, lens: Lens) -> Array:
    """For each triangle, the change of nearness per pixel across and down, and its value at 0, 0.

    A ray meets a plane at depth (normal · corner) / (normal · ray). Both are in the camera's space.
    """
    planes: Array = normal * ((1 + LAYER_LIFT * layers) / np.minimum(dot(normal, corner), -1e-6))
    planes[:2] *= 1 / lens.focal
    planes[2] -= planes[0] * lens.centre_x + planes[1] * lens.centre_y
    return planes


def to_spans(corners: Array, planes: Array, lens: Lens) -> Spans:
    parts = _parts(corners, planes)
    parts, heights = parts[:, :-1], parts[:, -1].astype(I32)
    parts[:, -1] -= heads(heights)
    lines = np.ascontiguousarray(parts).repeat(heights, 0)
    left_x, left_y, left_slope, right_x, right_y, right_slope = lines.T[:6]
    row = lines[:, -1]
    row += count_to(len(row)).astype(F32)
    # Both triangles of a shared edge do this sum with the same numbers, so no crack can open.
    np.ceil(np.maximum(left_x + (row - left_y) * left_slope, 0), out=left_x)
    np.ceil(np.minimum(right_x + (row - right_y) * right_slope, lens.width), out=right_x)

    start, _, _, stop, _, _, across, down, origin, triangle, row = rows(
        lines, where(left_x < right_x)
    ).T
    first_pixel = row * lens.width
    first, last = (first_pixel + start).astype(np.intp), (first_pixel + stop).astype(np.intp)
    return Spans(first, last, origin + down * row, across, triangle.view(I32))


def _parts(corners: Array, planes: Array) -> Array:
    """Each triangle cut at its middle corner into two parts, with one edge on each side.

    A row is: the left edge (x, y, slope), the right edge, the plane, the triangle, top and height.
    """
    count = len(corners)
    y0, y1, y2 = corners[:, :, 1].T
    outcome = (y0 > y1).view(np.int8) + 2 * (y1 > y2).view(np.int8) + 4 * (y0 > y2).view(np.int8)
    threes = 3 * count_to(count)

    def pick(choices: Array, options: Array) -> Array:
        numbers = rows(choices, outcome)
        for number in numbers.T:
            number += threes
        return rows(options.reshape(-1, options.shape[-1]), numbers)

    ordered = pick(_CORNERS, corners)
    x, y = ordered.T[:2]
    edges = np.empty((count, 3, 3), F32)
    for edge, (top, bottom) in zip(edges.transpose(1, 2, 0), ((0, 1), (1, 2), (0, 2)), strict=True):
        edge[0], edge[1] = x[top], y[top]
        np.divide(x[bottom] - x[top], np.maximum(y[bottom] - y[top], 1e-12), out=edge[2])

    parts = np.empty((count, 2, 12), F32)
    parts[:, :, :6] = pick(_EDGES, edges).reshape(-1, 2, 6)
    lines = ordered.view(np.int16)[:, :, 2 * CELL + 1].T
    for part, top, bottom in zip(parts.transpose(1, 2, 0), lines[:2], lines[1:], strict=True):
        part[6:9], part[10], part[11] = planes, top, bottom - top
        part[9].view(I32)[:] = count_to(count)
    return parts.reshape(-1, 12)
