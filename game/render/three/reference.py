"""The renderer's idea on one page, a hundred times slower: to learn from, and to test against.

A ray leaves the eye through each pixel. Each triangle in turn is tested against every ray, and a
depth buffer remembers the nearest hit so far.
"""

import numpy as np

from game.render.three.arrays import Array
from game.render.three.camera import NEAR, Lens


def nearest_triangles(view_triangles: Array, lens: Lens) -> tuple[Array, Array]:
    """For each pixel: the triangle seen (-1 for none), and the weights of its three corners there.

    `view_triangles` is [triangle, corner, x y z], in the camera's space.
    """
    screen_y, screen_x = np.mgrid[: lens.height, : lens.width]
    view_x, view_y = (
        (screen_x - lens.centre_x) / lens.focal,
        (screen_y - lens.centre_y) / lens.focal,
    )
    rays = np.stack([view_x, view_y, np.ones_like(view_x)], -1)

    seen = np.full(view_x.shape, -1)
    depth_buffer = np.full(view_x.shape, np.inf)
    corner_weights = np.zeros(rays.shape)
    for number, (a, b, c) in enumerate(view_triangles.astype(float)):
        volume = np.cross(a, b) @ c
        if volume >= 0:
            continue  # it faces away, or is seen edge on
        # Write the ray as a mix of the corners. It hits if no corner's share is negative.
        shares = rays @ np.array([np.cross(b, c), np.cross(c, a), np.cross(a, b)]).T / volume
        view_z = 1 / np.maximum(shares.sum(-1), 1e-30)
        hit = (shares >= 0).all(-1) & (view_z >= NEAR) & (view_z < depth_buffer)
        seen[hit], depth_buffer[hit] = number, view_z[hit]
        corner_weights[hit] = shares[hit] * view_z[hit, None]
    return seen, corner_weights
