"""Draws a road as ribbons that follow it: tarmac, kerbs, verges and painted lines."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.render.three.arrays import Array
from game.render.three.instances import place
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.stage import Stage
from game.world3d.rules.road import Road

CHUNK = 48.0  # metres, about
SLICES = (8, 4, 2)  # quads along a bent chunk, at each level of detail
CHANGES = (50.0, 200.0)
DASHES = 4  # in a chunk


class Ribbon(NamedTuple):
    left: float  # metres aside
    right: float
    paint: Paint
    repeats: int = 1  # of its texture, along a chunk
    levels: int = 3  # it is left out of the coarser ones
    dashed: bool = False
    breaks: Sequence[tuple[float, float]] = ()  # stretches where it is missing


def add_road(stage: Stage, road: Road, ribbons: Sequence[Ribbon]) -> Array:
    count = round(road.length / CHUNK)
    length, models = road.length / count, []
    for chunk in range(count):
        start = chunk * length
        straight = road.heading(start) == road.heading(start + length)
        levels = [
            join(*(
                _ribbon(road, ribbon, start, length, 1 if straight else slices)
                for ribbon in ribbons if level < ribbon.levels
            ))
            for level, slices in enumerate(SLICES)
        ]  # fmt: skip
        models.append(stage.add(*levels, changes=CHANGES))
    return place(models, np.zeros((count, 3)))


def _ribbon(road: Road, ribbon: Ribbon, start: float, length: float, slices: int) -> Mesh:
    slices = 3 * DASHES if ribbon.dashed else slices
    ends = [end for gap in ribbon.breaks for end in gap if start < end < start + length]
    alongs = sorted([*(start + length * n / slices for n in range(slices + 1)), *ends])
    points = [(x, 0, z) for along in alongs for x, z in (road.point(along, s) for s in ribbon[:2])]
    uv = [(u, (along - start) / length * ribbon.repeats) for along in alongs for u in (0, 1)]
    faces = [
        (2 * n, 2 * n + 1, 2 * n + 3, 2 * n, 2 * n + 3, 2 * n + 2)
        for n, along in enumerate(alongs[:-1])
        if not (ribbon.dashed and n % 3) and not any(a <= along < b for a, b in ribbon.breaks)
    ]
    return Mesh.of(points, faces, ribbon.paint, uv)


def beside(road: Road, mesh: Mesh, along: float, aside: float = 0.0) -> Mesh:
    """A mesh that faces north, moved to a place on the road and turned to face along it."""
    x, z = road.point(along, aside)
    return mesh.turned(road.heading(along)).moved(x, 0, z)
