"""Computer drivers. Each follows the track at its own pace, with a player's wheel and pedals."""

import math

from game.engine.geometry import Point, clamp, lerp, wrap_angle
from game.games.rally.rules.state import Entrant, Rally
from game.world3d.rules.compass import bearing
from game.world3d.rules.driver import steer_toward

LANE = 2.0  # metres from the middle: two vehicles just fit side by side
OFF_AIM, CAUTION = math.radians(20), 0.6  # pointing this far wrong, it slows to this share
PATIENCE = 40  # thoughts: after that, a rival that is stuck goes back to the track, as a player can
PULL_OUT = 1.5  # seconds from hitting the one ahead


def think(world: Rally, car: Entrant) -> None:
    settings = world.settings
    share = lerp(settings.slowest_rival, settings.fastest_rival, car.talent) / 100
    car.stuck = car.stuck + 1 if abs(car.speed) < 2 and abs(car.aside) > 2 * LANE else 0
    car.lane = free_lane(world, car, car.lane)
    car.steer, car.pedal = head_for(world, car, aim(world, car), share)


def aim(world: Rally, car: Entrant) -> Point:
    return world.land.track.point(car.along + world.settings.look_ahead, car.lane)


def free_lane(world: Rally, car: Entrant, lane: float) -> float:
    """Its lane, or the other one if it is about to run into someone."""
    track = world.land.track
    for other in world.cars:
        reach = 4 + PULL_OUT * (car.speed - other.speed)
        if abs(other.aside - lane) < 3 and 0 < track.gap(car.along, other.along) < reach:
            return -LANE if other.aside > 0 else LANE
    return lane


def head_for(world: Rally, car: Entrant, target: Point, share: float) -> tuple[float, float]:
    """The steering and the pedal that take a car to a point, at a share of its top speed."""
    error = wrap_angle(bearing(target[0] - car.x, target[1] - car.z) - car.heading)
    speed = share * car.vehicle.top * world.settings.top_speed
    if abs(error) > OFF_AIM:
        speed *= CAUTION
    steer = steer_toward(car, car.vehicle, world.settings, target)
    return steer, clamp((speed - car.speed) / 2, -1, 1)
