"""Instances: a model at a place. They are the rows of a table, so thousands are placed at once."""

import numpy as np
from numpy.typing import ArrayLike

from game.render.three.arrays import F32, Array

MODEL, SIZE, OPACITY = 0, 1, 2  # the size is only a reminder: the matrix holds it too
POSITION, TINT, MATRIX = slice(3, 6), slice(6, 9), slice(9, 18)

_PLAIN = np.array([[0, 1, 1, 0, 0, 0, 255, 255, 255, 1, 0, 0, 0, 1, 0, 0, 0, 1]], F32)


def place(
    model: ArrayLike,
    position: ArrayLike = (0, 0, 0),
    turn: ArrayLike | None = None,
    scale: ArrayLike | None = None,
    tint: ArrayLike | None = None,
    opacity: ArrayLike | None = None,
) -> Array:
    """One instance for each position. Every other argument is one value, or one for each.

    `turn` comes from `rotation`, and may also stretch: `rotation(yaw) * (1, 1, 3)` is three times
    as long. `opacity` multiplies that of the model's veils.
    """
    positions = np.asarray(position, F32).reshape(-1, 3)
    placed = _PLAIN.repeat(len(positions), 0)
    placed[:, MODEL], placed[:, POSITION] = model, positions
    if turn is not None:
        placed[:, MATRIX] = np.asarray(turn).reshape(-1, 9)
    if scale is not None:
        placed[:, SIZE] = scale
        placed[:, MATRIX] *= placed[:, SIZE, None]
    if tint is not None:
        placed[:, TINT] = tint
    if opacity is not None:
        placed[:, OPACITY] = opacity
    return placed
