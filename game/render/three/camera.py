"""The camera. In its own space, x goes right, y goes down and z goes ahead."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pygame import Vector3

from game.render.surfaces import HEIGHT, SIZE, WIDTH, Size
from game.render.three.arrays import F32, Array

NEAR = 0.3  # metres: nothing nearer is drawn

type Vector = tuple[float, float, float]


class Lens(NamedTuple):
    """screen_x = centre_x + focal * view_x / view_z. Pixel centres are at whole numbers."""

    width: int
    height: int
    focal: float
    centre_x: float
    centre_y: float


class Camera:
    def __init__(
        self, eye: Vector, target: Vector, fov: float = 60, up: Vector = (0, 1, 0)
    ) -> None:
        """`fov` is in degrees, from top to bottom. To look straight down, give another `up`."""
        ahead = (Vector3(target) - eye).normalize()
        right = ahead.cross(up).normalize()
        self.eye = np.array(eye, F32)
        self.axes = np.array([tuple(right), tuple(ahead.cross(right)), tuple(ahead)], F32)
        self.slope = math.tan(math.radians(fov) / 2)

    @property
    def facing(self) -> Array:
        """The rotation that turns a mesh which faces south toward this camera."""
        return self.axes.T * np.array([1, -1, -1], F32)

    def lens(self, size: Size = SIZE) -> Lens:
        width, height = size
        return Lens(width, height, height / 2 / self.slope, (width - 1) / 2, (height - 1) / 2)

    def to_view(self, points: ArrayLike) -> Array:
        view: Array = (np.asarray(points, F32) - self.eye) @ self.axes.T
        return view

    def to_screen(self, points: ArrayLike) -> Array:
        """[..., x y depth] on the full-size screen. Points with a depth under NEAR are behind."""
        view, lens = self.to_view(points), self.lens()
        scale = lens.focal / np.maximum(view[..., 2:], NEAR)
        view[..., :2] = view[..., :2] * scale + (lens.centre_x, lens.centre_y)
        return view

    def sees(self, view_centres: Array, radii: Array) -> Array:
        """Which balls reach into the field of view."""
        x, y, z = view_centres.T
        tall, wide = self.slope, self.slope * WIDTH / HEIGHT
        inside: Array = np.abs(x) - z * wide < radii * math.hypot(1, wide)
        inside &= np.abs(y) - z * tall < radii * math.hypot(1, tall)
        return inside
