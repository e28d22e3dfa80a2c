"""The small things beside a road: boards, signs, flags, the fence and balloons."""

import math

import numpy as np

from game.games.circuit.view.supplies import (
    DARK,
    RED,
    STEEL,
    poster,
    wall,
)
from game.render.three.kit import box, lathe, polygon
from game.render.three.mesh import Mesh, Paint, join


def board(number: int, length: float) -> Mesh:
    face = poster((0, 0, -length / 2), (0, 0, length / 2), 1.7, number)
    return face + face.turned(math.pi)


def chevron() -> Mesh:
    """Points left, round the bend."""
    ink = Paint("#ffffff", glow=0.7, layer=1)
    half = polygon([(-0.6, 0, 0), (0.05, 0, 0), (0.7, 0.65, 0), (0.05, 0.65, 0)], ink)
    plate = wall((-1, -0.8, 0), (1, -0.8, 0), 1.6, Paint("#e2382c", glow=0.6)).two_sided()
    post = lathe([(0.12, 0), (0.12, 1.4)], 3, STEEL)
    return post + join(plate, half, half.scaled(1, -1, 1)).moved(0, 2.1, 0.15)


def flag() -> Mesh:
    """A tall sail, in its instance's colour."""
    sail = polygon(
        [(0, 1.3, 0), (1.1, 1.8, 0.2), (1.25, 5.2, 0.3), (0, 6.2, 0)], Paint(tinted=True, glow=0.5)
    )
    stripe = polygon(
        [(0, 2.3, 0), (1.13, 2.9, 0.23), (1.16, 3.5, 0.25), (0, 2.9, 0)], Paint(glow=0.5, layer=2)
    )
    return lathe([(0.09, 0), (0, 6.6)], 3, STEEL) + (sail + stripe).two_sided()


def tyres() -> Mesh:
    pile = lathe([(0.6, 0), (0.6, 0.35), (0.6, 0.7), (0.6, 1.05), (0, 1.05)], 6, RED)
    heights = pile.centres()[:, 1]
    return pile.painted(STEEL, abs(heights - 0.52) < 0.17).painted(DARK, heights > 1.04)


def fence(length: float) -> Mesh:
    """One panel, from the origin northward."""
    wood = Paint("#f3efe4")
    rails = [wall((0, y, 0), (0, y, -length), 0.2, wood) for y in (0.45, 1)]
    posts = [wall((0, -0.4, z + 0.12), (0, -0.4, z - 0.12), 1.8, wood) for z in (0, -length / 2)]
    return join(*rails, *posts).two_sided()


def balloon() -> Mesh:
    profile = [(1.2, 3), (5.6, 9), (7.2, 14), (5.2, 19), (0, 21)]
    envelope = lathe(profile, 10, Paint(tinted=True, glow=0.35))
    x, _y, z = envelope.centres().T
    gores = np.floor(np.arctan2(z, x) / math.tau * 10 + 0.5) % 2 == 0
    return envelope.painted(Paint("#fff6e0", glow=0.35), gores) + box(
        1.6, 1.4, 1.6, Paint("#8a5a30")
    )
