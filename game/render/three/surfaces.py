"""What shading needs to know of each polygon that shows.

Most are small, and one colour does for all their runs. A textured, wet or deep one is *detailed*:
it is shaded run by run, from a row of `details`.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.render.surfaces import Colour
from game.render.three import mesh
from game.render.three.arrays import (
    F32,
    HALF,
    I32,
    I64,
    ONE,
    TINY,
    ZERO,
    Array,
    between,
    columns,
    cross,
    dot,
    fixed,
    where,
)
from game.render.three.camera import NEAR
from game.render.three.colours import DRAWN, ROUNDING, narrow, one_wide, wide
from game.render.three.drawn import Polygons
from game.render.three.light import BRIGHTEST, Light, Lit, shine
from game.render.three.pool import FRACTION, LIFT, UV_ALONG, UV_FIRST
from game.render.three.textures import ATLAS, CHOICES

FOG_STEP = 0.04  # a polygon whose fog varies more than this is detailed
SHORTEST_PIECE, LONGEST_PIECE = fixed(6), fixed(256)  # pixels
TOO_SHORT = fixed(3)  # pixels: no texture can be made out in such a run
EVERYTHING = fixed(2**20)
BEND, COARSE_BEND = 1.0, 2.0  # pixels by which a straight piece may stray from true perspective
WHOLE = fixed(256)

# The columns of `needs`: how many pixels a piece of a run may have, and up to how many pixels a run
# does without detail; as whole numbers, the surface and its packed colour; and room for `shade`.
LONGEST, PLAIN_UP_TO, SURFACE, COLOUR, ORIGIN, RUN_START, COVER = range(7)

# The columns of `details`. The planes are those of 1 / depth, u / depth and v / depth.
PER_X, PER_Y, AT_ZERO = slice(0, 3), slice(3, 6), slice(6, 9)
STRENGTH, PAGES, DENSITY, CLOSENESS, WET = range(9, 14)
TONE = 7  # the last two as one: its wide colour, less the fog's


class Surfaces(NamedTuple):
    needs: Array  # one more row comes last, for the sky
    details: Array | None  # if any is detailed
    colours: Array  # packed


def fogged(tones: Array, clearness: Array, light: Light) -> Array:
    """Packed colours. `clearness` is out of 256."""
    mixed = tones * clearness.astype(I64)
    mixed += _thickest(light.fog)
    return narrow(mixed)


@lru_cache(4)
def _thickest(fog: Colour) -> Array:
    return fixed((one_wide(fog) | DRAWN << 48) * 256 + int(ROUNDING), I64)


def prepare(
    polygons: Polygons, sky: int, light: Light, projection: Array, rays: Array, fine: bool
) -> Surfaces:
    """`sky` is the packed colour to leave where there is nothing."""
    toward = projection.T @ polygons.planes
    closeness = np.sqrt(dot(toward, toward)) + TINY  # 1 / the distance from the eye to its plane
    normal = toward / -closeness
    lit = shine(polygons, normal, rays, light, fine)

    nearest: Array = np.minimum.reduce(polygons.corners[2])
    depths = np.array([np.maximum(nearest, ZERO), np.maximum.reduce(polygons.corners[2])])
    clearness = light.clearness(depths) * WHOLE
    best, worst = clearness[0], clearness[1]
    tones = wide(lit.rgb) - one_wide(light.fog)
    colours = fogged(tones, (best + worst) * HALF + HALF, light)

    needs = np.empty((len(colours) + 1, 7), F32)
    needs[:, LONGEST] = needs[:, PLAIN_UP_TO] = EVERYTHING
    numbers = needs.view(I32)
    numbers[:-1, COLOUR], numbers[-1, COLOUR] = colours, sky
    deep = best - worst > 256 * FOG_STEP
    if fine and light.wet:
        deep |= lit.wet > ZERO
    detailed = where((deep | (polygons.looks[mesh.TEXTURE] > ZERO)) & (best > ZERO))
    if len(detailed) == 0:
        return Surfaces(needs, None, colours)

    # A tangent strays by length² × (change of nearness per pixel) / nearness / 4.
    depth = np.minimum(depths[1], 8 * depths[0] + 100 * NEAR)
    bending = np.abs(polygons.planes[0]) * depth + TINY
    piece = np.sqrt(4 * (BEND if fine else COARSE_BEND) / bending)
    piece = np.floor(between(piece, SHORTEST_PIECE, LONGEST_PIECE))
    needs[:, LONGEST][detailed] = piece[detailed]
    needs[:, PLAIN_UP_TO][detailed] = np.where(deep, ZERO, TOO_SHORT)[detailed]

    details = np.empty((2 * TONE + 2, len(colours)), F32)
    planes = details[:9].reshape(3, 3, -1)
    planes[:, 0], planes[:, 1:] = polygons.planes, _mapping(polygons)
    textures = polygons.looks[mesh.TEXTURE]
    details[STRENGTH] = _strength(lit, columns(ATLAS.limits, textures.astype(I32)))
    details[PAGES], details[CLOSENESS], details[WET] = textures * CHOICES, closeness, lit.wet
    details[DENSITY] = _density(planes[:, 1:], normal, projection, rays)
    details = details.T.copy()
    details.view(I64)[:, TONE] = tones
    return Surfaces(needs, details, colours)


def _strength(lit: Lit, limits: Array) -> Array:
    """How strongly the texture shows. It follows the light, but a texel must never carry a channel
    past 0 or 255, since it would spill into the next one."""
    brightness = np.add.reduce(lit.rgb) * lit.bare
    room = np.concatenate([lit.rgb, BRIGHTEST - lit.rgb, brightness[None]]) * limits
    least: Array = np.minimum.reduce(room)
    strength: Array = np.minimum(least, ONE)
    return strength


def _mapping(polygons: Polygons) -> Array:
    """The planes of u and v, as [term, u or v, polygon]. They hold behind the eye too.

    Along a ray, a corner's share is the volume that the ray spans with the two other corners.
    """
    looks, first = polygons.looks, polygons.corners[:, :1]
    sides = polygons.corners[:, 1:3] - first
    shares = cross(sides, first)
    shares *= looks[LIFT] / np.minimum(dot(sides[:, 0], shares[:, 1]), -TINY)
    along = looks[UV_ALONG]
    planes: Array = shares[:, 1:] * along[:2] - shares[:, :1] * along[2:]
    planes += polygons.planes[:, None] * looks[UV_FIRST]
    return planes


def _density(planes: Array, normal: Array, projection: Array, rays: Array) -> Array:
    """Texels under one pixel at depth 1, along the denser of u and v."""
    gradients = (projection.T @ planes.reshape(3, -1)).reshape(planes.shape)
    gradients -= normal[:, None] * dot(gradients, normal[:, None])
    pixel = math.hypot(*rays[:, 0].tolist())
    texels: Array = np.sqrt(np.maximum.reduce(dot(gradients, gradients))) * (pixel / FRACTION)
    return texels
