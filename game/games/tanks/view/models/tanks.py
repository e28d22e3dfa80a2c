"""Three tanks, each a hull, a turret and a gun that move apart, on tracks that run."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.engine.geometry import Point
from game.games.tanks.rules.kinds import KINDS
from game.games.tanks.view.models.paints import GLASS, IRON, MUD, PLAIN, TEAM, camouflage, digits
from game.render.three.kit import box, disc, lathe, loft, polygon, prism, sheet
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.stage import Stage
from game.render.three.textures import Texture
from game.world3d.view.materials import U, V
from game.world3d.view.rods import rod
from game.world3d.view.shadows import SHADE

HALF, TRACK_WIDTH, DECK, ROOF, TRUNNION = 1.85, 0.68, 1.6, 2.5, 2.1
LINK, PHASES = 0.6, 3  # metres of track that repeat, and the pictures of them moving
CHANGES = (30.0, 80.0)


class Design(NamedTuple):
    turret: Sequence[Point]  # its right half from above, as (x, z) from front to back
    taper: float  # its roof's share of that size
    nose: float  # how far back its roof starts
    barrel: float
    wheels: int
    skirt: float  # the share of the hull's length that armour hides the wheels for
    drums: bool = False  # fuel, at the back


DESIGNS = {
    "autoloader": Design([(0.5, -1.6), (1.3, -0.9), (1.35, 0.8), (1.05, 2.2)],
                         0.8, 0.3, 4.6, 6, 0.5, True),
    "turbine": Design([(0.55, -1.9), (1.6, -1.2), (1.6, 1.2), (1.4, 2.2)], 0.88, 0.2, 4.0, 7, 0.95),
    "wedge": Design([(0.3, -2.9), (1.5, -1.0), (1.45, 1.0), (1.4, 2.2)], 0.94, 1.5, 5.0, 7, 0.75),
}  # fmt: skip


def visible(mesh: Mesh) -> Mesh:
    """Without the faces that look at the ground."""
    return mesh.only(mesh.normals()[:, 1] > -0.9)


def block(paint: Paint, size: tuple[float, float, float], x: float, y: float, z: float) -> Mesh:
    return visible(box(*size, paint)).moved(x, y, z)


def on_deck(paint: Paint, across: Point, along: Point, y: float) -> Mesh:
    (left, right), (front, back) = across, along
    return polygon([(left, y, front), (left, y, back), (right, y, back), (right, y, front)], paint)


def hull(design: Design, length: float) -> list[Mesh]:
    end = length / 2
    side = [(-end, 1.0), (-end + 1.7, DECK), (end - 0.15, DECK), (end, 1.0)]
    upper = visible(prism(side, 2 * HALF, camouflage()))
    tub = [(-end, 1.0), (end, 1.0), (end - 0.4, 0.4), (-end + 0.8, 0.4)]
    lower = prism(tub, 2 * (HALF - TRACK_WIDTH), PLAIN).tinted((0.72, 0.6, 0.5))  # caked in mud
    lower = lower.only(abs(lower.normals()[:, 2]) > 0.1)
    run = prism(_track_outline(end), 2 * HALF - 0.1, MUD).tinted(0.6)
    run = run.only(abs(run.normals()[:, 1]) < 0.95)

    back = -end + design.skirt * length
    corners = (1.02, -end + 0.1), (1.02, back), (0.62, back - 0.15), (0.62, -end + 0.7)
    skirt = polygon([(HALF + 0.02, y, z) for y, z in corners], PLAIN).tinted((0.9, 0.8, 0.68))
    wheel = disc(0.36, 7, PLAIN).tinted((0.85, 0.72, 0.6)).turned(-math.pi / 2)
    spots = np.linspace(-end + 1.25, end - 1.0, design.wheels).tolist()
    wheels = [wheel.moved(HALF - 0.03, 0.42, z) for z in spots]
    lamps = [
        block(Paint("#fff3c0", glow=0.9), (0.3, 0.2, 0.1), 1.35, 1.14, -end + 0.35),
        _on_tail(Paint("#ff4030", glow=0.8), (1.4, 1.72), (1.25, 1.42), end),
        _on_tail(IRON, (0.1, 1.1), (1.1, 1.45), end),
    ]
    grilles = [
        on_deck(IRON, (0.12, 1.15), (z, z + 0.22), DECK + 0.02)
        for z in end - np.array((0.55, 0.9, 1.25))
    ]
    bins = block(PLAIN, (0.42, 0.22, 1.3), 1.58, DECK, end - 1.05).tinted(0.85)
    drum = rod(PLAIN, 0.36, (0.25, 1.5, end + 0.25), (1.3, 1.5, end + 0.25), sides=6).tinted(0.7)
    lid = disc(0.36, 6, IRON).turned(-math.pi / 2).moved(1.3, 1.5, end + 0.25)
    details = join(skirt, *wheels, *lamps, *grilles, bins, *[drum, lid] * design.drums).mirrored()
    hatch = on_deck(IRON, (-0.9, -0.25), (-end + 1.75, -end + 2.2), DECK + 0.02)
    plain = upper.painted(PLAIN)
    return [join(upper, lower, details, hatch), upper + run + skirt.mirrored(), plain + run]


def _on_tail(paint: Paint, across: Point, up: Point, end: float) -> Mesh:
    (left, right), (bottom, top) = across, up
    corners = (left, bottom), (right, bottom), (right, top), (left, top)
    return polygon([(x, y, end + 0.01 - 0.25 * (y - 1)) for x, y in corners], paint)


def _track_outline(end: float) -> list[Point]:
    front = [(-end + 0.15, 1.0), (-end + 0.1, 0.6), (-end + 1.1, 0)]
    return [*front, (end - 0.8, 0), (end + 0.05, 0.5), (end, 1.0)]


@cache
def _links() -> Paint:
    cleats = np.where(V * 2 % 1 < 0.42, 1.35, 0.7) * np.where(abs(U - 0.5) < 0.06, 0.7, 1)
    return Paint(texture=Texture(cleats[..., None] * (88, 76, 60)), glow=0.3)


def tracks(length: float, phase: int) -> Mesh:
    """Both tracks, with their links moved on by a part of their pitch."""
    outline, inner, outer = _track_outline(length / 2), HALF - TRACK_WIDTH, HALF - 0.05
    steps = (
        np.cumsum([0, *(math.dist(*ends) for ends in pairwise(outline))]) / LINK
        - phase / PHASES / 2
    )
    points = [[(outer, y, z), (inner, y, z)] for z, y in outline]
    belt = visible(sheet(points, _links(), [[(0, v), (1, v)] for v in steps]))
    side = polygon([(outer, y, z) for z, y in outline[::-1]], MUD).tinted(0.5)
    return join(belt, side, side.flipped().moved(inner - outer)).mirrored()


def turret(design: Design) -> list[Mesh]:
    ring = [*design.turret, *((-x, z) for x, z in reversed(design.turret))]
    front = design.turret[0][1] + design.nose
    belt = [(x, DECK + 0.3, z) for x, z in ring]
    neck = [(0.85 * x, DECK, 0.8 * z) for x, z in ring]
    roof = [(design.taper * x, ROOF, max(z, front)) for x, z in ring]
    shell = visible(loft([neck, belt, roof], camouflage()))
    coarse = visible(loft([[(x, DECK, z) for x, z in ring], roof], camouflage()))
    side = design.taper * design.turret[2][0]
    details = [
        lathe([(0.42, 0), (0.38, 0.2), (0, 0.27)], 6, PLAIN).moved(0.55, ROOF, 0.35),
        lathe([(0.34, 0), (0, 0.1)], 6, PLAIN).moved(-0.55, ROOF, 0.5).tinted(0.75),
        block(PLAIN, (0.4, 0.34, 0.4), -0.55, ROOF, -0.45).tinted(0.85),
        block(GLASS, (0.28, 0.16, 0.04), -0.55, ROOF + 0.12, -0.66),
        rod(IRON, 0.06, (0, 0.2, 0.1), (0, 0.45, 0.1), (0, 0.5, -0.9), sides=3).moved(0.55, ROOF),
        rod(IRON, 0.03, (-0.9, ROOF, 1.9), (-0.9, ROOF + 1.5, 2.0), sides=3),
        rod(IRON, 0.13, (side, 2.2, -0.3), (side + 0.3, 2.5, -0.75)).mirrored(),
        block(Paint("#b89a62", glow=0.3), (0.9, 0.24, 0.42), 0.35, ROOF, 1.2),
    ]  # fmt: skip
    return [join(shell, *details), coarse + details[0], coarse.painted(PLAIN)]


def gun(design: Design) -> list[Mesh]:
    """It pivots at the origin."""
    end = design.barrel
    profile = [(0.2, 0), (0.15, 0.42 * end), (0.22, 0.45 * end), (0.22, 0.6 * end)]
    profile += [(0.13, 0.63 * end), (0.14, end), (0, end)]
    barrel = lathe(profile, 6, PLAIN).turned(pitch=-math.pi / 2)
    mantlet = box(0.75, 0.6, 0.9, PLAIN).moved(0, -0.3, -0.1).tinted(0.8)
    return [barrel + mantlet, rod(PLAIN, 0.22, (0, 0, 0), (0, 0, -end), sides=3)]


def shadow() -> Mesh:
    half = [(1.6, 4), (2.2, 3.3), (2.2, -3), (1.4, -4)]
    outline = [(x, 0, z) for x, z in half] + [(-x, 0, z) for x, z in reversed(half)]
    return polygon(outline, replace(SHADE, opacity=0.45))


def badge(number: int) -> Mesh:
    """In the side's colour: a number on the turret's back, a band on its roof, and a pennant."""
    u, v = number % 2 / 2 + 0.02, number // 2 / 2 + 0.02
    corners = [[(x, y, 2.22) for x in (-0.4, 0.4)] for y in (ROOF, DECK + 0.25)]
    plate = sheet(corners, digits(), [[(u, y), (u + 0.46, y)] for y in (v, v + 0.46)])
    top = ROOF + 1.5
    pennant = polygon([(-0.9, top, 2), (-0.9, top - 0.55, 2), (-0.2, top - 0.3, 2.8)], TEAM)
    return join(plate, pennant.two_sided(), on_deck(TEAM, (-0.85, 0.85), (1.6, 2.1), ROOF + 0.02))


class TankModel:
    def __init__(self, stage: Stage, key: str) -> None:
        design, self.length = DESIGNS[key], KINDS[key].length
        self.hull = stage.add(*hull(design, self.length), changes=CHANGES)
        self.turret = stage.add(*turret(design), changes=CHANGES)
        self.gun = stage.add(*gun(design), changes=CHANGES[:1])
        self.tracks = [
            stage.add(tracks(self.length, n), reach=CHANGES[0] * 1.4) for n in range(PHASES)
        ]
        self.mount = -design.turret[0][1] - design.nose / 2  # ahead of the turret's middle
