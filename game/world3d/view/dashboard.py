"""The speedometer that driving games share."""

from functools import lru_cache

from pygame import Surface

from game.engine.geometry import Point, clamp
from game.render.sketch import Sketch, stamp
from game.render.surfaces import Colour
from game.render.text import write, write_counter
from game.ui.theme import ACCENT, HUD, HUD_SMALL, PANEL
from game.world3d.rules.compass import offset

DIAL, SWEEP, BARS = 66, 2.2, 22  # px of radius; radians each side of the top
FAST = "#ff5a3c"
SPEED = HUD._replace(size=40)


@lru_cache(64)
def _dial(lit: int, colour: Colour) -> Surface:
    art = Sketch(2 * DIAL, 2 * DIAL, fineness=2).circle(PANEL, DIAL, DIAL, DIAL)
    for bar in range(BARS):
        start, end = (SWEEP * (2 * (bar + part) / BARS - 1) for part in (0.12, 0.88))
        inner = DIAL - 12 - 6 * bar / BARS
        corners = (start, inner), (start, DIAL - 5), (end, DIAL - 5), (end, inner)
        ink = "#465073" if bar >= lit else FAST if bar >= BARS - 3 else colour
        art.polygon(ink, [offset(DIAL, DIAL, *corner) for corner in corners])
    return art.sprite()


def speedometer(
    screen: Surface, at: Point, speed: float, top: float, colour: Colour = ACCENT
) -> None:
    x, y = at
    stamp(screen, _dial(round(clamp(abs(speed) / top * (BARS - 2), 0, BARS)), colour), x, y)
    write_counter(screen, f"{abs(speed) * 3.6:.0f}", (x, y - 2), SPEED, "center")
    write(screen, "km/h", (x, y + 32), HUD_SMALL, "center")
