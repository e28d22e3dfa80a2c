"""What is in the streets besides the player: traffic, parked cars and passers-by."""

import math
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from game.games.circuit.city.rules import parking, traffic
from game.games.circuit.city.rules.state import City, Loose, Mode, Motor
from game.games.circuit.city.view import people
from game.games.circuit.city.view.townscape import townscape
from game.games.circuit.view.cars import CARS
from game.render.three.arrays import F32, Array, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import POSITION
from game.render.three.quality import Quality
from game.world3d.view.fleet import Puppet, show_crowd
from game.world3d.view.lookout import Lookout
from game.world3d.view.models import CarModel
from game.world3d.view.rigs import Rigs

CARS_WITHIN = 240.0  # metres, at quality 2
LOOK_EVERY, STRIDE = 0.3, 20.0  # seconds, even if the camera stands still; and metres
TALLEST, LEEWAY = 5.0, 7.0  # metres: a vehicle's height; its length and how far it goes meanwhile


class InSight(NamedTuple):
    vehicles: list[tuple[Puppet, Motor]]
    parked: Array
    strollers: list[people.Stroller]


class Passers:
    """Those in sight are found a few times a second. Only they are moved on every frame."""

    def __init__(self, world: City) -> None:
        self._world, self._now = world, 0.0
        self._lookout = Lookout(self._look, STRIDE)
        self._puppets: dict[int, Puppet] = {}  # by the `id` of their car
        for key in (*traffic.MODELS, "police"):  # now, rather than in the middle of play
            model(key)

    def show(
        self, rigs: Rigs, world: City, tick: float, camera: Camera, quality: Quality, now: float
    ) -> Array:
        """Gives `rigs` whatever moves, and returns the instances of the parked cars."""
        seconds, self._world, self._now = now - self._now, world, now
        counts = len(world.traffic), len(world.loose), len(world.runners), len(world.vacated)
        found = self._lookout(camera, quality, now // LOOK_EVERY, world.mode, counts)
        show_crowd(rigs, found.vehicles, tick, min(seconds, 0.1), camera, quality.detail)
        people.show_strollers(rigs, found.strollers, now, world.player)
        return found.parked

    def _look(self, camera: Camera, quality: Quality, *_changes: object) -> InSight:
        world, skyline = self._world, townscape().survey(camera, quality).skyline
        reach = CARS_WITHIN * max(quality.detail, 0.6) * (2 if world.mode is Mode.FLYING else 1)
        (x, y, z), (east, _up, south) = camera.eye.tolist(), camera.axes[2].tolist()
        cars: list[Motor] = [*world.traffic, *world.loose, *world.runners]
        cars = [
            car
            for car in cars
            if (distance := math.hypot(car.x - x, car.z - z)) < reach
            and (car.x - x) * east + (car.z - z) * south > distance / 2 - y - 2 * LEEWAY
        ]
        parked, spots = _parked()
        free = np.ones(len(parking.SPOTS), bool)
        free[list(world.vacated)] = False
        near = np.hypot(parked[:, POSITION.start] - x, parked[:, POSITION.stop - 1] - z) < reach
        parked = rows(parked, where(near & free[spots]))

        places = np.array([(car.x, car.y, car.z) for car in cars], F32).reshape(-1, 3)
        shown = skyline.showing(np.concatenate([places, parked[:, POSITION]]), TALLEST, LEEWAY)
        moving = shown.searchsorted(len(cars))
        vehicles = [(self._puppet(cars[n]), cars[n]) for n in shown[:moving].tolist()]
        self._puppets = {id(car): puppet for puppet, car in vehicles}
        strollers = crowd().choose(camera, quality.detail, self._now, skyline)
        return InSight(vehicles, rows(parked, shown[moving:] - len(cars)), strollers)

    def _puppet(self, car: Motor) -> Puppet:
        """For as long as a car stays in sight it keeps its stance, so that its wheels run on."""
        loose = isinstance(car, Loose)
        kept = isinstance(car, Loose) and car.kept
        colour = self._world.paint(car.model, car.colour) if kept else car.colour
        puppet = Puppet(model(car.model, ridden=not loose), colour)
        if known := self._puppets.get(id(car)):
            puppet.stance = known.stance
        return puppet


def model(key: str, ridden: bool = True) -> CarModel:
    """A bike that is not `ridden` has nobody on it."""
    return _model(key, ridden or CARS[key].rider is None)


@cache
def _model(key: str, whole: bool) -> CarModel:
    work = CARS[key] if whole else replace(CARS[key], rider=None)
    return CarModel(townscape().stage, work, driven=False)


@cache
def crowd() -> people.Crowd:
    return people.Crowd(townscape().stage)


@cache
def _parked() -> tuple[Array, Array]:
    """The parts of every parked car, and the number of the spot that each part is in."""
    rigs, spots = Rigs(), list[int]()
    for number in range(len(parking.SPOTS)):
        car = parking.parked(number)
        puppet = Puppet(model(car.model, ridden=False), car.colour)
        puppet.show_shadow(rigs, car, car.pose(0))
        puppet.show_near(rigs, car, car.pose(0), 0)
        spots += [number] * (len(rigs) - len(spots))
    return rigs.instances()[0], np.array(spots)
