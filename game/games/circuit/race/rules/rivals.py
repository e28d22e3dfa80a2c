"""How a rival drives. It has a steering wheel and two pedals, like the player, and nothing more."""

import math

from game.engine.clock import DT
from game.engine.geometry import Point, approach, lerp
from game.games.circuit.race.rules.state import Race, Racer
from game.games.circuit.rules.helm import head_for
from game.world3d.rules.road import Road

THINK_EVERY = 12  # ticks
LANES = (-4.0, 0.0, 4.0)
LANE_WIDTH = 2.6  # two cars nearer than this, sideways, are in each other's way
LANE_CHANGE = 3.5  # m/s sideways
BLOCKED_WITHIN, TAILGATE, ALONGSIDE = 22.0, 8.0, 6.0  # metres
TOW_LENGTH = 32.0  # metres: the slipstream of a car reaches this far behind it
READS_BENDS = 45.0  # metres ahead
BEND_SPEED = 5.2  # times the square root of the radius

type Neighbours = list[tuple[float, Racer]]  # the cars that matter, with how far ahead each is


def think(world: Race, car: Racer, road: Road, around: Neighbours) -> None:
    settings = world.settings
    share = lerp(settings.slowest_rival, settings.fastest_rival, car.talent) / 100
    pace = world.vehicle.top * settings.top_speed * share
    pace = min(pace, BEND_SPEED * math.sqrt(road.radius(car.along + READS_BENDS)))

    # The middle is for overtaking: a rival goes back to its own side as soon as it can.
    clear = speed_in(car.home, car, around, pace) == pace
    car.lane = car.home if clear else overtake(car, around, car.lane, pace)
    pace = keep_distance(car, around, pace * car.boost)
    car.line = approach(car.line, car.lane, LANE_CHANGE * THINK_EVERY * DT)
    car.steer, car.pedal = head_for(world, car, aim(world, car, road), pace)


def neighbours(world: Race, car: Racer, road: Road) -> Neighbours:
    """A rival's `along` is where its stride will end: here, all are taken at the same tick."""
    behind, tick, found = car.along - ALONGSIDE, car.since + car.stride, []
    for other in world.cars:
        ahead = (other.along - behind) % road.length
        if ahead < ALONGSIDE + TOW_LENGTH and other is not car:
            early = (other.since + other.stride - tick) * DT
            found.append((ahead - ALONGSIDE - other.speed * early, other))
    return found


def speed_in(lane: float, car: Racer, around: Neighbours, pace: float) -> float:
    """How fast one could go in a lane: not at all, if a car alongside bars the way to it."""
    low, high = sorted((car.aside, lane))
    for gap, other in around:
        in_lane = abs(other.aside - lane) < LANE_WIDTH
        if abs(gap) < ALONGSIDE and (in_lane or low < other.aside < high):
            return 0.0
        if 0 < gap < BLOCKED_WITHIN and in_lane and other.speed < pace - 0.3:
            pace = other.speed
    return pace


def overtake(car: Racer, around: Neighbours, lane: float, pace: float) -> float:
    """The lane to take, for a driver who would like this lane and this pace."""
    if speed_in(lane, car, around, pace) == pace:
        return lane
    return max(LANES, key=lambda x: speed_in(x, car, around, pace) - 0.08 * abs(x - car.aside))


def keep_distance(car: Racer, around: Neighbours, pace: float) -> float:
    """The pace, lowered so as not to run into the car in front."""
    for gap, other in around:
        if 0 < gap < BLOCKED_WITHIN and abs(other.aside - car.aside) < LANE_WIDTH:
            pace = min(pace, max(2, other.speed + 1.2 * (gap - TAILGATE)))
    return pace


def aim(world: Race, car: Racer, road: Road) -> Point:
    return road.point(car.along + world.settings.look_ahead * max(1, car.speed / 42), car.line)
