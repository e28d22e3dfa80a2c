"""What games of bat and ball have in common."""

import math

from game.engine.clock import DT
from game.engine.geometry import Point, clamp


def rebound(offset: float, speed: float, widest: float) -> Point:
    """A ball's speed along the bat and away from it, after a hit.

    The offset goes from -1 at one end of the bat to 1 at the other. The middle sends the ball
    straight back, and the ends turn it by `widest` degrees: that is how a player aims.
    """
    angle = math.radians(widest) * clamp(offset, -1, 1)
    return speed * math.sin(angle), speed * math.cos(angle)


def hops(speed: float, longest: float) -> int:
    """How many hops to cut one tick's move into, so that it jumps over nothing."""
    return max(1, math.ceil(speed * DT / longest))


def fold(position: float, low: float, high: float) -> float:
    """Where a ball ends up between two walls, given where it would be without them."""
    span = high - low
    return high - abs((position - low) % (2 * span) - span)


def push_toward(position: float, goal: float, speed: float) -> float:
    """How far to push a stick, from -1 to 1, to reach a goal at once without overshooting."""
    return round(clamp((goal - position) / (speed * DT), -1, 1), 2)
