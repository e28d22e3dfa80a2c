"""The grand track as it is seen: road, pillars, decks and bridge, in the countryside."""

import math
from functools import cache
from typing import override

import numpy as np

from game.engine.geometry import Box, Point
from game.games.circuit.track.rules import layout as plan
from game.games.circuit.view import fixtures
from game.games.circuit.view.countryside import Countryside, by_the_way, fence
from game.games.circuit.view.course_set import CourseSet, gap_ends, jump_ribbons, outside
from game.games.circuit.view.supplies import (
    BRIGHT,
    CONCRETE,
    RED,
    STEEL,
    YELLOW,
    hazard,
    patch,
    wall,
)
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import MODEL, POSITION, place
from game.render.three.kit import box, copies, lathe, loft
from game.render.three.mesh import Mesh, Paint, join, rotation
from game.render.three.quality import Quality
from game.render.three.textures import Texture
from game.world3d.rules.blocks import HEADROOM
from game.world3d.rules.route import SLAB, Route
from game.world3d.rules.terrain import lattice
from game.world3d.view import materials, shadows
from game.world3d.view.materials import U, V, mottled
from game.world3d.view.roads import Ribbon, add_road, beside
from game.world3d.view.rods import rod

SIGHT = 620.0  # metres, for all that is built
BALLOONS = [(330, 62, -200), (640, 70, 150), (120, 80, 120), (-420, 60, -520), (-660, 55, 260)]
BALLOONS += [(-490, 48, 120), (-300, 70, 720), (20, 65, -660), (-230, 60, -60), (460, 55, 330)]
UNDERGROWTH = {
    "tuft": (2400, 9, 24),
    "flowers": (1100, 10, 28),
    "bush": (500, 14, 40),
    "rock": (160, 16, 45),
}
FLANK, UNDERSIDE = Paint("#2f74e0", glow=0.35), Paint("#b9b6b0", glow=0.45)


