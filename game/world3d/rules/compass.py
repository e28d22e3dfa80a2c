"""Between headings and steps on the ground."""

import math

from game.engine.geometry import Point

type Place = tuple[float, float, float]  # x, y, z


def bearing(east: float, south: float) -> float:
    """The heading that goes that way."""
    return math.atan2(east, -south)


def offset(x: float, z: float, heading: float, ahead: float, right: float = 0.0) -> Point:
    """The point so far ahead and so far to the right of someone facing a heading."""
    sine, cosine = math.sin(heading), math.cos(heading)
    return x + ahead * sine + right * cosine, z - ahead * cosine + right * sine


def relative(x: float, z: float, heading: float, to_x: float, to_z: float) -> Point:
    """The reverse of `offset`: how far ahead and to the right another point is."""
    sine, cosine = math.sin(heading), math.cos(heading)
    return (to_x - x) * sine - (to_z - z) * cosine, (to_x - x) * cosine + (to_z - z) * sine
