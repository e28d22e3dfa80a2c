"""The pictures of Dodge: a neon rink at night."""

from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.games.dodge.rules import ARENA
from game.render.faces import Mood, face
from game.render.sketch import ERASE, Sketch, halo, plate, stamp
from game.render.surfaces import SIZE, from_array, gradient, sprite

BLUE, ORANGE = "#3fa7ff", "#ff8a24"
TILE = 38
RINK = Rect(ARENA.left, ARENA.top, ARENA.right - ARENA.left, ARENA.bottom - ARENA.top)


@cache
def rink() -> Surface:
    screen = gradient(SIZE, "#171238", "#0c0b22")
    for spread, colour in ((26, "#6f5cff20"), (18, "#6f5cff48"), (10, "#9d90ff")):
        screen.blit(
            plate(RINK.inflate(spread, spread).size, colour, spread), RINK.inflate(spread, spread)
        )
    x, y = np.linspace(-1, 1, 32), np.linspace(-1, 1, 16)[:, None]
    light = np.exp(-1.1 * (x * x + y * y))[..., None]
    floor = pygame.transform.smoothscale(from_array((16, 17, 52) + light * (26, 26, 62)), RINK.size)
    for column in range(0, RINK.width, TILE):
        floor.fill((7, 8, 16), (column, 0, 1, RINK.height), pygame.BLEND_RGB_ADD)
    for row in range(-2, RINK.height, TILE):
        floor.fill((7, 8, 16), (0, row, RINK.width, 1), pygame.BLEND_RGB_ADD)
    screen.blit(floor, RINK)
    return screen


@lru_cache(256)
def ring(radius: int, width: int, colour: str) -> Surface:
    art = Sketch(2 * radius, 2 * radius, fineness=2).circle(colour, radius, radius, radius)
    return art.circle(ERASE, radius, radius, max(0, radius - width)).sprite()


@lru_cache(256)
def ball(radius: int, look_x: int = 0, look_y: int = 0) -> Surface:
    """A ball glares at the player."""
    art = Sketch(20, 20, radius / 10).circle("#d9531e", 10, 10, 10).circle(ORANGE, 9.3, 9.1, 8.8)
    art.circle("#ffb347", 8, 7.6, 5.6).ellipse("#fff3d6", 6.5, 3.6, 2.2, 1.2)
    face(art, 10 + look_x, 9.4 + look_y, 2.9, "angry", (look_x, look_y))
    return _haloed(art.picture(), "#ff7a1ab0")


@lru_cache(128)
def hero(size: int, look_x: int, look_y: int, mood: Mood) -> Surface:
    """The square looks where it is going, and stretches that way."""
    art = Sketch(32, 32, size / 32, 4).rect("#1f6fe0", 0, 0, 32, 32, 7).rect(BLUE, 0, 0, 32, 28, 7)
    art.rect("#8fd0ff", 4, 2.5, 24, 3, 1.5)
    face(art, 16 + 2.5 * look_x, 13.5 + 2 * look_y, 4.5, mood, (look_x, look_y))
    stretch = 0.08 * (abs(look_x) - abs(look_y))
    shape = round(size * (1 + stretch)), round(size * (1 - stretch))
    return _haloed(pygame.transform.smoothscale(art.picture(), shape), "#3fa7ffb0")


def _haloed(picture: Surface, colour: str) -> Surface:
    radius = round(picture.width * 1.15)
    whole = halo(radius, colour)
    stamp(whole, picture, radius, radius)
    return sprite(whole)
