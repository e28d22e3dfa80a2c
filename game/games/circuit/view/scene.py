"""A race in 3D: the landscape, with its cars, coins, smoke and weather."""

import math

import numpy as np
from pygame import Surface

from game.engine.clock import TICKS_PER_SECOND
from game.games.circuit.rules import coins
from game.games.circuit.rules.state import Race
from game.games.circuit.view.landscape import landscape
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.mesh import rotation
from game.render.three.quality import Quality
from game.world3d.rules.compass import Place
from game.world3d.rules.wheels import Pose
from game.world3d.view.atmosphere import Atmosphere
from game.world3d.view.fleet import Fleet
from game.world3d.view.particles import Marks, Particles
from game.world3d.view.wakes import Wake

COINS_SHOWN = range(-1, 9)  # counted from the player's place on the road
WAKES_WITHIN = 60.0  # metres of the player
LIGHT_OFF, LIGHT_RED, LIGHT_GREEN = (60, 62, 74), (255, 50, 40), (70, 255, 110)


class Scene:
    def __init__(self, world: Race) -> None:
        self.set = land = landscape()
        model = land.car(world.model)
        self.fleet = Fleet(model, [car.colour for car in world.cars], land.land.floor)
        self.atmosphere = Atmosphere(land.weather, world.sky)
        self.particles, self._marks = Particles(land.particles), Marks(land.particles)
        hub = model.hubs[2].tolist()
        self._wakes = [
            Wake(self.particles, self._marks, hub, 0.09 if car.number else 0.022)
            for car in world.cars
        ]
        self._coin_places = np.array(
            [self.coin_place(n, aside or 0) for n, aside in enumerate(world.coins)]
        )
        self.now = world.seconds  # keeps running after the finish, when the rules have stopped

    def coin_place(self, number: int, aside: float) -> Place:
        road = self.set.land.road
        x, z = road.point(coins.coin_along(road, number), aside)
        return x, coins.FLOAT, z

    def leave_wakes(self, world: Race, poses: list[Pose], seconds: float) -> None:
        for car, pose, wake in zip(world.cars, poses, self._wakes, strict=True):
            if abs(pose.x - poses[0].x) + abs(pose.z - poses[0].z) < WAKES_WITHIN:
                wake.follow(car, pose, self.set.land.surface(car.aside, car.y), world.sky, seconds)

    def draw(
        self,
        screen: Surface,
        world: Race,
        camera: Camera,
        things: list[Array],
        quality: Quality,
        seconds: float,
        calm: bool,
    ) -> None:
        """`things` are the instances of the cars, and of whatever else the caller adds."""
        self.now += seconds
        light, sky = self.atmosphere.advance(world.sky, seconds, calm)
        wind = world.sky.wind(self.now)
        batches = [
            *self.set.instances(camera, quality, self.now, wind, sky.sun, world.sky.white > 0.5),
            *self._marks.instances(camera, quality),
            *things,
            *self._coins(world),
            *self._start_lights(world),
            *self.atmosphere.instances(world.sky, camera, quality, self.now, seconds),
            *self.particles.instances(camera, quality, seconds, wind),
        ]
        self.set.renderer.draw(screen, camera, batches, quality, light, sky, self.atmosphere.drift)

    def _coins(self, world: Race) -> list[Array]:
        if not world.coins:
            return []
        nearest = int(world.player.along / self.set.land.road.length * coins.COUNT)
        numbers = [
            n
            for step in COINS_SHOWN
            if world.coins[n := (nearest + step) % coins.COUNT] is not None
        ]
        if not numbers:
            return []
        spin = rotation(3.5 * self.now % math.tau)
        return [place(self.set.coin, self._coin_places[numbers], spin)]

    def _start_lights(self, world: Race) -> list[Array]:
        if abs(self.set.land.road.gap(0, world.player.along)) > 250:
            return []
        left = math.ceil((world.green - world.tick) / TICKS_PER_SECOND)
        colours = [
            LIGHT_GREEN if left <= 0 else LIGHT_RED if n <= 3 - left else LIGHT_OFF
            for n in range(3)
        ]
        return [place(self.set.start_light, [(0, 0, z) for z in (-1.4, 0, 1.4)], tint=colours)]
