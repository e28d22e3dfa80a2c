"""Outlines become spans: on each row, the pixels between the left edge and the right one."""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import F32, I32, Array, count_to, heads, normals, rows, table, where
from game.render.three.camera import Lens
from game.render.three.project import CELL, COLUMNS, SCREEN_X, SCREEN_Y

LAYER_LIFT = 0.001  # each layer counts as this much nearer, which settles ties in one plane

# The columns of a line: a span's nearness, which is 1 / depth. Unlike depth, it changes evenly
# across the screen: it is AT_ZERO + SLOPE * x. The first two are room for `runs` to work in.
NUMBER, KEY, RUN, AT_ZERO, SLOPE, OUTLINE = range(6)
SKY = 0  # the first line, which is infinitely far, and whose outline is -1

# From the top corner, the way down the left side and the way down the right side.
_SIDES = np.array(
    [[(top + way * step) % 4 for step in range(4)] for way in (1, -1) for top in range(4)]
)


class Spans(NamedTuple):
    first: Array  # the number of its first pixel, counting along the rows
    stop: Array  # one past its last
    lines: Array  # span n is line n + 1


def nearness_planes(outlines: Array, layers: Array, lens: Lens) -> Array:
    """For each outline, a line for row 0, whose KEY is how AT_ZERO changes with each row.

    A ray meets a plane at depth (normal · corner) / (normal · ray).
    """
    corners = outlines.transpose(1, 2, 0)
    (x, y, z), corner = normals(corners), corners[0]
    distance = np.minimum(x * corner[0] + y * corner[1] + z * corner[2], -1e-12)
    scale = (LAYER_LIFT * layers + 1) / (distance * lens.focal)
    planes = np.empty((len(layers), 6), F32)
    np.multiply(x, scale, out=planes[:, SLOPE])
    np.multiply(y, scale, out=planes[:, KEY])
    np.multiply(
        z * lens.focal - x * lens.centre_x - y * lens.centre_y, scale, out=planes[:, AT_ZERO]
    )
    planes.view(I32)[:, OUTLINE] = count_to(len(layers))
    return planes


def to_spans(outlines: Array, planes: Array, lens: Lens) -> Spans:
    edges, heights = _edges(outlines)
    # One row of this table for each row of pixels of each edge: all the left sides, then the right.
    steps = edges.repeat(heights, 0)
    down = steps[:, 2] - count_to(len(steps), F32)
    # Both polygons of a shared edge do this sum with the same numbers, so no crack can open.
    x = np.ceil(steps[:, 0] - down * steps[:, 1])
    half = len(x) // 2
    left, right = np.maximum(x[:half], 0), np.minimum(x[half:], lens.width)
    live = where(left < right)
    steps[:half, 0], steps[:half, 1] = left, right
    steps[:half, 3] -= down[:half]
    spans = rows(steps, live)

    row = spans[:, 3]
    lines = np.empty((len(live) + 1, 6), F32)
    planes.take(spans.view(I32)[:, 4], 0, lines[1:], "wrap")
    lines[1:, AT_ZERO] += lines[1:, KEY] * row
    lines[SKY], lines.view(I32)[SKY, OUTLINE] = 0, -1
    lines.view(I32)[:, NUMBER] = count_to(len(lines))
    row_start = row * lens.width
    first, stop = row_start + spans[:, 0], row_start + spans[:, 1]
    return Spans(first.astype(np.intp), stop.astype(np.intp), lines)


def _edges(outlines: Array) -> tuple[Array, Array]:
    """The edges that cross a row, as (first x, slope, first step, first row, outline), and how
    many rows each crosses. Going round, an outline goes down as far as it comes up, so the two
    sides always have as many rows as each other."""
    count, y = len(outlines), outlines.T[SCREEN_Y]
    later = np.minimum(y[2], y[3]) < np.minimum(y[0], y[1])
    top = np.where(later, (y[3] < y[2]) + 2, y[1] < y[0])
    chains = rows(_SIDES, np.concatenate([top, top + 4])).ravel()
    chains.reshape(2, -1)[:] += count_to(4 * count) & -4

    corners = outlines.reshape(-1, COLUMNS)
    row = corners.view(np.int16)[:, 2 * CELL + 1].astype(I32)[chains]
    descends = row[1:] > row[:-1]
    descends[3::4] = False
    found = where(descends)
    upper = chains[found]
    start, end = rows(corners, upper), rows(corners, chains[1:][found])
    first_row = row[found]
    heights = row[1:][found] - first_row

    x, y = start[:, SCREEN_X], start[:, SCREEN_Y]
    slope = (end[:, SCREEN_X] - x) / (end[:, SCREEN_Y] - y)
    first_row = first_row.astype(F32)
    edges = table(x + (first_row - y) * slope, slope, heads(heights), first_row, 0)
    np.right_shift(upper, 2, out=edges.view(I32)[:, 4], casting="unsafe")
    return edges, heights
