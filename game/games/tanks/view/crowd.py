"""The soldiers. They are posed 8 or 12 times a second, and only slid along in between."""

import numpy as np

from game.engine.clock import DT, ticks
from game.engine.geometry import clamp
from game.games.tanks.rules.infantry import STRIDE, Infantry
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import BLUE, CLEARED_AFTER, NOBODY, Unit
from game.games.tanks.view.models.paints import MARKER_TINTS
from game.games.tanks.view.models.soldiers import outfit
from game.render.three.arrays import F32, Array, between, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import POSITION
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import bearing
from game.world3d.view.people import People, Posture, add_cards, place_people, walking
from game.world3d.view.rigs import Rigs

POSE_EVERY = 10  # ticks: about the time of one picture of a walk
SOLID_WITHIN, SIGHT = 22.0, 330.0  # metres
TOPPLING, SINKING = ticks(0.35), ticks(1)
SIZE, GROWTH, LARGEST = 1.12, 1 / 170, 2.0  # far soldiers are drawn larger, or none would be seen
TINTS = np.array(MARKER_TINTS, F32)
STILL = np.array(  # by whether he has a target, and by his row
    [[Posture.STAND] * 3, [Posture.AIM, Posture.KNEEL, Posture.AIM]]
)


class SoldierModels:
    def __init__(self, stage: Stage) -> None:
        self.rifleman, self.rocketeer = (People(stage, outfit(r)).first for r in (False, True))
        self.cards = add_cards(stage, outfit(rockets=False))


class Crowd:
    def __init__(self, models: SoldierModels) -> None:
        self._models = models
        self._posed_for: tuple[object, ...] = ()
        self._placed = self._was = self._step = np.zeros(0, F32)
        self.hanging: list[int] = []  # the rows of those under a parachute or on a rope

    def instances(self, world: Battle, camera: Camera, quality: Quality, tick: float) -> Array:
        every = POSE_EVERY if quality.fine else STRIDE // 2
        moment = (tick + 1) // every, world.infantry.since, world.seat, quality
        if moment != self._posed_for:
            self._posed_for = moment
            self._pose(world.infantry, camera, quality, tick)
        self._placed[:, POSITION] = self._was + self._step * F32(world.infantry.part(tick))
        return self._placed

    def _pose(self, infantry: Infantry, camera: Camera, quality: Quality, tick: float) -> None:
        men, models, part = infantry.table, self._models, infantry.part(tick)
        was = np.array([men["was_x"], men["was_y"], men["was_z"]], F32).T
        aside, _down, depth = camera.to_view(was).T
        down_for = tick - men["fell_at"]  # below 0 for those who stand
        in_reach = (depth < SIGHT) | (men["sink"] > 0)  # a parachute shows from afar
        seen = in_reach & (abs(aside) < 2.3 * camera.slope * depth + 8)
        chosen = where(seen & (down_for < ticks(CLEARED_AFTER)))
        depth, down_for, speed = depth[chosen], down_for[chosen], men["speed"][chosen]
        self._was = rows(was, chosen)
        self._step = rows(np.array([men["x"], men["y"], men["z"]], F32).T, chosen) - self._was

        posture = STILL[(men["target"][chosen] != NOBODY).astype(int), chosen % 3]
        walked = men["travelled"][chosen] - speed * ((1 - part) * STRIDE * DT)
        posture = np.where(speed, walking(walked), posture)
        hanging = men["sink"][chosen] > 0
        posture[hanging], self.hanging = Posture.HANG, chosen[hanging & (down_for < 0)].tolist()
        flat = depth > SOLID_WITHIN * quality.detail
        model = np.where(men["rockets"][chosen], models.rocketeer, models.rifleman)
        model[flat] = models.cards
        heading = men["was_heading"] + (men["heading"] - men["was_heading"]) * part
        heading = heading[chosen]
        heading[flat] = bearing(*camera.axes[2, ::2].tolist())

        fallen = between(down_for / TOPPLING, 0, 1)
        self._was[:, 1] += 0.2 * fallen
        size = between(SIZE + GROWTH * depth * (1 - fallen), SIZE, LARGEST)
        size *= between((ticks(CLEARED_AFTER) - down_for) / SINKING, 0, 1)
        tints = rows(TINTS, men["side"][chosen]) * (1 - 0.35 * fallen[:, None])
        lying = fallen * fallen * (1 - 1.9 * flat)
        self._placed = place_people(model + posture, self._was, heading, tints, size, lying)

    def show_hero(self, rigs: Rigs, hero: Unit, tick: float) -> None:
        x, y, z, heading = hero.pose(tick)
        model = self._models.rocketeer if hero.weapon == "rockets" else self._models.rifleman
        fallen = 0 if hero.health else clamp((tick - hero.fell_at) / TOPPLING, 0, 1)
        if hero.sink:
            model += Posture.HANG
        elif hero.health:
            model += int(walking(hero.travelled)) if hero.speed else Posture.AIM
        rigs.at((x, y + 0.2 * fallen, z), (heading, 1.5 * fallen**2, 0), MARKER_TINTS[BLUE], SIZE)
        rigs.add(model)
