"""Things that never move, sorted into square chunks so that most are never looked at."""

import numpy as np

from game.render.three.arrays import I32, Array, ranges, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import MODEL
from game.render.three.quality import Quality
from game.render.three.stage import IS_SCENERY, REACH, Stage, bounds

CHUNK = 96.0  # metres


class Scenery:
    def __init__(self, stage: Stage, *batches: Array) -> None:
        """Takes instances from `place`, of models that are already on the stage."""
        placed = np.concatenate(batches)
        models = rows(stage.models, placed[:, MODEL].astype(I32))
        centres, radii = bounds(placed, models)
        is_scenery, reach = models[:, IS_SCENERY], models[:, REACH]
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
        self._reaches: dict[Quality, Array] = {}

    def near(self, camera: Camera, quality: Quality) -> Array:
        """The instances of the chunks that may be in sight."""
        if quality not in self._reaches:
            self._reaches[quality] = quality.reach(self._reach, self._is_scenery)
        seen = where(camera.survey(self._centres, self._radii) < self._reaches[quality])
        return rows(self._placed, ranges(self._firsts[seen], self._counts[seen]))
