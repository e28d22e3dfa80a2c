"""From the camera's space to the screen, keeping only the triangles that can cover a pixel."""

import numpy as np

from game.render.three.arrays import F32, I32, Array, between, count_to, rows, where
from game.render.three.camera import NEAR, Lens

# The columns of a corner. Nearness is 1 / depth, which unlike depth is linear across the screen.
X, Y, NEARNESS, CELL = range(4)
BEHIND = -(2**31)  # the cell of every point behind the near plane

# A triangle that crosses the near plane, turned so that its odd corner out comes first. The index
# is which corners are behind, as bits; the last column says whether the odd one is in front.
_TURNS = np.array([
    [0, 0, 0, 0], [0, 1, 2, 0], [1, 2, 0, 0], [2, 0, 1, 1],
    [2, 0, 1, 0], [1, 2, 0, 1], [0, 1, 2, 1], [0, 0, 0, 0],
], I32)  # fmt: skip


def project(points: Array, faces: Array, lens: Lens) -> tuple[Array, Array]:
    """Returns corners [triangle, corner, column], and the face that each triangle came from."""
    corners = rows(_to_screen(points, lens), faces)
    spread = _spread(corners)
    kept = _worth_drawing(corners, spread)
    crossing = where(spread < 0)
    if len(crossing) == 0:
        return rows(corners, kept), kept

    pieces, parents = _clip(rows(points, rows(faces, crossing)))
    pieces = _to_screen(pieces.reshape(-1, 3), lens, clipped=True).reshape(-1, 3, 4)
    visible = _worth_drawing(pieces, _spread(pieces))
    return (
        np.concatenate([rows(corners, kept), rows(pieces, visible)]),
        np.concatenate([kept, crossing[parents[visible]]]),
    )


def _to_screen(points: Array, lens: Lens, clipped: bool = False) -> Array:
    view_x, view_y, view_z = points.T
    screen = np.empty((len(points), 4), F32)
    scale = np.divide(1, np.maximum(view_z, NEAR), out=screen[:, NEARNESS]) * lens.focal
    x = np.add(view_x * scale, lens.centre_x, out=screen[:, X])
    y = np.add(view_y * scale, lens.centre_y, out=screen[:, Y])
    # A point's cell is the first pixel column and row at or after it, as two halves of a number.
    halves = screen.view(np.int16)
    halves[:, 2 * CELL] = np.ceil(between(x, 0, lens.width))
    halves[:, 2 * CELL + 1] = np.ceil(between(y, 0, lens.height))
    if not clipped:
        np.copyto(screen.view(I32)[:, CELL], BEHIND, where=view_z < NEAR)
    return screen


def _spread(corners: Array) -> Array:
    """The bits in which the three cells differ: negative if the triangle crosses the near plane."""
    a, b, c = corners.view(I32)[:, :, CELL].T
    differences: Array = (a ^ b) | (a ^ c)
    return differences


def _worth_drawing(corners: Array, spread: Array) -> Array:
    """Those that face the camera, and reach over a pixel's column and a pixel's row."""
    (x0, x1, x2), (y0, y1, y2) = corners.T[:2]
    columns, lines = spread.view(np.int16).reshape(-1, 2).T
    facing = (x1 - x0) * (y2 - y0) < (x2 - x0) * (y1 - y0)
    return where(facing & (np.minimum(columns, lines) > 0))


def _clip(triangles: Array) -> tuple[Array, Array]:
    """The parts in front of the near plane, and the triangle that each came from."""
    behind = (triangles[:, :, 2] < NEAR).view(np.int8).T
    turns = rows(_TURNS, behind[0] + 2 * behind[1] + 4 * behind[2])
    turned = rows(triangles.reshape(-1, 3), turns[:, :3] + 3 * count_to(len(turns))[:, None])
    odd, others = turned[:, :1], turned[:, 1:]
    # This form gives the same point from either end of an edge, so neighbours still meet exactly.
    odd_depth, depths = odd[..., 2:] - NEAR, others[..., 2:] - NEAR
    cuts = (odd * depths - others * odd_depth) / (depths - odd_depth)
    cuts[..., 2] = NEAR
    points = np.concatenate([turned, cuts], 1)  # a, b, c, the cut of ab, the cut of ac
    tips, bases = where(turns[:, 3]), where(turns[:, 3] == 0)
    numbers = [5 * tips[:, None] + (0, 3, 4), 5 * bases[:, None] + (3, 1, 2, 3, 2, 4)]
    pieces = rows(points.reshape(-1, 3), np.concatenate(numbers, axis=None))
    return pieces, np.concatenate([tips, bases.repeat(2)])
