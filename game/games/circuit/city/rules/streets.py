"""The grid of streets, their names and their lights. The middle of town is (0, 0)."""

import math
from enum import IntEnum

from game.engine.geometry import Point, clamp

BLOCK, STREET, PAVEMENT = 72, 16, 3  # metres; the pavement is part of the block
PITCH = BLOCK + STREET
LINES = tuple(PITCH * number + PITCH // 2 for number in range(-4, 4))  # the middle of each street
EDGE = LINES[-1] + STREET / 2
LANE = 2.8  # metres from the middle of a street to the middle of a lane
KERB = 0.15

# A way is one of four: 0 north, 1 east, 2 south and 3 west.
QUARTER = math.pi / 2
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
JUNCTIONS: list[Point] = [(x, z) for x in LINES for z in LINES]

# A sign only has room for the last word.
AVENUES = tuple(
    f"Avenue {name}"
    for name in ("Pascal", "Hopper", "Ampère", "Curie", "Turing", "Lovelace", "Fermat", "Verne")
)
ROADS = (
    "Rue du Port", "Rue des Forges", "Rue du Moulin", "Rue du Marché",
    "Rue des Lilas", "Rue des Écoles", "Rue de la Gare", "Rue des Tilleuls",
)  # fmt: skip

AMBER_TIME, SHIFT = 2.0, 3.0  # seconds; each junction runs so much ahead of the one before


class Light(IntEnum):
    GREEN = 0
    AMBER = 1
    RED = 2


def light(junction: Point, way: int, seconds: float, green_time: float) -> Light:
    """One street has its green and its amber while the other waits, and then they swap."""
    turn = green_time + AMBER_TIME
    moment = (seconds + SHIFT * sum(junction) / PITCH + turn * (way % 2)) % (2 * turn)
    return Light.GREEN if moment < green_time else Light.AMBER if moment < turn else Light.RED


def in_town(x: float, z: float) -> bool:
    return abs(x) <= EDGE and abs(z) <= EDGE


def next_junction(junction: Point, way: int) -> Point:
    return junction[0] + PITCH * STEPS[way][0], junction[1] + PITCH * STEPS[way][1]


def nearest_line(value: float) -> float:
    """The middle of the street that is nearest to an x, or to a z."""
    return clamp(value // PITCH * PITCH + PITCH // 2, LINES[0], LINES[-1])


def on_street(x: float, z: float, margin: float = 0.0) -> bool:
    half = STREET / 2 - margin
    return abs(x % PITCH - PITCH / 2) <= half or abs(z % PITCH - PITCH / 2) <= half


def street_name(x: float, z: float, heading: float) -> str:
    """At a junction, it is the street that one is facing along."""
    avenue, road = nearest_line(x), nearest_line(z)
    lean = STREET / 2 * math.cos(2 * heading)
    if abs(x - avenue) - lean < abs(z - road):
        return AVENUES[LINES.index(int(avenue))]
    return ROADS[LINES.index(int(road))]
