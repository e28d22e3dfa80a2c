"""Colours as single numbers.

A packed colour is a pixel: a byte each for red, green and blue, and DRAWN. A wide one has two bytes
for each, so that one multiplication weighs them all by a share of 256, and one addition mixes two.
"""

from functools import lru_cache

import numpy as np
from pygame import Color

from game.render.surfaces import Colour
from game.render.three.arrays import I32, I64, Array, fixed

DRAWN = 1  # the fourth byte of every colour but the sky's, so that none of them is 0
ROUNDING = fixed(0x80_0080_0080, I64)

_LANES = np.array([1, 1 << 16, 1 << 32], I64)


def packed(colour: Colour) -> int:
    red, green, blue, _alpha = Color(colour)
    return red | green << 8 | blue << 16 | DRAWN << 24


def wide(rgb: Array) -> Array:
    """From [channel, ...], rounded down."""
    colours: Array = _LANES @ rgb.astype(I64)
    return colours


@lru_cache(16)
def one_wide(colour: Colour) -> int:
    red, green, blue, _alpha = Color(colour)
    return red | green << 16 | blue << 32


def widen(colours: Array) -> Array:
    return colours.view(np.uint8).astype(np.uint16).view(I64)


def narrow(weighed: Array) -> Array:
    """Packs wide colours whose weights add up to 256."""
    return weighed.view(np.uint8)[1::2].copy().view(I32)
