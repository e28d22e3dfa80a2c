"""Small pieces of arithmetic that many games need."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.clock import DT

type Point = tuple[float, float]


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, fraction: float) -> float:
    """The value that lies a fraction of the way from start to end."""
    return start + (end - start) * fraction


def approach(value: float, goal: float, step: float) -> float:
    """Moves value toward goal by at most step."""
    gap = goal - value
    return value + (-step if gap < -step else step if gap > step else gap)


def ease(value: float, goal: float, seconds: float, time_constant: float) -> float:
    """Closes 63% of the gap in each time constant, whatever the frame rate."""
    return goal + (value - goal) * math.exp(-seconds / time_constant)


def wrap_angle(radians: float) -> float:
    """The same direction, between -π and π."""
    return (radians + math.pi) % math.tau - math.pi


def bounce(position: float, speed: float, low: float, high: float) -> tuple[float, float]:
    """Mirrors a position that went past a wall back inside, and points its speed inward."""
    if position < low:
        return min(2 * low - position, high), abs(speed)
    if position > high:
        return max(2 * high - position, low), -abs(speed)
    return position, speed


class Box(NamedTuple):
    """An upright rectangle; y grows downward."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, half_width: float, half_height: float) -> Box:
        return cls(x - half_width, y - half_height, x + half_width, y + half_height)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other: Box) -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def distance(self, x: float, y: float) -> float:
        """How far a point is from the box: 0 inside it."""
        return math.hypot(x - clamp(x, self.left, self.right), y - clamp(y, self.top, self.bottom))


@dataclass(slots=True)
class Body:
    """A moving point. It knows where it was one tick ago, so that views can draw in between."""

    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    was: Point | None = field(default=None, kw_only=True)

    def move(self) -> None:
        """Goes on for one tick."""
        self.was = (self.x, self.y)
        self.x += self.vx * DT
        self.y += self.vy * DT

    def place(self, x: float, y: float) -> None:
        """Appears somewhere else, without being drawn on the way."""
        self.x, self.y, self.was = x, y, None

    def at(self, blend: float) -> Point:
        """Where to draw it, `blend` of the way from the last tick to this one."""
        x, y = self.was or (self.x, self.y)
        return lerp(x, self.x, blend), lerp(y, self.y, blend)
