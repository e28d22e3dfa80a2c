"""Builds a vehicle from a short description: a hull, a cabin or a rider, wheels and named parts.

It faces north, so z runs from its nose (negative) to its tail. It is the same on both sides:
descriptions give the right side only.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from game.engine.geometry import clamp
from game.render.three.kit import box, loft, polygon, sheet, tidy
from game.render.three.mesh import GLOW, Mesh, Paint, Veil, join
from game.world3d.rules.compass import Place
from game.world3d.view.riders import Rider, helmet
from game.world3d.view.rods import rod

BODY = Paint(tinted=True, gloss=0.55, glow=0.18)
BLACK = Paint("#1b1c22")
CARBON = Paint("#2b2d36", gloss=0.4)
CHROME = Paint("#d5dae2", gloss=0.6)
WHITE = Paint("#f4f4f0", gloss=0.3)
GLASS = Paint("#16263c", gloss=1)
CLEAR_GLASS = replace(GLASS, colour="#1c3450", veil=Veil.HAZE, opacity=0.5)
RUBBER = Paint("#202127")
HELMET = Paint("#fff3d0", gloss=0.5, glow=0.3)

CHAMFER, DECK = 0.13, 0.45  # the drop at a hull's edge; the share of its width that is level


class Rib(NamedTuple):
    """A cut across a hull."""

    z: float
    top: float
    half_width: float
    wing: float = -0.04  # how far the tops of its wings stand above its middle
    belly: float = 0.0  # how far its underside rises above the floor


class Arch(NamedTuple):
    """A cut across a cabin. The panel behind it has "r" for a solid roof, "s" for solid sides."""

    z: float
    top: float
    half_width: float
    solid: str = ""


class Axles(NamedTuple):
    front: float  # z
    rear: float
    radius: float = 0.34
    width: float = 0.27
    rim: str = "#d5dae2"
    track: float = 0.0  # the x of an open wheel's outer face; 0 tucks the wheels into the hull
    knobbly: bool = False
    single: bool = False  # one wheel on each axle: a bike


type Part = Callable[[Coachwork], Mesh]


@dataclass(frozen=True, slots=True)
class Coachwork:
    colour: str
    hull: Sequence[Rib]
    cabin: Sequence[Arch]  # the first and the last lie on the hull
    axles: Axles
    outline: Sequence[Part] = ()  # wings and fins, which show from afar
    trim: Sequence[Part] = ()  # lamps, vents and stripes
    roof: Paint = BODY
    sills: Paint = BODY
    showroom: Sequence[Part] = ()  # only there while it is on show
    load: Part | None = None  # a box so large that it shows from any distance
    floor: float = 0.17  # metres above the road
    rider: Rider | None = None
    springs: float = 0.08  # metres of travel
    scale: float = 1.15  # vehicles are drawn larger than life
    beacon: Place | None = None  # the right one of two flashing lamps

    def rib(self, z: float) -> Rib:
        """The cut anywhere along the hull."""
        after = bisect_left(self.hull, z, 1, len(self.hull) - 1, key=itemgetter(0))
        a, b = self.hull[after - 1], self.hull[after]
        part = clamp((z - a.z) / (b.z - a.z), 0, 1)
        return Rib(*[start + (end - start) * part for start, end in zip(a, b, strict=True)])

    def section(self, rib: Rib) -> list[tuple[float, float]]:
        """The right half of a cut, from the floor up."""
        _z, top, half, wing, belly = rib
        floor = self.floor + belly
        shoulder = max(top + wing - min(CHAMFER, half / 2), floor + 0.05)
        sill = min(floor + 0.14, shoulder - 0.02)
        return [
            (half - 0.04, floor),
            (half, sill),
            (half, shoulder),
            (0.86 * half, top + wing),
            (DECK * half, top),
        ]

    def height(self, x: float, z: float) -> float:
        """Of the top of the hull."""
        xs, ys = zip(*self.section(self.rib(z))[:1:-1], strict=True)
        return float(np.interp(abs(x), xs, ys))

    def seat(self) -> Place:
        """The middle of the driver's head."""
        if self.rider:
            return self.rider.head()
        if not self.cabin:
            return 0.0, self.rib(0.1).top + 0.14, 0.1
        roof = self.cabin[1]
        return -0.5 * roof.half_width, roof.top - 0.2, roof.z + 0.42

    def hubs(self) -> list[Place]:
        """The middles of the wheels: front right, front left, then the rear. A bike has two."""
        axles = self.axles
        if axles.single:
            return [(0, axles.radius, z) for z in axles[:2]]
        faces = [(axles.track or self.rib(z).half_width + 0.035, z) for z in axles[:2]]
        return [((x - axles.width / 2) * s, axles.radius, z) for x, z in faces for s in (1, -1)]

    def levels(self) -> list[Mesh]:
        """The body, from finest to coarsest. Only the coarse ones have their wheels built in."""
        hull, outline = _hull(self, self.hull), [part(self) for part in self.outline]
        trim = join(*(part(self) for part in self.trim), *_arches(self), *_chassis(self))
        ribs = [self.hull[0], self.rib(self.axles.front), self.rib(self.axles.rear), self.hull[-1]]
        ribs = ribs if ribs == sorted(ribs) else [*self.hull[::2], self.hull[-1]]
        lamps, far_cabin = trim.only(trim.looks[:, GLOW] > 0.6), _cabin(self, GLASS, rails=False)
        alone = [] if self.cabin or self.floor > 0.2 else [driver(self)]  # in a racing car's tub
        near, far, farthest = ([m] for m in self.rider.levels()) if self.rider else (alone, [], [])
        plain, plainest = (_hull(self, cuts, plain=True) for cuts in (ribs, [ribs[0], ribs[-1]]))
        levels = [
            join(hull, *_cabin(self, CLEAR_GLASS), *outline, trim, *near, *_fittings(self)),
            join(hull, *_cabin(self, GLASS), *outline, trim, *(far or near)),
            join(plain, *far_cabin, *outline, lamps, *far, _far_wheels(self)),
            join(plainest, *far_cabin, *farthest, _bumper(self)),
        ]
        return [level + self.load(self) for level in levels] if self.load else levels

    def inside(self) -> Mesh:
        """What its driver sees of it."""
        hull = _hull(self, self.hull)
        if self.rider:
            return join(hull, *(p(self) for p in (*self.outline, *self.trim)), self.rider.arms())
        _x, y, z = self.seat()
        dashboard = box(2 * self.rib(z).half_width - 0.1, 0.3, 0.34, CARBON)
        return hull + dashboard.moved(0, max(self.rib(z - 0.8).top - 0.25, y - 0.6), z - 0.72)


