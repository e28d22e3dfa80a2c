"""What tyres and tracks leave on the ground."""

import math

import numpy as np

from game.render.three.arrays import Array, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, POSITION, place
from game.render.three.quality import Quality
from game.world3d.rules.compass import Place
from game.world3d.view.lookout import Lookout
from game.world3d.view.particles import ParticleModels

MOST_MARKS, MARKS_DRAWN = 700, 130  # those drawn are the nearest, at quality 2
LOOK_EVERY = 20  # marks: those laid since the last look are all drawn


class Marks:
    """Strips on the ground, such as those that tyres leave. The newest replaces the oldest."""

    def __init__(self, models: ParticleModels, most: int = MOST_MARKS, opacity: float = 1) -> None:
        self._rows = place(models.mark, np.zeros((most, 3)), opacity=opacity)
        self._laid, self._lookout = 0, Lookout(self._choose)

    def add(self, start: Place, end: Place, width: float) -> None:
        east, up, south = end[0] - start[0], end[1] - start[1], end[2] - start[2]
        across = width / math.hypot(east, south)
        row = self._rows[self._laid % len(self._rows)]
        row[POSITION] = start
        row[MATRIX] = south * across, 0, east, 0, 1, up, -east * across, 0, south
        self._laid += 1

    def instances(self, camera: Camera, quality: Quality) -> list[Array]:
        if not self._laid:
            return []
        batches, latest = divmod(self._laid, LOOK_EVERY)
        first = batches * LOOK_EVERY % len(self._rows)
        return [self._lookout(camera, quality, batches), self._rows[first : first + latest]]

    def _choose(self, camera: Camera, quality: Quality, batches: int) -> Array:
        laid = self._rows[: batches * LOOK_EVERY]
        depth = (laid[:, POSITION] - camera.eye) @ camera.axes[2]
        near = where((depth > 0) & (depth < 130))
        return rows(laid, near[depth[near].argsort()[: round(MARKS_DRAWN * quality.detail)]])
