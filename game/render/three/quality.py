"""The levels of quality. They change the picture only, never the rules."""

from typing import NamedTuple

import numpy as np

from game.engine.governor import BEST, LAST_RESORT
from game.render.surfaces import Size
from game.render.three.arrays import Array


class Quality(NamedTuple):
    size: Size
    scenery: float  # metres: how far trees, rocks and houses are drawn
    detail: float  # multiplies the distances at which models give way to simpler ones

    @property
    def fine(self) -> bool:
        """Whether the picture has pixels enough for finishing touches to show."""
        return self.detail > 0.5

    def reach(self, own: Array, is_scenery: Array) -> Array:
        """How far models are drawn, given their own reaches."""
        return np.where(is_scenery, np.minimum(own * self.detail, self.scenery), own)


QUALITIES = {
    LAST_RESORT: Quality((240, 135), 250, 0.4),
    0: Quality((320, 180), 250, 0.4),
    1: Quality((480, 270), 380, 0.7),
    2: Quality((640, 360), 520, 1.0),
    BEST: Quality((960, 540), 750, 1.4),
}
