"""A car: where it is, how it moves, and what its driver asks of it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.geometry import Point, clamp

MOST_SLIP = math.radians(43)

type Floor = Callable[[float, float], float]  # the height of the ground at an x and a z


class Pose(NamedTuple):
    x: float
    y: float
    z: float
    heading: float


@dataclass(slots=True)
class Flight:
    """Where and when a car left the ground."""

    x: float
    y: float
    z: float
    tick: int
    peak: float = 0.0  # the most that it has been above the ground since


class Landing(NamedTuple):
    metres: float
    seconds: float
    height: float  # above the ground, at most
    drop: float  # how much lower it lands than it took off
    force: float  # m/s downward


@dataclass(slots=True, kw_only=True)
class Car:
    x: float
    z: float
    heading: float  # where its nose points
    y: float = 0.0
    speed: float = 0.0  # negative in reverse
    slip: float = 0.0  # how far the nose points to the right of where it really goes
    climb: float = 0.0  # m/s upward
    pitch: float = 0.0  # nose up
    roll: float = 0.0  # right side down
    lie: Point = (0.0, 0.0)  # the pitch and the roll of the ground, as last felt
    ground: float = 0.0  # the height of the floor under it
    flying: bool = False
    flight: Flight | None = None

    pedal: float = 0.0  # what the driver asks for: -1 brake, 1 accelerate
    steer: float = 0.0  # -1 left, 1 right
    wheel: float = 0.0  # where the steering wheel has got to
    boost: float = 1.0  # multiplies its top speed

    at_full_lock: int = 0  # ticks
    drift: int = 0  # -1 in a drift to the left, 1 to the right
    spinning: int = 0  # ticks of wheelspin left
    nitro: int = 0  # ticks left

    # A crowd is cheaper if each car moves several ticks at once. It then went from `was`, on tick
    # `since`, to where it is now, `stride` ticks later.
    was: Pose | None = None
    since: int = 0
    stride: int = 1

    def pose(self, tick: float) -> Pose:
        """Where it is at a moment, which may lie between two ticks."""
        x, y, z, heading = self.was or (self.x, self.y, self.z, self.heading)
        part = clamp((tick - self.since) / self.stride, 0, 1)
        return Pose(
            x + (self.x - x) * part,
            y + (self.y - y) * part,
            z + (self.z - z) * part,
            heading + (self.heading - heading) * part,
        )

    def due(self, tick: int) -> bool:
        """Whether its last stride is over."""
        return tick > self.since + self.stride

    def velocity(self) -> Point:
        course = self.heading - self.slip
        return self.speed * math.sin(course), -self.speed * math.cos(course)

    def put(self, x: float, y: float, z: float, heading: float) -> None:
        """Sets it down somewhere, stopped."""
        self.x, self.y, self.z, self.heading, self.ground = x, y, z, heading, y
        self.speed = self.slip = self.climb = self.pitch = self.roll = self.wheel = 0.0
        self.drift, self.nitro, self.lie = 0, 0, (0.0, 0.0)
        self.flying, self.flight, self.was = False, None, None

    def push(self, east: float, south: float) -> None:
        """Adds to its velocity. The tyres soak up whatever would send it too far sideways."""
        vx, vz = self.velocity()
        sine, cosine = math.sin(self.heading), math.cos(self.heading)
        ahead = (vx + east) * sine - (vz + south) * cosine
        right = (vx + east) * cosine + (vz + south) * sine
        self.slip = clamp(math.atan(-right / ahead), -MOST_SLIP, MOST_SLIP) if ahead else 0.0
        self.speed = ahead / math.cos(self.slip)
