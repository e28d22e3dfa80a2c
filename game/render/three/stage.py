"""The stage holds every model of a world, and turns instances into polygons before the camera."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.render.three.arrays import (
    F32,
    I32,
    I64,
    ONE,
    Array,
    columns,
    count_to,
    expand,
    heads,
    rows,
    short_rows,
    where,
)
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, MODEL, POSITION
from game.render.three.mesh import Mesh
from game.render.three.pool import Pool, pooled
from game.render.three.project import COLUMNS
from game.render.three.quality import Quality

LEVELS = 4
SPROUT = 0.12  # scenery grows out of the ground over this last part of its range, and never pops

# The columns of a model
CENTRE, CHANGES = slice(0, 3), slice(8, 7 + LEVELS)
RADIUS, FIRST_MESH, IS_SCENERY, REACH, GROWTH = range(3, 8)


class Submitted(NamedTuple):
    points: Array  # [point, column]: as `Camera.projection` gives them, with room for `project`
    polygons: Array  # [polygon, corner]: the solid ones, then the veils
    solid: int
    looks: Array  # [polygon]: its row in the pool
    owners: Array  # [polygon]: its instance
    instances: Array
    triangles: Array  # [instance]


class Stage:
    def __init__(self) -> None:
        self._mesh_count = 0
        self._fresh: list[Mesh] = []  # not in the pool yet
        self._pools: list[Pool] = []
        self._models: list[list[float]] = []
        self._tuned: dict[Quality, Array] = {}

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
        points = np.concatenate([np.zeros((0, 3), F32), *(mesh.points for mesh in levels)]).T.copy()
        centre = (points.min(1) + points.max(1)) / 2 if points.size else np.zeros(3)
        radius = math.sqrt(((points - centre[:, None]) ** 2).sum(0).max(initial=0))
        distances = [*changes, *[math.inf] * LEVELS][: LEVELS - 1]
        row = [*centre.tolist(), radius, self._mesh_count, scenery, min(reach, 1e9), 1, *distances]
        self._models.append(row)
        self._mesh_count += len(levels)
        self._fresh += levels
        self._tuned.clear()
        for stale in ("models", "pool", "_contents"):
            vars(self).pop(stale, None)
        return len(self._models) - 1

    @cached_property
    def models(self) -> Array:
        return np.array(self._models, F32)

    @cached_property
    def pool(self) -> Pool:
        pools, self._fresh = [*self._pools, pooled(self._fresh)], []
        self._pools = [Pool(*map(np.concatenate, zip(*pools, strict=True)))]
        return self._pools[0]

    @cached_property
    def _contents(self) -> Array:
        return self.pool.contents()

    def submit(
        self, placed: Array, camera: Camera, projection: Array, quality: Quality, sight: float
    ) -> Submitted:
        placed, meshes, growth = self._in_sight(placed, camera, quality, sight)
        contents, count = columns(self._contents, meshes), len(placed)

        moves = np.empty((count, 13), F32)  # a matrix of 3 by 4 each, and room for `expand`
        matrices = moves[:, :12].reshape(-1, 3, 4)
        turns = placed[:, MATRIX] * growth[:, None]
        np.matmul(projection, turns.reshape(-1, 3, 3), matrices[..., :3])
        np.matmul(placed[:, POSITION] - camera.eye, projection.T, matrices[..., 3])
        moves, own = expand(moves, 12, contents[0], contents[3])
        points = np.empty((len(own), COLUMNS), F32)
        np.matvec(moves[:, :12].reshape(-1, 3, 4), short_rows(self.pool.points, own), points[:, :3])

        origins = np.empty((2, count, 4), I32)  # for each one's solid polygons, and its veils
        origins[..., 1] = count_to(count)
        origins[..., 2] = origins[..., 3] = heads(contents[3])
        firsts, counts = contents[1:3].ravel(), contents[4:6].ravel()
        origins, looks = expand(origins.reshape(-1, 4), 0, firsts, counts)
        polygons = short_rows(self.pool.polygons, looks)
        pairs, first_points = polygons.view(I64), origins.view(I64)[:, 1]  # two corners at a time
        for half in (pairs[:, 0], pairs[:, 1]):
            half += first_points
        solid = int(np.add.reduce(contents[4]))
        return Submitted(points, polygons, solid, looks, origins[:, 1], placed, contents[6])

    def _in_sight(
        self, placed: Array, camera: Camera, quality: Quality, sight: float
    ) -> tuple[Array, Array, Array]:
        """The instances worth drawing, with the mesh and the growth that their distance gives."""
        models = rows(self._models_at(quality), placed[:, MODEL].astype(I32))
        distance = camera.survey(*bounds(placed, models), sight)
        left = models[:, REACH] - distance
        kept = where(left > 0)
        models, distance = columns(models, kept), distance[kept]
        meshes = models[FIRST_MESH] + np.add.reduce(models[CHANGES] < distance, 0, F32)
        growth = np.minimum(left[kept] * models[GROWTH], ONE)
        return rows(placed, kept), meshes.astype(I32), growth

    def _models_at(self, quality: Quality) -> Array:
        if quality not in self._tuned:
            models = self._tuned[quality] = self.models.copy()
            is_scenery = models[:, IS_SCENERY] > 0
            models[:, REACH] = quality.reach(models[:, REACH], is_scenery)
            models[:, GROWTH] = np.where(is_scenery, 1 / (SPROUT * models[:, REACH]), 1e9)
            models[:, CHANGES] *= quality.detail
        return self._tuned[quality]


def bounds(placed: Array, models: Array) -> tuple[Array, Array]:
    """The centre and radius of a ball around each instance, given its model's row."""
    matrices = placed[:, MATRIX]
    centres = np.matvec(matrices.reshape(-1, 3, 3), models[:, CENTRE]) + placed[:, POSITION]
    squares = np.square(matrices.T, order="C")
    lengths: Array = squares[:3] + squares[3:6] + squares[6:]
    longest: Array = np.maximum.reduce(lengths)
    return centres, models[:, RADIUS] * np.sqrt(longest)
