"""A map in 3D. Its `Set` is built once; a `Scene` adds the cars, coins and weather of one run."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pygame import Surface

from game.engine.geometry import Point
from game.games.circuit.rules.coins import FLOAT
from game.games.circuit.rules.outing import Outing
from game.games.circuit.view.cars import CARS
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, place
from game.render.three.kit import lathe
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.quality import Quality
from game.render.three.renderer import Renderer
from game.render.three.sky import Sky
from game.render.three.stage import Stage
from game.world3d.rules.car import Pose
from game.world3d.rules.collisions import Walls
from game.world3d.view import shadows
from game.world3d.view.atmosphere import Atmosphere, WeatherModels
from game.world3d.view.fleet import Fleet, Puppet
from game.world3d.view.lookout import Lookout
from game.world3d.view.marks import Marks
from game.world3d.view.models import CarModel
from game.world3d.view.particles import ParticleModels, Particles
from game.world3d.view.rigs import Rigs
from game.world3d.view.wakes import Wake

COINS_WITHIN, COINS_STRIDE, WAKES_WITHIN = 155.0, 12.0, 60.0  # metres


class Set:
    """Every model of a map, on one stage, shared by its runs and its menus."""

    show: Pose  # where a car stands in the garage
    hills = True  # on the horizon
    walls = Walls([])  # the camera keeps out of the tall ones

    def __init__(self) -> None:
        self.stage = stage = Stage()
        self.renderer = Renderer(stage)
        self.weather, self.particles = WeatherModels(stage), ParticleModels(stage)
        spot = shadows.blob(6).scaled(0.45).moved(y=-FLOAT)
        near, far = _coin(8), _coin(6)
        self.coin = stage.add(near + spot, far, changes=(30,))
        self.high_coin = stage.add(near, far, changes=(30,))
        self._cars: dict[str, CarModel] = {}

    def car(self, key: str) -> CarModel:
        if key not in self._cars:
            self._cars[key] = CarModel(self.stage, CARS[key])
        return self._cars[key]

    def instances(
        self, camera: Camera, quality: Quality, now: float, wind: Point, sunny: bool, snowed: bool
    ) -> list[Array]:
        """All that is not part of the world's state."""
        raise NotImplementedError


class Scene:
    def __init__(
        self, world: Outing, decor: Set, colours: Sequence[str] = ("",), keys: Sequence[str] = ()
    ) -> None:
        """The world's first cars get these colours, and these models or else the player's."""
        self.set, self.now = decor, world.seconds  # it goes on when the rules have stopped
        self.world = world  # as last drawn
        self.sheltered = False  # from rain and snow
        model = decor.car(world.model)
        models = [decor.car(key) for key in keys] or [model] * len(colours)
        self.fleet = Fleet(*map(Puppet, models, colours, strict=True))
        self.rigs = Rigs()  # whatever is added to it is drawn on this frame
        self.atmosphere = Atmosphere(decor.weather, world.sky)
        self.particles, self.marks = Particles(decor.particles), Marks(decor.particles)
        self._coins = Lookout(self._choose_coins, COINS_STRIDE)
        self._wakes = [
            Wake(self.particles, self.marks, model.rear_hub, 0.09 if number else 0.022)
            for number in range(len(colours))
        ]

    def floor(self, x: float, z: float) -> float:
        return self.world.floor(x, z)

    def leave_wakes(self, world: Outing, tick: float, seconds: float, quality: Quality) -> None:
        first, fine = world.cars[0], quality.fine
        for car, wake in zip(world.cars, self._wakes, strict=False):
            if abs(car.x - first.x) + abs(car.z - first.z) < WAKES_WITHIN:
                wake.follow(car, tick, world.surface(car), world.sky, seconds, fine)

    def draw(
        self,
        screen: Surface,
        world: Outing,
        camera: Camera,
        things: list[Array],
        quality: Quality,
        seconds: float,
        calm: bool,
    ) -> None:
        """`things` are instances to draw besides those of the set and of `rigs`."""
        self.now += seconds
        light, sky = self.atmosphere.advance(world.sky, seconds, calm)
        sky = sky if self.set.hills else _without_hills(sky)
        wind = world.sky.wind(self.now)
        weather = self.atmosphere.instances(world.sky, camera, quality, self.now, seconds)
        batches = [
            *self.set.instances(camera, quality, self.now, wind, sky.sun, world.sky.white > 0.5),
            *self.marks.instances(camera, quality),
            *things,
            *self.rigs.instances(),
            *([] if self.sheltered else weather),
            *self.particles.instances(camera, quality, seconds, wind),
        ]
        self.set.renderer.draw(screen, camera, batches, quality, light, sky, self.atmosphere.drift)
        if self.atmosphere.rain and not self.sheltered:
            self.set.renderer.draw_streaks(screen, camera, *self.atmosphere.rain)

    def coins(self, camera: Camera, quality: Quality) -> Array:
        coins = self._coins(camera, quality, len(self.world.taken))
        if len(coins):
            sine, cosine = math.sin(3.5 * self.now), math.cos(3.5 * self.now)
            coins[:, MATRIX] = cosine, 0, -sine, 0, 1, 0, sine, 0, cosine
        return coins

    def _choose_coins(self, camera: Camera, _quality: Quality, _taken: int) -> Array:
        (x, _y, z), coins = camera.eye.tolist(), self.world.coins
        shown = [n for n in coins.around(x, z, COINS_WITHIN) if n not in self.world.taken]
        high, low = self.set.high_coin, self.set.coin
        return place(
            [high if coins.places[n][1] > FLOAT else low for n in shown], coins.table[shown]
        )


@lru_cache(4)
def _without_hills(sky: Sky) -> Sky:
    return replace(sky, hills=None)


def _coin(sides: int) -> Mesh:
    gold = Paint("#ffc61a", gloss=0.5, glow=0.65)
    if sides < 8:
        return lathe([(0, -0.12), (0.56, 0), (0, 0.12)], sides, gold).turned(pitch=math.pi / 2)
    rim = lathe([(0.38, -0.09), (0.56, 0), (0.38, 0.09)], sides, gold)
    face = lathe([(0, -0.1), (0.38, -0.09)], sides, gold) + lathe(
        [(0.38, 0.09), (0, 0.1)], sides, gold
    )
    return join(rim.tinted((1, 0.8, 0.5)), face.tinted((1, 1.12, 3))).turned(pitch=math.pi / 2)
