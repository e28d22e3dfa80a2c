"""The parade lap that goes on behind the menus."""

import math
from typing import override

from game.games.circuit.race.rules.oval import oval
from game.games.circuit.race.rules.state import Race
from game.games.circuit.race.view.landscape import landscape
from game.games.circuit.view.preview import Preview
from game.games.circuit.view.scene import Scene
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.quality import Quality
from game.world3d.view.cameras import orbit

START, SPEED, GAP = 1085.0, 22.0, 6.0  # on the way to the northern bridge


class Parade(Preview[Race]):
    def __init__(self, world: Race) -> None:
        super().__init__(world, Scene(world, landscape(), [car.colour for car in world.cars]))

    @override
    def pose(self, quality: Quality, seconds: float) -> tuple[Camera, list[Array]]:
        """The pack goes round, filmed from just ahead of it."""
        world, scene, road = self.world, self.scene, oval().road
        travelled = START + SPEED * scene.now
        for car in world.cars:
            car.along, car.speed = travelled - GAP * car.number, SPEED
            car.aside = (0, 4, -4)[car.number % 3]
            (car.x, car.z), car.heading = road.point(car.along, car.aside), road.heading(car.along)
        x, z = road.point(travelled - 2)
        heading = road.heading(travelled) + math.pi + 0.4 * math.cos(0.25 * scene.now)
        camera, wet = orbit((x, 1.2, z), heading, 12, 2.6, 42, lift=0.06), world.sky.wet
        scene.leave_wakes(world, 0, seconds, quality)
        scene.fleet.show(
            scene.rigs, world.cars, 0, seconds, camera=camera, detail=quality.detail, wet=wet
        )
        return camera, []
