"""Leaves out whatever the buildings hide. From a street, that is nearly the whole town.

The view is cut into upright slices. In each, the nearer buildings rise to some slope above the
eye, and anything farther off whose top stays under that slope cannot be seen.
"""

import math

import numpy as np

from game.render.three.arrays import F32, I32, Array, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import POSITION

SLICES, SPREAD = 96, math.radians(58)  # on each side of straight ahead
ANGLES = np.linspace(-SPREAD, SPREAD, SLICES, dtype=F32)
SLICE = 2 * SPREAD / (SLICES - 1)
DEPTH = 12.0  # metres beyond its middle, at most, to where a line of sight meets a building
HIGHEST, STEEPEST = 60.0, 0.45  # from higher, or looking down more steeply, nothing is hidden
_CORNERS = np.array([(-1, 1, 1, -1), (-1, -1, 1, 1)], F32)[..., None]

# The columns of a table of plots: upright boxes that stand on the ground. One is `SOLID` up to
# some height, and is drawn from `NEAREST` to `FARTHEST` metres away.
X, Z, HALF_X, HALF_Z, TOP, SOLID, NEAREST, FARTHEST = range(8)


class Skyline:
    def __init__(self, camera: Camera, plots: Array, detail: float) -> None:
        """`plots` is [column, plot]. `shown` then lists those that are worth drawing."""
        self._x, self._y, self._z = camera.eye.tolist()
        east, up, south = camera.axes[2].tolist()
        self._heading = math.atan2(east, -south)
        self._horizons: Array | None = None

        x, z = plots[X] - self._x, plots[Z] - self._z
        gap_x = np.maximum(np.abs(x) - plots[HALF_X], 0)
        gap_z = np.maximum(np.abs(z) - plots[HALF_Z], 0)
        near = np.sqrt(gap_x * gap_x + gap_z * gap_z)
        wanted = (near >= plots[NEAREST]) & (near < plots[FARTHEST] * detail - self._y)
        if self._y > HIGHEST or abs(up) > STEEPEST:
            self.shown = where(wanted)
            return
        ahead = x * east + z * south + 1.1 * (plots[HALF_X] + plots[HALF_Z])
        chosen = where(wanted & (ahead > 0.5 * near))
        x, z, near, plots = x[chosen], z[chosen], near[chosen] + 0.01, plots.take(chosen, 1)

        corner_x, corner_z = x + plots[HALF_X] * _CORNERS[0], z + plots[HALF_Z] * _CORNERS[1]
        fan = np.arctan2(x * corner_z - z * corner_x, x * corner_x + z * corner_z)
        middle = self._angles(x, z)
        left, right = (middle + fan.min(0))[:, None], (middle + fan.max(0))[:, None]
        distance = np.sqrt(x * x + z * z)
        self._raise(left, right, near, distance + DEPTH, plots[SOLID])

        far = distance + plots[HALF_X] + plots[HALF_Z]
        rise = plots[TOP] - self._y
        slope = np.maximum(rise / near, rise / far)
        assert self._horizons is not None
        above = slope[:, None] > rows(self._horizons, self._distances.searchsorted(near))
        seen = (above & (left - SLICE <= ANGLES) & (right + SLICE >= ANGLES)).any(1)
        self.shown = chosen[seen | (near < 1)]

    def _angles(self, x: Array, z: Array) -> Array:
        sine, cosine = math.sin(self._heading), math.cos(self._heading)
        angles: Array = np.arctan2(x * cosine + z * sine, x * sine - z * cosine)
        return angles

    def _raise(self, left: Array, right: Array, near: Array, far: Array, solid: Array) -> None:
        """Row n of the horizons is the skyline that the n nearest buildings make."""
        order = where((solid > 0) & (near > 0.1) & (near < 300))
        order = order[far[order].argsort()]
        rise, self._distances = solid[order] - self._y, far[order]
        slope = np.minimum(rise / near[order], rise / self._distances)
        covers = (left[order] <= ANGLES) & (right[order] >= ANGLES)
        self._horizons = np.full((len(order) + 1, SLICES), -9, F32)
        np.copyto(self._horizons[1:], slope[:, None], where=covers)
        np.maximum.accumulate(self._horizons, 0, out=self._horizons)

    def sift(self, placed: Array, height: float, radius: float) -> Array:
        """Those of some small instances that can be seen."""
        if self._horizons is None:
            return placed
        x, y, z = placed[:, POSITION].T
        x, z = x - self._x, z - self._z
        distance = np.sqrt(x * x + z * z) + 0.01
        first = self._distances.searchsorted(distance) * SLICES
        middle, spread = (self._angles(x, z) + SPREAD) / SLICE + 0.5, radius / SLICE / distance
        horizons = self._horizons.ravel()
        left, right = (
            horizons[first + np.clip(edge, 0, SLICES - 1).astype(I32)]
            for edge in (middle - spread, middle + spread)
        )
        seen = (y + (height - self._y)) / distance > np.minimum(left, right)
        return rows(placed, where(seen))
