"""Choosing what is in sight takes time, and gives nearly the same answer on the next frame."""

import math
from collections.abc import Callable, Hashable

import numpy as np

from game.render.three.arrays import Array, where
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, POSITION
from game.render.three.quality import Quality

STRIDE = 8.0  # metres that the camera may go forward before the choice is made again...
SWING = 0.12  # ...and radians that it may turn
WIDER = 18.0  # degrees more of view, which leave room for that turn on either side
LEAD = 0.4  # of a stride: the camera is free within a ball whose middle is this far ahead


class Lookout[T]:
    """Keeps what `choose` found with a wider view, for as long as the camera stays within it."""

    _found: T

    def __init__(self, choose: Callable[..., T], stride: float = STRIDE) -> None:
        """`choose` takes a camera, a quality, and whatever else the lookout is called with."""
        self._choose, self._stride = choose, stride
        self._middle = self._ahead = self._right = [0.0, 0.0, 0.0]
        self._asked: Hashable = None

    def __call__(self, camera: Camera, quality: Quality, *more: Hashable) -> T:
        eye, (right, _down, ahead) = camera.eye.tolist(), camera.axes.tolist()
        if (
            self._asked != (quality, more)
            or math.dist(eye, self._middle) > (1 - LEAD) * self._stride
            or math.dist(ahead, self._ahead) > SWING
            or math.dist(right, self._right) > SWING
        ):
            lead = LEAD * self._stride
            self._middle = [start + lead * step for start, step in zip(eye, ahead, strict=True)]
            self._ahead, self._right, self._asked = ahead, right, (quality, more)
            self._found = self._choose(_widened(camera), quality, *more)
        return self._found


class Bystanders:
    """Kept instances that shrink when the camera comes so near that it would be inside them."""

    def __init__(self, placed: Array, camera: Camera, room: float) -> None:
        self.placed, self._room = placed, room
        (x, _y, z), (east, _up, south) = placed[:, POSITION].T, camera.eye
        close = where(np.hypot(x - east, z - south) < room + STRIDE).tolist()
        self._close = [(row, float(x[row]), float(z[row])) for row in close]

    def seen_by(self, camera: Camera) -> Array:
        """A copy, which the caller may change."""
        placed, (east, _up, south) = self.placed.copy(), camera.eye.tolist()
        for row, x, z in self._close:
            if (distance := math.hypot(x - east, z - south)) < self._room:
                placed[row, MATRIX] *= (distance / self._room) ** 2
        return placed


def _widened(camera: Camera) -> Camera:
    (x, y, z), (_right, (east, up, south), ahead) = camera.eye.tolist(), camera.axes.tolist()
    target = x + ahead[0], y + ahead[1], z + ahead[2]
    fov = 2 * math.degrees(math.atan(camera.slope)) + WIDER
    return Camera((x, y, z), target, fov, (-east, -up, -south))
