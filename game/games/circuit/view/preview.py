"""The live pictures behind the menus: a parade lap, and a car on show."""

import math

from pygame import Surface

from game.engine.governor import BEST
from game.engine.world import Start
from game.games.circuit import CircuitSave
from game.games.circuit.rules import race
from game.games.circuit.rules.oval import oval
from game.games.circuit.rules.state import RaceSettings
from game.games.circuit.view.scene import Scene
from game.render.three.quality import QUALITIES
from game.world3d.rules.weather import Lightning, Sky
from game.world3d.view.cameras import orbit

PARADE_FROM, PARADE_SPEED, PARADE_GAP = 1085.0, 22.0, 6.0  # on the way to the northern bridge
SHOW_AT = 1175.0  # along the road: just past that bridge, facing the sun
BOLT_EVERY = 4.0  # seconds


class Preview:
    """A race that is only for looking at: its cars are put in place, not driven."""

    def __init__(self, board: str, vehicle: str, rivals: int) -> None:
        start = Start(1, board, {"vehicle": vehicle})
        self._world = race.begin(start, RaceSettings(rivals=rivals), CircuitSave())
        self._world.green, self._world.coins = 0, []
        self._scene = Scene(self._world)

    def parade(self, screen: Surface, weather: str, quality: int, seconds: float) -> None:
        """The pack goes round, filmed from just ahead of it."""
        world, scene, road = self._world, self._scene, oval().road
        if world.sky.forecast != weather:
            world.sky = Sky.settled(weather)
        travelled = PARADE_FROM + PARADE_SPEED * scene.now
        for car in world.cars:
            car.along, car.speed = travelled - PARADE_GAP * car.number, PARADE_SPEED
            car.aside = (0, 4, -4)[car.number % 3]
            (car.x, car.z), car.heading = road.point(car.along, car.aside), road.heading(car.along)
        poses = [car.pose(0) for car in world.cars]
        x, z = road.point(travelled - 2)
        heading = road.heading(travelled) + math.pi + 0.4 * math.cos(0.25 * scene.now)
        if world.sky.weather.lightning and scene.now % BOLT_EVERY < seconds:
            scene.atmosphere.strike(Lightning(700, heading + math.sin(scene.now) / 2))
        scene.leave_wakes(world, poses, seconds)
        cars = scene.fleet.instances(world.cars, poses, seconds, wet=world.sky.wet)
        camera = orbit((x, 1.2, z), heading, 12, 2.6, 42, lift=0.06)
        scene.draw(screen, world, camera, cars, QUALITIES[quality], seconds, calm=True)

    def show(
        self, screen: Surface, turned: float, arrival: float, quality: int, seconds: float
    ) -> None:
        """The camera has `turned` so far round a car that is `arrival` metres from its spot."""
        world, road, car = self._world, oval().road, self._world.player
        (car.x, car.z), car.heading = road.point(SHOW_AT - arrival), road.heading(SHOW_AT)
        car.along, car.speed, car.wheel = SHOW_AT, 8 * arrival, 0.5 * math.exp(-arrival)
        x, z = road.point(SHOW_AT)
        cars = self._scene.fleet.instances([car], [car.pose(0)], seconds, on_show=True)
        camera = orbit((x, 0.8, z), car.heading + turned, 8.6, 1.9, 35, lift=0.1)
        finer = QUALITIES[min(quality + 1, BEST)]  # nothing here needs quick reflexes
        self._scene.draw(screen, world, camera, cars, finer, seconds, calm=True)
