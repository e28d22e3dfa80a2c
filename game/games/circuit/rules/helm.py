"""What computer drivers share: getting a car to a point, with a steering wheel and two pedals."""

import math

from game.engine.geometry import Point, clamp, wrap_angle
from game.engine.intents import Wishes
from game.games.circuit.rules.course import Ride
from game.games.circuit.rules.outing import Outing
from game.world3d.rules.car import Car
from game.world3d.rules.compass import bearing
from game.world3d.rules.driver import BRAKE, GAS, STEER, steer_toward


def head_for(world: Outing, car: Car, point: Point, pace: float) -> tuple[float, float]:
    """The steering and the pedal that take a car to a point at a speed."""
    steer = steer_toward(car, world.vehicle, world.settings, point)
    error = wrap_angle(bearing(point[0] - car.x, point[1] - car.z) - car.heading)
    wanted = pace if abs(error) < 0.8 else min(pace, 10)
    if car.speed > wanted + 1:
        return steer, clamp((wanted - car.speed) / 6, -1, 0)
    return steer, clamp((wanted - car.speed) / 2, 0.001, 1)  # a foot off the pedal would slow it


def keys_for(world: Outing, point: Point, pace: float) -> Wishes:
    """The same, with the player's controls."""
    steer, pedal = head_for(world, world.player, point, pace)
    return {STEER: round(steer, 2), GAS: float(pedal > 0.1), BRAKE: float(pedal < -0.5)}


class Helm[W: Outing]:
    """The base of a pilot: it makes up its mind a few times a second."""

    THINK_EVERY = 8  # ticks

    def __init__(self) -> None:
        self._wishes: Wishes = {}
        self._stopped = 0

    def __call__(self, world: W) -> Wishes:
        if world.tick % self.THINK_EVERY == 0:
            self._wishes = self.think(world)
        return self._wishes

    def think(self, world: W) -> Wishes:
        raise NotImplementedError

    def stuck(self, world: W) -> bool:
        """Whether the car has got nowhere for three seconds. Ask once in each thought."""
        self._stopped = self._stopped + 1 if world.player.speed < 4 else 0
        return self._stopped % 45 == 44


def along_course(world: Ride) -> tuple[Point, float]:
    """The point to aim at on the trail of coins, and the fastest that the bends ahead allow."""
    car, course, route = world.player, world.course, world.course.route
    along = world.along + max(12, 0.42 * car.speed)
    ahead = (world.along + car.speed * seconds for seconds in (0.2, 0.7, 1.2, 1.7))
    radius = min((route.radius(there) for there in ahead if route.built(there + 10)), default=1e9)
    # A car turns at handling × steady_from / speed: so this is its tightest bend at each speed.
    turning = (
        world.vehicle.handling * world.settings.steady_from * math.sqrt(world.sky.weather.grip)
    )
    return route.point(along, course.line(along)), math.sqrt(0.75 * turning * radius)
