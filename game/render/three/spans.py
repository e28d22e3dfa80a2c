"""Outlines become spans: on each row, the pixels between the left edge and the right one."""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import (
    F32,
    HALF,
    I32,
    ZERO,
    Array,
    count_to,
    fixed,
    heads,
    rows,
    short_rows,
    table,
    where,
)
from game.render.three.camera import Lens
from game.render.three.project import CELL, COLUMNS, SCREEN_X, SCREEN_Y

# The columns of a span. Its nearness is 1 / depth, which unlike depth changes evenly across the
# screen: it is OPENING at the left side of the FIRST pixel, and gains SLOPE with each pixel. Pixels
# are numbered along the rows. KEY and RUN are room for `runs` to work in.
OUTLINE, KEY, SLOPE, OPENING, FIRST, RUN = range(6)

# From the top corner, the way down the left side and the way down the right side.
_SIDES = np.array(
    [[[(top + way * n) % 4 for n in range(4)] for top in range(4)] for way in (1, -1)]
)
_FOURS, _BY_FOUR = fixed(-4, I32), fixed(2, I32)


class Spans(NamedTuple):
    table: Array
    ends: Array  # [end, span]: its first pixel, and one past its last


def to_spans(outlines: Array, planes: Array, lens: Lens) -> Spans:
    """`planes` give each outline's nearness, as [per x, per y, at pixel (0, 0)]."""
    edges, heights = _edges(outlines)
    # One row of this table for each row of pixels of each edge: all the left sides, then the right.
    steps = edges.repeat(heights, 0)
    up = steps[:, 2] - count_to(len(steps), F32)
    # Both polygons of a shared edge do this sum with the same numbers, so no crack can open.
    x = up * steps[:, 1]
    np.ceil(np.subtract(steps[:, 0], x, x), x)
    half, width = len(x) // 2, lens.limits[0]
    left, right, row = steps[:half, 0], steps[:half, 1], steps[:half, 3]
    np.maximum(x[:half], ZERO, out=left)
    np.minimum(x[half:], width, out=right)
    row -= up[:half]
    live = rows(steps, where(left < right))

    left, right, row = live[:, 0], live[:, 1], live[:, 3]
    lines = table(planes[1], planes[1], planes[0], planes[2] - planes[0] * HALF, 0, 0)
    lines.view(I32)[:, OUTLINE] = count_to(len(lines))
    spans = rows(lines, live.view(I32)[:, 4])
    opening = spans[:, OPENING]
    opening += spans[:, KEY] * row + spans[:, SLOPE] * left
    row_start, ends = row * width, np.empty((2, len(live)), np.intp)
    ends[0], ends[1] = np.add(row_start, left, spans[:, FIRST]), row_start + right
    return Spans(spans, ends)


def _edges(outlines: Array) -> tuple[Array, Array]:
    """The edges that cross a row, as (first x, slope, first step, first row, outline), and how
    many rows each crosses. Going round, an outline goes down as far as it comes up, so the two
    sides always have as many rows as each other."""
    corners = outlines.reshape(-1, COLUMNS)
    cell_rows = corners.view(np.int16)[:, 2 * CELL + 1].astype(I32)
    chains: Array = _SIDES.take(cell_rows.reshape(-1, 4).argmin(1), 1).reshape(2, -1)
    chains += count_to(len(corners)) & _FOURS
    chains = chains.ravel()

    row = cell_rows[chains]
    drops = row[1:] - row[:-1]
    drops[3::4] = 0
    found = where(drops > 0)
    upper, heights, first_row = chains[found], drops[found], row[found].astype(F32)
    start, end = short_rows(corners, upper), short_rows(corners, chains[1:][found])
    x, y = start[:, SCREEN_X], start[:, SCREEN_Y]
    slope = (end[:, SCREEN_X] - x) / (end[:, SCREEN_Y] - y)
    edges = table(x + (first_row - y) * slope, slope, heads(heights), first_row, ZERO)
    edges.view(I32)[:, 4] = upper >> _BY_FOUR
    return edges, heights
