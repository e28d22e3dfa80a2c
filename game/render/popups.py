"""Words that rise from where something happened, such as "+50"."""

from dataclasses import dataclass, field

from pygame import Surface

from game.engine.geometry import Point
from game.render.surfaces import Colour
from game.render.text import Style, write

LIFE = 0.9  # seconds
RISE = 40  # px
MOST = 10


@dataclass(slots=True)
class Popups:
    _now: float = 0.0
    _shown: list[tuple[float, str, Point, Style]] = field(default_factory=list)

    def add(
        self, text: str, x: float, y: float, colour: Colour = "#ffffff", size: int = 20
    ) -> None:
        self._shown.append((self._now, text, (x, y), Style(size, colour, "title", "#10131f")))
        del self._shown[:-MOST]

    def draw(self, screen: Surface, seconds: float, corner: Point = (0, 0)) -> None:
        """`corner` is the world's point at the screen's top left."""
        self._now += seconds
        self._shown = [popup for popup in self._shown if self._now - popup[0] < LIFE]
        for born, text, (x, y), style in self._shown:
            risen = RISE * (1 - (1 - (self._now - born) / LIFE) ** 3)
            write(screen, text, (x - corner[0], y - corner[1] - risen), style, "center")
