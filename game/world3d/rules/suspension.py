"""Up and down: how a car follows the ground, leaves it, lands, and tilts."""

import math

from game.engine.clock import DT
from game.engine.geometry import clamp, ease
from game.world3d.rules.car import Car, Flight, Floor, Landing
from game.world3d.rules.vehicles import HARD_FALL, Feel, Vehicle

STEP = 0.7  # metres: a lower rise is climbed, a taller one is a wall
TRAVEL = 0.2  # metres that the ground may drop before the wheels leave it
TAKE_OFF_SPEED = 6.0
SPRINGING, TILTING, NOSING = 0.06, 0.05, 0.3  # seconds to follow a rise, a slope, and a flight
WHEELBASE, TRACK = 1.4, 1.0  # metres from its middle to where a car feels the ground
FEEL_EVERY = 4  # ticks: it takes longer than that to tilt


def follow_ground(
    car: Car, vehicle: Vehicle, floor: float, gravity: float, feel: Feel, tick: int
) -> Landing | None:
    """A car is always falling, and the ground stops it. It flies when the ground drops faster."""
    seconds = car.stride * DT
    # However sudden a step, it lifts a car no faster than a slope of one in two would.
    rise = clamp((floor - car.ground) / seconds, -abs(car.speed), abs(car.speed) / 2)
    falling = car.climb - gravity * seconds
    gap = car.y + falling * seconds - floor
    car.y, car.ground = floor + max(gap, 0), floor
    if gap <= 0:
        car.climb = rise if rise <= 0 else ease(max(car.climb, 0), rise, seconds, SPRINGING)
        return land(car, car.flight, -falling, feel, tick) if car.flight else None

    car.climb = falling
    if car.flight:
        car.flight.peak = max(car.flight.peak, gap)
    elif gap > (TRAVEL if abs(car.speed) > TAKE_OFF_SPEED else STEP):
        car.flying, car.flight = True, Flight(car.x, car.y, car.z, tick, gap)
        car.climb *= vehicle.jump if falling > 0 else 1
    return None


def land(car: Car, flight: Flight, fall: float, feel: Feel, tick: int) -> Landing:
    car.flying, car.flight = False, None
    car.speed *= feel.hard_landing if fall > HARD_FALL else feel.soft_landing
    metres, seconds = math.hypot(car.x - flight.x, car.z - flight.z), (tick - flight.tick) * DT
    return Landing(metres, seconds, flight.peak, flight.y - car.y, max(fall, 0))


def tilt(car: Car, floor: Floor, seconds: float, afresh: bool) -> None:
    """On the ground, a car lies as the ground does. In the air, its nose follows its path."""
    if car.flying:
        pitch, roll, time = 0.7 * math.atan(car.climb / max(abs(car.speed), 20)), 0.0, NOSING
        pitch *= math.copysign(1, car.speed)
    else:
        if afresh:
            sine, cosine = math.sin(car.heading), math.cos(car.heading)
            ahead = slope(car, floor, WHEELBASE * sine, -WHEELBASE * cosine)
            car.lie = ahead, slope(car, floor, -TRACK * cosine, -TRACK * sine)
        (pitch, roll), time = car.lie, TILTING
    car.pitch, car.roll = ease(car.pitch, pitch, seconds, time), ease(car.roll, roll, seconds, time)
    if abs(car.pitch) + abs(car.roll) < 1e-5:
        car.pitch = car.roll = 0.0


def slope(car: Car, floor: Floor, east: float, south: float) -> float:
    """The angle at which the ground rises that way. A wheel over an edge is left out."""
    reach = math.hypot(east, south)
    ahead = floor(car.x + east, car.z + south) - car.ground
    behind = car.ground - floor(car.x - east, car.z - south)
    ahead, behind = (
        ahead if abs(ahead) < reach else behind,
        behind if abs(behind) < reach else ahead,
    )
    return math.atan((ahead + behind) / 2 / reach) if abs(ahead) < reach else 0.0
