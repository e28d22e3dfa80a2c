"""What stands by a road on any map: boards, signs, flags, arches, tents, fences and balloons."""

import math

import numpy as np

from game.games.circuit.rules.country import ARCH
from game.games.circuit.view.supplies import (
    BLUE,
    DARK,
    RED,
    STEEL,
    YELLOW,
    Building,
    poster,
    wall,
)
from game.render.three.kit import box, copies, disc, lathe, loft, polygon
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.stage import Stage
from game.world3d.view.materials import chequers

CLOTH = Paint(tinted=True, glow=0.35)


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
    envelope = lathe([(1.2, 3), (5.6, 9), (7.2, 14), (5.2, 19), (0, 21)], 10, CLOTH)
    return _gored(envelope) + box(1.6, 1.4, 1.6, Paint("#8a5a30"))


def add_balloon(stage: Stage, reach: float) -> int:
    far = lathe([(0, 1), (7, 11.5), (6.2, 18), (0, 21)], 6, CLOTH)
    return stage.add(balloon(), far, changes=(300,), reach=reach)


def tent() -> Mesh:
    """A big top, striped in its instance's colour."""
    canvas = lathe(
        [(6.5, 0), (6.5, 3), (7.2, 3), (2, 6.4), (0, 9)],
        10,
        Paint(tinted=True, glow=0.3, exposed=0.7),
    )
    pennant = polygon([(0, 11, 0), (0, 9.6, 0), (2, 10.3, 0)], YELLOW).two_sided()
    return _gored(canvas) + pennant + lathe([(0.12, 8.6), (0, 11.4)], 3, STEEL)


def _gored(mesh: Mesh) -> Mesh:
    """Every other one of its ten sides is white."""
    x, _y, z = mesh.centres().T
    gores = np.floor(np.arctan2(z, x) / math.tau * 10 + 0.5) % 2 == 0
    return mesh.painted(Paint("#fff6e0", glow=0.35), gores)


def gantry() -> Building:
    """Over the line."""
    leg = box(1.1, 7, 1.1, RED).moved(ARCH)
    span = box(2 * ARCH + 1.6, 2.2, 1.2, DARK).moved(y=7)
    squares = Paint(texture=chequers(), glow=0.7)
    banner = wall((-ARCH - 0.6, 7.15, 0.62), (ARCH + 0.6, 7.15, 0.62), 1.9, squares, (4.5, 3 / 8))
    sign = poster((-4, 7.1, 0.66), (4, 7.1, 0.66), 2, 1)
    lights = box(4.6, 1.4, 0.7, DARK).moved(y=5.6)
    lights += copies(
        disc(0.45, 6, Paint("#46ff6e", glow=1)), [(x, 6.3, 0.37) for x in (-1.4, 0, 1.4)]
    )
    whole = join(leg.mirrored(), span, banner + sign, (banner + sign).turned(math.pi), lights)
    return Building(whole, whole, [leg, leg.scaled(-1, 1, 1), span])


def arch(number: int) -> Building:
    """An inflatable one, in two colours."""
    spine = [(-ARCH, 0), (-ARCH, 5.5), (-ARCH + 3, 8.5), (ARCH - 3, 8.5), (ARCH, 5.5), (ARCH, 0)]
    outward = [(-1, 0), (-1, 0.41), (-0.41, 1), (0.41, 1), (1, 0.41), (1, 0)]
    turns = np.arange(6) * math.tau / 6
    rings = [
        np.stack([x + east * np.sin(turns), y + up * np.sin(turns), np.cos(turns)], 1)
        for (x, y), (east, up) in zip(spine, outward, strict=True)
    ]
    tubes = [
        loft(rings[n : n + 2], STEEL if n % 2 else (BLUE, YELLOW, RED)[number % 3], caps=False)
        for n in range(5)
    ]
    sign = poster((-5, 7.25, 1.05), (5, 7.25, 1.05), 2.5, number + 2)
    whole = join(*tubes, sign, sign.turned(math.pi))
    return Building(whole, whole, tubes)
