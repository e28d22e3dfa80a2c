"""Cartoon drawings: shapes with an ink line around them, made once for each zoom and kept."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Concatenate, NamedTuple, Self

import pygame
from pygame import Surface, Vector2

from game.engine.geometry import Box, Point, lerp
from game.render.sketch import Sketch
from game.render.surfaces import Colour, sprite

INK = "#2b1d3a"
WHITE, CREAM, GOLD, ORANGE, RED = "#ffffff", "#fff0c8", "#ffc93c", "#ff8a2b", "#e8434f"
STEEL, DARK_STEEL, GUNMETAL = "#dbe6f4", "#93a3c0", "#4d5675"
WOOD, DARK_WOOD, PALE_WOOD = "#cf8f4e", "#8d5633", "#ecb873"
GREEN, DARK_GREEN, LIME = "#5cc247", "#2f9147", "#a3e35c"
BLUE, DARK_BLUE, CYAN = "#3d8bf0", "#2a5cb8", "#7df0ff"
LINE = 1.7  # px


class Pen:
    """Draws around an origin, such as a hero's feet. `line=0` leaves the ink out."""

    def __init__(self, box: Box, zoom: float) -> None:
        width, height = box.right - box.left, box.bottom - box.top
        fineness = 3 if width * height * zoom**2 < 6000 else 2
        self.sketch = Sketch(width, height, zoom, fineness)
        self._left, self._top = box.left, box.top

    def oval(
        self, colour: Colour, x: float, y: float, rx: float, ry: float = 0, line: float = LINE
    ) -> Self:
        x, y, ry = x - self._left, y - self._top, ry or rx
        if line:
            self.sketch.ellipse(INK, x, y, rx + line, ry + line)
        self.sketch.ellipse(colour, x, y, rx, ry)
        return self

    def dot(self, colour: Colour, x: float, y: float, rx: float, ry: float = 0) -> Self:
        return self.oval(colour, x, y, rx, ry, line=0)

    def box(
        self, colour: Colour, x: float, y: float, w: float, h: float, radius: float = 2
    ) -> Self:
        self.patch(INK, x - LINE, y - LINE, w + 2 * LINE, h + 2 * LINE, radius + LINE)
        return self.patch(colour, x, y, w, h, radius)

    def patch(
        self, colour: Colour, x: float, y: float, w: float, h: float, radius: float = 0
    ) -> Self:
        self.sketch.rect(colour, x - self._left, y - self._top, w, h, radius)
        return self

    def shape(self, colour: Colour, *points: Point, line: float = LINE) -> Self:
        placed = self._placed(points)
        if line:
            self.sketch.stroke(INK, [*placed, placed[0]], 2 * line)
        self.sketch.polygon(colour, placed)
        return self

    def blob(self, colour: Colour, *points: Point, line: float = LINE) -> Self:
        """A shape with its corners cut off twice, which rounds it."""
        for _pass in range(2):
            sides = zip(points, (*points[1:], points[0]), strict=True)
            points = tuple(
                (lerp(a[0], b[0], cut), lerp(a[1], b[1], cut))
                for a, b in sides
                for cut in (0.25, 0.75)
            )
        return self.shape(colour, *points, line=line)

    def limb(self, colour: Colour, width: float, *points: Point) -> Self:
        return self.mark(INK, width + 2 * LINE, *points).mark(colour, width, *points)

    def mark(self, colour: Colour, width: float, *points: Point) -> Self:
        self.sketch.stroke(colour, self._placed(points), width)
        return self

    def eye(self, x: float, y: float, rx: float, ry: float, white: Colour = WHITE) -> Self:
        """It looks to the right."""
        self.oval(white, x, y, rx, ry, line=1.1).dot(INK, x + rx * 0.3, y, rx * 0.58, ry * 0.66)
        return self.dot(WHITE, x + rx * 0.45, y - ry * 0.3, rx * 0.24)

    def cross(self, x: float, y: float, size: float) -> Self:
        self.mark(INK, 2, (x - size, y - size), (x + size, y + size))
        return self.mark(INK, 2, (x - size, y + size), (x + size, y - size))

    def _placed(self, points: Sequence[Point]) -> list[Point]:
        return [(x - self._left, y - self._top) for x, y in points]


class Art(NamedTuple):
    """A drawing that has not been made yet: what to call, on how much paper, with what."""

    paint: Callable[..., object]
    paper: Box
    details: tuple[Hashable, ...]


class Cutout(NamedTuple):
    """A finished picture, and where its corner is from the origin, in the screen's pixels."""

    picture: Surface
    left: int
    top: int


def drawing[**P](
    left: int, top: int, right: int, bottom: int
) -> Callable[[Callable[Concatenate[Pen, P], object]], Callable[P, Art]]:
    """Turns `def pig(pen, step)` into `pig(step)`, which names an `Art`."""
    paper = Box(left, top, right, bottom)
    return lambda paint: lambda *details, **_none: Art(paint, paper, details)


@lru_cache(600)
def painted(art: Art, zoom: float) -> Surface:
    pen = Pen(art.paper, zoom)
    art.paint(pen, *art.details)
    return pen.sketch.picture()


@lru_cache(1200)
def cutout(
    art: Art, zoom: float, facing: int = 1, angle: int = 0, squash: int = 0, flash: bool = False
) -> Cutout:
    """Squashed by so many percent, turned by degrees, then mirrored: all about the origin."""
    picture, (left, top, right, bottom) = painted(art, zoom), art.paper
    centre = Vector2(left + right, top + bottom) * zoom / 2
    if squash:
        scale = Vector2(1 + squash / 100, 1 - squash / 100)
        picture = pygame.transform.smoothscale(picture, scale.elementwise() * Vector2(picture.size))
        centre = centre.elementwise() * scale
    if angle:
        picture, centre = pygame.transform.rotozoom(picture, angle, 1), centre.rotate(-angle)
    if facing < 0:
        picture, centre.x = pygame.transform.flip(picture, True, False), -centre.x
    used = picture.get_bounding_rect()
    corner = centre - Vector2(picture.size) / 2 + used.topleft
    picture = picture.subsurface(used).copy()
    if flash:
        picture.fill((130, 120, 110), special_flags=pygame.BLEND_RGB_ADD)
    return Cutout(sprite(picture), round(corner.x), round(corner.y))


@lru_cache(128)
def badge(art: Art, size: int, angle: int = 0) -> Surface:
    """The drawing as an icon that just fits in a square."""
    picture = pygame.transform.rotozoom(painted(art, 1.0), angle, 1)
    picture = picture.subsurface(used := picture.get_bounding_rect(40))
    scale = size / max(used.size)
    return sprite(pygame.transform.smoothscale(picture, (used.w * scale, used.h * scale)))
