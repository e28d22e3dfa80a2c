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
        self._mesh_count = 0
        self._fresh: list[Mesh] = []  # not in the pool yet
        self._parts: list[tuple[Array, Array, Array, Array]] = []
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
        not drawn beyond `reach`; if it is `scenery`, the quality scales and limits that too.
        """
        if not len(changes) + 1 == len(levels) <= LEVELS:
            raise ValueError(f"a model has 1 to {LEVELS} meshes, and a distance between each two")
        points = np.concatenate([np.zeros((0, 3), F32), *(mesh.points for mesh in levels)])
        centre = (points.min(0) + points.max(0)) / 2 if len(points) else np.zeros(3)
        radius = math.sqrt(((points - centre) ** 2).sum(1).max(initial=0))
        distances = [*changes, *[math.inf] * LEVELS][: LEVELS - 1]
        self._models.append([*centre, radius, self._mesh_count, scenery, reach, *distances])
        self._mesh_count += len(levels)
        self._fresh += levels
        vars(self).pop("pool", None)
        return len(self._models) - 1

    @cached_property
    def pool(self) -> _Pool:
        """Every mesh in the same few arrays."""
        if self._fresh:
            self._parts.append(_prepared(self._fresh))
            self._fresh = []
        points, polygons, looks, sizes = (
            np.concatenate(each) for each in zip(*self._parts, strict=True)
        )
        self._parts = [(points, polygons, looks, sizes)]
        point_counts, polygon_counts, triangles = sizes.T
        meshes = table(
            heads(point_counts),
            point_counts,
            heads(polygon_counts),
            polygon_counts,
            triangles,
            dtype=I32,
        )
        return _Pool(points, polygons, looks, meshes, np.array(self._models, F32))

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
        reach = quality.reach(np.minimum(models[:, 6], 1e9), scenery)
        kept = where(camera.sees(view, radii) & (distance < reach) & (z - radii < sight))

        models, distance = rows(models, kept), distance[kept]
        meshes = models[:, 4].astype(I32)
        for change in models[:, 7:].T:
            meshes += distance > change * quality.detail
        growth = np.minimum((1 - distance / reach[kept]) / SPROUT, 1)
        return rows(placed, kept), meshes, np.where(scenery[kept], growth, F32(1))


def _prepared(meshes: list[Mesh]) -> tuple[Array, Array, Array, Array]:
    """Points, polygons and looks, and for each mesh how many points, polygons and triangles."""
    points = np.array([len(mesh.points) for mesh in meshes], I32)
    triangles = np.array([len(mesh.faces) for mesh in meshes], I32)
    whole = join(*meshes)
    polygons, looks, grew_from = pair_up(whole)
    counts = np.diff(grew_from.searchsorted(heads(triangles)), append=len(polygons))
    polygons = (polygons - heads(points).repeat(counts)[:, None]).astype(I32)
    return (
        whole.points.astype(F32),
        polygons,
        looks.astype(F32),
        table(points, counts, triangles, dtype=I32),
    )


def _transform(matrices: Array, offsets: Array, points: Array, columns: int = 3) -> Array:
    """matrix × point + offset, for each row. A matrix is the first nine columns of its row."""
    result = np.empty((len(points), columns), F32)
    x, y, z = points[:, 0], points[:, 1], points[:, 2]
    for axis in range(3):
        a, b, c = matrices[:, 3 * axis], matrices[:, 3 * axis + 1], matrices[:, 3 * axis + 2]
        np.add(a * x + b * y + c * z, offsets[:, axis], out=result[:, axis])
    return result
