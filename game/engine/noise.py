"""Whole arrays of seeded chance, for textures, scenery and sound.

The page does not carry `numpy.random`, which alone would be a tenth of the download.
"""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Floats = NDArray[np.float32]


def hashed(seed: int, *coordinates: ArrayLike) -> Floats:
    """A number from 0 to 1 for each point of a whole-number grid: always the same one."""
    bits = np.array([(seed * 0x9E3779B1 + 1) % 2**32], np.uint32)
    for coordinate in coordinates:
        bits = (bits + np.asarray(coordinate).astype(np.uint32)) * np.uint32(0x85EBCA6B)
        bits = (bits ^ bits >> 15) * np.uint32(0xC2B2AE35)
        bits ^= bits >> 13
    return (bits >> 8).astype(np.float32) * np.float32(2**-24)


def white(seed: int, *shape: int) -> Floats:
    """Unrelated numbers from 0 to 1."""
    return hashed(seed, np.arange(math.prod(shape))).reshape(shape)


def smooth(seed: int, x: ArrayLike, y: ArrayLike, period: int = 2**20) -> Floats:
    """Value noise from 0 to 1, with one hill or hollow per unit. It repeats after `period`."""
    (column, across), (row, down) = np.divmod(x, 1), np.divmod(y, 1)
    across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
    a, b, c, d = (
        hashed(seed, (column + i) % period, (row + j) % period) for j in (0, 1) for i in (0, 1)
    )
    top, bottom = a + (b - a) * across, c + (d - c) * across
    return np.asarray(top + (bottom - top) * down, np.float32)


def clouds(seed: int, size: int, cells: int, octaves: int = 3) -> Floats:
    """A square of smooth noise that tiles: `cells` blobs across, with finer ones on top."""
    steps = np.arange(size, dtype=np.float32) / size
    total = np.zeros((size, size), np.float32)
    for octave in range(octaves):
        count = cells << octave
        total += smooth(seed + octave, steps * count, steps[:, None] * count, count) / 2**octave
    return total / np.float32(2 - 2.0 ** (1 - octaves))
