"""Leaves out whatever the buildings hide. From a street, that is nearly the whole town.

The view is cut into upright slices. In each, the nearer buildings rise to some slope above the
eye, and anything farther off whose top stays under that slope cannot be seen.
"""

import math

import numpy as np

from game.render.three.arrays import F32, I32, Array, between, count_to, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import POSITION

SLICES, SPREAD = 80, math.radians(60)  # on each side of straight ahead
PER_RADIAN = (SLICES - 1) / (2 * SPREAD)
STRIDE = 5.0  # metres that the camera may go on with the same skyline...
LEEWAY = 2.0  # ...because each side of a building is taken to hide this much less
DEPTH = 12.0  # metres beyond its middle, at most, to where a line of sight meets a building
HIDING_WITHIN = 240.0  # metres: farther buildings hide too little to be worth asking
HIGHEST, STEEPEST = 60.0, 0.45  # from higher, or looking down more steeply, nothing is hidden
_CORNERS = np.array([(-1, 1, 1, -1), (-1, -1, 1, 1)], F32)[..., None]

# A plot is an upright square box that stands on the ground. It is `SOLID` up to some height, and
# is drawn from `NEAREST` to `FARTHEST` metres away.
X, Z, HALF, TOP, SOLID, NEAREST, FARTHEST = range(7)


class Skyline:
    def __init__(self, camera: Camera, plots: Array, detail: float) -> None:
        """`plots` is [column, plot]. `shown` then lists those that are worth drawing."""
        self._x, self._y, self._z = camera.eye.tolist()
        east, up, south = camera.axes[2].tolist()
        self._east, self._south = east, south
        self._open = self._y > HIGHEST or abs(up) > STEEPEST

        x, z = plots[X] - self._x, plots[Z] - self._z
        gap_x, gap_z = abs(x) - plots[HALF], abs(z) - plots[HALF]
        gap_x, gap_z = np.maximum(gap_x, 0), np.maximum(gap_z, 0)
        near = np.sqrt(gap_x * gap_x + gap_z * gap_z) + 0.01
        wanted = (near > plots[NEAREST]) & (near + self._y / 2 < plots[FARTHEST] * detail)
        if self._open:
            self.shown = where(wanted)
            return
        chosen = where(wanted & (x * east + z * south + 1.5 * plots[HALF] > 0.5 * near))
        x, z, near, plots = x[chosen], z[chosen], near[chosen], plots.take(chosen, 1)

        corner_x, corner_z = x + plots[HALF] * _CORNERS[0], z + plots[HALF] * _CORNERS[1]
        fan = np.arctan2(x * corner_z - z * corner_x, x * corner_x + z * corner_z) * PER_RADIAN
        middle, distance = self._slices(x, z), np.sqrt(x * x + z * z)
        left, right = middle + fan.min(0), middle + fan.max(0)
        leeway = LEEWAY * PER_RADIAN / np.maximum(near, distance - plots[HALF] / 2)
        self._raise(left + leeway, right - leeway, near, distance + DEPTH, plots[SOLID])

        rise = plots[TOP] - self._y
        slope = np.maximum(rise / near, rise / (distance + 1.5 * plots[HALF]))
        self.shown = chosen[(slope > self._lowest(near, left, right)) | (near < 1)]

    def sift(self, placed: Array, height: float, radius: float) -> Array:
        """Those of some small instances that can be seen."""
        return rows(placed, self.showing(placed[:, POSITION], height, radius))

    def showing(self, places: Array, height: float, radius: float) -> Array:
        """The numbers of those that can be seen, among small things at these places."""
        if self._open or not len(places):
            return count_to(len(places))
        x, y, z = places.T
        x, z = x - self._x, z - self._z
        distance = np.sqrt(x * x + z * z) + 0.01
        middle, spread = self._slices(x, z), radius * PER_RADIAN / distance
        lowest = self._lowest(distance, middle - spread, middle + spread)
        return where(y + (height - self._y) > lowest * distance)

    def _slices(self, x: Array, z: Array) -> Array:
        """The slice that each direction falls in, with its fraction."""
        right, ahead = z * self._east - x * self._south, x * self._east + z * self._south
        angles: Array = np.arctan2(right, ahead)
        angles += SPREAD
        angles *= PER_RADIAN
        return angles

    def _raise(self, left: Array, right: Array, near: Array, far: Array, solid: Array) -> None:
        """Row n of the horizons is the skyline that the n nearest buildings make."""
        order = where((solid > 0) & (near > 0.1) & (near < HIDING_WITHIN))
        order = order[far[order].argsort()]
        rise, self._distances = solid[order] - self._y, far[order]
        from_near, from_far = rise / near[order], rise / self._distances
        slope, slices = np.minimum(from_near, from_far), count_to(SLICES, F32)
        covers = (left[order, None] <= slices) & (slices <= right[order, None])
        self._horizons = np.full((len(order) + 2, SLICES), -9, F32)
        np.copyto(self._horizons[1:-1], slope[:, None], where=covers)
        np.maximum.accumulate(self._horizons, 0, out=self._horizons)

    def _lowest(self, distance: Array, left: Array, right: Array) -> Array:
        """For things so far away and so wide: the lowest that the skyline is in front of each."""
        row = self._distances.searchsorted(distance) * SLICES
        ends = np.empty((len(row), 2), np.intp)
        ends[:, 0] = row + between(left, 0, SLICES - 1).astype(I32)
        ends[:, 1] = row + between(right + 2, 1, SLICES).astype(I32)
        # `reduceat` also works from each end to the next start: in this order, that is no work.
        order = ends[:, 0].argsort(kind="stable")[::-1]
        lowest = np.empty(len(row), F32)
        lowest[order] = np.minimum.reduceat(self._horizons.ravel(), rows(ends, order).ravel())[::2]
        return lowest
