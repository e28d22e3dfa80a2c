"""Draws a road as ribbons that follow it: tarmac, kerbs, verges and painted lines."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.render.three.arrays import Array
from game.render.three.instances import place
from game.render.three.mesh import UV, Mesh, Paint, join
from game.render.three.stage import Stage
from game.world3d.rules.road import Road

CHUNK = 48.0  # metres, about
SLICES = (8, 4, 2)  # quads along a bent chunk, at each level of detail
CHANGES = (50.0, 200.0)
DASHES = 4  # in a chunk


class Ribbon(NamedTuple):
    """A strip that is seen from where `left` is on the left, looking along the road."""

    left: float  # metres aside
    right: float
    paint: Paint
    repeats: int = 1  # of its texture, along a chunk: below 0, its top is ahead
    levels: int = 3  # it is left out of the coarser ones
    dashed: bool = False
    breaks: Sequence[tuple[float, float]] = ()  # stretches where it is missing
    across: float = 1.0  # how much of the texture's width it shows: less is sharper
    heights: tuple[float, float] = (0.0, 0.0)  # of its edges, above the road

    def mirrored(self) -> Ribbon:
        """Its twin on the other side of the road."""
        return self._replace(left=-self.right, right=-self.left, heights=self.heights[::-1])


def add_road(
    stage: Stage,
    road: Road,
    ribbons: Sequence[Ribbon],
    reach: float = math.inf,
) -> Array:
    count = round(road.length / CHUNK)
    length = road.length / count
    thirds = road.points(np.arange(count)[:, None] * length + np.linspace(0, length, 4))
    straight = np.abs(np.diff(thirds, 2, 1)).max((1, 2)) < 0.004
    ends = [end for ribbon in ribbons for gap in ribbon.breaks for end in gap]
    ends = [end for end in ends if 0 < end < road.length]

    def cuts(slices: Iterable[int], more: Sequence[float]) -> Array:
        parts = (chunk + n / many for chunk, many in enumerate(slices) for n in range(many))
        return np.array(sorted({*(part * length for part in parts), road.length, *more}))

    dashes, levels = cuts([3 * DASHES] * count, ()), []
    for level, slices in enumerate(SLICES):
        alongs = cuts(np.where(straight, 1, slices).tolist(), ends)
        meshes, chunks = zip(
            *(
                _ribbon(road, ribbon, dashes if ribbon.dashed else alongs, length)
                for ribbon in ribbons
                if level < ribbon.levels
            ),
            strict=True,
        )
        levels.append(_split(join(*meshes), np.concatenate(chunks), count))
    models = [
        stage.add(*meshes, changes=CHANGES, reach=reach)
        for meshes in zip(*levels, strict=True)
        if len(meshes[0].faces)
    ]
    return place(models, np.zeros((len(models), 3)))


def _ribbon(road: Road, ribbon: Ribbon, alongs: Array, chunk: float) -> tuple[Mesh, Array]:
    """The whole of one, and the chunk that each triangle belongs to."""
    points = road.points(alongs[:, None], np.array(ribbon[:2]))
    points[..., 1] = np.maximum(points[..., 1] + ribbon.heights, 0)
    middles, numbers = (alongs[1:] + alongs[:-1]) / 2, np.arange(len(alongs) - 1)
    kept = numbers % 3 == 0 if ribbon.dashed else numbers >= 0
    for start, end in ribbon.breaks:
        kept &= (middles < start) | (middles > end)
    faces = 2 * numbers[kept, None] + (0, 1, 3, 0, 3, 2)
    uv = np.stack(np.meshgrid((0, ribbon.across), alongs / chunk * ribbon.repeats), -1)
    mesh, chunks = Mesh.of(points, faces, ribbon.paint, uv), (middles[kept] // chunk).repeat(2)
    mesh.looks[:, UV.start + 1 : UV.stop : 2] -= chunks[:, None] * ribbon.repeats
    return mesh, chunks


def _split(mesh: Mesh, chunks: Array, count: int) -> list[Mesh]:
    order = chunks.argsort(kind="stable")
    firsts = chunks[order].searchsorted(np.arange(count + 1)).tolist()
    return [mesh.only(order[first:last]) for first, last in pairwise(firsts)]


def beside(road: Road, mesh: Mesh, along: float, aside: float = 0.0) -> Mesh:
    """A mesh that faces north, moved to a place on the road and turned to face along it."""
    return mesh.turned(road.heading(along)).moved(*road.points(along, aside).tolist())
