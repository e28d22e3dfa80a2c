"""Things with moving parts, such as turrets and rotors, all placed in a few array operations."""

import numpy as np

from game.render.three.arrays import F32, Array
from game.render.three.instances import place
from game.render.three.mesh import rotation
from game.world3d.rules.compass import Place

type Angles = tuple[float, float, float]  # yaw, pitch, roll
type Tint = tuple[float, float, float]

COLUMNS = 18  # numbers for each part
ZERO = (0.0, 0.0, 0.0)
WHITE = (255.0, 255.0, 255.0)


class Rigs:
    """One frame's parts. Give a body with `at`, `add` each of its parts, then take `instances`."""

    def __init__(self) -> None:
        self._numbers: list[float] = []
        self._body: tuple[float, ...] = ()

    def __len__(self) -> int:
        return len(self._numbers) // COLUMNS

    def at(self, where: Place, angles: Angles, tint: Tint = WHITE, scale: float = 1.0) -> None:
        self._body = (*where, *angles, *tint, scale)

    def add(
        self, model: int, pivot: Place = ZERO, angles: Angles = ZERO, opacity: float = 1.0
    ) -> None:
        """A part that turns by its own angles about a point of the body."""
        self._numbers += (*self._body, *pivot, *angles, model, opacity)

    def instances(self) -> list[Array]:
        if not self._numbers:
            return []
        table, self._numbers = np.array(self._numbers, F32).reshape(-1, COLUMNS), []
        bodies, own = rotation(*np.array([table[:, 3:6], table[:, 13:16]]).transpose(2, 0, 1))
        pivots = table[:, :3] + (bodies @ table[:, 10:13, None])[..., 0] * table[:, 9:10]
        return [place(table[:, 16], pivots, bodies @ own, table[:, 9], table[:, 6:9], table[:, 17])]
