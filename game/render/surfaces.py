"""Surfaces in the formats that are quick to draw in a browser.

There, blitting an ordinary transparent surface is a hundred times slower than an opaque one.
Pass whatever is drawn every frame through `sprite`, and prefer blitting a backdrop to `fill`.
"""

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray
from pygame import Color, Surface

WIDTH, HEIGHT = SIZE = 960, 540
MASKS = (0xFF, 0xFF00, 0xFF0000)  # red, green, blue: the byte order of a page's canvas

type Size = tuple[int, int]
type Colour = str | tuple[int, int, int] | tuple[int, int, int, int]  # text is "#rrggbb[aa]"


def opaque(size: Size) -> Surface:
    """A black surface in the screen's own format."""
    return Surface(size, 0, 32, (*MASKS, 0))


def clear(size: Size) -> Surface:
    """A transparent surface to compose a picture on."""
    return Surface(size, pygame.SRCALPHA, 32, (*MASKS, 0xFF000000))


def sprite(picture: Surface) -> Surface:
    """Makes a finished transparent picture quick to blit. Do not draw on it afterwards."""
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def pixels(surface: Surface) -> NDArray[np.uint32]:
    """The surface's own memory as [row, column]. It cannot be blitted while this is held."""
    return np.frombuffer(surface.get_buffer(), np.uint32).reshape(surface.height, surface.width)


def channels(surface: Surface) -> NDArray[np.uint8]:
    """Like `pixels`, as [row, column, red green blue alpha]."""
    return pixels(surface).view(np.uint8).reshape(surface.height, surface.width, 4)


def from_array(values: ArrayLike) -> Surface:
    """A surface from [row, column, channel] values of 0 to 255: opaque if there are 3 channels."""
    array = np.clip(values, 0, 255)
    height, width, count = array.shape
    surface = (clear if count == 4 else opaque)((width, height))
    channels(surface)[..., :count] = array
    return surface


def gradient(size: Size, *colours: Colour) -> Surface:
    """Colours that run into each other from top to bottom."""
    stops = np.array([tuple(Color(colour))[:3] for colour in colours])
    places = np.linspace(0, len(stops) - 1, size[1])
    column = np.stack([np.interp(places, range(len(stops)), stop) for stop in stops.T], -1)
    return pygame.transform.scale(from_array(column[:, None]), size)


def tint(colour: Colour, toward: Colour, fraction: float) -> Colour:
    """A colour moved part of the way toward another."""
    red, green, blue, alpha = Color(colour).lerp(toward, fraction)
    return red, green, blue, alpha
