"""One picture of a battle, from any camera."""

from dataclasses import replace
from functools import cache

from pygame import Surface

from game.engine.events import Event
from game.games.tanks.rules.events import PieceFell, RoofFell
from game.games.tanks.rules.infantry import Soldier
from game.games.tanks.rules.state import Battle
from game.games.tanks.view.crowd import Crowd, SoldierModels
from game.games.tanks.view.effects import EffectModels, Effects
from game.games.tanks.view.houses import HouseModels, Houses
from game.games.tanks.view.landscape import Landscape, Surroundings
from game.games.tanks.view.machines import MachineModels, Machines
from game.games.tanks.view.portals import Portals
from game.render.three.camera import Camera
from game.render.three.quality import Quality
from game.render.three.renderer import Renderer
from game.render.three.stage import Stage
from game.world3d.view.atmosphere import look
from game.world3d.view.rigs import Rigs

SIGHT = 1700.0  # metres of haze


class Studio:
    """Every model, on one stage that all battles share."""

    def __init__(self) -> None:
        stage = Stage()
        self.renderer = Renderer(stage)
        self.landscape, self.portals = Landscape(stage), Portals(stage)
        self.houses, self.soldiers = HouseModels(stage), SoldierModels(stage)
        self.machines, self.effects = MachineModels(stage), EffectModels(stage)
        light, self.sky = look("sun", "sun", 1)
        self.light = replace(light, sight=SIGHT)


studio = cache(Studio)


class Scene:
    def __init__(self, world: Battle) -> None:
        self.studio = models = studio()
        self._crowd, self._effects = Crowd(models.soldiers), Effects(models.effects)
        self._surroundings = Surroundings(models.landscape)
        self._houses = Houses(models.houses, world)
        self._machines = Machines(models.machines, models.soldiers.rifleman)
        self.now = 0.0  # seconds, which go on after the battle has ended

    def react(self, event: Event, world: Battle) -> None:
        self._effects.react(event, world)
        if isinstance(event, PieceFell | RoofFell):
            self._houses.changed.add(event.building)
        if isinstance(event, RoofFell):
            self._houses.caving[event.building] = 0.0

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
        self._machines.show(rigs, world, camera, tick)
        self._effects.show(rigs, world, camera, quality, tick)
        for row in self._crowd.hanging:
            self._effects.show_hanging(rigs, Soldier(world.infantry, row), tick)
        if world.player is world.hero:
            self._crowd.show_hero(rigs, world.hero, tick)
            if world.hero.sink:
                self._effects.show_hanging(rigs, world.hero, tick)
        models.portals.show(rigs, camera, self.now)
        batches = [
            *self._surroundings.instances(world, camera, quality, tick, self.now),
            *self._houses.instances(world, camera, quality, seconds),
            soldiers,
            *rigs.instances(),
            *self._effects.instances(world, camera, quality, seconds),
        ]
        models.renderer.draw(
            screen, camera, batches, quality, models.light, models.sky, self.now / 400
        )