def _skin(
    cuts: Sequence[tuple[float, Sequence[tuple[float, float]]]], caps: bool
) -> tuple[Mesh, np.ndarray, np.ndarray]:
    """A loft over half cuts, and each triangle's panel and strip. Strips count from the bottom."""
    rings = [[(x, y, z) for x, y in half] + [(-x, y, z) for x, y in half[::-1]] for z, half in cuts]
    skin, sides = loft(rings, BODY, caps), len(rings[0])
    panel, side = np.divmod(np.arange(len(skin.faces)) // 2, sides)
    strip = np.where(panel < len(cuts) - 1, np.minimum(side, sides - 2 - side), sides)
    return skin, panel, strip  # the underside is strip -1, and the ends come after all the others


def _hull(car: Coachwork, ribs: Sequence[Rib], plain: bool = False) -> Mesh:
    cuts = [(rib.z, car.section(rib)[:: 3 if plain else 1]) for rib in ribs]
    skin, _panel, strip = _skin(cuts, caps=True)
    if plain:
        return skin.only(strip >= 0)
    return skin.painted(car.sills, strip == 0).painted(BLACK, strip < 0)


def _cabin(car: Coachwork, glass: Paint, rails: bool = True) -> list[Mesh]:
    if not car.cabin:
        return []
    cuts = []
    for z, top, half, _solid in car.cabin:
        foot = min(0.84 * car.rib(z).half_width, half + 0.22) if top else half
        belt = car.height(foot, z) - 0.01
        top = top or car.height(half - 0.08, z) + 0.015
        rail = [(half, max(top - 0.055, belt))] if rails else []
        cuts.append((z, [(foot, belt), *rail, (half - 0.08, top)]))
    skin, panel, strip = _skin(cuts, caps=False)
    roofed, sided = (np.array([key in arch.solid for arch in car.cabin])[panel] for key in "rs")
    on_top = strip == 1 + rails
    skin = skin.painted(car.roof, strip > 0).painted(
        glass, (on_top & ~roofed) | ((strip == 0) & ~sided)
    )
    return [skin.only(strip >= 0)]


def _arches(car: Coachwork) -> list[Mesh]:
    """Dark hollows around the wheels, unless these stand clear of the hull."""
    arches, radius = [], car.axles.radius
    for x, _y, axle in car.hubs()[::2]:
        if not 0 < x - car.axles.width / 2 < car.rib(axle).half_width or car.floor > 2 * radius:
            continue
        points, below = [], math.asin(min(max((car.floor / radius - 1) / 1.25, -0.41), 0.9))
        for angle in np.linspace(below, math.pi - below, 6).tolist():
            z = axle + 1.27 * radius * math.cos(angle)
            half, shoulder = car.section(car.rib(z))[2]
            points.append((half + 0.012, min(radius * (1 + 1.25 * math.sin(angle)), shoulder), z))
        arches.append(polygon(points[::-1], BLACK).mirrored())
    return arches


def _chassis(car: Coachwork) -> list[Mesh]:
    """The axles that show under a tall vehicle."""
    radius = car.axles.radius
    if car.axles.single or car.floor < 0.9 * radius:
        return []
    return [
        rod(CARBON, 0.2 * radius, (-x, y, z), (x, y, z), sides=3) for x, y, z in car.hubs()[::2]
    ]


def driver(car: Coachwork) -> Mesh:
    return helmet(HELMET).moved(*car.seat())


def _fittings(car: Coachwork) -> list[Mesh]:
    """What only shows from close by: mirrors, the driver and the seats."""
    if not car.cabin:
        return []
    (x, y, z), first, last = car.seat(), car.cabin[0], car.cabin[-1]
    belt = car.rib(z).top
    door = first.z + 0.45
    edge = 0.84 * car.rib(door).half_width
    mirror = box(0.2, 0.11, 0.1, BODY).moved(edge + 0.1, car.height(edge, door) - 0.01, door)
    seat = box(0.44, max(y - 0.1 - belt, 0.05), 0.2, Paint("#3a3d4a")).moved(x, belt, z + 0.1)
    half = min(first.half_width, last.half_width) - 0.04
    carpet = on_top(car, [(first.z + 0.05, 0, half), (last.z - 0.05, 0, half)], BLACK)
    return [mirror.mirrored(), seat.mirrored(), carpet.mirrored(), driver(car)]


def on_top(car: Coachwork, edges: Sequence[tuple[float, float, float]], paint: Paint) -> Mesh:
    """A patch that lies on the hull, from two (z, inner x, outer x) edges."""
    (front, *start), (back, *end) = edges
    zs = [front, *(rib.z for rib in car.hull if front < rib.z < back), back]
    rows = []
    for z in zs:
        inner, outer = (
            a + (b - a) * (z - front) / (back - front) for a, b in zip(start, end, strict=True)
        )
        crease = min(max(DECK * car.rib(z).half_width, inner), outer)
        rows.append([(x, car.height(x, z) + 0.014, z) for x in (inner, crease, outer)])
    return tidy(sheet(rows, paint))


def _bumper(car: Coachwork) -> Mesh:
    """One dark band, which stands for the wheels and the bumper of a car far ahead."""
    x, _y, z = car.hubs()[-2]
    x, top = x + car.axles.width / 2, car.floor + max(car.hull[-1].belly, 0.28)
    z = z if car.axles.track else car.hull[-1].z + 0.05
    return polygon([(-x, 0, z), (x, 0, z), (x, top, z), (-x, top, z)], RUBBER).two_sided()


def _far_wheels(car: Coachwork) -> Mesh:
    """Three sides of a box for each."""
    radius, width = car.axles.radius, car.axles.width
    tyre = box(width, 1.8 * radius, 1.7 * radius, RUBBER).moved(y=-radius)
    normals = tyre.normals()
    tyre = tyre.only((normals[:, 0] > -0.5) & (abs(normals[:, 1]) < 0.5))
    return join(*(tyre.moved(*hub) for hub in car.hubs() if hub[0] >= 0)).mirrored()
