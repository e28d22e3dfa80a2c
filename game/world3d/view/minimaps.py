"""Two kinds of map: the whole land, or a window that follows the player."""

import math
from collections.abc import Iterable
from functools import cache

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import Rect, Surface

from game.engine.geometry import Point, clamp
from game.render.sketch import Sketch, disc, plate, stamp
from game.render.surfaces import Colour, channels, from_array, opaque, sprite
from game.ui import hud
from game.ui.theme import NIGHT, PANEL, PAPER
from game.world3d.rules.car import Pose
from game.world3d.rules.compass import offset
from game.world3d.rules.road import Road
from game.world3d.rules.terrain import Reals, Terrain, ramp

GRASS = (52, 120, 62)


@cache
def _arrow(sixteenths: int) -> Surface:
    heading, art = sixteenths * math.tau / 16, Sketch(24, 24)
    for colour, size in ((NIGHT, 11.5), (PAPER, 8)):
        points = (1, 0), (-0.7, 0.7), (-0.35, 0), (-0.7, -0.7)
        art.polygon(colour, [offset(12, 12, heading, a * size, r * size) for a, r in points])
    return art.sprite()


class Minimap:
    """The land from above, north up, with its relief, its water and its road."""

    def __init__(
        self,
        size: tuple[int, int],
        span: float,
        terrain: Terrain,
        road: Road,
        water_level: float,
        colours: ArrayLike = GRASS,
        lane: tuple[Colour, float] = ("#3a3f4f", 5),
    ) -> None:
        """`span` is how many metres its width stands for. `colours` is that of the land, or one
        for each point of its grid; `lane` is the road's colour and width."""
        self.size, self._scale = size, size[0] / span
        columns, rows = (
            np.clip(((np.arange(n) - n / 2) / self._scale + terrain.half) / terrain.cell + 0.5,
                    0, terrain.cells).astype(int)
            for n in size
        )  # fmt: skip
        heights = terrain.heights[rows[:, None], columns]
        paint = np.broadcast_to(colours, (*terrain.heights.shape, 3))[rows[:, None], columns]
        picture = from_array(_relief(heights, paint, water_level))
        frame = Sketch(*size).rect(PAPER, 0, 0, *size, 14).picture()
        channels(picture)[..., 3] = channels(frame)[..., 3]

        line = [self.pixel(*road.point(road.length * step / 60)) for step in range(61)]
        lanes = (
            Sketch(*size, fineness=2)
            .stroke(PAPER, line, lane[1] * 1.6)
            .stroke(lane[0], line, lane[1])
        )
        start = [self.pixel(*road.point(0, side / self._scale)) for side in (-5, 5)]
        picture.blit(plate(size, "#00000000", 14, PANEL))
        picture.blit(lanes.stroke(PAPER, start, 2.5).picture())
        self._picture = sprite(picture)

    def pixel(self, x: float, z: float) -> Point:
        width, height = self.size
        return (
            clamp(width / 2 + x * self._scale, 6, width - 6),
            clamp(height / 2 + z * self._scale, 6, height - 6),
        )

    def draw(
        self,
        screen: Surface,
        area: Rect,
        me: Pose | None,
        dots: Iterable[tuple[Point, Colour]] = (),
    ) -> None:
        screen.blit(self._picture, area)
        for place, colour in dots:
            x, y = self.pixel(*place)
            screen.blit(disc(4, colour), (area.x + x - 3.5, area.y + y - 3.5))
        if me:
            x, y = self.pixel(me.x, me.z)
            stamp(screen, _arrow(round(me.heading / math.tau * 16) % 16), area.x + x, area.y + y)


class Radar:
    """A map too large to show whole: a window on it follows the player, north up."""

    def __init__(self, terrain: Terrain, water_level: float, metres: float) -> None:
        """`metres` is how many a pixel stands for."""
        self.metres, self._half = metres, terrain.half
        land = from_array(_relief(terrain.heights, GRASS, water_level))
        side = round(2 * terrain.half / metres)
        self._picture = opaque((side, side))
        self._picture.blit(pygame.transform.smoothscale(land, (side, side)))

    def trace(self, line: Iterable[Point], colour: Colour, width: int) -> None:
        pygame.draw.lines(self._picture, colour, False, [self._pixel(*p) for p in line], width)

    def draw(self, screen: Surface, area: Rect, me: Pose, coins: Iterable[Point] = ()) -> None:
        """`coins` are those that lie within the window."""
        window = hud.panel(screen, area, PANEL).inflate(-10, -10)
        shown = window.move_to(center=self._pixel(me.x, me.z)).clamp(self._picture.get_rect())
        screen.blit(self._picture, window, shown)
        corner = pygame.Vector2(window.topleft) - shown.topleft
        (left, top), dot = corner + self._pixel(0, 0) - (2, 2), disc(2, "#ffe14a")
        screen.fblits([(dot, (left + x / self.metres, top + z / self.metres)) for x, z in coins])
        stamp(
            screen,
            _arrow(round(me.heading / math.tau * 16) % 16),
            *corner + self._pixel(me.x, me.z),
        )

    def _pixel(self, x: float, z: float) -> Point:
        return (x + self._half) / self.metres, (z + self._half) / self.metres


def _relief(heights: Reals, colours: ArrayLike, water_level: float) -> Reals:
    """[row, column, red green blue alpha] of land that is lit from the north-west."""
    slopes = (heights - np.roll(heights, (2, 2), (0, 1))) / 30
    light = 1 + slopes.clip(-0.3, 0.3)[..., None]
    land = (light * np.asarray(colours)).clip(max=255)
    wet = ramp(heights, water_level / 3, water_level)[..., None]
    return np.dstack([land + ((70, 160, 235) - land) * wet, 0 * heights + 255])
