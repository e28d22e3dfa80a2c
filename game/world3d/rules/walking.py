"""How people move. A walker is kept in a `Car`, so that the same cameras and walls serve both."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.clock import DT
from game.engine.geometry import approach, clamp, wrap_angle
from game.world3d.rules.car import Car, Pose
from game.world3d.rules.compass import bearing, offset

SPRINTING = 30.0  # m/s²: legs reach their speed in a step or two


class Gait(NamedTuple):
    forward: float  # m/s
    back: float
    turn: float  # rad/s


def set_off(mover: Car, tick: int) -> float:
    """Notes where a stride begins, for `pose`, and returns how many seconds it lasts."""
    mover.was, mover.since = Pose(mover.x, mover.y, mover.z, mover.heading), tick - 1
    return mover.stride * DT


def walk(walker: Car, gait: Gait, floor: Callable[[float, float], float], tick: int) -> None:
    """Moves someone on by their `stride` of ticks. Unlike wheels, legs turn on the spot."""
    seconds = set_off(walker, tick)
    wanted = walker.pedal * (gait.forward if walker.pedal > 0 else gait.back)
    walker.speed = approach(walker.speed, wanted, SPRINTING * seconds)
    walker.heading += walker.steer * gait.turn * seconds
    if walker.speed:
        walker.x, walker.z = offset(walker.x, walker.z, walker.heading, walker.speed * seconds)
    walker.y = floor(walker.x, walker.z)


def turn_toward(mover: Car, x: float, z: float, turn: float) -> float:
    """Steers whatever turns at `turn` rad/s to face a point. Returns the angle still to go."""
    error = wrap_angle(bearing(x - mover.x, z - mover.z) - mover.heading)
    mover.steer = clamp(error / (turn * mover.stride * DT), -1, 1)
    return error
