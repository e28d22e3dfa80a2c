"""The last stage: from the small picture to the screen."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.render.surfaces import Size, opaque, pixels
from game.render.three.arrays import count_to


@lru_cache(2)
def scratch(size: Size) -> Surface:
    """A surface to work on. Every renderer shares it, so it holds nothing between two frames."""
    return opaque(size)


def enlarge(picture: Surface, screen: Surface) -> None:
    """Across, and then down by copying whole rows, which is quicker than both at once."""
    wide = scratch((screen.width, picture.height))
    pygame.transform.scale(picture, wide.size, wide)
    sources = count_to(screen.height) * picture.height // screen.height
    pixels(wide).take(sources, 0, pixels(screen), "wrap")
