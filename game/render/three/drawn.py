"""The polygons of one frame that reach the screen, and what they are painted with."""

from typing import NamedTuple

import numpy as np

from game.render.three import instances, mesh
from game.render.three.arrays import Array, count_to, normals, rows, unit, where
from game.render.three.stage import Submitted
from game.render.three.veils import Veils


class Polygons(NamedTuple):
    """In the camera's space, and whole even if the near plane cuts them. The polygon is the last
    index of each."""

    corners: Array  # [corner, axis]
    normal: Array  # [axis], of length 1
    looks: Array  # [column]
    placed: Array  # [column]: the instance that it belongs to


class Drawn:
    def __init__(self, outlines: Array, sources: Array, submitted: Submitted, looks: Array) -> None:
        origins = rows(submitted.origins, sources)
        own_looks = rows(looks, origins[:, 0])
        is_veil = own_looks[:, mesh.VEIL] > 0
        solid = len(sources) - int(np.count_nonzero(is_veil))
        if solid < len(sources):  # veils go last, so that every later table has them at its end
            order = np.concatenate([where(~is_veil), where(is_veil)])
            outlines, sources = rows(outlines, order), sources[order]
            origins, own_looks = rows(origins, order), rows(own_looks, order)
        self._submitted, self._sources = submitted, sources
        self._looks, self._owners = own_looks, origins[:, 1]

        self.outlines, self.layers = outlines, own_looks[:, mesh.LAYER]
        faded = submitted.instances[:, instances.OPACITY][self._owners[solid:]]
        is_haze = own_looks[solid:, mesh.VEIL] == mesh.Veil.HAZE.value
        self.veils = Veils(solid, is_haze, own_looks[solid:, mesh.OPACITY] * faded)

    def showing(self, shown: Array) -> tuple[Polygons, Array]:
        """The few outlines that runs show, then the veils; and which of them each run shows.

        In both `shown` and the result, -1 is the sky.
        """
        shows = np.zeros(len(self._sources) + 1, bool)
        shows[shown] = shows[self.veils.first :] = True
        chosen = where(shows[:-1])
        numbers = np.empty(len(shows), np.intp)
        numbers[chosen], numbers[-1] = count_to(len(chosen)), -1

        points, polygons, _origins, placed, _triangles = self._submitted
        corners = rows(points, rows(polygons, self._sources[chosen])).transpose(1, 2, 0)
        corners = corners[:, :3].copy()
        looks, placed = rows(self._looks, chosen).T, rows(placed, self._owners[chosen]).T
        return Polygons(corners, unit(normals(corners)), looks, placed), numbers[shown]
