"""Light: the colour of each polygon, from the sun, the sky and its paint."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from pygame import Color

from game.render.surfaces import Colour
from game.render.three import instances, mesh
from game.render.three.arrays import F32, Array, between, dot, unit
from game.render.three.camera import Camera, Vector
from game.render.three.drawn import Polygons

SNOW = (236, 242, 252)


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


class Lit(NamedTuple):
    rgb: list[Array]
    bare: Array  # the share of its colour that is paint, not snow
    wet: Array


def shine(polygons: Polygons, averages: Array, light: Light, camera: Camera) -> Lit:
    """`averages` are the colours of their textures, as [channel, polygon]."""
    corners, normal, looks, placed = polygons
    sun, up = (camera.axes @ np.array(light.sun, F32)).tolist(), camera.axes[:, 1].tolist()
    to_sky = dot(normal, up)
    glow, tinted = looks[mesh.GLOW], looks[mesh.TINTED]
    from_sun, from_sky = np.maximum(dot(normal, sun), 0), 0.8 + 0.2 * to_sky
    from_sun, from_sky = from_sun - from_sun * glow, from_sky - from_sky * glow
    exposed = looks[mesh.EXPOSED]
    if light.snow or light.wet:
        exposed = exposed * between(2.5 * to_sky - 0.5, 0, 1)
    snow, wet = light.snow * exposed, light.wet * exposed

    rgb = []
    plain, tinted = (1 - tinted) * (1 / 255), tinted * (1 / 255**2)
    for channel in range(3):
        paint = looks[channel] * averages[channel]
        paint *= plain + tinted * placed[instances.TINT.start + channel]
        if light.snow or light.wet:
            paint += (SNOW[channel] - paint) * snow - 0.25 * wet * paint
        paint *= from_sky * light.skylight[channel] + from_sun * light.sunlight[channel] + glow
        rgb.append(paint)
    if looks[mesh.GLOSS].any():
        _polish(rgb, looks[mesh.GLOSS], corners[0] + corners[2], normal, (sun, up), light)
    return Lit([np.minimum(channel, 255) for channel in rgb], 1 - 0.8 * snow, wet)


def _polish(
    rgb: list[Array], gloss: Array, ray: Array, normal: Array, ways: tuple[Any, Any], light: Light
) -> None:
    """Glossy paint mirrors the sky, most at a glancing angle, and flashes toward the sun."""
    ray = unit(ray)
    head_on = dot(ray, normal)  # -1 when looked at squarely
    to_sun, to_sky = (dot(ray, way) - 2 * head_on * dot(normal, way) for way in ways)
    mirror = gloss * (0.05 + 0.22 * np.square(1 + head_on))
    skyward = between(4 * to_sky + 0.3, 0, 1)
    flash = gloss * np.square(np.maximum(5 * to_sun - 4, 0))
    for channel, sky, sunlight in zip(rgb, Color(light.sky), light.sunlight, strict=False):
        channel += (sky * skyward - channel) * mirror + flash * (300 * sunlight)
