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
_row = cache(Paint.row)


class Panels:
    def __init__(self) -> None:
        self._points: dict[Place, int] = {}
        self._faces: list[int] = []
        self._looks: list[float] = []

    def add(self, paint: Paint, *corners: Place, cut: Cut = WHOLE) -> Self:
        """The corners are top left, bottom left, bottom right and top right."""
        a, b, c, d = (self._points.setdefault(corner, len(self._points)) for corner in corners)
        left, top, right, bottom = cut
        self._faces += a, b, c
        self._looks += *_row(paint), left, top, left, bottom, right, bottom
        if d != a:  # or else it is a triangle
            self._faces += a, c, d
            self._looks += *_row(paint), left, top, right, bottom, right, top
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
        return Mesh(
            np.array(list(self._points), F32).reshape(-1, 3),
            np.array(self._faces, I32).reshape(-1, 3),
            np.array(self._looks, F32).reshape(-1, UV.stop),
        )


def sides(west: float, north: float, east: float, south: float) -> list[tuple[Point, Point]]:
    """The left and right ends of the north, east, south and west sides, seen from outside."""
    corners = (west, north), (east, north), (east, south), (west, south)
    return [(corners[(n + 1) % 4], corners[n]) for n in range(4)]
