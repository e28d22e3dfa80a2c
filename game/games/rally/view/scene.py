"""A drive in 3D: the landscape, with its vehicles and their dust."""

import math
import random

from pygame import Surface

from game.games.rally.rules.state import Entrant, Rally
from game.games.rally.rules.tables import DEEP_WATER, FORD, MUD
from game.games.rally.view.landscape import BREEZE, LIGHT, SKY, landscape
from game.games.rally.view.numbers import team_colour
from game.render.three.camera import Camera
from game.render.three.quality import Quality
from game.world3d.view.fleet import Fleet, Puppet
from game.world3d.view.marks import Marks
from game.world3d.view.particles import BALL, CHUNK, Particles, Puff
from game.world3d.view.rigs import Rigs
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
        self._puppets = []
        for model, car in zip(models, world.cars, strict=True):
            puppet = Puppet(model, team_colour(car.number), world.land.floor, BIKE_LEAN)
            puppet.decal = land.number(car.model, car.number)
            self._puppets.append(puppet)
        self.fleet = Fleet(*self._puppets)
        self.rigs = Rigs()  # whatever is added to it is drawn on this frame
        self.particles, self._marks = (
            Particles(land.particles, PUFFS_DRAWN, PUFFS, widest=0.2, thickest=1.7),
            Marks(land.particles, MARKS, 0.3),
        )
        self._wakes = [
            Wake(
                self.particles,
                self._marks,
                model.rear_hub,
                *(0.11, 0.55) if number else (0.045, 0.93),
            )
            for number, model in enumerate(models)
        ]
        self._stars = {
            key: (site.x, world.land.floor(site.x, site.z) + STAR_HEIGHTS.get(key, 14), site.z)
            for key, site in world.land.sights.items()
        }
        self.now = world.seconds

    def stir(self, world: Rally, tick: float, seconds: float) -> None:
        """Wheels leave ruts and throw up the ground, which shakes them in return."""
        me = world.player
        for car, wake in zip(world.cars, self._wakes, strict=True):
            if abs(car.x - me.x) + abs(car.z - me.z) < WAKES_WITHIN:
                surface = world.surface(car)
                kind = THROWN.get(surface, PLUME if car.number else DUST)
                wake.plough(
                    car, tick, kind, surface.colour, seconds * (4 if surface in THROWN else 1)
                )
                self._shake(car, surface.rough, seconds)

    def _shake(self, car: Entrant, rough: float, seconds: float) -> None:
        if not car.flying and random.random() < min(abs(car.speed), 22) * seconds:
            bump = (rough * random.uniform(-1, 1) for _way in range(2))
            self._puppets[car.number].stance.shake(*bump)

    def draw(
        self,
        screen: Surface,
        world: Rally,
        camera: Camera,
        quality: Quality,
        seconds: float,
    ) -> None:
        self.now += seconds
        self._show_stars(world)
        batches = [
            *self.set.instances(camera, quality, self.now),
            *self.rigs.instances(),
            *self.particles.instances(camera, quality, seconds, BREEZE),
        ]
        if quality.fine:
            batches += self._marks.instances(camera, quality)
        self.set.renderer.draw(screen, camera, batches, quality, LIGHT, SKY, self.now / 400)

    def _show_stars(self, world: Rally) -> None:
        """One turns over each sight that is still to be found, the larger the farther it is."""
        car, angles = world.player, (1.5 * self.now % math.tau, 0, 0)
        for key, (x, y, z) in self._stars.items():
            if key not in world.sights:
                size = 3 + math.hypot(x - car.x, z - car.z) / 70
                self.rigs.at((x, y + 2 * size, z), angles, scale=size)
                self.rigs.add(self.set.star)
