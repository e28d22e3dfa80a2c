"""The oval as it is seen: every model on one stage, built once and shared by races and menus."""

import math
from functools import cache
from typing import override

import numpy as np

from game.engine.geometry import Point
from game.engine.noise import smooth, white
from game.games.circuit.race.rules import oval as plan
from game.games.circuit.race.rules.race import grid_slot
from game.games.circuit.race.view import buildings, fixtures
from game.games.circuit.view.scene import Set
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.kit import sheet
from game.render.three.mesh import Mesh, Paint, rotation
from game.render.three.quality import Quality
from game.render.three.scenery import Scenery
from game.world3d.rules.compass import bearing
from game.world3d.rules.terrain import lattice, ramp
from game.world3d.rules.wheels import Pose
from game.world3d.view import materials, plants, shadows
from game.world3d.view.ground import add_ground
from game.world3d.view.roads import Ribbon, add_road, beside
from game.world3d.view.woods import Woods

SHOW_AT = 1175.0  # along the road: just past the northern bridge, facing the sun
VERGE = 8.0  # metres of mown grass
FENCE_PANEL = 10.0
BRIGHT = np.array([(235, 50, 45), (255, 200, 30), (35, 110, 235), (255, 120, 30), (200, 70, 220)])
BALLOONS = [(330, 62, 120), (520, 95, 300), (120, 80, -330), (-420, 60, -90), (-150, 110, 40)]
UNDERGROWTH = {
    "tuft": (2200, 8.6, 24),
    "flowers": (900, 10, 28),
    "bush": (330, 18, 40),
    "rock": (130, 18, 45),
}


