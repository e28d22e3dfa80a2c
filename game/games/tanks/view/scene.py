"""One picture of a battle, from any camera."""

from dataclasses import replace
from functools import cache

from pygame import Surface

from game.engine.events import Event
from game.games.tanks.rules.events import PieceFell, RoofFell
from game.games.tanks.rules.infantry import Soldier
from game.games.tanks.rules.state import Battle
from game.games.tanks.view.crowd import Crowd, SoldierModels
from game.games.tanks.view.effects import Effects
from game.games.tanks.view.flying import Flying, FlyingModels
from game.games.tanks.view.houses import Houses
from game.games.tanks.view.landscape import Landscape, Surroundings
from game.games.tanks.view.machines import MachineModels, Machines
from game.games.tanks.view.models.houses import HouseModels
from game.games.tanks.view.portals import Portals
from game.games.tanks.view.scars import ScarModels, Scars
from game.render.three.camera import Camera
from game.render.three.quality import Quality
from game.render.three.renderer import Renderer
from game.render.three.stage import Stage
from game.world3d.view.atmosphere import look
from game.world3d.view.particles import ParticleModels
from game.world3d.view.rigs import Rigs

SIGHT = 1700.0  # metres of haze


class Studio:
    """Every model, on one stage that all battles share."""

    def __init__(self) -> None:
        stage = Stage()
        self.renderer = Renderer(stage)
        self.landscape, self.portals = Landscape(stage), Portals(stage)
        self.houses, self.soldiers = HouseModels(stage), SoldierModels(stage)
        self.machines, self.flying = MachineModels(stage), FlyingModels(stage)
        self.scars, self.particles = ScarModels(stage), ParticleModels(stage, reach=600)
        light, self.sky = look("sun", "sun", 1)
        self.light = replace(light, sight=SIGHT)


studio = cache(Studio)


class Scene:
    def __init__(self, world: Battle) -> None:
        self.studio = models = studio()
        self._crowd, self._effects = Crowd(models.soldiers), Effects(models.particles)
        self._flying, self._scars = Flying(models.flying), Scars(models.scars, models.particles)
        self._surroundings = Surroundings(models.landscape)
        self._houses = Houses(models.houses, world)
        self._machines = Machines(models.machines, models.soldiers.rifleman)
        self.now = 0.0  # seconds, which go on after the battle has ended

    def react(self, event: Event, world: Battle) -> None:
        self._effects.react(event, world)
        self._flying.react(event, world)
        self._scars.react(event)
        if isinstance(event, PieceFell):
            self._houses.changed.add(event.building)
        elif isinstance(event, RoofFell):
            self._houses.cave_in(world, event.building)

    def draw(
        self,
        screen: Surface,
        world: Battle,
        camera: Camera,
        quality: Quality,
        tick: float,
        seconds: float,
    ) -> None:
        self.now += seconds
        models, rigs = self.studio, Rigs()
        soldiers = self._crowd.instances(world, camera, quality, tick)
        self._machines.show(rigs, world, camera, quality, tick)
        self._flying.show(rigs, world, camera, tick)
        for row in self._crowd.hanging:
            self._flying.show_hanging(rigs, Soldier(world.infantry, row), tick)
        if world.player is world.hero:
            self._crowd.show_hero(rigs, world.hero, tick)
            if world.hero.sink:
                self._flying.show_hanging(rigs, world.hero, tick)
        models.portals.show(rigs, camera, self.now)
        batches = [
            *self._surroundings.instances(world, camera, quality, tick, self.now),
            *self._houses.instances(world, camera, quality, seconds),
            soldiers,
            *rigs.instances(),
            *self._scars.instances(world.tank, camera, quality),
            *self._effects.instances(world, self._machines.seen, camera, quality, seconds),
        ]
        models.renderer.draw(
            screen, camera, batches, quality, models.light, models.sky, self.now / 400
        )
