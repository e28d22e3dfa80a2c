"""Instances: a model at a place. They are the rows of a table, so thousands are placed at once."""

import numpy as np
from numpy.typing import ArrayLike

from game.render.three.arrays import F32, Array

MODEL, SIZE, OPACITY = 0, 1, 2
POSITION, TINT, MATRIX = slice(3, 6), slice(6, 9), slice(9, 18)

_UPRIGHT = np.eye(3, dtype=F32)


def place(
    model: ArrayLike,
    position: ArrayLike = (0, 0, 0),
    turn: ArrayLike = _UPRIGHT,
    scale: ArrayLike = 1.0,
    tint: ArrayLike = (255, 255, 255),
    opacity: ArrayLike = 1.0,
) -> Array:
    """One instance for each position. Every other argument is one value, or one for each.

    `turn` comes from `rotation`, and may also stretch: `rotation(yaw) * (1, 1, 3)` is three times
    as long. `opacity` multiplies that of the model's veils.
    """
    positions = np.asarray(position, F32).reshape(-1, 3)
    placed = np.empty((len(positions), MATRIX.stop), F32)
    placed[:, MODEL], placed[:, OPACITY] = model, opacity
    placed[:, POSITION], placed[:, TINT] = positions, tint
    matrices = np.asarray(turn, F32).reshape(-1, 3, 3)
    scales = np.asarray(scale, F32).reshape(-1)
    placed[:, MATRIX] = matrices.reshape(-1, 9) * scales[:, None]
    placed[:, SIZE] = scales
    if turn is not _UPRIGHT:
        squares = matrices * matrices
        placed[:, SIZE] *= np.sqrt((squares[:, 0] + squares[:, 1] + squares[:, 2]).max(1))
    return placed