class Landscape(Set):
    def __init__(self) -> None:
        super().__init__()
        self.land, stage = plan.oval(), self.stage
        self.walls, road = self.land.walls, self.land.road
        x, z = road.point(SHOW_AT)
        self.show = Pose(x, 0, z, road.heading(SHOW_AT))
        self.start_light = stage.add(beside(road, buildings.start_light(), 0), reach=250)

        built, built_shadows = self._buildings()
        self._woods = Woods(stage, self.land.terrain, self.land.trees)
        tufts, flowers, *lumps = (self._undergrowth(name) for name in UNDERGROWTH)
        self._still = Scenery(stage, self._ground(), self._road(), built, *self._fixtures(), *lumps)
        self._grass = Scenery(stage, tufts, flowers)
        self._shadows = Scenery(stage, built_shadows, self._woods.shadows)
        self._river = place(stage.add(_river()))
        self._balloons = place(stage.add(fixtures.balloon()), BALLOONS, tint=BRIGHT)

    @override
    def instances(
        self, camera: Camera, quality: Quality, now: float, wind: Point, sunny: bool, snowed: bool
    ) -> list[Array]:
        river = self._river.copy()  # it rocks to and fro, the more so in a wind
        river[0, 3:6] = (
            np.sin(np.array((1.1, 1.7, 0.6)) * now) * (0.4, 0.02, 1.5) * (1 + math.hypot(*wind) / 8)
        )
        trees = self._woods.near(camera, quality, wind, now)
        batches = [self._still.near(camera, quality), trees, river]
        if quality.detail > 0.5 and not snowed:
            batches.append(plants.sway(self._grass.near(camera, quality), wind, now, 0.04))
        if sunny and quality.detail > 0.5:
            batches += [self._shadows.near(camera, quality), self._balloons]
        return batches

    def _ground(self) -> Array:
        def paint(points: Array, faces: Array) -> Mesh:
            land = Mesh.of(points, faces, materials.grass())
            x, y, z = land.centres().T
            high, woods = ramp(y, 2, 60)[:, None], smooth(4, x / 90, z / 90)[:, None]
            land = land.tinted(1 + np.minimum(4 * high, 1) * (woods - 0.62) * (0.7, 0.4, 0.1))
            return land.painted(Paint("#d8c48c", exposed=1), y < -0.5)

        by_road = self.land.road.distances(*lattice(plan.CELLS, plan.CELL)) < 22
        return add_ground(self.stage, self.land.terrain, paint, np.where(by_road, 12, 1))

    def _road(self) -> Array:
        white_line = Paint("#f0f0ea", exposed=0.3, layer=materials.MARKING)
        half, edge = plan.WIDTH / 2, plan.EDGE
        bridges = [
            (along - plan.BRIDGE / 2, along + plan.BRIDGE / 2) for along in self.land.bridges
        ]
        right = [
            Ribbon(half, edge, materials.kerb(), repeats=8),
            Ribbon(edge, edge + VERGE, materials.lawn(), repeats=3, levels=2, breaks=bridges),
            Ribbon(half - 0.6, half - 0.35, white_line, levels=2),
            Ribbon(2.2, 2.42, white_line, levels=2, dashed=True),
        ]
        left = [ribbon._replace(left=-ribbon.right, right=-ribbon.left) for ribbon in right]
        return add_road(
            self.stage, self.land.road, [Ribbon(-half, half, materials.asphalt(), 3), *right, *left]
        )

    def _buildings(self) -> tuple[Array, Array]:
        road, stage, bridge = self.land.road, self.stage, buildings.bridge()
        sites = [
            (building(), 0.0)
            for building in (buildings.grandstand, buildings.pits, buildings.gantry)
        ]
        sites += [(bridge, along) for along in self.land.bridges]
        sites += [(buildings.arch(number), along) for number, along in enumerate(plan.ARCHES)]
        marks = buildings.grid_marks([grid_slot(slot) for slot in range(12)])
        models, shades = [stage.add(beside(road, marks, 0), reach=90)], []
        for (near, far, solids), along in sites:
            models.append(
                stage.add(
                    beside(road, near, along), beside(road, far, along), changes=(110,), reach=700
                )
            )
            shades.append(
                stage.add(
                    shadows.cast(*(beside(road, s, along) for s in solids), corners=6), reach=130
                )
            )
        return place(models, np.zeros((len(models), 3))), place(shades, np.zeros((len(shades), 3)))

    def _fixtures(self) -> list[Array]:
        road, stage = self.land.road, self.stage
        kinds = {
            "board": [stage.add(fixtures.board(n), reach=300, scenery=True) for n in range(4)],
            "chevron": [stage.add(fixtures.chevron(), reach=220, scenery=True)],
            "flag": [stage.add(fixtures.flag(), reach=220, scenery=True)],
            "tyres": [stage.add(fixtures.tyres(), reach=130, scenery=True)],
        }
        rows = []
        for kind, along, aside in plan.FIXTURES:
            (x, z), number = road.point(along, aside), int(along // (2 * plan.BOARD))
            turn = road.heading(along) + math.pi * (kind == "flag" and aside < 0)
            rows.append(
                (kinds[kind][number % len(kinds[kind])], x, 0, z, turn, *BRIGHT[number % 5])
            )
        table = np.array(rows)
        return [
            place(table[:, 0], table[:, 1:4], rotation(table[:, 4]), tint=table[:, 5:]),
            self._fence(),
        ]

    def _fence(self) -> Array:
        east, south = plan.FIELD
        corners = np.array([(-east, -south), (east, -south), (east, south), (-east, south)])
        posts = np.concatenate([
            np.linspace(a, b, round(math.dist(a, b) / FENCE_PANEL), endpoint=False)
            for a, b in zip(corners, np.roll(corners, -1, 0), strict=True)
        ])  # fmt: skip
        places = np.array([(x, self.land.terrain.height(x, z), z) for x, z in posts.tolist()])
        steps = np.roll(places, -1, 0) - places
        turns = rotation([bearing(x, z) for x, _y, z in steps.tolist()])
        turns[:, :, 2] = -steps / FENCE_PANEL  # each panel slants to meet the next
        return place(
            self.stage.add(fixtures.fence(FENCE_PANEL), reach=110, scenery=True), places, turns
        )

    def _undergrowth(self, name: str) -> Array:
        (count, nearest, farthest), road = UNDERGROWTH[name], self.land.road
        along, side, away, size = white(count, 4, count)
        asides = np.sign(side - 0.5) * (nearest + (farthest - nearest) * away**2)
        spots = [
            road.point(*place)
            for place in zip((along * road.length).tolist(), asides.tolist(), strict=True)
        ]
        spots = [
            (x, z)
            for x, z in spots
            if self.land.terrain.height(x, z) >= 0 and not plan.built_on(x, z)
        ]
        sizes = 0.7 + 0.7 * size[: len(spots)]
        return plants.sow(self.stage, self.land.terrain, name, spots, sizes)


landscape = cache(Landscape)


def _river() -> Mesh:
    z = np.linspace(-720, 720, 33)
    banks = [np.stack([plan.river(z) + side, 0 * z + plan.WATER_LEVEL, z], 1) for side in (-21, 21)]
    return sheet(np.stack(banks, 1), materials.water())