class Viaduct(CourseSet):
    def __init__(self) -> None:
        super().__init__(land := plan.layout())
        stage, route = self.stage, land.route
        self.walls, self.show = land.walls, land.pose(route.marks[16] + 16)
        pillars, lip = self._pillars(), route.stretches("G")[0][0]
        gates = [fixtures.gantry(), *map(fixtures.arch, range(len(land.arches) - 1))]
        sites = [beside(route, gate.near, at) for gate, at in zip(gates, land.arches, strict=True)]
        sites += [
            _deck(plan.HOLED, plan.HOLES) + _bumps(),
            _deck(plan.PLAIN),
            _bridge(route),
            *gap_ends(route),
        ]
        built = [place(stage.add(site, reach=SIGHT)) for site in sites]
        tents = [(x, 0, z) for x, z in plan.TENTS]
        built.append(
            place(
                stage.add(fixtures.tent(), reach=SIGHT),
                tents,
                tint=BRIGHT[np.arange(len(tents)) % 5],
            )
        )

        decks = (
            _top(slab, shadows.SHADE) for slab in (*plan.slabs(plan.HOLED, plan.HOLES), plan.PLAIN)
        )
        shade = Ribbon(
            -route.edge,
            route.edge,
            shadows.SHADE,
            breaks=[*_missing(route), *_lower_than(route, 1.5), (lip - 60, lip + 70)],
        )
        strips = add_road(stage, route, [shade], reach=150)
        shaft = stage.add(box(plan.PILLAR, 1, plan.PILLAR, shadows.SHADE), reach=90)
        self.country = Countryside(
            stage,
            land.terrain,
            land.clearance(*lattice(plan.CELLS, plan.CELL)) < 42,
            land.trees,
            plan.RIVER,
            built=[
                self._road(route),
                *pillars,
                *built,
                *self._signs(route),
                fence(stage, land.terrain, plan.HALF, plan.HALF),
            ],
            shadows=[
                shadows.flattened(strips[:, MODEL], strips),
                shadows.flattened(shaft, pillars[0][pillars[0][:, POSITION][:, 1] == 0]),
                *(shadows.flattened(stage.add(deck, reach=150), place(0)) for deck in decks),
            ],
            undergrowth={name: self._sown(route, name) for name in UNDERGROWTH},
            balloons=BALLOONS,
        )

    @override
    def instances(
        self, camera: Camera, quality: Quality, now: float, wind: Point, sunny: bool, snowed: bool
    ) -> list[Array]:
        return [*self.country.instances(camera, quality, now, wind, sunny, snowed), self.pads(now)]

    def _road(self, route: Route) -> Array:
        half, edge, missing = plan.WIDTH / 2, route.edge, _missing(route)
        low = _lower_than(route, HEADROOM + SLAB)
        line = Paint("#f0f0ea", exposed=0.3, layer=materials.MARKING)
        unpainted = missing + route.stretches("K") + [(b, b + 14) for _a, b in route.stretches("G")]
        right = [
            Ribbon(half, edge, materials.kerb(), 8, levels=2, breaks=missing, across=0.15),
            Ribbon(edge, edge, FLANK, breaks=missing + low, heights=(0, -SLAB)),
            Ribbon(edge, edge, CONCRETE, breaks=outside(route, low), heights=(0, -2 * HEADROOM)),
        ]
        ribbons = [
            Ribbon(-half, half, materials.asphalt(), 3, breaks=missing),
            Ribbon(edge, -edge, UNDERSIDE, levels=2, breaks=missing + low, heights=(-SLAB, -SLAB)),
            Ribbon(-0.15, 0.15, line, levels=2, dashed=True, breaks=unpainted),
            *right,
            *(ribbon.mirrored() for ribbon in right),
            *jump_ribbons(route, half),
        ]
        return add_road(self.stage, route, ribbons, reach=SIGHT)

    def _pillars(self) -> list[Array]:
        """Shafts, stretched to fit, and the heads that the road rests on."""
        land, stage = plan.layout(), self.stage
        x, z, heading, top = np.array(land.pillars).T
        foot = np.array([land.terrain.height(*pillar[:2]) for pillar in land.pillars])
        turns = rotation(heading)
        shaft = box(plan.PILLAR, 1, plan.PILLAR, CONCRETE)
        shaft = shaft.only(shaft.normals()[:, 1] == 0)
        rings = [
            [(a * w, y, b * 1.25) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
            for w, y in ((1.25, -1.8), (6, 0))
        ]
        head = stage.add(loft(rings, CONCRETE, caps=False), reach=200, scenery=True)
        stretched = turns.copy()
        stretched[:, 1, 1] = top - foot
        tall = (top > 5) & (heading != 0)
        return [
            place(stage.add(shaft, reach=380), np.stack([x, foot, z], 1), stretched),
            place(head, np.stack([x, top, z], 1)[tall], turns[tall]),
        ]

    def _signs(self, route: Route) -> list[Array]:
        """Chevrons outside each tight bend and across the holed deck; flags on the straights."""
        stage, signs, flags = self.stage, [], []
        for along in np.arange(10, route.length - 20, 24).tolist():
            turn = math.sin(route.heading(along + 20) - route.heading(along))
            if not (route.built(along) and route.built(along + 30)):
                continue
            if abs(turn) > 0.07:
                signs.append(
                    (along, -math.copysign(route.edge + 0.2, turn), route.heading(along), turn > 0)
                )
            elif abs(turn) < 0.02 and along % 48 < 24:
                flags += [
                    (along, side * (route.edge + 0.1), route.heading(along) + math.pi * (side < 0))
                    for side in (-1, 1)
                ]
        chevron = fixtures.chevron()
        left, _right = (
            stage.add(m, reach=220, scenery=True) for m in (chevron, chevron.scaled(-1, 1, 1))
        )
        (at, aside, heading, right), (flag_at, flag_aside, facing) = (
            np.array(signs).T,
            np.array(flags).T,
        )
        warnings = [(plan.HOLED.left + 0.5, plan.DECK_HEIGHT, z) for z in range(-628, -590, 6)]
        flag = stage.add(fixtures.flag(), reach=220, scenery=True)
        return [
            place(left + right, route.points(at, aside), rotation(heading)),
            place(left, warnings, rotation(-math.pi / 2), 2),
            place(
                flag,
                route.points(flag_at, flag_aside),
                rotation(facing),
                tint=BRIGHT[(flag_at // 48 % 5).astype(int)],
            ),
        ]

    def _sown(self, route: Route, name: str) -> Array:
        spots = by_the_way(route, *UNDERGROWTH[name])
        return np.asarray(spots[route.distances(spots[:, 0], spots[:, 2]) > route.edge + 0.8])


viaduct = cache(Viaduct)


def _missing(route: Route) -> list[Point]:
    return route.stretches("G") + route.stretches("D")


def _lower_than(route: Route, height: float) -> list[Point]:
    low = np.r_[False, route.heights(route.alongs) < height, False]
    ends = np.r_[route.alongs, route.length][np.flatnonzero(low[1:] != low[:-1])].tolist()
    return list(zip(ends[::2], ends[1::2], strict=True))


@cache
def _paving() -> Paint:
    joints = np.where((U % 0.5 < 0.02) | (V % 0.5 < 0.02), 0.75, 1 - 0.07 * ((U < 0.5) ^ (V < 0.5)))
    image = mottled((176, 180, 190), 14, 0.1, 0.08) * joints[..., None]
    return Paint(texture=Texture(image), metres=10, exposed=0.6, layer=materials.VERGE)


def _top(area: Box, paint: Paint) -> Mesh:
    return patch(area.left, area.top, area.right - area.left, area.bottom - area.top, paint).moved(
        y=plan.DECK_HEIGHT
    )


def _deck(deck: Box, holes: tuple[Box, ...] = ()) -> Mesh:
    tops = join(*(_top(slab, _paving()) for slab in plan.slabs(deck, holes)))
    parts = [tops, tops.flipped().painted(UNDERSIDE).moved(y=-SLAB)]
    for left, top, right, bottom in (deck, *holes):
        corners = [
            (x, plan.DECK_HEIGHT - SLAB, z)
            for x, z in ((left, bottom), (right, bottom), (right, top), (left, top))
        ]
        sides = join(*(wall(corners[n - 1], corners[n], SLAB, FLANK) for n in range(4)))
        parts.append(sides if left == deck.left else sides.flipped().painted(RED))
    for left, top, right, bottom in holes:  # a warning all round each
        rims = Box(left - 1, top - 1, right + 1, top), Box(left - 1, bottom, right + 1, bottom + 1)
        rims_too = Box(left - 1, top, left, bottom), Box(right, top, right + 1, bottom)
        parts += [_top(rim, hazard(materials.MARKING)) for rim in (*rims, *rims_too)]
    return join(*parts)


def _bumps() -> Mesh:
    shares = (0.95, 0.7, 0.35, 0)
    profile = [
        (share * plan.BUMP_RADIUS, plan.BUMP_HEIGHT * (1 - share**2) ** 2) for share in shares
    ]
    bump = lathe(profile, 8, YELLOW)
    bump = bump.painted(RED, bump.centres()[:, 1] > 0.62)
    return copies(bump, [(x, plan.DECK_HEIGHT, z) for x, z in plan.BUMPS])


def _bridge(route: Route) -> Mesh:
    """Between the decks, the road hangs from two red towers."""
    start, end = route.marks[16:18]
    x, half = route.edge + 1.2, (end - start) / 2
    legs = rod(RED, 1.1, (x, -plan.DECK_HEIGHT, 0), (x, 27, 0), taper=0.6).mirrored()
    tower = join(legs, *(rod(RED, 0.9, (-x, y, 0), (x, y, 0)) for y in (13, 19, 25)))
    stays = [
        rod(STEEL, 0.13, (x, 26, 0), (x - 1, 0, z), sides=3) for z in (-36, -24, -12, 12, 24, 36)
    ]
    tower += join(*stays).mirrored()
    return join(*(beside(route, tower, start + half * part) for part in (0.5, 1.5)))
