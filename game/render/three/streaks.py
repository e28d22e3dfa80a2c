"""Streaks, such as rain: pale lines one pixel wide, drawn over the finished picture.

As polygons they would cut every row that they cross. Here, depth is tested at their two ends only.
"""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import F32, I32, NIL, ONE, Array, expand, fixed, table, where
from game.render.three.camera import NEAR, Lens
from game.render.three.runs import Runs

_HALVES = fixed(0x7F7F7F, np.uint32)


class Depths(NamedTuple):
    """What is needed to tell how near any pixel of a finished picture is."""

    runs: Runs
    planes: Array
    lens: Lens

    def hide(self, x: Array, y: Array, nearness: Array) -> Array:
        """Which of these points, all on the picture, are behind something."""
        pixel = np.rint(y) * self.lens.width + np.rint(x)
        outline = self.runs.outlines[self.runs.starts.searchsorted(pixel, "right") - 1]
        per_x, per_y, at_zero = np.append(self.planes, np.zeros((3, 1), F32), 1)[:, outline]
        hidden: Array = per_x * x + per_y * y + at_zero > nearness
        return hidden


def draw_streaks(screen: Array, ends: Array, depths: Depths, colour: int) -> None:
    """`ends` are [axis, end, streak], from `Camera.projection`. Half of `colour` is mixed in."""
    ends = ends[..., where(np.minimum.reduce(ends[2]) > NEAR)]
    nearness = ONE / ends[2]
    x, y = ends[0] * nearness, ends[1] * nearness
    inside_x, inside_y = x.clip(0, depths.lens.width - 1), y.clip(0, depths.lens.height - 1)
    unseen = depths.hide(inside_x, inside_y, nearness) | (x != inside_x) | (y != inside_y)
    shown = where(~(unseen[0] | unseen[1]))

    width = screen.shape[1]
    x, y = (place[:, shown] * (width / depths.lens.width) for place in (x, y))
    across, down = x[1] - x[0], y[1] - y[0]
    lengths = np.ceil(np.maximum(np.abs(across), np.abs(down)) + 0.01)
    lines = table(x[0], y[0], across / lengths, down / lengths, 0)
    dots, steps = expand(lines, 4, NIL, lengths.astype(I32))
    steps = steps.astype(F32)
    x, y = dots[:, 0] + dots[:, 2] * steps, dots[:, 1] + dots[:, 3] * steps
    pixels, flat = y.astype(I32) * width + x.astype(I32), screen.ravel()
    flat[pixels] = (flat[pixels] >> 1 & _HALVES) + (colour >> 1 & 0x7F7F7F)
