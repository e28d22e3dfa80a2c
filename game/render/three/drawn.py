"""The polygons of one frame that reach the screen, and what they are painted with."""

from typing import NamedTuple

import numpy as np

from game.render.three import instances, mesh
from game.render.three.arrays import (
    TINY,
    Array,
    columns,
    count_to,
    cross,
    dot,
    rows,
    short_rows,
    where,
)
from game.render.three.pool import LIFT
from game.render.three.project import Projected, in_space
from game.render.three.stage import Submitted
from game.render.three.veils import Veils

_LEAST = -TINY


class Polygons(NamedTuple):
    """They are whole, even if the near plane cuts them. The polygon is the last index of each."""

    corners: Array  # [axis, corner], as `Camera.projection` gives them
    planes: Array  # of nearness
    looks: Array  # [column]
    tints: Array  # [channel]


class Drawn:
    def __init__(self, projected: Projected, submitted: Submitted, looks: Array) -> None:
        self.outlines, self._sources, solid = projected
        self._submitted = submitted
        self._looks = rows(looks, submitted.looks[self._sources])
        self._owners = submitted.owners[self._sources]
        self.planes = _nearness_planes(self.outlines, self._looks[:, LIFT])

        faded = submitted.instances[:, instances.OPACITY][self._owners[solid:]]
        is_haze = self._looks[solid:, mesh.VEIL] == mesh.Veil.HAZE.value
        self.veils = Veils(solid, is_haze, self._looks[solid:, mesh.OPACITY] * faded)

    def showing(self, shown: Array) -> tuple[Polygons, Array]:
        """The few outlines that runs show, then the veils; and for each outline, which of those.

        One more outline comes last, in both `shown` and the result: -1, the sky.
        """
        shows = np.zeros(len(self._sources) + 1, bool)
        shows[shown] = shows[self.veils.first :] = True
        chosen = where(shows[:-1])
        numbers = np.zeros(len(shows), np.intp)
        numbers[chosen], numbers[-1] = count_to(len(chosen)), -1

        submitted = self._submitted
        corners = short_rows(
            submitted.points, short_rows(submitted.polygons, self._sources[chosen])
        )
        tints = rows(submitted.instances, self._owners[chosen]).T[instances.TINT].copy()
        planes = self.planes.take(chosen, 1, None, "wrap")
        polygons = Polygons(in_space(corners), planes, columns(self._looks, chosen), tints)
        return polygons, numbers


def _nearness_planes(outlines: Array, lift: Array) -> Array:
    """How 1 / depth changes with x and with y, and its value at pixel (0, 0), as [term, outline].

    The ray through a pixel is (x, y, 1), and meets a plane at (normal · corner) / (normal · ray).
    """
    corners = in_space(outlines)
    diagonals = corners[:, 2:] - corners[:, :2]
    planes = cross(diagonals[:, 0], diagonals[:, 1])
    planes *= lift / np.minimum(dot(planes, corners[:, 0]), _LEAST)
    return planes
