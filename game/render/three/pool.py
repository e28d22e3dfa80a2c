"""The pool: every mesh of a world in the same few tables, in the form that frames need."""

from typing import NamedTuple

import numpy as np

from game.render.three import mesh
from game.render.three.arrays import F32, I32, Array, count_to, heads, rows, table
from game.render.three.mesh import Mesh, Veil, join
from game.render.three.quads import pair_up
from game.render.three.textures import ATLAS, SIDE

LAYER_LIFT = 0.001  # each layer counts as this much nearer, which settles ties in one plane
FRACTION = 1024  # u and v each take 16 bits of one number: 6 for the texel, and 10 for this

# Looks keep the columns of `mesh`, but the colour includes the texture's average, the layer has
# become a factor of nearness, and u and v are given at one corner, then as changes to the next two.
LIFT = mesh.LAYER
UV_FIRST, UV_ALONG = slice(mesh.UV.start, mesh.UV.start + 2), slice(mesh.UV.start + 2, mesh.UV.stop)


class Pool(NamedTuple):
    points: Array  # [point]: x, y, z, 1
    polygons: Array  # [polygon, corner]: numbers of points within its mesh
    looks: Array  # [polygon, column]
    sizes: Array  # [mesh]: how many points, solid polygons, veils and triangles

    def contents(self) -> Array:
        """For each mesh: its first point, solid polygon and veil, and then its sizes."""
        points, solids, veils, _triangles = self.sizes.T
        firsts = heads(solids + veils)
        return table(heads(points), firsts, firsts + solids, *self.sizes.T, dtype=I32)


def pooled(meshes: list[Mesh]) -> Pool:
    points = np.array([len(each.points) for each in meshes], I32)
    triangles = np.array([len(each.faces) for each in meshes], I32)
    whole = join(*meshes)
    polygons, looks, grew_from = pair_up(whole)
    owners = count_to(len(meshes)).repeat(triangles)[grew_from]
    polygons = (polygons - heads(points)[owners, None]).astype(I32)

    groups = 2 * owners + (looks[:, mesh.VEIL] > Veil.NONE)
    order = groups.argsort(kind="stable")
    solids, veils = np.bincount(groups, minlength=2 * len(meshes)).reshape(-1, 2).T
    return Pool(
        table(*whole.points.T, 1),
        rows(polygons, order),
        _ready(rows(looks, order).astype(F32, copy=False)),
        table(points, solids, veils, triangles, dtype=I32),
    )


def _ready(looks: Array) -> Array:
    column = looks.T
    averages = rows(ATLAS.averages / 255, column[mesh.TEXTURE].astype(I32))
    for channel in range(3):
        column[channel] *= averages[:, channel]
    column[LIFT] = 1 + LAYER_LIFT * column[mesh.LAYER]
    for axis in (0, 1):
        first, second, third = column[mesh.UV][axis::2]
        for along in (second, third):
            along[:] = (along - first) * (SIDE * FRACTION)
        first[:] = (first - np.floor(first)) * (SIDE * FRACTION)
    return looks
