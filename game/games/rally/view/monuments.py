"""The models of the sights, the camp and the towers of rock. Each is a list of convex parts."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from game.engine.noise import white
from game.games.rally.rules import sights
from game.games.rally.view.paints import masonry, strata
from game.render.three.kit import box, disc, lathe, loft, polygon, prism, sheet
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.view.materials import chequers
from game.world3d.view.plants import lump
from game.world3d.view.rods import rod

RED, WHITE, DARK = Paint("#e8321f", glow=0.3), Paint("#f4f0e6", glow=0.3), Paint("#3a2418")
BONE, GOLD = Paint("#f6ead0", glow=0.6), Paint("#ffcf3a", gloss=1, glow=0.75)
METAL, HIDE = Paint("#b8c2cc", gloss=0.5, glow=0.1), Paint("#c08a4e", glow=0.1)
CLOTHS = [Paint(c, glow=0.3) for c in ("#1f7bff", "#ffc61f", "#e8321f", "#17c3b0", "#f4f0e6")]


def butte(seed: int, sides: int, fine: bool = False) -> Mesh:
    """A cliff on a slope of scree, 40 m in radius and 80 m tall."""
    ledges = [(37, 62), (30, 65)] if fine else []
    turns, bulges = white(seed, 2, sides)
    angles = (np.arange(sides) + 0.6 * turns) * math.tau / sides
    outline = np.c_[np.cos(angles), 0 * angles, np.sin(angles)] * (0.9 + 0.22 * bulges[:, None])
    profile = (66, -10), (41, 26), *ledges, (28 if fine else 33, 80)
    tower = loft([outline * radius + (0, y, 0) for radius, y in profile], strata(), caps=False)
    return tower + polygon(outline[::-1] * profile[-1][0] + (0, 80, 0), strata())


def arch() -> list[Mesh]:
    span, rings = sights.ARCH_SPAN, []
    for angle in np.linspace(-0.12, math.pi + 0.12, 10).tolist():
        out, up, thick = math.cos(angle), math.sin(angle), 7.6 - 4.4 * math.sin(angle) ** 2
        turns = (n * math.tau / 5 for n in range(5))
        steps = [(thick * math.cos(turn), thick * math.sin(turn)) for turn in turns]
        rings.append([((span + a) * out, (27 + a) * up, b) for a, b in steps])
    rings = np.array(rings) + (white(5, 10, 5, 3) - 0.5) * 2
    return [loft(rings[n : n + 2], strata(), caps=False) for n in range(9)]


def pyramids() -> list[Mesh]:
    parts = []
    for x, z, half in sights.PYRAMIDS:
        corner, height = half * math.sqrt(2), 1.38 * half
        base = lathe([(1.1 * corner, -0.1 * height), (0.1 * corner, 0.9 * height)], 4, masonry())
        cap = lathe([(0.1 * corner, 0.9 * height), (0, height)], 4, GOLD)
        parts.append((base + cap).moved(x, 0, z))
    return parts


def bones() -> list[Mesh]:
    """The track runs through its ribs."""
    span, parts = sights.RIB_SPAN, []
    for z in sights.RIBS:
        top = 15 - z * z / 110
        for side in (-1, 1):
            joints = (0, top), (0.62 * span, 0.88 * top), (1.08 * span, 0.48 * top), (span, -1)
            for n, bone in enumerate(pairwise((side * x, y, z) for x, y in joints)):
                parts.append(rod(BONE, 0.85 * 0.8**n, *bone, taper=0.8))
    back = [(0, 15 - z * z / 110, z) for z in sights.RIBS]
    spine = pairwise([(17, 3, -39), (7, 9, -29), *back, (-6, 9, 29), (-14, 3, 38)])
    parts += [rod(BONE, 1.3, *bone, taper=0.7) for bone in spine]
    tail = rod(BONE, 0.9, (-14, 3, 38), (-22, 0, 52), taper=0.2)
    skull = prism([(-12, 0), (-12, 2.6), (-4, 5.6), (0, 5.6), (1, 0)], 5, BONE)
    eye = disc(1.1, 6, DARK).turned(-math.pi / 2).moved(2.55, 3.6, -3)
    teeth = (
        polygon([(2.55, 1.7, z), (2.55, 0.2, z - 0.7), (2.55, 1.7, z - 1.4)], DARK)
        for z in (-10, -8.4, -6.8, -5.2)
    )
    horn = rod(BONE, 0.8, (1.6, 5, -2), (3.4, 10, -5), taper=0.1)
    head = skull + join(eye, horn, *teeth).mirrored()
    parts += tail, head.turned(0.22).moved(17, -0.2, -39)
    return [part.scaled(1, 1, -1) for part in parts]  # it faces whoever is coming


def wreck() -> list[Mesh]:
    """A mail plane, nose down in the mud."""
    profile = [(0, -9), (1.2, -8), (1.7, -5), (1.5, 1), (0.4, 9), (0, 9.2)]
    body = lathe(profile, 7, METAL)
    _x, y, z = body.centres().T
    body = body.painted(RED, y < -8).painted(
        Paint("#1c3450", gloss=1), (abs(y + 6.5) < 1.5) & (z > 0.6)
    )
    wing = prism([(-4, 0), (-3, 0.5), (0, 0)], 23, METAL)
    tips = prism([(-4.05, -0.05), (-3, 0.56), (0.1, -0.05)], 2.5, RED).moved(10.3).mirrored()
    engine = rod(DARK, 0.8, (4.5, 0.1, -5.4), (4.5, 0.1, -2), sides=5)
    blade = rod(GOLD, 0.16, (3.5, -1.4, -5.5), (5.5, 1.9, -5.5))
    fin = prism([(6, 0.4), (8.4, 4.4), (9.4, 4.4), (9.2, 0)], 0.3, RED)
    parts = [
        body.turned(pitch=math.pi / 2),
        join(wing, tips, (engine + blade).mirrored()),
        fin + prism([(7, 0.3), (8, 0.55), (9.3, 0.3)], 8, METAL),
    ]
    return [part.turned(pitch=-0.22, roll=0.1).moved(y=1.7) for part in parts]


def fort() -> list[Mesh]:
    half, gate = sights.FORT, sights.FORT_GATE
    clay = replace(masonry(), colour="#ffe8dc", metres=12)

    def battlements(length: float, y: float) -> list[Mesh]:
        tooth = polygon([(-1, y, 0), (1, y, 0), (0.6, y + 1.6, 0), (-0.6, y + 1.6, 0)], clay)
        return [tooth.two_sided().moved(x) for x in np.arange(2 - length / 2, length / 2, 4)]

    def wall(length: float, foot: float = -1) -> Mesh:
        return join(box(length, 9 - foot, 3, clay).moved(y=foot), *battlements(length, 9))

    tower = lathe([(5.4, -1), (3.9, 15), (4.8, 15.5), (4.8, 17.5), (0, 17.5)], 4, clay)
    slit = polygon([(-0.5, 10.5, 3.15), (0.5, 10.5, 3.15), (0.5, 13, 3), (-0.5, 13, 3)], DARK)
    tower = join(tower, *(slit.turned(n * math.pi / 2) for n in range(4)))
    parts = [_flag(RED, 9).moved(half, 17, half)]
    for s in (-1, 1):
        parts += [tower.moved(s * half, 0, z) for z in (-half, half)]
        parts += [wall(half - gate).moved(s * (half + gate) / 2, 0, z) for z in (-half, half)]
        parts += [
            wall(2 * half).turned(math.pi / 2).moved(s * half),
            wall(2 * gate, 6.5).moved(z=s * half),
        ]
    return parts


def _flag(cloth: Paint, height: float) -> Mesh:
    corners = (0, height, 0), (0, 0.72 * height, 0), (0.42 * height, 0.84 * height, 0.4)
    pole = rod(WHITE, 0.016 * height, (0, -0.5, 0), (0, height, 0), sides=3)
    return pole + polygon(corners, cloth).two_sided()


def _tent(cloth: Paint) -> Mesh:
    tent = lathe([(4, -0.3), (3.9, 2.2), (0, 5)], 6, cloth)
    x, _y, z = tent.centres().T
    return tent.painted(WHITE, np.floor(np.arctan2(z, x) / math.tau * 6 + 0.5) % 2 == 0)


def camp() -> list[Mesh]:
    span = sights.GATE_SPAN
    joints = (span, -0.5, 1, 0), (span, 6.4, 1, 0.4), (span - 2.6, 9.2, 0.4, 1), (0, 9.2, 0, 1)
    round_it = [
        (1.1 * math.cos(n * math.tau / 5), 1.1 * math.sin(n * math.tau / 5)) for n in range(5)
    ]
    rings = [[(x + a * out, y + a * up, b) for a, b in round_it] for x, y, out, up in joints]
    tubes = [loft(pair, RED, caps=False) for pair in pairwise(rings)]
    corners = [[(x * (span - 1), y, 0) for x in (-1, 1)] for y in (8.4, 6.5)]
    uv = [[(u, v) for u in (0, 2)] for v in (0, 0.25)]
    banner = sheet(corners, Paint(texture=chequers(), glow=0.7), uv).two_sided()
    tents = [_tent(CLOTHS[n % 4]).moved(x, 0, z) for n, (x, z) in enumerate(sights.TENTS)]
    flags = [
        _flag(CLOTHS[(n + side) % 5], 6).moved(side * 8, 0, -10 - 9 * n)
        for n in range(2)
        for side in (-1, 1)
    ]
    return [*tubes, *(tube.scaled(-1, 1, 1) for tube in tubes), banner, *tents, *flags]


def camel() -> Mesh:
    body = lump(0.55, 1.0, 6, HIDE, 2).scaled(1, 1, 2.2).moved(y=1.25)
    hump = lathe([(0.48, 2.0), (0.25, 2.55), (0, 2.65)], 5, RED)
    neck = rod(
        HIDE, 0.26, (0, 1.7, -0.9), (0, 1.75, -1.6), (0, 2.6, -1.85), (0, 2.55, -2.4), taper=0.85
    )
    legs = (
        rod(HIDE, 0.16, (0.28, 1.5, z), (0.28, -0.2, z), taper=0.6, sides=3) for z in (-0.7, 0.75)
    )
    return join(body, hump, neck, join(*legs).mirrored()).scaled(1.4)


def oasis() -> list[Mesh]:
    tents = [_tent(CLOTHS[n]).moved(x, 0, z) for n, (x, z) in enumerate(sights.NOMADS)]
    herd = [camel().turned(turn).moved(x, 0, z) for x, z, turn in sights.CAMELS]
    return tents + herd


def marker() -> Mesh:
    """A post beside the track."""
    post = rod(WHITE, 0.13, (0, -0.3, 0), (0, 1.1, 0), (0, 1.7, 0), sides=3)
    return post.painted(RED, slice(6, None))


def warning() -> Mesh:
    """The sign before a hump."""
    plate = polygon([(0, 1.8, 0.1), (1.2, 3, 0.1), (0, 4.2, 0.1), (-1.2, 3, 0.1)], CLOTHS[1])
    slope = polygon([(-0.65, 2.7, 0.14), (0.55, 2.7, 0.14), (0.55, 3.4, 0.14)], DARK)
    return join(rod(DARK, 0.1, (0, -0.3, 0), (0, 2, 0), sides=3), plate.two_sided(), slope)


def star() -> Mesh:
    """It hangs over a sight until that is found."""
    turns = [(n * math.tau / 10, 0.45 if n % 2 else 1) for n in range(10)]
    rim = [(r * math.sin(turn), r * math.cos(turn), 0) for turn, r in turns]
    half = Mesh.of([*rim, (0, 0, 0.25)], [(n, 10, (n + 1) % 10) for n in range(10)], GOLD)
    return half + half.scaled(1, 1, -1)


SIGHTS: dict[str, Callable[[], list[Mesh]]] = {
    build.__name__: build for build in (oasis, arch, pyramids, bones, wreck, fort)
}
