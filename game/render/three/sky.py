"""The sky: a gradient, the sun, clouds and far hills, drawn as flat pictures behind the world.

It follows the camera's bearing and pitch, but does not roll.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Color, Surface, Vector3

from game.engine import noise
from game.engine.geometry import Point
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
    width, height = size = picture.size
    lens, axes = camera.lens(size), [Vector3(axis) for axis in camera.axes.tolist()]
    east, up, south = axes[2]
    horizon = round(lens.centre_y + lens.focal * up / max(math.hypot(east, south), 1e-3))
    picture.blit(_backdrop(sky, size), (0, min(0, max(-2 * height, horizon - 2 * height))))
    if horizon <= 0:
        return

    if sky.sun and (spot := _on_screen(sun, axes, lens)):
        stamp(picture, glow(height // 3, "#fff6d8d0"), *spot)
        stamp(picture, disc(height // 22, "#fffdf0"), *spot)
    drifted = [axis.rotate_y_rad(drift) for axis in axes]
    for way, shape, span in _clouds(sky.cover, height):
        if spot := _on_screen(way, drifted, lens):
            stamp(picture, _cloud(sky, shape, span), *spot)
    if sky.hills is not None:
        hills = _hills(sky, height)
        left = round(width / 2 - math.atan2(east, -south) / math.tau * hills.width) % hills.width
        picture.fblits([(hills, (x, horizon - hills.height)) for x in (left - hills.width, left)])


def _on_screen(way: Vector | Vector3, axes: list[Vector3], lens: Lens) -> Point | None:
    right, down, ahead = axes
    if (depth := ahead.dot(way)) < 0.45:
        return None
    scale = lens.focal / depth
    return lens.centre_x + right.dot(way) * scale, lens.centre_y + down.dot(way) * scale


@lru_cache(2)  # a storm and its lightning: each takes up to 6 MB
def _backdrop(sky: Sky, size: tuple[int, int]) -> Surface:
    """Three screens tall, with the horizon two screens down."""
    low = tint(sky.middle, sky.horizon, 0.4)
    high = [tint(sky.zenith, sky.middle, share) for share in (0.15, 0.45, 0.85)]
    colours = [sky.zenith] * 12 + [*high, low] + [sky.horizon] * 9
    return gradient((size[0], 3 * size[1]), *colours)


@lru_cache(8)
def _clouds(cover: float, screen_height: int) -> list[tuple[Vector3, int, int]]:
    """The way to each, its shape and its width.

    Bearings are spread by the golden angle, and heights rise, so that near clouds come last.
    """
    count, clouds = round(cover * MOST_CLOUDS), []
    for number in range(count):
        bearing, height = number * 2.39996, 0.09 + 0.42 * (number / count) ** 1.7
        width = screen_height * (0.3 + 0.25 * int(height * 7)) * (0.8 + 0.7 * cover)
        way = Vector3(math.sin(bearing), height, -math.cos(bearing))
        clouds.append((way, number % CLOUD_SHAPES, round(width)))
    return clouds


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
