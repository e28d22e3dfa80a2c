"""Vehicles that nobody drives. Until it is touched, a parked one is only a part of the map."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

from game.engine.clock import ticks
from game.engine.dice import Dice
from game.games.circuit.city.rules import land, town, traffic
from game.games.circuit.city.rules.islands import AIRPORTS
from game.games.circuit.city.rules.state import City, Commuter, Loose, Motor, near
from game.games.circuit.city.rules.streets import BLOCK, PAVEMENT, PITCH, QUARTER
from game.world3d.rules.car import Car
from game.world3d.rules.compass import offset
from game.world3d.rules.wheels import Conditions, drive

IN_TOWN, AT_AN_AIRPORT = 40, 12
MODELS = ("city_car", "family", "retro", "vintage", "van", "nineties", "sports_bike")
FROM_KERB = 1.3
SQUARE = 16.0  # spots are filed by square of the map
CLOSE = 7.0  # metres: no two vehicles can touch from farther apart
SHORE_BOUNCE = 0.2
TOWED_FROM, MOST_KEPT = 50.0, 12  # metres from the player; vehicles that the player has left


class Spot(NamedTuple):
    x: float
    z: float
    heading: float
    model: str
    colour: str = ""


def _at_work(job: str, model: str) -> Spot:
    door = town.WORKPLACES[job]
    return Spot(*door.out(PAVEMENT + FROM_KERB, -11), door.heading + QUARTER, model)


def _spots() -> list[Spot]:
    dice = Dice(town.SEED)
    spots = [_at_work("bins", "lorry"), _at_work("taxi", "taxi"), _at_work("officer", "police")]
    sides = list(product(town.BLOCKS, range(4)))
    while len(spots) < IN_TOWN:
        (column, row), way = sides.pop(dice.roll(0, len(sides) - 1))
        heading, side = way * QUARTER, dice.pick((-23, 23))
        x, z = offset(column * PITCH, row * PITCH, heading, BLOCK / 2 + FROM_KERB, side)
        if all(abs(x - other.x) + abs(z - other.z) > 30 for other in spots):
            model, colour = dice.pick(MODELS), dice.pick(traffic.COLOURS)
            spots.append(Spot(x, z, heading + QUARTER, model, colour))
    for airport, bay in product(AIRPORTS, range(AT_AN_AIRPORT)):
        model, colour = dice.pick(MODELS), dice.pick(traffic.COLOURS)
        spots.append(
            Spot(*airport.point(-270 + 8 * bay, 68), airport.heading + QUARTER, model, colour)
        )
    return spots


SPOTS = _spots()


@cache
def _around(column: float, row: float) -> list[int]:
    x, z = (column + 0.5) * SQUARE, (row + 0.5) * SQUARE
    return [n for n, spot in enumerate(SPOTS) if max(abs(spot.x - x), abs(spot.z - z)) < SQUARE]


def parked(number: int) -> Loose:
    x, z, heading, model, colour = SPOTS[number]
    return Loose(x=x, z=z, heading=heading, model=model, colour=colour)


def vehicles_near(world: City, x: float, z: float) -> list[Motor]:
    """All that are close, moving or not. Call `loosen` on any that must be moved."""
    found: list[Motor] = near([*world.traffic, *world.loose, *world.runners], x, z, CLOSE)
    for number in _around(x // SQUARE, z // SQUARE):
        close = math.dist(SPOTS[number][:2], (x, z)) < CLOSE
        found += [parked(number)] if close and number not in world.vacated else []
    return found


def withdraw(world: City, car: Motor) -> None:
    """Takes a vehicle out of the traffic, or from where it stands."""
    if isinstance(car, Commuter):
        traffic.remove(world, car)
    elif isinstance(car, Loose) and car in world.loose:
        world.loose.remove(car)
    else:
        numbers = _around(car.x // SQUARE, car.z // SQUARE)
        world.vacated.add(
            min(numbers, key=lambda n: abs(SPOTS[n].x - car.x) + abs(SPOTS[n].z - car.z))
        )


def loosen(world: City, car: Motor) -> Loose:
    """From now on it rolls wherever it is pushed."""
    if isinstance(car, Loose) and car in world.loose:
        return car
    withdraw(world, car)
    return set_down(world, car, car.model, car.colour, kept=False)


def set_down(world: City, where: Car, model: str, colour: str, kept: bool) -> Loose:
    car = Loose(x=where.x, z=where.z, heading=where.heading, model=model, colour=colour, kept=kept)
    car.y, car.ground, car.pitch, car.roll = where.y, where.ground, where.pitch, where.roll
    car.speed, car.slip = where.speed, where.slip
    world.loose.append(car)
    return car


def step(world: City, around: Conditions) -> None:
    for car in world.loose:
        if car.speed or car.flying:
            drive(car, car.vehicle, world.surface(car), around, world.tick)
            land.hit_town(car, car.vehicle)
            keep_ashore(car)
    if world.tick % ticks(1) == 0:
        tow_away(world)


def keep_ashore(car: Car) -> float:
    """Bounces whatever has reached the sea, and returns the force of the blow."""
    if land.drivable(car.x, car.z) or car.was is None:
        return 0.0
    force = abs(car.speed)
    car.x, car.z, car.speed = car.was.x, car.was.z, -SHORE_BOUNCE * car.speed
    return force


def tow_away(world: City) -> None:
    """Out of the player's sight the streets are cleared, but for the last vehicles they left."""
    kept = [car for car in world.loose if car.kept][-MOST_KEPT:]
    world.loose = [car for car in world.loose if car in kept or watched(world, car)]


def watched(world: City, car: Car) -> bool:
    distance = world.distance(car)
    return distance < TOWED_FROM or (
        distance < 4 * TOWED_FROM and land.in_view(world.here, (car.x, car.z))
    )
