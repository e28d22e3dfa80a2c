"""Meshes: points, triangles between them, and the paint of each triangle."""

from dataclasses import dataclass, replace
from enum import IntEnum
from math import cos, sin
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from pygame import Color

from game.render.surfaces import Colour
from game.render.three.arrays import F32, I32, Array, cross, unit
from game.render.three.textures import Texture

# The columns of `Mesh.looks`
RGB = slice(0, 3)
GLOSS, GLOW, TINTED, EXPOSED, LAYER, VEIL, OPACITY, TEXTURE = range(3, 11)
UV = slice(11, 17)


class Veil(IntEnum):
    NONE = 0
    SHADOW = 1  # darkens what is behind; two shadows are no darker than one
    HAZE = 2  # smoke, spray or flame: mixes its own colour in, and adds up


@dataclass(frozen=True, slots=True)
class Paint:
    colour: Colour = "#ffffff"  # multiplies the texture, if there is one
    texture: Texture | None = None
    metres: float = 4.0  # the size of one copy of the texture
    gloss: float = 0.0  # how much it mirrors the sky and the sun
    glow: float = 0.0  # 1 keeps its colour in any light
    tinted: bool = False  # multiplied by each instance's tint
    exposed: float = 0.0  # how much snow and wet show on it, where it faces up
    layer: int = 0  # of two surfaces in one plane, the higher layer shows
    veil: Veil = Veil.NONE
    opacity: float = 1.0  # of a veil

    def row(self) -> list[float]:
        red, green, blue, _alpha = Color(self.colour)
        texture = self.texture.number if self.texture else 0
        finish = [self.gloss, self.glow, self.tinted, self.exposed]
        return [red, green, blue, *finish, self.layer, self.veil, self.opacity, texture]


@dataclass(frozen=True, slots=True, eq=False)
class Mesh:
    """Every method returns a new mesh. A triangle is seen from where it turns anticlockwise."""

    points: Array  # [point, x y z]
    faces: Array  # [triangle, corner]: numbers of points
    looks: Array  # [triangle, column]

    @classmethod
    def of(
        cls, points: ArrayLike, faces: ArrayLike, paint: Paint, uv: ArrayLike | None = None
    ) -> Self:
        """`uv` gives each point's place in the texture; without it, the texture lies flat."""
        points, faces = (
            np.asarray(points, F32).reshape(-1, 3),
            np.asarray(faces, I32).reshape(-1, 3),
        )
        looks = np.zeros((len(faces), UV.stop), F32)
        looks[:, : UV.start] = paint.row()
        mesh = cls(points, faces, looks)
        if uv is not None:
            looks[:, UV] = np.reshape(uv, (-1, 2))[faces].reshape(-1, 6)
        elif paint.texture:
            looks[:, UV] = mesh._flat_uv() / paint.metres
        return mesh

    def __add__(self, other: Mesh) -> Mesh:
        return join(self, other)

    def centres(self) -> Array:
        """[triangle, x y z]"""
        centres: Array = self.points[self.faces].mean(1)
        return centres

    def normals(self) -> Array:
        """[triangle, x y z], of length 1."""
        a, b, c = self.points[self.faces].transpose(1, 2, 0)
        return unit(cross(b - a, c - a)).T

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return replace(self, points=self.points + np.array([x, y, z], F32))

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> Mesh:
        return replace(self, points=self.points @ rotation(yaw, pitch, roll).T)

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> Mesh:
        factors = np.array([x, x if y is None else y, x if z is None else z], F32)
        mesh = replace(self, points=self.points * factors)
        return mesh.flipped() if factors.prod() < 0 else mesh

    def mirrored(self) -> Mesh:
        """With its twin on the other side of x = 0."""
        return self + self.scaled(-1, 1, 1)

    def flipped(self) -> Mesh:
        """Seen from the other side."""
        looks = self.looks.copy()
        looks[:, UV] = looks[:, UV].reshape(-1, 3, 2)[:, ::-1].reshape(-1, 6)
        return Mesh(self.points, self.faces[:, ::-1], looks)

    def two_sided(self) -> Mesh:
        back = self.flipped()
        return Mesh(
            self.points, np.vstack([self.faces, back.faces]), np.vstack([self.looks, back.looks])
        )

    def painted(self, paint: Paint, chosen: ArrayLike | slice = slice(None)) -> Mesh:
        """With new paint on the chosen triangles, such as `mesh.normals()[:, 1] > 0.8`."""
        looks, index = self.looks.copy(), np.arange(len(self.faces))[chosen]  # type: ignore[index]
        looks[index] = Mesh.of(self.points, self.faces[index], paint).looks
        return replace(self, looks=looks)

    def tinted(self, factors: ArrayLike) -> Mesh:
        """With colours multiplied: by one number, by [red green blue], or by [triangle, 1 or 3]."""
        looks = self.looks.copy()
        looks[:, RGB] *= factors
        return replace(self, looks=looks)

    def only(self, chosen: ArrayLike) -> Mesh:
        """The chosen triangles, and no point that they do not use."""
        index = np.asarray(chosen)
        faces, used = self.faces[index], np.zeros(len(self.points), bool)
        used[faces] = True
        return Mesh(self.points[used], (used.cumsum(dtype=I32) - 1)[faces], self.looks[index])

    def _flat_uv(self) -> Array:
        """Floors take x and z; walls take their length, and their height with v growing down."""
        x, y, z = self.points[self.faces].transpose(2, 0, 1)
        east, up, south = self.normals().T[..., None]
        floor = np.abs(up) > 0.6
        along = (x * south - z * east) / np.maximum(np.hypot(east, south), 1e-6)
        return np.stack([np.where(floor, x, along), np.where(floor, z, -y)], -1).reshape(-1, 6)


