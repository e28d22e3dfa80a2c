"""Pairs of triangles that lie in one plane are drawn as one four-sided polygon.

A wall, a stretch of road or a car's panel then costs half as many spans. A lone triangle is a
polygon too, whose last corner is repeated.
"""

import numpy as np

from game.render.three.arrays import I32, Array, count_to, cross, dot, rows, where
from game.render.three.mesh import UV, Mesh

FLATNESS = 0.0004  # metres by which a fourth corner may miss the plane


def pair_up(mesh: Mesh) -> tuple[Array, Array, Array]:
    """Returns polygons [polygon, corner], their looks, and the triangle that each one grew from."""
    # Each triangle three times over, turned so that each edge in turn closes it: from c back to a.
    turns = np.array([0, 1, 2, 1, 2, 0, 2, 0, 1])
    turned = mesh.faces.take(turns, 1).reshape(-1, 3)
    uv = mesh.looks[:, UV].reshape(-1, 3, 2).take(turns, 1).reshape(-1, 3, 2)
    mine, theirs = _shared_edges(turned, len(mesh.points))
    alike = rows(mesh.looks, mine // 3).T[: UV.start] == rows(mesh.looks, theirs // 3).T[: UV.start]
    mine, theirs = mine[alike.all(0)], theirs[alike.all(0)]

    a, b, c = rows(mesh.points, rows(turned, mine)).transpose(1, 2, 0).copy()
    fourth = turned[:, 1][theirs]
    ab, ac, ad = b - a, c - a, rows(mesh.points, fourth).T - a
    normal = cross(ab, ac)
    area = dot(normal, normal) + 1e-30
    # d = a + s (b - a) + t (c - a). These bounds keep it across the shared edge, and convex.
    s, t = dot(cross(ad, ac), normal) / area, dot(cross(ab, ad), normal) / area
    fits = (s < 0) & (t > 0) & (s + t < 1) & (dot(ad, normal) ** 2 < FLATNESS**2 * area)
    uv_a, uv_b, uv_c = rows(uv, mine).transpose(1, 2, 0)
    miss = uv_a + s * (uv_b - uv_a) + t * (uv_c - uv_a) - rows(uv, theirs)[:, 1].T
    fits &= np.abs(miss).max(0, initial=0) < 0.004
    mine, theirs = mine[fits], theirs[fits]
    chosen = _match(mine // 3, theirs // 3, dot(ac, ac)[fits], len(mesh.faces))
    mine, theirs = mine[chosen], theirs[chosen]

    views = 3 * count_to(len(mesh.faces))
    views[mine // 3] = mine
    polygons = rows(turned, views).take([0, 1, 2, 2], 1)
    polygons[mine // 3, 3] = turned[:, 1][theirs]
    stays = np.ones(len(views), bool)
    stays[theirs // 3] = False
    kept = where(stays)
    looks = rows(mesh.looks, kept)
    looks[:, UV] = rows(uv, views[kept]).reshape(-1, 6)
    return rows(polygons, kept), looks, kept


def _shared_edges(turned: Array, points: int) -> tuple[Array, Array]:
    """Pairs of turned triangles whose closing edges are the same, run in opposite directions."""
    a, c = turned[:, 0], turned[:, 2]
    edges = np.minimum(a, c).astype(np.int64) * points + np.maximum(a, c)
    order = edges.argsort(kind="stable")
    mine, theirs = order[:-1], order[1:]
    shared = where((a[mine] == c[theirs]) & (c[mine] == a[theirs]))
    return mine[shared], theirs[shared]


def _match(first: Array, second: Array, lengths: Array, triangles: int) -> Array:
    """Chooses pairs that share no triangle, preferring long shared edges: those are diagonals."""
    keys = lengths.astype(np.float32).view(I32).astype(np.int64) << 32 | count_to(len(first)) + 1
    chosen = np.zeros(len(first), bool)
    for _round in range(4):
        best = np.zeros(triangles, np.int64)
        for side in (first, second):
            np.maximum.at(best, side, keys)
        chosen |= (best[first] == keys) & (best[second] == keys) & (keys > 0)
        taken = np.zeros(triangles, bool)
        taken[first[chosen]] = taken[second[chosen]] = True
        keys[taken[first] | taken[second]] = 0
    return where(chosen)
