"""Textures, all in one array.

A pixel is its run's colour plus a texel's difference from the texture's average. Light, fog and
shadow act on the run's colour, and only weaken the differences. So each texture is stored as
differences, at several blurs (for distance) and several strengths, and a pixel costs one look-up.
"""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from game.render.three.arrays import F32, I32, Array

SIDE = 64
PAGE = SIDE * SIDE
STRENGTHS = 8
# For each blur, which averages twice as many texels across as the one before: how many of the
# strengths are stored. Little contrast is left in the last ones, so coarser steps do.
STORED = (8, 8, 8, 4, 4, 2)
BLURS = len(STORED)
CHOICES = (BLURS + 1) * (STRENGTHS + 1)
# Textures are made room for in one go: a page's memory never shrinks, so each move would stay.
ROOM = 88 * sum(STORED) * PAGE
LANES = np.array([1, 1 << 8, 1 << 16], I32)  # where red, green and blue lie in a pixel


class Atlas:
    def __init__(self) -> None:
        self.texels = np.zeros(PAGE, I32)  # page 0 adds nothing
        self._used = PAGE
        self.averages = np.full((1, 3), 255, F32)  # [texture, channel]. Texture 0 is none.
        # For each: 1 / its largest differences below and above the average, and 1 / its brightness.
        self.limits = np.zeros((1, 7), F32)
        # [texture, blur, strength], in one row: where that page begins.
        self.pages = np.zeros(CHOICES, I32)

    def add(self, image: Array) -> int:
        average = image.mean((0, 1))
        differences = image - average
        below, above = 1 - differences.min((0, 1)), 1 + differences.max((0, 1))
        self.averages = np.vstack([self.averages, average])
        self.limits = np.vstack(
            [self.limits, 1 / np.r_[below, above, average.sum() + 1]], dtype=F32
        )
        pages = np.zeros((BLURS + 1, STRENGTHS + 1), I32)  # the most blurred and weakest are blank
        planes = differences.transpose(2, 0, 1).copy()
        for blur, stored in enumerate(STORED):
            step = STRENGTHS // stored
            pages[blur, step:] = self._used + PAGE * (np.arange(STRENGTHS + 1 - step) // step)
            strengths = np.arange(1, stored + 1, dtype=F32)[:, None] / stored
            lanes = (planes.reshape(3, 1, PAGE) * strengths).astype(I32) * LANES[:, None, None]
            self._append((lanes[0] + lanes[1] + lanes[2]).ravel())
            for axis in (1, 2):
                planes = planes + np.roll(planes, 2**blur * (-1) ** blur, axis)
            planes /= 4
        self.pages = np.append(self.pages, pages)
        return len(self.averages) - 1

    def _append(self, texels: Array) -> None:
        if self._used == len(self.texels):
            full, self.texels = self.texels, np.empty(self._used + ROOM, I32)
            self.texels[: self._used] = full
        self.texels[self._used : self._used + len(texels)] = texels
        self._used += len(texels)


ATLAS = Atlas()


class Texture:
    """A picture of 64 by 64 texels that repeats. It is kept for good."""

    def __init__(self, image: ArrayLike) -> None:
        """`image` is [v, u, red green blue], from 0 to 255."""
        texels = np.clip(np.broadcast_to(image, (SIDE, SIDE, 3)), 0, 255).astype(F32)
        self.number = _number(texels.tobytes())


@cache
def _number(texels: bytes) -> int:
    """The workshop runs a game's modules again and again: one picture must be added only once."""
    return ATLAS.add(np.frombuffer(texels, F32).reshape(SIDE, SIDE, 3))
