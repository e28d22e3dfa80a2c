"""Veils: shadows and smoke, which let what is behind them show through.

All the veils over a run are summed up in one number, its cover: a byte for the shadow's opacity,
a byte for the haze's, and two for the veil that gives the haze its colour.
"""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import F32, I32, Array, between, count_to, rows, table, where
from game.render.three.runs import Cuts, nearness
from game.render.three.spans import OUTLINE

SHADOW_TAKES = (1 / 255, 0.96 / 255, 0.84 / 255)  # of red, green and blue: shade is a little blue
# Thin hazes add up, and thick ones only ever approach being opaque.
_THICKNESS = np.arange(2048)
_OPACITY = (255.9 * _THICKNESS / np.hypot(_THICKNESS, 150)).astype(np.uint8)


class Veils(NamedTuple):
    """They are the last outlines of a frame."""

    first: int
    is_haze: Array
    opacity: Array


def cover_runs(cuts: Cuts, solid: int, nearest: Array, lines: Array, veils: Veils) -> Array:
    """Each run's cover, from the fragments after the first `solid`."""
    fragments, run = cuts.fragments[solid:], cuts.run[solid:]
    ends = rows(cuts.ends, run)
    middle = (ends[:, 0] + ends[:, 1]) * 0.5
    shown = where(nearness(fragments, middle) > nearness(rows(lines, nearest[run]), middle))
    run, veil = run[shown], fragments.view(I32)[:, OUTLINE][shown] - veils.first

    strength = (between(veils.opacity, 0, 1) * 255).astype(I32)
    mark = np.where(veils.is_haze, count_to(len(strength)), strength)
    marks = rows(table(mark, veils.is_haze, strength * veils.is_haze, dtype=I32), veil)
    covers = np.zeros(len(nearest), I32)
    covers.view(np.uint16)[run + run + marks[:, 1]] = marks[:, 0]  # the last of each kind stays
    if veils.is_haze.any():
        thickness = np.zeros(len(nearest), I32)
        np.add.at(thickness, run, marks[:, 2])
        hazy = where(thickness > 0)
        covers.view(np.uint8)[1::4][hazy] = _OPACITY.take(thickness[hazy], mode="clip")
    return covers


def uncover(colours: Array, covers: Array, veil_colours: Array) -> tuple[Array, Array]:
    """Packed colours seen through their covers, and how much of them still shows."""
    shadow, haze = covers.view(np.uint8)[::4].astype(F32), covers.view(np.uint8)[1::4].astype(F32)
    haze *= 1 / 255
    clear = 1 - haze
    shadow *= clear
    behind, veil = colours.view(np.uint8), veil_colours[(covers >> 16) & 0xFFFF].view(np.uint8)
    for channel, taken in enumerate(SHADOW_TAKES):
        through = behind[channel::4].astype(F32) * (clear - shadow * taken)
        behind[channel::4] = through + veil[channel::4].astype(F32) * haze + 0.01
    return colours, clear - shadow * SHADOW_TAKES[0]
