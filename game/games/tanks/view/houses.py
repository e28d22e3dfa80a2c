"""The buildings of one battle, as they now stand."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from game.games.tanks.rules.buildings import (
    Building,
)
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import is_roofed, points_of
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Unit
from game.games.tanks.view.models.houses import HouseModels, Row
from game.render.three.arrays import F32, Array, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import POSITION, place
from game.render.three.mesh import rotation
from game.render.three.quality import Quality
from game.world3d.view.lookout import STRIDE, Lookout
from game.world3d.view.shadows import SUN

CAVING_IN, REBUILD_EVERY = 1.1, 0.12  # seconds
ON_THE_GROUND = np.array([(1, -SUN[0] / SUN[1], 0), (0, 1e-3, 0), (0, -SUN[2] / SUN[1], 1)], F32)


def placed(table: list[Row], tilt: float = 0.0) -> tuple[Array, Array]:
    """Instances, and how far each shows. A shadow is its solid, flattened along the sun's rays."""
    numbers = np.array(table, F32)
    turns = rotation(numbers[:, 4], tilt, tilt / 2) * numbers[:, None, 5:8]
    flat = numbers[:, 11] < 0
    turns[flat] = ON_THE_GROUND @ turns[flat]
    return place(numbers[:, 0], numbers[:, 1:4], turns, tint=numbers[:, 8:11]), numbers[:, 11]


@cache
def untouched(models: HouseModels) -> tuple[Array, Array, Array]:
    """Every building as a battle begins: instances, their reach, and whose each one is."""
    tables = [list(models.rows(plan, plan.points, plan.roofed)) for plan in land().buildings]
    owners = np.arange(len(tables)).repeat([len(table) for table in tables])
    return *placed([row for table in tables for row in table]), owners


def roofs_in_the_way(player: Unit, camera: Camera) -> Iterator[int]:
    """The buildings that a camera above them would have to look through."""
    x, y, z = camera.eye.tolist()
    middle_x, middle_z = (x + player.x) / 2, (z + player.z) / 2
    way = (x, z), (middle_x, middle_z), (player.x, player.z)
    for plan in land().patch(middle_x, middle_z).buildings:
        if plan.depth and player.y < plan.eaves < y:
            gaps = [math.dist(point, (plan.x, plan.z)) for point in way]
            if min(gaps) < plan.radius - 0.5:
                yield plan.number


class Houses:
    def __init__(self, models: HouseModels, world: Battle) -> None:
        self._models = models
        self._placed, self._reach, self._owners = untouched(models)
        self.changed: set[int] = set()  # the numbers of those to build again
        self._lookout, self._rebuilt = Lookout(self._choose), 0
        self._rest = 0.0
        self._caving: dict[int, float] = {}  # seconds since each roof gave way
        for number in world.ruins:
            self._rebuild(world, land().buildings[number])

    def instances(
        self, world: Battle, camera: Camera, quality: Quality, seconds: float
    ) -> list[Array]:
        self._rest -= seconds
        if self.changed and self._rest <= 0:  # flying stones hide the short wait
            self._rest = REBUILD_EVERY
            self._rebuild(world, land().buildings[self.changed.pop()])
        roofless = list(roofs_in_the_way(world.player, camera))
        batches = [self._lookout(camera, quality, self._rebuilt, *roofless)]
        self._caving = {
            number: age + seconds
            for number, age in self._caving.items()
            if age < CAVING_IN and number not in roofless
        }
        for number, age in self._caving.items():
            plan, part = land().buildings[number], age / CAVING_IN
            model, x, y, *rest = self._models.roof_row(plan)
            y -= (y - plan.y + 2) * part * part
            batches.append(placed([(model, x, y, *rest)], 0.4 * part)[0])
        return batches

    def cave_in(self, world: Battle, number: int) -> None:
        self._caving[number] = 0.0
        self._rebuild(world, land().buildings[number])

    def _choose(self, camera: Camera, quality: Quality, _rebuilt: int, *roofless: int) -> Array:
        aside, _down, depth = camera.to_view(self._placed[:, POSITION]).T
        near = (depth > -12) & (abs(aside) < 1.8 * camera.slope * depth + 22)
        reach = abs(self._reach) if quality.fine else self._reach  # no shadows at the lowest
        near &= (reach > 0) & (depth < reach * (0.2 + 0.8 * quality.detail) + STRIDE / 2)
        for number in roofless:
            below_eaves = self._placed[:, POSITION][:, 1] < land().buildings[number].eaves - 0.1
            near &= (self._owners != number) | below_eaves
        return rows(self._placed, where(near))

    def _rebuild(self, world: Battle, plan: Building) -> None:
        self._rebuilt += 1
        table = list(self._models.rows(plan, points_of(world, plan), is_roofed(world, plan)))
        fresh, kept = (
            (*placed(table), np.full(len(table), plan.number)),
            self._owners != plan.number,
        )
        self._placed, self._reach, self._owners = (
            np.concatenate([old[kept], new])
            for old, new in zip((self._placed, self._reach, self._owners), fresh, strict=True)
        )
