"""The camera. In its own space, x goes right, y goes down and z goes ahead."""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pygame import Vector3

from game.render.surfaces import HEIGHT, SIZE, WIDTH, Size
from game.render.three.arrays import F32, Array, fixed

NEAR = 0.3  # metres: nothing nearer is drawn
_UNSEEN = fixed(1e18)

type Vector = tuple[float, float, float]


class Lens(NamedTuple):
    """screen_x = centre_x + focal * view_x / view_z. Pixel centres are at whole numbers."""

    width: int
    height: int
    focal: float
    centre_x: float
    centre_y: float
    limits: tuple[Array, Array]  # the width and height again, ready for numpy


class Camera:
    def __init__(
        self, eye: Vector, target: Vector, fov: float = 60, up: Vector = (0, 1, 0)
    ) -> None:
        """`fov` is in degrees, from top to bottom. To look straight down, give another `up`."""
        ahead = (Vector3(target) - eye).normalize()
        right = ahead.cross(up).normalize()
        self.eye = np.array(eye, F32)
        self.axes = np.array([*right, *ahead.cross(right), *ahead], F32).reshape(3, 3)
        self.slope = math.tan(math.radians(fov) / 2)

    @property
    def facing(self) -> Array:
        """The rotation that turns a mesh which faces south toward this camera."""
        return self.axes.T * np.array([1, -1, -1], F32)

    def lens(self, size: Size = SIZE) -> Lens:
        return _lens(size, self.slope)

    def to_view(self, points: ArrayLike) -> Array:
        view: Array = (np.asarray(points, F32) - self.eye) @ self.axes.T
        return view

    def to_screen(self, points: ArrayLike) -> Array:
        """[..., x y depth] on the full-size screen. Points with a depth under NEAR are behind."""
        view, lens = self.to_view(points), self.lens()
        scale = lens.focal / np.maximum(view[..., 2:], NEAR)
        view[..., :2] = view[..., :2] * scale + (lens.centre_x, lens.centre_y)
        return view

    def projection(self, lens: Lens) -> Array:
        """The matrix from a way in the world to (screen_x × depth, screen_y × depth, depth)."""
        focal, x, y = lens.focal, lens.centre_x, lens.centre_y
        return self._turned(focal, 0.0, x, 0.0, focal, y, 0.0, 0.0, 1.0)

    def rays(self, lens: Lens) -> Array:
        """The matrix that undoes `projection`."""
        step, x, y = 1 / lens.focal, lens.centre_x, lens.centre_y
        return self._turned(step, 0.0, 0.0, 0.0, step, 0.0, -step * x, -step * y, 1.0).T

    def survey(self, centres: Array, radii: Array, sight: float = 1e9) -> Array:
        """How far each ball is from the eye. One that is out of view is infinitely far."""
        away = centres - self.eye
        beyond = self._borders @ away.T
        beyond[4] -= sight
        distances = np.sqrt(np.vecdot(away, away)) - radii
        is_out = np.maximum.reduce(beyond) > radii
        return np.where(is_out, _UNSEEN, distances)

    @cached_property
    def _borders(self) -> Array:
        """The outward normals of the field of view: right, left, down, up and ahead."""
        wide, tall = math.atan(self.slope * WIDTH / HEIGHT), math.atan(self.slope)
        x, x_back, y, y_back = math.cos(wide), -math.sin(wide), math.cos(tall), -math.sin(tall)
        return self._turned(
            x, 0.0, x_back, -x, 0.0, x_back, 0.0, y, y_back, 0.0, -y, y_back, 0.0, 0.0, 1.0
        )

    def _turned(self, *ways: float) -> Array:
        """Ways in the camera's space, three numbers each, as ways in the world."""
        turned: Array = np.array(ways, F32).reshape(-1, 3) @ self.axes
        return turned


@lru_cache(4)
def _lens(size: Size, slope: float) -> Lens:
    width, height = size
    limits = fixed(width), fixed(height)
    return Lens(width, height, height / 2 / slope, (width - 1) / 2, (height - 1) / 2, limits)
