"""Moments that a link can start from, with `start=`."""

from game.games.circuit.race.rules.oval import RADIUS, START, STRAIGHT, oval
from game.games.circuit.race.rules.state import GATES, Race

FIRST_BEND = STRAIGHT - START


def rolling_start(world: Race, along: float) -> None:
    """The whole grid moves on until the player is so far from the start, at full speed."""
    road, shift = oval().road, along - world.player.progress
    world.green = 0
    for car in world.cars:
        car.progress += shift
        car.along = car.progress % road.length
        car.gates = int(car.progress / road.length * GATES)
        (car.x, car.z), car.heading = road.point(car.along, car.aside), road.heading(car.along)
        car.speed = 0.9 * world.vehicle.top * world.settings.top_speed


def drift(world: Race) -> None:
    """The player goes through the first bend sideways."""
    rolling_start(world, FIRST_BEND + RADIUS / 3)
    car = world.player
    car.drift, car.slip, car.wheel = -1, -0.5, -0.4
    car.heading += car.slip


def bridge(world: Race) -> None:
    rolling_start(world, oval().bridges[1] - 130)
