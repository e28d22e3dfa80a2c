"""The HUD kit: panels, gauges, key prompts, and the marks that X-ray is made of.

The shell keeps the top right corner (`CORNER`) for its own buttons.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.actions import Action
from game.engine.geometry import Box, Point, clamp
from game.locale import _
from game.render.sketch import plate
from game.render.surfaces import WIDTH, Colour
from game.render.text import Style, fitted, font, rendered, write
from game.ui.labels import Labels
from game.ui.theme import BANNER, BODY, GLASS, NIGHT, NOTE, PAPER, XRAY

CORNER = Rect(WIDTH - 176, 0, 176, 48)
CAP = Style(16, NIGHT)
HINT = Style(18, PAPER)


def panel(
    screen: Surface,
    rect: Rect,
    colour: Colour = GLASS,
    radius: int = 12,
    edge: Colour | None = None,
) -> Rect:
    screen.blit(plate(rect.size, colour, radius, edge), rect)
    return rect


def gauge(screen: Surface, rect: Rect, fraction: float, colour: Colour) -> None:
    """A bar that is filled from 0 to 1."""
    panel(screen, rect, GLASS, rect.height // 2)
    inner = rect.inflate(-4, -4)
    filled = Rect(0, 0, inner.width * clamp(fraction, 0, 1), inner.height)
    screen.blit(plate(inner.size, colour, inner.height // 2), inner, filled)


def banner(screen: Surface, text: str, y: float = 170, style: Style = BANNER) -> None:
    """Large words across the middle, such as "GO!"."""
    write(screen, text, (WIDTH / 2, y), fitted(text, style, WIDTH - 80), "center")


def bubble(screen: Surface, text: str, y: float, style: Style = BODY) -> Rect:
    """A sentence on a panel, centred."""
    wrap = 620 if font(style.face, style.size).size(text)[0] > 620 else 0
    picture = rendered(text, style._replace(centred=True), wrap)
    place = picture.get_rect(midtop=(WIDTH / 2, y + 6))
    around = panel(screen, place.inflate(32, 12), "#10131fdc")
    screen.blit(picture, place)
    return around


@lru_cache(256)
def _cap_width(name: str) -> int:
    return max(26, rendered(name, CAP).width + 14)


def caps_width(names: Iterable[str]) -> int:
    return sum(_cap_width(name) + 4 for name in names)


def keycaps(screen: Surface, names: Iterable[str], at: Point) -> float:
    """Draws keys from a middle-left point, and returns the x where they end."""
    x, y = at
    for name in names:
        key = Rect(x, y - 13, _cap_width(name), 24)
        panel(screen, key.move(0, 3), "#8b94b3", 6)
        write(screen, name, panel(screen, key, PAPER, 6).center, CAP, "center")
        x = key.right + 4
    return x


def prompts(screen: Surface, labels: Labels, actions: Sequence[Action], y: float) -> None:
    """One centred line that teaches keys: each action's keys, then its label."""
    parts = [(caps, _(action.label)) for action in actions if (caps := labels.caps(action, 1))]
    if not parts:
        return
    width = sum(caps_width(caps) + rendered(label, HINT).width + 24 for caps, label in parts) - 20
    x: float = (WIDTH - width) // 2
    panel(screen, Rect(x - 12, y - 21, width + 24, 42))
    for caps, label in parts:
        x = write(screen, label, (keycaps(screen, caps, (x, y)) + 4, y), HINT, "midleft").right + 20


def arrow(screen: Surface, start: Point, end: Point, colour: Colour = XRAY) -> None:
    shaft = Vector2(end) - start
    if shaft.length() >= 4:
        barb = shaft.normalize() * -9
        pygame.draw.line(screen, colour, start, end, 2)
        pygame.draw.polygon(screen, colour, [end, barb.rotate(25) + end, barb.rotate(-25) + end])


def outline(screen: Surface, box: Box, colour: Colour = XRAY) -> None:
    """The edges of a box that the rules test."""
    size = box.right - box.left, box.bottom - box.top
    pygame.draw.rect(screen, colour, ((box.left, box.top), size), 1)


def note(screen: Surface, text: str, at: Point, colour: Colour = XRAY) -> None:
    """A small X-ray label, centred on a point."""
    write(screen, text, at, NOTE._replace(colour=colour), "center")


def key_table(screen: Surface, labels: Labels, actions: Sequence[Action], area: Rect) -> None:
    """Actions and their keys, in as many columns as the area needs."""
    rows = [(caps, _(action.label)) for action in actions if (caps := labels.caps(action))]
    columns = -(-len(rows) // (area.height // 32))
    for index, (caps, label) in enumerate(rows):
        column, row = divmod(index, -(-len(rows) // columns))
        width = area.width // columns
        x, y = area.x + column * width, area.y + 16 + 32 * row
        shown = caps if len(caps) <= 8 else [caps[0], "…", caps[-1]]
        start = max(x + width * 0.36, keycaps(screen, shown, (x, y)) + 6)
        write(screen, label, (start, y), fitted(label, HINT, int(x + width - start - 8)), "midleft")
