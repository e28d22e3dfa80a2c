"""The four levels of quality. They change the picture only, never the rules."""

from typing import NamedTuple

from game.render.surfaces import Size


class Quality(NamedTuple):
    size: Size
    scenery: float  # metres: how far trees, rocks and houses are drawn
    detail: float  # multiplies the distances at which models give way to simpler ones


QUALITIES = (
    Quality((320, 180), 250, 0.4),
    Quality((480, 270), 380, 0.7),
    Quality((640, 360), 520, 1.0),
    Quality((960, 540), 750, 1.4),
)
