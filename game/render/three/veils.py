"""Veils: shadows and smoke, which let what is behind them show through.

All the veils over a run are summed up in one number, its cover. From the lowest byte up, it holds
the shadow's opacity, the haze's opacity, and the haze's colour (in 5, 5 and 5 bits).
"""

import numpy as np

from game.render.three.arrays import F32, I32, Array, between, rows, table, where
from game.render.three.mesh import Veil
from game.render.three.runs import Cuts, Fragments

SHADOW_KEEPS = np.array([[0.0], [0.04], [0.16]], F32)  # of each channel: shade is a little blue


def cover_runs(
    veils: Fragments,
    cuts: Cuts,
    nearest: Array,
    lines: Array,
    kinds: Array,
    opacity: Array,
    rgb: Array,
) -> Array:
    """Each run's cover. `kinds`, `opacity` and `rgb` describe the triangles."""
    middle = (cuts.ends[:, 0] + cuts.ends[:, 1]) * 0.5
    at_zero, slope, _triangle = rows(lines, nearest).T
    x, to_beat = rows(table(middle, at_zero + slope * middle), veils.run).T
    in_front = where(veils.at_zero + veils.slope * x > to_beat)
    run = veils.run[in_front]
    triangle = lines.view(I32)[:, 2][veils.line[in_front]]

    strength = (between(opacity, 0, 1) * 255).astype(I32)
    red, green, blue = (rgb * (31.99 / 255)).astype(I32)
    is_haze = kinds == Veil.HAZE
    marks = table(
        np.where(is_haze, red | green << 5 | blue << 10, strength),
        is_haze,
        strength * is_haze,
        dtype=I32,
    )
    mark, half, thickness = rows(marks, triangle).T

    covers = np.zeros(len(nearest), I32)
    covers.view(np.int16)[2 * run + half] = mark  # the last shadow, and the last haze's colour
    if is_haze.any():
        total = np.bincount(run, thickness, len(covers))
        # Thin hazes add up, and thick ones only ever approach being opaque.
        covers.view(np.uint8)[1::4] = 255 * total / np.sqrt(total * total + 150**2)
    return covers


def uncover(rgb: Array, covers: Array) -> tuple[Array, Array]:
    """Colours [channel, run] seen through their covers, and how much of them still shows."""
    shadow, haze = covers.view(np.uint8).reshape(-1, 4).T[:2] * F32(1 / 255)
    haze_rgb = (covers >> np.array([[16], [21], [26]], I32) & 31).astype(F32) * (255 / 31)
    rgb = rgb * (1 - shadow * (1 - SHADOW_KEEPS))
    return rgb + (haze_rgb - rgb) * haze, (1 - shadow) * (1 - haze)
