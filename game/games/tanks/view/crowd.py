"""All the soldiers, as one table. Only the rows of those who have just acted are written again."""

import numpy as np

from game.engine.clock import DT, ticks
from game.games.tanks.rules.moving import CLEARED_AFTER
from game.games.tanks.rules.state import NOBODY, Battle, Unit
from game.games.tanks.rules.weapons import Role
from game.games.tanks.view.models.paints import MARKER_TINTS
from game.games.tanks.view.models.soldiers import outfit
from game.render.three.arrays import F32, Array, rows, where
from game.render.three.camera import Camera
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import bearing
from game.world3d.view.people import People, Posture, add_cards, place_people, walking

WAS, NOW, TINT = slice(0, 4), slice(4, 8), slice(8, 11)
SINCE, STRIDE, MODEL, WALKED, STEP, GONE_AT, FELL_AT, SIDE = range(11, 19)
SOLID_WITHIN, SIGHT = 28.0, 330.0  # metres
NEVER = 1e9
TOPPLING, SINKING = ticks(0.35), ticks(1)
SIZE, GROWTH, LARGEST = 1.12, 1 / 170, 2.0  # far soldiers are drawn larger, or none would be seen


class SoldierModels:
    def __init__(self, stage: Stage) -> None:
        self.rifleman, self.rocketeer = (People(stage, outfit(r)).first for r in (False, True))
        self.cards = add_cards(stage, outfit(rockets=False))


class Crowd:
    def __init__(self, models: SoldierModels) -> None:
        self._models = models
        self._table = np.zeros((0, SIDE + 1), F32)  # by unit number
        self._read_at = -NEVER
        self.hanging: dict[int, Unit] = {}  # from a parachute or a rope

    def follow(self, world: Battle) -> None:
        if world.enlisted > len(self._table):
            self._table = np.vstack([self._table, np.zeros((world.enlisted, SIDE + 1), F32)])
        then, self._read_at = self._read_at, world.tick
        for unit in world.units.values():
            acted = unit.since >= then or unit.hit_at >= then or not unit.number
            if acted and unit.role is Role.SOLDIER:
                self._table[unit.number] = self._row(world, unit)
                if unit.sink:
                    self.hanging[unit.number] = unit
                else:
                    self.hanging.pop(unit.number, None)

    def _row(self, world: Battle, unit: Unit) -> tuple[float, ...]:
        now, step = (unit.x, unit.y, unit.z, unit.heading), 0.0
        rockets = unit.weapon in ("rockets", "bazooka")
        model = self._models.rocketeer if rockets else self._models.rifleman
        if unit.sink:
            model += Posture.HANG
        elif unit.speed and unit.health:
            step = unit.speed * unit.stride * DT
        elif unit.health and (unit.target != NOBODY or not unit.computer):
            model += Posture.KNEEL if unit.number % 3 == 1 else Posture.AIM
        fell_at = NEVER if unit.health else unit.fell_at
        gone_at = fell_at + ticks(CLEARED_AFTER) if unit.active or not unit.health else 0
        times = unit.since, unit.stride, model, unit.walked, step, gone_at, fell_at
        return *(unit.was or now), *now, *MARKER_TINTS[unit.side], *times, unit.side

    def standing(self) -> Array:
        """The x, z and side of each."""
        table = self._table[(self._table[:, FELL_AT] == NEVER) & (self._table[:, GONE_AT] > 0)]
        return table[:, (NOW.start, NOW.start + 2, SIDE)]

    def instances(self, camera: Camera, quality: Quality, tick: float) -> list[Array]:
        depth = (self._table[:, :3] - camera.eye) @ camera.axes[2]
        chosen = where((self._table[:, GONE_AT] > tick) & (depth > 0) & (depth < SIGHT))
        if not len(chosen):
            return []
        table = rows(self._table, chosen)
        since, stride, model, walked, step, gone_at, fell_at = table.T[SINCE:SIDE]
        part = np.minimum((tick - since) / stride, 1)
        poses = table[:, WAS] + (table[:, NOW] - table[:, WAS]) * part[:, None]
        model = model + (step != 0) * walking(walked - step * (1 - part))
        fallen = np.minimum(np.maximum(tick - fell_at, 0) / TOPPLING, 1)
        poses[:, 1] += 0.2 * fallen
        size = np.minimum(SIZE + GROWTH * depth[chosen] * (1 - fallen), LARGEST)
        size *= np.minimum((gone_at - tick) / SINKING, 1)
        flat = depth[chosen] > SOLID_WITHIN * quality.detail
        first, each = self._models.rifleman, self._models.rocketeer - self._models.rifleman
        model = np.where(flat, self._models.cards + (model - first) % each, model)
        poses[flat, 3] = bearing(*camera.axes[2, ::2].tolist())
        tints = table[:, TINT] * (1 - 0.35 * fallen[:, None])
        return [
            place_people(
                model, poses[:, :3], poses[:, 3], tints, size, fallen * fallen * (1 - 1.9 * flat)
            )
        ]
