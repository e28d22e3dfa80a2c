"""The oval as it is seen: every model on one stage, built once and shared by races and menus."""

import math
from functools import cache
from typing import override

import numpy as np

from game.engine.geometry import Point
from game.games.circuit.race.rules import oval as plan
from game.games.circuit.race.rules.race import grid_slot
from game.games.circuit.race.view import buildings
from game.games.circuit.view import fixtures
from game.games.circuit.view.countryside import Countryside, by_the_way, fence
from game.games.circuit.view.scene import Set
from game.games.circuit.view.supplies import BRIGHT
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.mesh import Paint, rotation
from game.render.three.quality import Quality
from game.world3d.rules.car import Pose
from game.world3d.rules.terrain import lattice
from game.world3d.view import materials, shadows
from game.world3d.view.roads import Ribbon, add_road, beside

SHOW_AT = 1175.0  # along the road: just past the northern bridge, facing the sun
VERGE = 8.0  # metres of mown grass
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
        by_road = road.distances(*lattice(plan.CELLS, plan.CELL)) < 42
        self.country = Countryside(
            stage,
            self.land.terrain,
            by_road,
            self.land.trees,
            plan.RIVER,
            built=[
                self._road(),
                built,
                self._fixtures(),
                fence(stage, self.land.terrain, *plan.FIELD),
            ],
            shadows=[built_shadows],
            undergrowth={name: self._undergrowth(name) for name in UNDERGROWTH},
            balloons=BALLOONS,
            woods_depth=0.6,
        )

    @override
    def instances(
        self, camera: Camera, quality: Quality, now: float, wind: Point, sunny: bool, snowed: bool
    ) -> list[Array]:
        return self.country.instances(camera, quality, now, wind, sunny, snowed)

    def _road(self) -> Array:
        white_line = Paint("#f0f0ea", exposed=0.3, layer=materials.MARKING)
        half, edge = plan.WIDTH / 2, plan.EDGE
        bridges = [
            (along - plan.BRIDGE / 2, along + plan.BRIDGE / 2) for along in self.land.bridges
        ]
        right = [
            Ribbon(half, edge, materials.kerb(), repeats=8, across=0.2),
            Ribbon(edge, edge + VERGE, materials.lawn(), repeats=3, levels=2, breaks=bridges),
            Ribbon(half - 0.6, half - 0.35, white_line, levels=2),
            Ribbon(2.2, 2.42, white_line, levels=2, dashed=True),
        ]
        left = [ribbon.mirrored() for ribbon in right]
        return add_road(
            self.stage, self.land.road, [Ribbon(-half, half, materials.asphalt(), 3), *right, *left]
        )

    def _buildings(self) -> tuple[Array, Array]:
        road, stage, bridge = self.land.road, self.stage, buildings.bridge()
        sites = [
            (building(), 0.0)
            for building in (buildings.grandstand, buildings.pits, fixtures.gantry)
        ]
        sites += [(bridge, along) for along in self.land.bridges]
        sites += [(fixtures.arch(number), along) for number, along in enumerate(plan.ARCHES)]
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

    def _fixtures(self) -> Array:
        road, stage = self.land.road, self.stage
        kinds = {
            "board": [
                stage.add(fixtures.board(n, plan.BOARD), reach=300, scenery=True) for n in range(4)
            ],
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
        return place(table[:, 0], table[:, 1:4], rotation(table[:, 4]), tint=table[:, 5:])

    def _undergrowth(self, name: str) -> Array:
        spots = by_the_way(self.land.road, *UNDERGROWTH[name])
        return np.asarray(spots[~plan.built_on(spots[:, 0], spots[:, 2])])


landscape = cache(Landscape)
