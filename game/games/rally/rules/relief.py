"""The shape of the land, made from noise. Each function takes the x and z of many points at once.

`smooth(seed, x / 100, z / 100)` is noise between 0 and 1, with a hill or a hollow every 100 m.
The same seed always gives the same noise, so the desert is the same for everyone.
"""

import numpy as np

from game.engine.noise import smooth
from game.world3d.rules.terrain import Reals, ramp

PLAIN = 3.0  # metres above the river
DUNES, HILLS = 16.0, 22.0  # at their tallest
DUNE_LENGTH, SLIP_FACE = 100.0, 0.36  # from crest to crest, and the share that is the steep side
MUD_X, MUD_Z, MUD_RADIUS, MUD_DEPTH = -500.0, -110.0, 120.0, 2.2
RIVER_WIDTH, RIVER_DEPTH = 28.0, 1.8
FORD_WIDTH, FORD_DEPTH = 36.0, 0.35
OASIS_Z = -130.0  # where the river widens into a pool


def heights(x: Reals, z: Reals, relief: float = 1.0) -> Reals:
    """The plain, plus dunes in the north and hills in the east, with a valley for the river."""
    plain = PLAIN + 4 * smooth(1, x / 230, z / 230)
    sand, stones = ramp(sandiness(x, z), 0, 110), ramp(stoniness(x, z), 0, 110)
    land = plain + relief * (sand * dunes(x, z) + stones * hills(x, z))
    land -= MUD_DEPTH * ramp(muddiness(x, z), 0, 70)
    return 1 + (land - 1) * ramp(from_river(x, z), 0, 110)


def dunes(x: Reals, z: Reals) -> Reals:
    """Waves of sand, with a long slope up from the south-west, and a steep one down behind."""
    wave = (0.8 * z - 0.6 * x) / DUNE_LENGTH + 1.2 * smooth(2, x / 170, z / 260)
    part = wave % 1
    wedge = np.minimum(part / SLIP_FACE, (1 - part) / (1 - SLIP_FACE))
    size = 0.35 + 0.65 * ramp(smooth(3, x / 90, z / 90), 0.1, 0.7)
    return DUNES * size * ramp(wedge, -0.05, 1.05)


def hills(x: Reals, z: Reals) -> Reals:
    """Large bumps, with smaller ones on top."""
    large, small = smooth(4, x / 120, z / 120), smooth(5, x / 50, z / 50)
    return HILLS * (0.88 * ramp(large, 0.15, 0.95) + 0.12 * small)


# How far inside a zone a point is, in metres: below 0, it is outside.


def sandiness(x: Reals, z: Reals) -> Reals:
    return np.asarray(-z - 250 + 150 * smooth(6, x / 210, z / 210) - ramp(x, 330, 800) * 330)


def stoniness(x: Reals, z: Reals) -> Reals:
    east = x - 430 + 140 * smooth(7, x / 160, z / 160)
    return np.minimum(east, -sandiness(x, z) - 20)


def muddiness(x: Reals, z: Reals) -> Reals:
    shore = MUD_RADIUS - 12 + 24 * smooth(8, x / 45, z / 45)
    return np.asarray(shore - np.hypot(x - MUD_X, z - MUD_Z))


def grassiness(x: Reals, z: Reals) -> Reals:
    """Grass grows along the river, and in patches on the plain."""
    patches = 0.8 * smooth(9, x / 150, z / 150) + 0.2 * smooth(10, x / 45, z / 45)
    return np.maximum(150 * (patches - 0.6), 60 * patches - from_river(x, z))


def river(z: Reals) -> tuple[Reals, Reals]:
    """The x of its middle, and half its width."""
    middle = 95 + 60 * np.sin(z / 190 - 0.6) + 18 * np.sin(z / 70 + 3)
    return middle, RIVER_WIDTH / 2 + 30 * ramp(abs(z - OASIS_Z), 80, 0)


def from_river(x: Reals, z: Reals) -> Reals:
    """Metres from the water's edge: below 0 in the water."""
    middle, half_width = river(z)
    return abs(x - middle) - half_width


def river_bed(x: Reals, z: Reals, from_track: Reals) -> Reals:
    """The land is no higher than this. It is shallow where the track crosses."""
    shore, deep = from_river(x, z), ramp(from_track, FORD_WIDTH / 2, FORD_WIDTH / 2 + 14)
    bank = shore * (0.06 + 0.14 * deep) + 0.002 * np.maximum(shore - 15, 0) ** 2
    return np.maximum(bank, -FORD_DEPTH - (RIVER_DEPTH - FORD_DEPTH) * deep)
