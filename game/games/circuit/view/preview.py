"""The live pictures behind the menus: a map under its weather, and a car on show."""

import math

from pygame import Surface

from game.engine.governor import BEST
from game.games.circuit.rules.outing import Outing
from game.games.circuit.view.scene import Scene
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.quality import QUALITIES, Quality
from game.world3d.rules.car import Pose
from game.world3d.rules.compass import bearing
from game.world3d.rules.weather import Lightning, Sky
from game.world3d.view.cameras import orbit
from game.world3d.view.showroom import circle_round, park

BOLT_EVERY = 4.0  # seconds


class Preview[W: Outing]:
    """A world that is only for looking at: its cars are put in place, not driven."""

    def __init__(self, world: W, scene: Scene) -> None:
        self.world, self.scene = world, scene

    def parade(self, screen: Surface, weather: str, quality: int, seconds: float) -> None:
        world, scene = self.world, self.scene
        if world.sky.forecast != weather:
            world.sky = Sky.settled(weather)
        camera, things = self.pose(QUALITIES[quality], seconds)
        if world.sky.weather.lightning and scene.now % BOLT_EVERY < seconds:
            east, _up, south = camera.axes[2].tolist()
            scene.atmosphere.strike(Lightning(700, bearing(east, south) + math.sin(scene.now) / 2))
        scene.draw(screen, world, camera, things, QUALITIES[quality], seconds, calm=True)

    def pose(self, quality: Quality, seconds: float) -> tuple[Camera, list[Array]]:
        """The camera and the things of the parade: unless a map has better, its car and coins."""
        x, y, z, heading = self.scene.set.show
        swing = 0.25 * math.sin(0.25 * self.scene.now + 1)
        self._park(0, seconds)
        camera = orbit((x, y + 1.6, z), heading + swing, 15, y + 3.4, 52)
        return camera, [self.scene.coins(camera, quality)]

    def show(
        self, screen: Surface, turned: float, arrival: float, quality: int, seconds: float
    ) -> None:
        """The camera has `turned` so far round a car that is `arrival` metres from its spot."""
        self._park(arrival, seconds)
        camera = circle_round(Pose(*self.scene.set.show), self.scene.fleet.model, turned)
        finer = QUALITIES[min(quality + 1, BEST)]  # nothing here needs quick reflexes
        self.scene.draw(screen, self.world, camera, [], finer, seconds, calm=True)

    def _park(self, arrival: float, seconds: float) -> None:
        car = self.world.player
        park(car, Pose(*self.scene.set.show), arrival)
        self.scene.fleet.show(self.scene.rigs, [car], 0, seconds, on_show=True)
