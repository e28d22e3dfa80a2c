"""The arithmetic of things in flight."""

import math

from game.world3d.rules.compass import Place


def fall(at: Place, velocity: Place, gravity: float, seconds: float) -> tuple[Place, Place]:
    """Where a shell is a moment later, and how fast: gravity only changes its upward speed."""
    (x, y, z), (east, up, south) = at, velocity
    y += up * seconds - gravity * seconds**2 / 2
    return (x + east * seconds, y, z + south * seconds), (east, up - gravity * seconds, south)


def elevation_for(gun: Place, target: Place, speed: float, gravity: float) -> float:
    """Point at the target, then raise the barrel to make up for the fall on the way."""
    distance = math.hypot(target[0] - gun[0], target[2] - gun[2])
    slope = math.atan2(target[1] - gun[1], distance)
    return slope + math.asin(min(1, gravity * distance / speed**2)) / 2


def lead(gun: Place, target: Place, velocity: Place, speed: float) -> Place:
    """Where a moving target will be when the shot gets there.

    That changes the distance, and so the time of flight: the second guess is close enough.
    """
    (x, y, z), (east, up, south), guess = target, velocity, target
    for _guess in range(2):
        seconds = math.dist(gun, guess) / speed
        guess = x + east * seconds, y + up * seconds, z + south * seconds
    return guess


def along(heading: float, elevation: float, length: float) -> Place:
    level = length * math.cos(elevation)
    return level * math.sin(heading), length * math.sin(elevation), -level * math.cos(heading)


def time_to_fall(height: float, up: float, gravity: float) -> float:
    return (up + math.sqrt(up * up + 2 * gravity * max(height, 0))) / gravity
