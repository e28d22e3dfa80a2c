"""Veils: shadows and smoke, which let what is behind them show through.

All the veils over a run are summed up in one number, its cover: a byte for the shadow's opacity,
a byte for the haze's, and two for the veil that gives the haze its colour.
"""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import (
    F32,
    HALF,
    I32,
    I64,
    NIL,
    ONE,
    ZERO,
    Array,
    between,
    count_to,
    expand,
    fixed,
    table,
    where,
)
from game.render.three.claims import Cuts, nearness
from game.render.three.colours import ROUNDING, narrow, widen
from game.render.three.spans import KEY, OUTLINE, RUN

STEPS = 64  # of opacity
SHADOW_TAKES = (1, 0.96, 0.84, 0)  # of each byte of a pixel: shade is a little blue

# Thin hazes add up, and thick ones only ever approach being opaque.
_THICKNESS = np.arange(8 * STEPS)
_OPACITY = (STEPS * _THICKNESS / np.hypot(_THICKNESS, 0.59 * STEPS)).astype(np.uint8)

# By the first two bytes of a cover: the weights of what is behind and of the haze, out of 256.
_HAZE, _SHADOW = np.indices((STEPS, 256)).reshape(2, -1, 1) / STEPS
_THROUGH = (1 - _HAZE * (1, 1, 1, 0)) * (1 - np.minimum(_SHADOW, 1) * SHADOW_TAKES)
_WEIGHTS = (256 * _THROUGH).astype(np.uint16).view(I64).ravel()
_HAZE_WEIGHTS = (256 * _HAZE).astype(I64).ravel()
_SHOWING = (np.floor(256 * _THROUGH[:, 0]) / 256).astype(F32)
_STEPS = fixed(STEPS)


class Veils(NamedTuple):
    """They are the last outlines of a frame."""

    first: int
    is_haze: Array
    opacity: Array


def cover_runs(spans: Array, solid: int, cuts: Cuts, claims: Array, veils: Veils) -> Array:
    """Each run's cover, from the spans after the first `solid`."""
    strength = (between(veils.opacity, ZERO, ONE) * _STEPS + HALF).astype(I32)
    # A veil's mark: two bytes for the cover, one to say which half of it, and a haze's thickness.
    marks = np.where(
        veils.is_haze, count_to(len(strength)) + (strength << 24) + (1 << 16), strength
    )
    spans, first = spans[solid:], cuts.of_spans[0, solid:]
    spans.view(I32)[:, KEY] = marks[spans.view(I32)[:, OUTLINE] - veils.first]

    pieces, run = expand(spans, RUN, first, cuts.of_spans[1, solid:] - first)
    ends = claims.view(F32)
    middles = table(cuts.pixels[1:] + cuts.pixels[:-1], ends[:, 1] + ends[:, 3])
    middles = middles.view(I64).ravel()[run].view(F32) * HALF
    shown = where(nearness(pieces, middles[::2]) > middles[1::2])
    run, marks = run[shown], pieces.view(I32)[:, KEY][shown]

    covers, parts = np.zeros(len(claims), I32), marks.view(np.uint8)
    covers.view(np.uint16)[run + run + parts[2::4]] = marks  # the last of each kind stays
    if len(where(veils.is_haze)):
        thickness = np.zeros(len(claims), I32)
        np.add.at(thickness, run, parts[3::4].astype(I32))
        hazy = where(thickness > NIL)
        covers.view(np.uint8)[1::4][hazy] = _OPACITY.take(thickness[hazy], mode="clip")
    return covers


def showing(covers: Array) -> Array:
    """How much shows through each cover, from 0 to 1."""
    shares: Array = _SHOWING[covers.view(np.uint16)[::2].astype(np.intp)]
    return shares


def uncover(colours: Array, covers: Array, veil_colours: Array) -> Array:
    """Packed colours, seen through their covers. Those of the veils are wide."""
    halves = covers.view(np.uint16).astype(np.intp)
    opacities, veil = halves[::2], halves[1::2]
    mixed = widen(colours)
    lanes = mixed.view(np.uint16)
    lanes *= _WEIGHTS[opacities].view(np.uint16)
    mixed += veil_colours[veil] * _HAZE_WEIGHTS[opacities] + ROUNDING
    return narrow(mixed)
