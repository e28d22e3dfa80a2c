"""Streaks, such as rain: steep lines one pixel wide, drawn over the finished picture.

As polygons they would cut every row that they cross. Here, depth is tested at one end only.
"""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import F32, I32, NIL, ONE, ZERO, Array, dot, expand, table, where
from game.render.three.camera import NEAR, Lens
from game.render.three.runs import Runs


class Depths(NamedTuple):
    """What is needed to tell how near any pixel of a finished picture is."""

    runs: Runs
    planes: Array
    lens: Lens

    def hide(self, points: Array) -> Array:
        """Which points are behind something. They are [axis, point], and all on the picture."""
        x, y = np.floor(points[:2] / points[2])
        run = self.runs.starts.searchsorted(y * self.lens.limits[0] + x, "right")
        outline = self.runs.outlines[run - 1]
        hidden: Array = outline >= NIL
        if len(self.planes[0]):
            hidden &= dot(self.planes.take(outline, 1), points) > ONE
        return hidden


def draw_streaks(screen: Array, ends: Array, depths: Depths, colour: int) -> None:
    """`ends` are [axis, end, streak], from `Camera.projection`."""
    x, y, depth = ends[0], ends[1], ends[2]
    right, bottom = depths.lens.width - 1, depths.lens.height - 1
    margins = np.array([x, y, right * depth - x, bottom * depth - y, depth - NEAR]).reshape(
        10, len(x[0])
    )
    ends = ends.take(where(np.minimum.reduce(margins) > ZERO), 2)
    width = screen.shape[1]
    x, y = ends[:2] * (width / depths.lens.width / ends[2])
    y = np.floor(y)

    down = y[1] - y[0]
    rows = np.abs(down) + ONE
    lines = table(y[0] * width + x[0], np.copysign(width, down) + (x[1] - x[0]) / rows, ZERO)
    rows[depths.hide(ends[:, 0])] = ZERO
    dots, steps = expand(lines, 2, NIL, rows.astype(I32))
    pixels = dots[:, 0] + dots[:, 1] * steps.astype(F32)
    screen.ravel()[pixels.astype(np.intp)] = colour
