"""Meshes made of flat four-sided panels: all that a town needs, and quick to build."""

from functools import cache
from typing import Self

import numpy as np

from game.engine.geometry import Point
from game.render.three.arrays import F32, I32
from game.render.three.mesh import UV, Mesh, Paint
from game.world3d.rules.compass import Place

type Cut = tuple[float, float, float, float]  # of a texture: left, top, right, bottom

WHOLE: Cut = (0, 0, 1, 1)


@cache
def _row(paint: Paint) -> bytes:
    return np.array(paint.row(), F32).tobytes()


class Panels:
    def __init__(self) -> None:
        self._points: dict[Place, int] = {}
        self._faces: list[int] = []
        self._paints: list[bytes] = []  # the start of each triangle's row of looks
        self._uv: list[float] = []

    def add(self, paint: Paint, *corners: Place, cut: Cut = WHOLE) -> Self:
        """The corners are top left, bottom left, bottom right and top right."""
        points, row = self._points, _row(paint)
        a, b, c, d = [points.setdefault(corner, len(points)) for corner in corners]
        left, top, right, bottom = cut
        self._faces += a, b, c
        self._uv += left, top, left, bottom, right, bottom
        self._paints.append(row)
        if d != a:  # or else it is a triangle
            self._faces += a, c, d
            self._uv += left, top, right, bottom, right, top
            self._paints.append(row)
        return self

    def wall(
        self, paint: Paint, left: Point, right: Point, foot: float, top: float, cut: Cut = WHOLE
    ) -> Self:
        """Upright, and seen from where `left` is on the left."""
        (x, z), (to_x, to_z) = left, right
        corners = (x, top, z), (x, foot, z), (to_x, foot, to_z), (to_x, top, to_z)
        return self.add(paint, *corners, cut=cut)

    def floor(
        self, paint: Paint, west: float, north: float, east: float, south: float, y: float = 0.0,
        cut: Cut | None = None,
    ) -> Self:  # fmt: skip
        """Level. Unless a cut is given, its texture repeats every `paint.metres`."""
        size = paint.metres
        corners = (west, y, north), (west, y, south), (east, y, south), (east, y, north)
        return self.add(
            paint, *corners, cut=cut or (0, 0, (east - west) / size, (south - north) / size)
        )

    def block(
        self, paint: Paint, west: float, north: float, east: float, south: float, foot: float,
        top: float, lid: Paint | None = None,
    ) -> Self:  # fmt: skip
        """Four walls and a lid."""
        size = paint.metres
        for left, right in sides(west, north, east, south):
            length = abs(right[0] - left[0]) + abs(right[1] - left[1])
            self.wall(paint, left, right, foot, top, (0, 0, length / size, (top - foot) / size))
        return self.floor(lid or paint, west, north, east, south, top)

    def mesh(self) -> Mesh:
        looks = np.empty((len(self._paints), UV.stop), F32)
        looks[:, : UV.start] = np.frombuffer(b"".join(self._paints), F32).reshape(-1, UV.start)
        looks[:, UV] = np.array(self._uv, F32).reshape(-1, 6)
        points, faces = np.array(list(self._points), F32), np.array(self._faces, I32)
        return Mesh(points.reshape(-1, 3), faces.reshape(-1, 3), looks)


def sides(west: float, north: float, east: float, south: float) -> list[tuple[Point, Point]]:
    """The left and right ends of the north, east, south and west sides, seen from outside."""
    corners = (west, north), (east, north), (east, south), (west, south)
    return [(corners[(n + 1) % 4], corners[n]) for n in range(4)]
