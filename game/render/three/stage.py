"""The stage holds every model of a world, and turns instances into polygons before the camera."""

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
    heads,
    ranges,
    rows,
    table,
    where,
)
from game.render.three.camera import Camera
from game.render.three.mesh import Mesh, join
from game.render.three.project import COLUMNS
from game.render.three.quads import pair_up
from game.render.three.quality import Quality

LEVELS = 4
SPROUT = 0.12  # scenery grows out of the ground over this last part of its range, and never pops


class Submitted(NamedTuple):
    points: Array  # [point, column]: in the camera's space, with room for `project`
    polygons: Array  # [polygon, corner]
    origins: Array  # [polygon]: its row in the stage's looks, its instance, its first point twice
    instances: Array
    triangles: int


class _Pool(NamedTuple):
    points: Array
    polygons: Array
    looks: Array
    meshes: Array  # [mesh]: first point, points, first polygon, polygons, triangles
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
        triangles = np.array([len(mesh.faces) for mesh in self._meshes], I32)
        whole = join(*self._meshes)
        polygons, looks, grew_from = pair_up(whole)
        firsts = grew_from.searchsorted(heads(triangles))
        counts = np.diff(firsts, append=len(polygons))
        return _Pool(
            whole.points.astype(F32),
            (polygons - heads(points).repeat(counts)[:, None]).astype(I32),
            looks.astype(F32),
            table(heads(points), points, firsts, counts, triangles, dtype=I32),
            np.array(self._models, F32),
        )

    def bounds(self, placed: Array) -> tuple[Array, Array, Array]:
        """The centre and radius of a ball around each instance, and its model's row."""
        models = rows(self.pool.models, placed[:, column.MODEL].astype(I32))
        centres = _transform(placed[:, column.MATRIX], placed[:, column.POSITION], models)
        return centres, models[:, 3] * placed[:, column.SIZE], models

    def submit(self, placed: Array, camera: Camera, quality: Quality, sight: float) -> Submitted:
        placed, meshes, growth = self._in_sight(placed, camera, quality, sight)
        first_point, points, first_polygon, polygons, triangles = rows(self.pool.meshes, meshes).T

        moves = np.empty((len(placed), 4, 3), F32)
        np.matmul(camera.axes, placed[:, column.MATRIX].reshape(-1, 3, 3), out=moves[:, :3])
        moves[:, :3] *= growth[:, None, None]
        moves[:, 3] = camera.to_view(placed[:, column.POSITION])
        each = moves.reshape(-1, 12).repeat(points, 0)
        own = rows(self.pool.points, ranges(first_point, points))
        view = _transform(each, each[:, 9:], own, COLUMNS)

        bases = heads(points)
        origins = table(
            first_polygon - heads(polygons), count_to(len(placed)), bases, bases, dtype=I32
        )
        origins = origins.repeat(polygons, 0)
        origins[:, 0] += count_to(len(origins))
        corners = rows(self.pool.polygons, origins[:, 0])
        for half in (0, 1):  # two corners at a time
            corners.view(np.int64)[:, half] += origins.view(np.int64)[:, 1]
        return Submitted(view, corners, origins, placed, int(triangles.sum()))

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


def _transform(matrices: Array, offsets: Array, points: Array, columns: int = 3) -> Array:
    """matrix × point + offset, for each row. A matrix is the first nine columns of its row."""
    result = np.empty((len(points), columns), F32)
    x, y, z = points[:, 0], points[:, 1], points[:, 2]
    for axis in range(3):
        a, b, c = matrices[:, 3 * axis], matrices[:, 3 * axis + 1], matrices[:, 3 * axis + 2]
        np.add(a * x + b * y + c * z, offsets[:, axis], out=result[:, axis])
    return result
