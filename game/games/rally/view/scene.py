"""A drive in 3D: the landscape, with its vehicles and their dust."""

import math
import random
from collections.abc import Sequence

import numpy as np
from pygame import Surface

from game.games.rally.rules.state import Entrant, Rally
from game.games.rally.rules.tables import DEEP_WATER, FORD, MUD
from game.games.rally.view.landscape import BREEZE, LIGHT, SKY, landscape
from game.games.rally.view.numbers import team_colour
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.mesh import rotation
from game.render.three.quality import Quality
from game.world3d.rules.wheels import Pose
from game.world3d.view.fleet import Fleet
from game.world3d.view.particles import BALL, CHUNK, Marks, Particles, Puff
from game.world3d.view.wakes import Wake

PUFFS, PUFFS_DRAWN, MARKS = 260, 28, 1500
BIKE_LEAN = math.radians(32)
PLUME = Puff(2.2, 0.4, 3.8, 0.48, rise=1.2, scatter=1.3)
DUST = Puff(1.1, 0.22, 1.3, 0.4, rise=1.2, scatter=1.4)  # the player's must not hide the way
SPLASH = Puff(0.75, 0.1, 0.26, 1, rise=-9, scatter=5.5, glows=True, solid=BALL)
CLOD = Puff(0.7, 0.1, 0.13, 1, rise=-9, scatter=4.5, solid=CHUNK)
THROWN = {FORD: SPLASH, DEEP_WATER: SPLASH, MUD: CLOD}
WAKES_WITHIN = 170.0  # metres of the player
STAR_HEIGHTS = {"arch": 44.0, "pyramids": 70.0, "fort": 28.0, "bones": 26.0}


class Scene:
    def __init__(self, world: Rally) -> None:
        self.set = land = landscape(world.land)
        models = [land.car(car.model) for car in world.cars]
        colours = [team_colour(car.number) for car in world.cars]
        self.fleet = Fleet(models, colours, world.land.floor, BIKE_LEAN)
        self._numbers = np.array([land.number(car.model, car.number) for car in world.cars])
        self.particles, self._marks = (
            Particles(land.particles, PUFFS_DRAWN, PUFFS, widest=0.2),
            Marks(land.particles, MARKS, 0.3),
        )
        self._wakes = [
            Wake(
                self.particles,
                self._marks,
                model.hubs[-1].tolist(),
                *(0.11, 0.55) if number else (0.045, 0.93),
            )
            for number, model in enumerate(models)
        ]
        self.now = world.seconds

    def stir(self, world: Rally, poses: Sequence[Pose], seconds: float) -> None:
        """Wheels leave ruts and throw up the ground, which shakes them in return."""
        me = poses[0]
        for car, pose, wake in zip(world.cars, poses, self._wakes, strict=True):
            if abs(pose.x - me.x) + abs(pose.z - me.z) < WAKES_WITHIN:
                surface = world.surface(car)
                kind = THROWN.get(surface, PLUME if car.number else DUST)
                wake.plough(
                    car, pose, kind, surface.colour, seconds * (4 if surface in THROWN else 1)
                )
                self._shake(car, surface.rough, seconds)

    def _shake(self, car: Entrant, rough: float, seconds: float) -> None:
        if not car.flying and random.random() < min(abs(car.speed), 22) * seconds:
            bump = (rough * random.uniform(-1, 1) for _way in range(2))
            self.fleet.stances[car.number].shake(*bump)

    def vehicles(
        self, world: Rally, poses: Sequence[Pose], seconds: float, seated: bool = False
    ) -> list[Array]:
        batches = self.fleet.instances(world.cars, poses, seconds, seated)
        return [*batches, self.fleet.carried(self._numbers, range(len(poses)))]

    def draw(
        self,
        screen: Surface,
        world: Rally,
        camera: Camera,
        vehicles: list[Array],
        quality: Quality,
        seconds: float,
    ) -> None:
        self.now += seconds
        batches = [
            *self.set.instances(camera, quality, self.now),
            *vehicles,
            *self._stars(world),
            *self.particles.instances(camera, quality, seconds, BREEZE),
        ]
        if quality.detail > 0.5:
            batches += self._marks.instances(camera, quality)
        self.set.renderer.draw(screen, camera, batches, quality, LIGHT, SKY, self.now / 400)

    def _stars(self, world: Rally) -> list[Array]:
        """One turns over each sight that is still to be found, the larger the farther it is."""
        car, places, sizes = world.player, [], []
        for key, site in world.land.sights.items():
            if key not in world.sights:
                sizes.append(3 + math.hypot(site.x - car.x, site.z - car.z) / 70)
                above = world.land.floor(site.x, site.z) + STAR_HEIGHTS.get(key, 14) + 2 * sizes[-1]
                places.append((site.x, above, site.z))
        return [place(self.set.star, places, rotation(1.5 * self.now), sizes)] if places else []
