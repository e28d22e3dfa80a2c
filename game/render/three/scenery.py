"""Things that never move, sorted into square chunks so that most are never looked at."""

import numpy as np

from game.render.three.arrays import I32, Array, ranges, rows, where
from game.render.three.camera import Camera
from game.render.three.quality import Quality
from game.render.three.stage import Stage

CHUNK = 96.0  # metres


class Scenery:
    def __init__(self, stage: Stage, *batches: Array) -> None:
        """Takes instances from `place`, of models that are already on the stage."""
        placed = np.concatenate(batches)
        centres, radii, models = stage.bounds(placed)
        is_scenery, reach = models[:, 5], models[:, 6]
        # Things of different ranges go in different chunks: grass is skipped long before trees.
        keys = np.array([centres[:, 0] // CHUNK, centres[:, 2] // CHUNK, is_scenery, reach])
        order = np.lexsort(keys)
        keys, centres, radii = keys[:, order], centres[order], radii[order, None]
        firsts = where(np.r_[True, (keys[:, 1:] != keys[:, :-1]).any(0)])
        low = np.minimum.reduceat(centres - radii, firsts)
        high = np.maximum.reduceat(centres + radii, firsts)

        self._placed = placed[order]
        self._firsts = firsts.astype(I32)
        self._counts = np.diff(firsts, append=len(placed)).astype(I32)
        self._centres, self._radii = (low + high) / 2, np.sqrt(((high - low) ** 2).sum(1)) / 2
        self._is_scenery, self._reach = keys[2, firsts] > 0, keys[3, firsts]

    def near(self, camera: Camera, quality: Quality) -> Array:
        """The instances of the chunks that may be in sight."""
        view = camera.to_view(self._centres)
        x, y, z = view.T
        distance = np.sqrt(x * x + y * y + z * z) - self._radii
        close = distance < quality.reach(self._reach, self._is_scenery)
        seen = where(close & camera.sees(view, self._radii))
        return rows(self._placed, ranges(self._firsts[seen], self._counts[seen]))