def join(*meshes: Mesh) -> Mesh:
    firsts = np.cumsum([0, *(len(mesh.points) for mesh in meshes)], dtype=I32)
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.faces + first for mesh, first in zip(meshes, firsts, strict=False)]),
        np.concatenate([mesh.looks for mesh in meshes]),
    )


def rotation(yaw: ArrayLike = 0, pitch: ArrayLike = 0, roll: ArrayLike = 0) -> Array:
    """Matrices [..., 3, 3] for something that faces north (-z) at rest.

    Yaw turns it right, like a compass bearing; pitch lifts its nose; roll lowers its right side.
    """
    if isinstance(yaw, _NUMBER) and isinstance(pitch, _NUMBER) and isinstance(roll, _NUMBER):
        return _one_rotation(yaw, pitch, roll)
    matrix = _turn(yaw, _YAW)
    for angle, parts in ((pitch, _PITCH), (roll, _ROLL)):
        if not isinstance(angle, int) or angle:
            matrix = matrix @ _turn(angle, parts)
    return matrix


def _one_rotation(yaw: float, pitch: float, roll: float) -> Array:
    """The same product written out, since numpy is slow on so few numbers."""
    cy, sy, cp, sp, cr, sr = cos(yaw), sin(yaw), cos(pitch), sin(pitch), cos(roll), sin(roll)
    return np.array([
        cy * cr + sy * sp * sr, cy * sr - sy * sp * cr, -sy * cp,
        -cp * sr, cp * cr, -sp,
        sy * cr - cy * sp * sr, sy * sr + cy * sp * cr, cy * cp,
    ], F32).reshape(3, 3)  # fmt: skip


def _turn(angle: ArrayLike, parts: Array) -> Array:
    angles = np.asarray(angle, F32)
    flat = angles.ravel()
    matrices: Array = np.array([np.cos(flat), np.sin(flat)]).T @ parts[:2] + parts[2]
    return matrices.reshape(*angles.shape, 3, 3)


def _parts(one: int, other: int) -> Array:
    """To turn one axis toward another: what to take of the cosine, of the sine, and as it is."""
    parts = np.zeros((3, 3, 3), F32)
    parts[0, one, one] = parts[0, other, other] = parts[1, other, one] = 1
    parts[1, one, other], parts[2, 3 - one - other, 3 - one - other] = -1, 1
    return parts.reshape(3, 9)


_NUMBER = (int, float)
_YAW, _PITCH, _ROLL = _parts(0, 2), _parts(1, 2), _parts(1, 0)
