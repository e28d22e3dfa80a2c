"""The stage holds every model of a world, and turns instances into triangles before the camera."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.render.three import instances as column
from game.render.three.arrays import (
    F32,
    I32,
    Array,
    count_to,
    cross,
    heads,
    ranges,
    rows,
    table,
    unit,
    where,
)
from game.render.three.camera import Camera
from game.render.three.mesh import Mesh
from game.render.three.quality import Quality

LEVELS = 4
SPROUT = 0.12  # scenery grows out of the ground over this last part of its range, and never pops


class Submitted(NamedTuple):
    points: Array  # [point, x y z], in the camera's space
    faces: Array  # [triangle, corner]
    origins: Array  # [triangle]: its row in the stage's looks, its instance, its first point
    instances: Array


class Triangles(NamedTuple):
    """Those that are drawn, in the camera's space."""

    corners: Array  # [corner, axis, triangle]
    normal: Array  # [axis, triangle]
    looks: Array
    placed: Array  # the instance that each belongs to


class _Pool(NamedTuple):
    points: Array
    faces: Array
    looks: Array
    meshes: Array  # [mesh]: first point, points, first face, faces
    models: Array  # [model]: centre, radius, first mesh, is scenery, range, changes of level


class Stage:
    def __init__(self) -> None:
        self._meshes: list[Mesh] = []
        self._models: list[list[float]] = []

    def add(
        self,
        *levels: Mesh,
        changes: Sequence[float] = (),
        reach: float = math.inf,
        scenery: bool = False,
    ) -> int:
        """Adds a model, finest mesh first, and returns the number to place it by.

        `changes` are the distances at which each next mesh takes over, at quality 2. The model is
        not drawn beyond `reach`; if it is `scenery`, nor beyond the quality's limit. Add all models
        before drawing, since each addition makes the next frame copy the whole stage.
        """
        if not len(changes) + 1 == len(levels) <= LEVELS:
            raise ValueError(f"a model has 1 to {LEVELS} meshes, and a distance between each two")
        points = np.concatenate([np.zeros((0, 3), F32), *(mesh.points for mesh in levels)])
        centre = (points.min(0) + points.max(0)) / 2 if len(points) else np.zeros(3)
        radius = math.sqrt(((points - centre) ** 2).sum(1).max(initial=0))
        distances = [*changes, *[math.inf] * LEVELS][: LEVELS - 1]
        self._models.append([*centre, radius, len(self._meshes), scenery, reach, *distances])
        self._meshes += levels
        vars(self).pop("pool", None)
        return len(self._models) - 1

    @cached_property
    def pool(self) -> _Pool:
        points = np.array([len(mesh.points) for mesh in self._meshes], I32)
        faces = np.array([len(mesh.faces) for mesh in self._meshes], I32)
        return _Pool(
            np.concatenate([mesh.points for mesh in self._meshes], dtype=F32),
            np.concatenate([mesh.faces for mesh in self._meshes], dtype=I32),
            np.concatenate([mesh.looks for mesh in self._meshes], dtype=F32),
            table(heads(points), points, heads(faces), faces, dtype=I32),
            np.array(self._models, F32),
        )

    def bounds(self, placed: Array) -> tuple[Array, Array, Array]:
        """The centre and radius of a ball around each instance, and its model's row."""
        models = rows(self.pool.models, placed[:, column.MODEL].astype(I32))
        centres = _transform(placed[:, column.MATRIX], placed[:, column.POSITION], models)
        return centres, models[:, 3] * placed[:, column.SIZE], models

    def submit(self, placed: Array, camera: Camera, quality: Quality, sight: float) -> Submitted:
        placed, meshes, growth = self._in_sight(placed, camera, quality, sight)
        first_point, points, first_face, faces = rows(self.pool.meshes, meshes).T

        turns = camera.axes @ placed[:, column.MATRIX].reshape(-1, 3, 3)
        turns *= growth[:, None, None]
        moves = np.hstack([turns.reshape(-1, 9), camera.to_view(placed[:, column.POSITION])])
        moves = moves.repeat(points, 0)
        view = _transform(moves, moves[:, 9:], rows(self.pool.points, ranges(first_point, points)))

        origins = table(first_face - heads(faces), count_to(len(faces)), heads(points), dtype=I32)
        origins = origins.repeat(faces, 0)
        origins[:, 0] += count_to(len(origins))
        corners = rows(self.pool.faces, origins[:, 0])
        for corner in corners.T:
            corner += origins[:, 2]
        return Submitted(view, corners, origins, placed)

    def triangles(self, submitted: Submitted, chosen: Array) -> Triangles:
        points, faces, origins, placed = submitted
        corners = rows(points, rows(faces, chosen)).transpose(1, 2, 0).copy()
        normal = unit(cross(corners[1] - corners[0], corners[2] - corners[0]))
        look, instance, _first_point = rows(origins, chosen).T
        return Triangles(corners, normal, rows(self.pool.looks, look), rows(placed, instance))

    def _in_sight(
        self, placed: Array, camera: Camera, quality: Quality, sight: float
    ) -> tuple[Array, Array, Array]:
        """The instances worth drawing, with the mesh and the growth that their distance gives."""
        centres, radii, models = self.bounds(placed)
        view = camera.to_view(centres)
        x, y, z = view.T
        distance = np.sqrt(x * x + y * y + z * z) - radii
        scenery = models[:, 5] > 0
        reach = np.minimum(models[:, 6], np.where(scenery, F32(quality.scenery), F32(1e9)))
        kept = where(camera.sees(view, radii) & (distance < reach) & (z - radii < sight))

        models, distance = rows(models, kept), distance[kept]
        meshes = models[:, 4].astype(I32)
        for change in models[:, 7:].T:
            meshes += distance > change * quality.detail
        growth = np.minimum((1 - distance / reach[kept]) / SPROUT, 1)
        return rows(placed, kept), meshes, np.where(scenery[kept], growth, F32(1))


def _transform(matrices: Array, offsets: Array, points: Array) -> Array:
    """matrix × point + offset, for each row. A matrix is the first nine columns of its row."""
    result = np.empty((len(points), 3), F32)
    x, y, z = points.T[:3]
    for axis in range(3):
        a, b, c = matrices.T[3 * axis : 3 * axis + 3]
        np.add(a * x + b * y + c * z, offsets[:, axis], out=result[:, axis])
    return result
