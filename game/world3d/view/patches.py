"""Patches that lie exactly on uneven ground, because they are cut out of its own triangles."""

import math

import numpy as np

from game.render.three.arrays import Array


def cut_out(
    points: Array, faces: Array, values: Array, low: float, high: float = math.inf
) -> tuple[Array, Array]:
    """The parts of triangles where a value lies between two limits, as points and faces.

    There is a value for each point, which changes evenly across a triangle. The points may have
    more columns than x, y and z; the new ones have those too, and then the value.
    """
    above, below = (values > low)[faces.T], (values < high)[faces.T]
    faces = faces[(above[0] | above[1] | above[2]) & (below[0] | below[1] | below[2])]
    corners = np.dstack([points[faces], values[faces]])
    sides = np.roll(corners, -1, 1) - corners
    start, change = corners[..., -1], sides[..., -1] + 1e-12
    # Going round a triangle, each side may give its first corner and a crossing of each limit.
    crossings = np.sort([(low - start) / change, (high - start) / change], 0)
    parts = np.stack([0 * start, *crossings], -1)
    kept = (parts > 0) & (parts < 1)
    kept[..., 0] = (start >= low) & (start <= high)
    owner, side, _part = np.nonzero(kept)
    points = corners[owner, side] + sides[owner, side] * parts[kept][:, None]

    number, first = np.arange(len(owner)), owner.searchsorted(owner)
    return points, np.stack([first, number - 1, number], 1)[number - first >= 2]
