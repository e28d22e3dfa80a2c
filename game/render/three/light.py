"""Light: the colour of each triangle, from the sun, the sky and its paint."""

from dataclasses import dataclass

import numpy as np
from pygame import Color

from game.render.surfaces import Colour
from game.render.three import instances, mesh
from game.render.three.arrays import F32, Array, between, dot, unit
from game.render.three.camera import Camera, Vector
from game.render.three.stage import Triangles

SNOW = np.array([[236], [242], [252]], F32)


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

    def fog_at(self, depth: Array) -> Array:
        """From 0 at the eye to 1 at the limit of sight."""
        clear = np.maximum(1 - depth * (1 / self.sight), 0)
        thickness: Array = 1 - clear * clear
        return thickness


def column_of(colour: Colour) -> Array:
    """A colour as [channel, 1], to go with colours laid out as [channel, triangle]."""
    return np.array(Color(colour)[:3], F32)[:, None]


def shine(
    triangles: Triangles, average: Array, light: Light, camera: Camera
) -> tuple[Array, Array, Array]:
    """Returns each triangle's colour, the share of it that is textured paint, and its wetness.

    `average` is the colour of its texture.
    """
    corners, normal, looks, placed = triangles
    sun, up = camera.axes @ np.array(light.sun, F32), camera.axes[:, 1]
    to_sun, to_sky = dot(normal, sun), dot(normal, up)

    tint = 1 + (placed.T[instances.TINT].copy() * F32(1 / 255) - 1) * looks[:, mesh.TINTED]
    rgb = tint * looks.T[mesh.RGB] * F32(1 / 255)
    rgb *= average
    exposed = looks[:, mesh.EXPOSED] * between(2.5 * to_sky - 0.5, 0, 1)
    if light.snow:
        rgb += (SNOW - rgb) * (light.snow * exposed)
    if light.wet:
        rgb *= 1 - 0.25 * light.wet * exposed

    received = np.array(light.skylight, F32)[:, None] * (0.8 + 0.2 * to_sky)
    received += np.array(light.sunlight, F32)[:, None] * np.maximum(to_sun, 0)
    rgb *= received + (1 - received) * looks[:, mesh.GLOW]
    gloss = looks[:, mesh.GLOSS]
    if gloss.any():
        rgb = _polish(rgb, gloss, corners[0] + corners[1] + corners[2], normal, sun, up, light)
    return np.minimum(rgb, 255), 1 - 0.8 * light.snow * exposed, light.wet * exposed


def _polish(
    rgb: Array, gloss: Array, ray: Array, normal: Array, sun: Array, up: Array, light: Light
) -> Array:
    """Glossy paint mirrors the sky, most at a glancing angle, and flashes toward the sun."""
    ray = unit(ray)
    head_on = dot(ray, normal)  # -1 when looked at squarely
    mirrored = ray - 2 * head_on * normal
    glance = (1 + head_on) ** 2
    skyward = between(4 * dot(mirrored, up) + 0.3, 0, 1)
    flash = between(5 * dot(mirrored, sun) - 4, 0, 1) ** 2
    sky = column_of(light.sky) * skyward
    result: Array = rgb + (sky - rgb) * (gloss * (0.1 + 0.3 * glance))
    result += np.array(light.sunlight, F32)[:, None] * (300 * gloss * flash)
    return result
