"""Light: the colour of each polygon, from the sun, the sky and its paint."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import Color

from game.render.surfaces import Colour
from game.render.three import mesh
from game.render.three.arrays import F32, HALF, ONE, ZERO, Array, between, dot, fixed, unit, where
from game.render.three.camera import Vector
from game.render.three.drawn import Polygons

SNOW = np.array([[236], [242], [252]], F32)
BRIGHTEST, _BYTE = fixed(255), fixed(1 / 255 + 1e-9)


@dataclass(frozen=True, slots=True)
class Light:
    """It may change on every frame."""

    sun: Vector = (0.45, 0.72, 0.53)  # the way to it, of length 1
    sunlight: Vector = (0.56, 0.49, 0.35)  # red, green and blue added to a face turned to the sun
    skylight: Vector = (0.62, 0.66, 0.76)  # on a face turned up; one turned down gets 60% of it
    sky: Colour = "#6db4ff"  # what glossy paint mirrors
    fog: Colour = "#d5e8f5"  # make it the colour of the sky's horizon
    sight: float = 2200.0  # metres: the fog hides everything farther
    wet: float = 0.0  # from 0 to 1, on exposed paint
    snow: float = 0.0

    def clearness(self, depth: Array) -> Array:
        """How much of a colour comes through the fog: 1 at the eye, 0 at the limit of sight."""
        left = np.maximum(ONE - depth * (1 / self.sight), ZERO)
        clear: Array = left * left
        return clear


class Lit(NamedTuple):
    rgb: Array  # [channel, polygon]
    bare: Array  # the share of its colour that is paint, not snow
    wet: Array


def shine(polygons: Polygons, normal: Array, rays: Array, light: Light, fine: bool) -> Lit:
    """`normal` is in the world, and `rays` is the matrix that takes corners back there."""
    looks, up = polygons.looks, normal[1]
    sun, sunlight, overhead, around, mirrored = _as_arrays(light)

    rgb = looks[mesh.RGB] * (ONE + looks[mesh.TINTED] * (polygons.tints * _BYTE - ONE))
    bare, wet = ONE, ZERO
    if light.snow or light.wet:
        exposed = looks[mesh.EXPOSED] * between(2.5 * up - HALF, ZERO, ONE)
        snow, wet = light.snow * exposed, light.wet * exposed
        rgb += (SNOW - rgb) * snow - rgb * (0.25 * wet)
        bare = ONE - 0.8 * snow
    lit = sunlight * np.maximum(sun @ normal, ZERO) + overhead * up + around
    lit += (ONE - lit) * looks[mesh.GLOW]
    rgb *= lit

    if fine and len(where(gloss := looks[mesh.GLOSS])):
        # Glossy paint mirrors the sky, most at a glancing angle, and flashes toward the sun.
        ray = unit(rays @ (polygons.corners[:, 0] + polygons.corners[:, 2]))
        head_on = dot(ray, normal)  # -1 when looked at squarely
        ray -= (head_on + head_on) * normal
        mirror = gloss * (0.05 + 0.22 * np.square(ONE + head_on))
        skyward = between(4 * ray[1] + 0.3, ZERO, ONE)
        flash = gloss * 7500 * np.square(np.maximum(sun @ ray - 0.8, ZERO))
        rgb += (mirrored * skyward - rgb) * mirror + sunlight * flash
    return Lit(np.floor(np.minimum(rgb, BRIGHTEST)), bare, wet)


@lru_cache(4)
def _as_arrays(light: Light) -> tuple[Array, ...]:
    sunlight, skylight, sky = (
        np.array(colour, F32)[:, None]
        for colour in (light.sunlight, light.skylight, Color(light.sky)[:3])
    )
    return np.array(light.sun, F32), sunlight, 0.2 * skylight, 0.8 * skylight, sky
