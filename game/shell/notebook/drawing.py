"""SVG pictures for the labs and the lessons' diagrams, 440 units wide.

A tone is a class of the style sheet, so that the same picture suits the dark page and paper:
ink, soft, gold, blue, green, red or violet.
"""

import math
from collections.abc import Iterable
from string.templatelib import Template
from typing import Literal

from game.engine.geometry import Point

WIDTH = 440
type Anchor = Literal["start", "middle", "end"]


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


class Drawing:
    def __init__(self, height: int) -> None:
        self._height = height
        self._parts: list[Template] = []

    def svg(self, description: str) -> Template:
        return t"""<svg class="drawing" viewBox="0 0 {WIDTH} {self._height}" role="img"
            aria-label="{description}">{self._parts}</svg>"""

    def rect(self, x: float, y: float, w: float, h: float, tone: str, corner: float = 3) -> None:
        """A tinted shape with an outline; add "solid" to the tone to fill it, or "dashed"."""
        self._parts.append(
            t'<rect class="{tone}" x="{x}" y="{y}" width="{w}" height="{h}" rx="{corner}"/>'
        )

    def circle(self, x: float, y: float, radius: float, tone: str) -> None:
        self._parts.append(t'<circle class="{tone}" cx="{x}" cy="{y}" r="{radius}"/>')

    def dot(self, x: float, y: float, tone: str, radius: float = 4) -> None:
        self.circle(x, y, radius, f"{tone} solid")

    def shape(self, points: Iterable[Point], tone: str) -> None:
        self._parts.append(t'<polygon class="{tone}" points="{_points(points)}"/>')

    def line(self, points: Iterable[Point], tone: str) -> None:
        self._parts.append(t'<polyline class="{tone}" points="{_points(points)}"/>')

    def arrow(self, points: Iterable[Point], tone: str) -> None:
        *rest, (x, y) = points
        angle = math.atan2(y - rest[-1][1], x - rest[-1][0])
        barbs = [(x - 9 * math.cos(angle + a), y - 9 * math.sin(angle + a)) for a in (-0.45, 0.45)]
        self.line([*rest, (x - 6 * math.cos(angle), y - 6 * math.sin(angle))], tone)
        self.shape([(x, y), *barbs], f"{tone.split()[0]} solid")

    def text(
        self, x: float, y: float, words: str, tone: str = "ink", anchor: Anchor = "middle"
    ) -> None:
        """Centred on y. The tone may add "small", "large" or "code"."""
        lines = words.split("\n")
        for number, line in enumerate(lines):
            at = y + 15 * (number - (len(lines) - 1) / 2)
            self._parts.append(
                t'<text class="{tone}" x="{x}" y="{at}" text-anchor="{anchor}">{line}</text>'
            )

    def box(self, x: float, y: float, w: float, h: float, words: str, tone: str) -> None:
        """Words in a frame, around x and y."""
        self.rect(x - w / 2, y - h / 2, w, h, tone, 9)
        self.text(x, y, words, "ink code" if "code" in tone else "ink")

    def grid(self, x: float, y: float, columns: int, rows: int, size: float) -> None:
        for column in range(columns + 1):
            self.line([(x + column * size, y), (x + column * size, y + rows * size)], "soft faint")
        for row in range(rows + 1):
            self.line([(x, y + row * size), (x + columns * size, y + row * size)], "soft faint")

    def ground(self, left: float, right: float, y: float, depth: float = 16) -> None:
        self.rect(left, y, right - left, depth, "gold faint", 2)
        self.rect(left, y, right - left, 4, "green solid", 2)

    def hero(self, x: float, y: float, size: float = 22, tone: str = "blue") -> None:
        """A square with a face, standing on x and y."""
        self.rect(x - size / 2, y - size, size, size, f"{tone} solid", size / 4)
        for across in (-0.1, 0.24):
            self.dot(x + across * size, y - 0.6 * size, "eye", size / 8)
            self.dot(x + (across + 0.04) * size, y - 0.6 * size, "pupil", size / 22)

    def tree(self, x: float, y: float, height: float) -> None:
        self.rect(x - height / 20, y - height / 4, height / 10, height / 4, "gold solid", 0)
        for low, high, wide in ((0.2, 0.75, 0.3), (0.5, 1, 0.22)):
            base = [(x + side * wide * height, y - low * height) for side in (-1, 1)]
            self.shape([*base, (x, y - high * height)], "green solid")

    def car(self, x: float, y: float, degrees: float, tone: str) -> None:
        """Seen from above. At 0° it points up."""
        self._parts.append(t"""<g transform="translate({x} {y}) rotate({degrees})">
            <path class="soft solid" d="M-10-11h20v6h-20zM-10 5h20v6h-20z"/>
            <rect class="{tone} solid" x="-7" y="-15" width="14" height="30" rx="5"/>
            <path class="pupil solid" d="M-4-6h8l-1 4h-6zM-3 8h6v2h-6z"/></g>""")

    def tank(self, x: float, y: float, degrees: float, tone: str) -> None:
        """Seen from the side, standing on x and y. At 0° its gun points right."""
        angle = math.radians(degrees)
        self.line([(x, y - 15), (x + 22 * math.cos(angle), y - 15 - 22 * math.sin(angle))], tone)
        self.rect(x - 7, y - 19, 14, 9, f"{tone} solid", 4)
        self.rect(x - 15, y - 10, 30, 9, f"{tone} solid", 5)
        for wheel in (-9, -3, 3, 9):
            self.dot(x + wheel, y - 5, "pupil", 1.2)
