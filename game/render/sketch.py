"""Sprites with smooth edges: drawn several times too large, then shrunk."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Self

import numpy as np
import pygame
from pygame import Color, Surface

from game.engine.geometry import Point
from game.render.surfaces import Colour, Size, channels, clear, from_array, sprite

ERASE = (0, 0, 0, 0)


class Sketch:
    """Each shape replaces what is under it, so ERASE cuts holes. Calls can be chained."""

    def __init__(self, width: float, height: float, zoom: float = 1.0, fineness: int = 3) -> None:
        self._size = round(width * zoom), round(height * zoom)
        self._scale = zoom * fineness
        self._paper = clear((self._size[0] * fineness, self._size[1] * fineness))

    def rect(
        self, colour: Colour, x: float, y: float, w: float, h: float, radius: float = 0
    ) -> Self:
        corner = round(radius * self._scale)
        pygame.draw.rect(self._paper, _ink(colour), self._scaled(x, y, w, h), border_radius=corner)
        return self

    def ellipse(self, colour: Colour, x: float, y: float, rx: float, ry: float) -> Self:
        pygame.draw.ellipse(self._paper, _ink(colour), self._scaled(x - rx, y - ry, 2 * rx, 2 * ry))
        return self

    def circle(self, colour: Colour, x: float, y: float, radius: float) -> Self:
        return self.ellipse(colour, x, y, radius, radius)

    def polygon(self, colour: Colour, points: Sequence[Point]) -> Self:
        pygame.draw.polygon(self._paper, _ink(colour), [self._scaled(*point) for point in points])
        return self

    def stroke(self, colour: Colour, points: Sequence[Point], width: float) -> Self:
        """A line through points, with round ends and corners."""
        for start, end in pairwise(map(pygame.Vector2, points)):
            if start != end:
                side = (end - start).normalize().rotate(90) * width / 2
                corners = start + side, end + side, end - side, start - side
                self.polygon(colour, [(corner.x, corner.y) for corner in corners])
        for x, y in points:
            self.circle(colour, x, y, width / 2)
        return self

    def picture(self) -> Surface:
        """The result, to be flipped, turned or composed further."""
        small = pygame.transform.smoothscale(self._paper, self._size)
        values = channels(small)
        # Shrinking darkened the edges in proportion to their transparency: undo that.
        lift = np.float32(255) / np.maximum(values[..., 3:], 1)
        lifted = values[..., :3] * lift
        values[..., :3] = np.minimum(lifted, 255)
        values[..., 3][values[..., 3] > 250] = 255
        return small

    def sprite(self) -> Surface:
        return sprite(self.picture())

    def _scaled(self, *lengths: float) -> list[int]:
        return [round(length * self._scale) for length in lengths]


def _ink(colour: Colour) -> Color:
    return Color(colour).premul_alpha()


@lru_cache(256)
def plate(size: Size, colour: Colour, radius: int = 12, edge: Colour | None = None) -> Surface:
    """A rounded panel, with a rim if `edge` is given. Only its corners are drawn finely."""
    radius = min(radius, (min(size) - 1) // 2)
    side, rim = 2 * radius + 1, 0 if edge is None else 3
    small = Sketch(side, side).rect(edge or colour, 0, 0, side, side, radius)
    small.rect(colour, rim, rim, side - 2 * rim, side - 2 * rim, max(0, radius - rim))
    across, down = ([1] * radius + [length - 2 * radius] + [1] * radius for length in size)
    corners = channels(small.picture()).view(np.uint32)
    stretched = corners.repeat(down, 0).repeat(across, 1)
    picture = clear(size)
    channels(picture).view(np.uint32)[:] = stretched
    return sprite(picture)


@lru_cache(512)
def disc(radius: int, colour: Colour) -> Surface:
    return Sketch(2 * radius, 2 * radius).circle(colour, radius, radius, radius).sprite()


def halo(radius: int, colour: Colour) -> Surface:
    """A spot of light that fades to nothing at its edge, as a picture to compose on."""
    steps = np.linspace(-1, 1, 2 * radius, dtype=np.float32)
    values = np.full((2 * radius, 2 * radius, 4), tuple(Color(colour)), np.float32)
    values[..., 3] *= np.maximum(1 - np.hypot(steps, steps[:, None]), 0) ** 2
    return from_array(values)


@lru_cache(128)
def glow(radius: int, colour: Colour) -> Surface:
    """The same spot, as a sprite."""
    return sprite(halo(radius, colour))


def stamp(screen: Surface, picture: Surface, x: float, y: float) -> None:
    """Blits a picture by its centre."""
    screen.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))
