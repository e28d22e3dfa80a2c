"""Things with moving parts, such as wheels, turrets and rotors, gathered into one table.

There are seldom more than a few dozen, and for so few, plain arithmetic is quicker than numpy.
"""

from math import cos, sin
from struct import Struct

import numpy as np

from game.render.three.arrays import F32, Array
from game.render.three.instances import MATRIX
from game.world3d.rules.compass import Place

type Angles = tuple[float, float, float]  # yaw, pitch, roll
type Tint = tuple[float, float, float]
type Matrix = tuple[float, float, float, float, float, float, float, float, float]  # row by row

ZERO = (0.0, 0.0, 0.0)
WHITE = (255.0, 255.0, 255.0)
ROW = Struct(f"{MATRIX.stop}f")  # an instance, laid out as `place` does


class Rigs:
    """One frame's parts. Give a body with `at`, `add` each of its parts, then take `instances`."""

    _body: tuple[Place, Tint, float, Matrix]

    def __init__(self) -> None:
        self._rows: list[bytes] = []

    def __len__(self) -> int:
        return len(self._rows)

    def at(self, where: Place, angles: Angles, tint: Tint = WHITE, scale: float = 1.0) -> None:
        upright = scale, 0.0, 0.0, 0.0, scale, 0.0, 0.0, 0.0, scale
        self._body = where, tint, scale, _turned(upright, angles)

    def at_slant(self, where: Place, matrix: Matrix, tint: Tint = WHITE) -> None:
        """Like `at`, for a body that is stretched or sheared."""
        self._body = where, tint, 1.0, matrix

    def add(
        self, model: int, pivot: Place = ZERO, angles: Angles = ZERO, opacity: float = 1.0
    ) -> None:
        """A part that turns by its own angles about a point of the body."""
        (x, y, z), (red, green, blue), scale, matrix = self._body
        if pivot is not ZERO:
            (a, b, c, d, e, f, g, h, i), (right, up, back) = matrix, pivot
            x += a * right + b * up + c * back
            y += d * right + e * up + f * back
            z += g * right + h * up + i * back
        a, b, c, d, e, f, g, h, i = matrix if angles is ZERO else _turned(matrix, angles)
        self._rows.append(
            ROW.pack(model, scale, opacity, x, y, z, red, green, blue, a, b, c, d, e, f, g, h, i)
        )

    def instances(self) -> list[Array]:
        rows, self._rows = self._rows, []
        return [np.frombuffer(bytearray().join(rows), F32).reshape(-1, MATRIX.stop)] if rows else []


def _turned(matrix: Matrix, angles: Angles) -> Matrix:
    """`matrix @ rotation(*angles)`. Each angle turns two of the columns toward each other."""
    (a, b, c, d, e, f, g, h, i), (yaw, pitch, roll) = matrix, angles
    if yaw:
        keep, take = cos(yaw), sin(yaw)
        a, c = a * keep + c * take, c * keep - a * take
        d, f = d * keep + f * take, f * keep - d * take
        g, i = g * keep + i * take, i * keep - g * take
    if pitch:
        keep, take = cos(pitch), sin(pitch)
        b, c = b * keep + c * take, c * keep - b * take
        e, f = e * keep + f * take, f * keep - e * take
        h, i = h * keep + i * take, i * keep - h * take
    if roll:
        keep, take = cos(roll), sin(roll)
        b, a = b * keep + a * take, a * keep - b * take
        e, d = e * keep + d * take, d * keep - e * take
        h, g = h * keep + g * take, g * keep - h * take
    return a, b, c, d, e, f, g, h, i
