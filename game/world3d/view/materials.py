"""Textures and paints for the ground, and the order in which flat things lie on it."""

from functools import cache

import numpy as np

from game.engine.noise import clouds, white
from game.render.three.arrays import Array
from game.render.three.mesh import Paint
from game.render.three.textures import SIDE, Texture

VERGE, ROAD, MARKING, SHADOW = 1, 2, 3, 4  # layers
V, U = np.mgrid[:SIDE, :SIDE] / SIDE  # each texel's place, from 0 to 1


def mottled(colour: tuple[int, int, int], seed: int, blotches: float, grain: float) -> Array:
    """A colour with large soft patches and a fine grain, each as a share of its brightness."""
    light = blotches * (clouds(seed, SIDE, 4) - 0.5) + grain * (white(seed, SIDE, SIDE) - 0.5)
    return np.asarray(colour * (1 + light[..., None]))


@cache
def grass() -> Paint:
    dry = (clouds(9, SIDE, 3) - 0.5)[..., None] * (60, 10, -10)
    return Paint(texture=Texture(mottled((92, 168, 58), 1, 0.3, 0.16) + dry), metres=17, exposed=1)


@cache
def lawn() -> Paint:
    """Mown in bands, which flick past and show the speed."""
    bands = np.where(V < 0.5, 1.08, 0.91)[..., None]
    return Paint(
        texture=Texture(mottled((104, 186, 62), 2, 0.1, 0.15) * bands), exposed=1, layer=VERGE
    )


@cache
def asphalt() -> Paint:
    """As wide as the road, with darker bands where the wheels run."""
    worn = 1 - 0.045 * np.cos(U * 6 * np.pi + np.pi)[..., None]
    image = mottled((104, 106, 116), 3, 0.13, 0.13) * worn
    return Paint(texture=Texture(image), exposed=0.55, layer=ROAD)


@cache
def kerb() -> Paint:
    image = np.where(V[..., None] < 0.5, (226, 48, 44), (232, 230, 226))
    return Paint(texture=Texture(image), exposed=0.15, layer=ROAD)


@cache
def chequers() -> Texture:
    """Eight squares by eight."""
    return Texture(np.where((U * 8 // 1 + V * 8 // 1)[..., None] % 2, 30, 228))


@cache
def water() -> Paint:
    waves = np.sin(2 * np.pi * (4 * V + 1.6 * clouds(5, SIDE, 3)))[..., None]
    image = (44, 134, 208) + waves * (8, 12, 10) + (waves > 0.9) * (60, 55, 26)
    return Paint(texture=Texture(image), metres=14, gloss=0.25)
