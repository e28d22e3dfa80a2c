"""The speedometer that driving games share."""

from functools import cache, lru_cache

import numpy as np
from pygame import Surface

from game.engine.geometry import Point, clamp
from game.render.sketch import Sketch, stamp
from game.render.surfaces import Colour, pixels, sprite
from game.render.text import write, write_counter
from game.render.three.arrays import Array
from game.ui.theme import ACCENT, HUD, HUD_SMALL, PANEL
from game.world3d.rules.compass import offset

DIAL, SWEEP, BARS = 66, 2.2, 22  # px of radius; radians each side of the top
FAST = "#ff5a3c"
SPEED = HUD._replace(size=40)


@cache
def _face(colour: Colour | None) -> Surface:
    """With every bar lit in a colour, or none."""
    art = Sketch(2 * DIAL, 2 * DIAL, fineness=2).circle(PANEL, DIAL, DIAL, DIAL)
    for bar in range(BARS):
        start, end = (SWEEP * (2 * (bar + part) / BARS - 1) for part in (0.12, 0.88))
        inner = DIAL - 12 - 6 * bar / BARS
        corners = (start, inner), (start, DIAL - 5), (end, DIAL - 5), (end, inner)
        ink = "#465073" if colour is None else FAST if bar >= BARS - 3 else colour
        art.polygon(ink, [offset(DIAL, DIAL, *corner) for corner in corners])
    return art.picture()


@cache
def _bars() -> Array:
    """The bar that each pixel lies toward."""
    steps = np.arange(2 * DIAL) + 0.5 - DIAL
    return (np.arctan2(steps, -steps[:, None]) / SWEEP + 1) * BARS / 2


@lru_cache(64)
def _dial(lit: int, colour: Colour) -> Surface:
    picture = _face(None).copy()
    np.copyto(pixels(picture), pixels(_face(colour)), where=_bars() < lit)
    return sprite(picture)


def speedometer(
    screen: Surface, at: Point, speed: float, top: float, colour: Colour = ACCENT
) -> None:
    x, y = at
    stamp(screen, _dial(round(clamp(abs(speed) / top * (BARS - 2), 0, BARS)), colour), x, y)
    write_counter(screen, f"{abs(speed) * 3.6:.0f}", (x, y - 2), SPEED, "center")
    write(screen, "km/h", (x, y + 32), HUD_SMALL, "center")
