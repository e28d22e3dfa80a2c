"""The sky: a gradient, the sun, clouds and far hills, drawn as flat pictures behind the world.

It follows the camera's bearing and pitch, but does not roll.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Color, Surface

from game.engine import noise
from game.render.sketch import disc, glow, stamp
from game.render.surfaces import Colour, from_array, gradient, sprite, tint
from game.render.three.arrays import F32
from game.render.three.camera import Camera, Lens, Vector

CLOUD_SHAPES = 4
MOST_CLOUDS = 64


@dataclass(frozen=True, slots=True)
class Sky:
    """Each different sky is drawn once and kept, so change it in steps, not on every frame."""

    zenith: Colour = "#1f6fe0"
    middle: Colour = "#6db4ff"
    horizon: Colour = "#d5e8f5"
    cloud: Colour = "#ffffff"
    cover: float = 0.3  # from 0, clear, to 1
    hills: Colour | None = "#6f9bc4"
    sun: bool = True


def draw_sky(picture: Surface, sky: Sky, camera: Camera, sun: Vector, drift: float) -> None:
    """`drift` is how far the wind has carried the clouds, in radians."""
    lens = camera.lens(picture.size)
    east, up, south = camera.axes[2].tolist()
    level = max(math.hypot(east, south), 1e-3)
    horizon = round(lens.centre_y + lens.focal * up / level)
    height = lens.height
    picture.blit(_backdrop(sky, picture.size), (0, min(0, max(-2 * height, horizon - 2 * height))))
    if horizon <= 0:
        return

    if sky.sun:
        for x, y, _number in _on_screen(np.array([sun], F32), camera, lens):
            stamp(picture, glow(height // 3, "#fff6d8d0"), x, y)
            stamp(picture, disc(height // 22, "#fffdf0"), x, y)
    bearings, heights = _cloud_places(round(sky.cover * MOST_CLOUDS))
    bearings = bearings + drift
    ways = np.array([np.sin(bearings), heights, -np.cos(bearings)]).T
    for x, y, number in _on_screen(ways, camera, lens):
        width = height * (0.3 + 0.25 * int(heights[number] * 7)) * (0.8 + 0.7 * sky.cover)
        stamp(picture, _cloud(sky, number % CLOUD_SHAPES, round(width)), x, y)
    if sky.hills is not None:
        hills = _hills(sky, height)
        left = (
            round(lens.centre_x - math.atan2(east, -south) / math.tau * hills.width) % hills.width
        )
        picture.fblits([(hills, (x, horizon - hills.height)) for x in (left - hills.width, left)])


def _on_screen(ways: np.ndarray, camera: Camera, lens: Lens) -> list[tuple[float, float, int]]:
    view = (ways @ camera.axes.T).tolist()
    return [
        (lens.centre_x + lens.focal * x / z, lens.centre_y + lens.focal * y / z, number)
        for number, (x, y, z) in enumerate(view)
        if z > 0.45
    ]


@lru_cache(4)
def _backdrop(sky: Sky, size: tuple[int, int]) -> Surface:
    """Three screens tall, with the horizon two screens down."""
    low = tint(sky.middle, sky.horizon, 0.4)
    high = [tint(sky.zenith, sky.middle, share) for share in (0.15, 0.45, 0.85)]
    colours = [sky.zenith] * 12 + [*high, low] + [sky.horizon] * 9
    return gradient((size[0], 3 * size[1]), *colours)


@lru_cache(8)
def _cloud_places(count: int) -> tuple[np.ndarray, np.ndarray]:
    """Bearings spread by the golden angle, and heights that rise, so that near clouds come last."""
    numbers = np.arange(count, dtype=F32)
    return numbers * 2.39996, 0.09 + 0.42 * (numbers / max(count, 1)) ** 1.7


@lru_cache(64)
def _cloud(sky: Sky, shape: int, width: int) -> Surface:
    """A heap of round puffs on a flat base, lit from above."""
    x, y = np.linspace(-1, 1, 144, dtype=F32), np.linspace(0.62, -0.06, 49, dtype=F32)[:, None]
    depth, lit = np.full((49, 144), -1, F32), np.zeros((49, 144), F32)
    for across, size, lift in noise.white(shape + 11, 11, 3).tolist():
        centre = 1.5 * across - 0.75
        radius = (0.13 + 0.17 * size) * (1.1 - abs(centre) * 0.75)
        above = y - radius * (0.3 + 0.7 * lift)
        inside = radius - np.sqrt(((x - centre) * 0.8) ** 2 + above * above)
        lit = np.where(inside > depth, above / radius, lit)
        depth = np.maximum(depth, inside)
    shade = np.clip(0.5 - 1.5 * y - 0.14 * lit, 0, 1)[..., None]
    top, base = (np.array(Color(c)[:3]) for c in (sky.cloud, tint(sky.middle, sky.zenith, 0.2)))
    alpha = np.clip(np.minimum(depth, y + 0.04) * (45 - 33 * sky.cover), 0, 1) * 255
    heap = from_array(np.dstack([top + (base - top) * shade * 0.75, alpha]))
    return sprite(pygame.transform.smoothscale(heap, (width, round(width * 0.3))))


@lru_cache(4)
def _hills(sky: Sky, screen_height: int) -> Surface:
    """Two ranges all the way round, which melt into the haze at their feet."""
    width, height = round(screen_height * 6.2), screen_height // 8
    turn = np.arange(width, dtype=F32) / width
    altitude = np.linspace(1, 0, height, dtype=F32)[:, None]
    ridges = []
    for seed, tallest in ((3, 1.0), (8, 0.55)):
        octaves = (noise.smooth(seed + n, turn * (13 << n), 0, 13 << n) / 2**n for n in range(5))
        ridges.append((sum(octaves, np.zeros(width, F32)) / 1.9) ** 1.7 * tallest)
    far, near = (np.clip((ridge - altitude) * height + 0.5, 0, 1) for ridge in ridges)
    density = (0.55 + 0.45 * near) * np.minimum(0.1 + 4 * altitude, 1)
    hill, haze = (np.array(Color(c)[:3], F32) for c in (sky.hills or sky.horizon, sky.horizon))
    planes = [h + (c - h) * density for c, h in zip(hill, haze, strict=True)]
    return sprite(from_array(np.dstack([*planes, np.maximum(far, near) * 255])))
