"""The desert's textures."""

from functools import cache

import numpy as np

from game.engine.noise import clouds, hashed, smooth, white
from game.render.three.arrays import Array
from game.render.three.mesh import Paint
from game.render.three.textures import SIDE, Texture
from game.world3d.rules.terrain import ramp
from game.world3d.view.materials import U, V, mottled

SUN = (-0.56, 0.42, 0.71)  # the way to it: low in the south-west


def _pebbles(seed: int, share: float, size: int = 1) -> Array:
    """Bright specks, each with its shadow beside it, to add to a texture's brightness."""
    specks = hashed(seed, U * SIDE // size, V * SIDE // size) < share
    shadows = np.roll(specks, 1, 1) & ~specks
    light: Array = specks - 1.0 * shadows
    return light[..., None]


@cache
def dirt() -> Paint:
    image = mottled((198, 140, 86), 21, 0.2, 0.09) * (1 + 0.12 * _pebbles(21, 0.025))
    return Paint(texture=Texture(image), metres=13)


@cache
def sand() -> Paint:
    """Ripples, which the wind leaves side by side."""
    ripple = np.sin(2 * np.pi * (7 * U + 2 * V + 1.5 * clouds(22, SIDE, 3, 2)))[..., None]
    image = mottled((196, 154, 90), 22, 0.04, 0.035) + ripple * (8, 10, 9)
    return Paint(texture=Texture(image), metres=15)


@cache
def stones() -> Paint:
    light = 1 + 0.13 * _pebbles(23, 0.08, 2) + 0.14 * _pebbles(24, 0.08)
    return Paint(texture=Texture(mottled((188, 122, 84), 23, 0.24, 0.1) * light), metres=10)


@cache
def grass() -> Paint:
    greener = (clouds(25, SIDE, 5) - 0.5)[..., None] * (-60, -16, -20)
    return Paint(texture=Texture(mottled((190, 166, 76), 25, 0.14, 0.2) + greener), metres=14)


@cache
def mud() -> Paint:
    """With puddles that mirror the sky."""
    wet = ramp(clouds(26, SIDE, 4), 0.62, 0.68)[..., None]
    image = mottled((104, 68, 42), 27, 0.4, 0.16) * (1 - wet) + wet * (122, 122, 128)
    return Paint(texture=Texture(image), metres=22, gloss=0.2)


@cache
def track() -> Paint:
    """As wide as the track, with two pairs of ruts that wander a little."""
    across = U + 0.5 / SIDE + 0.035 * (smooth(28, U * 3, V * 3, 3) - 0.5)
    ruts = sum(np.exp(-(((across - at) / 0.035) ** 2)) for at in (0.17, 0.38, 0.62, 0.83))
    streaks = smooth(29, U * 32, V * 4, 4) - 0.5
    light = 1 - 0.17 * ruts + 0.08 * streaks - 0.13 * ramp(abs(across - 0.5), 0.44, 0.5)
    image = mottled((208, 176, 132), 28, 0.08, 0.06) * light[..., None] ** (1, 1.2, 1.4)
    return Paint(texture=Texture(image * (1 + 0.08 * _pebbles(28, 0.02))), layer=3)


@cache
def strata() -> Paint:
    """Layers of red rock."""
    layers = smooth(30, 0 * U, V * 16 + 0.9 * clouds(30, SIDE, 4, 1), 16)[..., None] - 0.5
    cracks = smooth(31, U * 16, V * 2, 2)[..., None] - 0.5
    return Paint(texture=Texture((170, 96, 56) + layers * (40, 50, 42) + 16 * cracks), metres=36)


@cache
def masonry() -> Paint:
    row = V * 8 // 1
    along = U * 4 + row / 2
    joint = (V * 8 % 1 < 0.12) | (along % 1 < 0.06)
    light = np.where(joint, 0.78, 0.94 + 0.12 * hashed(32, along // 1 % 4, row))
    light = light + 0.05 * white(32, SIDE, SIDE)
    return Paint(texture=Texture((158, 128, 88) * light[..., None]), metres=30)
