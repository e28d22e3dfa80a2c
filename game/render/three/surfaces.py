"""What shading needs to know of each polygon that shows.

Most are small, and one colour does for all their runs. A textured, wet or deep one is *detailed*:
it is shaded run by run, from a row of `details`.
"""

from typing import NamedTuple

import numpy as np
from pygame import Color

from game.render.three import mesh
from game.render.three.arrays import F32, I32, Array, between, dot, rows, table
from game.render.three.camera import NEAR, Camera, Lens
from game.render.three.drawn import Polygons
from game.render.three.light import Light, shine
from game.render.three.textures import ATLAS, SIDE

DRAWN = 1  # the fourth byte of every colour but the sky's, so that none of them is 0
FOG_STEP = 0.04  # a polygon whose fog varies more than this is detailed
LONGEST_PIECE = 128  # pixels
TOO_SHORT = 2  # pixels: no texture can be made out in such a run
EVERYTHING = 2**20
BEND = 0.5  # pixels by which a straight piece of a run may stray from true perspective

# The columns of `details`. A plane is three: its value at pixel (0, 0), its change per x and per y.
RED, WET, DISTANCE, NEARNESS = 0, 3, 4, 5  # nearness is the plane of 1 / depth
STRENGTH, FIRST_PAGE, DENSITY, U, V = 8, 9, 10, 11, 14  # the last two: planes of u and v / depth


class Surfaces(NamedTuple):
    colours: Array  # packed
    # If any is detailed: how many pixels a piece of a run may have, and up to how many pixels
    # a run does without detail.
    needs: Array | None
    details: Array | None


def pack(rgb: list[Array]) -> Array:
    packed = np.full(len(rgb[0]), DRAWN << 24, I32)
    for channel, values in enumerate(rgb):
        packed.view(np.uint8)[channel::4] = values
    return packed


def fogged(rgb: list[Array], fog: Array, light: Light) -> Array:
    return pack([lit + (far - lit) * fog for lit, far in zip(rgb, Color(light.fog), strict=False)])


def prepare(polygons: Polygons, sky: int, light: Light, camera: Camera, lens: Lens) -> Surfaces:
    """One more surface comes last, of the packed colour `sky`."""
    facts = rows(ATLAS.facts, polygons.looks[mesh.TEXTURE].astype(I32)).T
    rgb, bare, wet = shine(polygons, facts[1:4], light, camera)
    a, b, c, d = polygons.corners[:, 2]
    nearest = np.maximum(np.minimum(np.minimum(a, b), np.minimum(c, d)), 0)
    farthest = np.maximum(np.maximum(a, b), np.maximum(c, d))
    thinnest, thickest = light.fog_at(nearest), light.fog_at(farthest)
    colours = np.concatenate([fogged(rgb, (thinnest + thickest) * 0.5, light), [sky]], dtype=I32)

    deep = (thickest - thinnest > FOG_STEP) | (wet > 0)
    is_detailed = (deep | (facts[0] > 0)) & (thinnest < 1)
    if not is_detailed.any():
        return Surfaces(colours, None, None)

    distance = np.maximum(-dot(polygons.normal, polygons.corners[0]), 1e-4)
    nearness = polygons.normal / -distance
    columns = [*rgb, wet, distance, *_on_screen(nearness, lens)]
    columns += [_strength(rgb, bare, facts), facts[0], *_mapping(polygons, nearness, lens)]
    # A tangent strays by length² × (change of nearness per pixel) / nearness / 4.
    bending = np.abs(columns[NEARNESS + 1]) * np.minimum(farthest, 8 * nearest + 100 * NEAR)
    piece = np.floor(between(np.sqrt(4 * BEND / (bending + 1e-9)), 4, LONGEST_PIECE))
    plain = (~is_detailed).astype(F32) * EVERYTHING
    needs = np.empty((len(colours), 2), F32)
    needs[:-1, 0], needs[:-1, 1] = piece + plain, (~deep).astype(F32) * TOO_SHORT + plain
    needs[-1] = EVERYTHING
    return Surfaces(colours, needs, table(*columns))


def _strength(rgb: list[Array], bare: Array, facts: Array) -> Array:
    """How strongly the texture shows. It follows the light, but a texel must never carry a channel
    past 0 or 255, since it would spill into the next one."""
    brightness = (rgb[0] + rgb[1] + rgb[2]) / (facts[1] + facts[2] + facts[3] + 1)
    strength: Array = np.minimum(brightness * bare, np.minimum(facts[0], 1))
    for lit, below, above in zip(rgb, facts[4:7], facts[7:10], strict=True):
        np.minimum(strength, np.minimum(lit / below, (255 - lit) / above), out=strength)
    return strength


def _mapping(polygons: Polygons, nearness: Array, lens: Lens) -> list[Array]:
    """Texels per pixel at depth 1, and the planes of u and v.

    They come from the camera's space, so they hold for corners behind the eye too.
    """
    corners, _normal, looks, _placed = polygons
    a, ab, ac = corners[0], corners[1] - corners[0], corners[2] - corners[0]
    # Over the polygon, u = u_a + gradient · (point - a). Find the gradient as s ab + t ac.
    bb, bc, cc = dot(ab, ab), dot(ab, ac), dot(ac, ac)
    scale = SIDE / (bb * cc - bc * bc + 1e-6 * bb * cc + 1e-20)
    planes, density = [], []
    for axis in (0, 1):
        at_a, at_b, at_c = looks[mesh.UV][axis::2]
        to_b, to_c = (at_b - at_a) * scale, (at_c - at_a) * scale
        gradient = ab * (to_b * cc - to_c * bc) + ac * (to_c * bb - to_b * bc)
        at_eye = (at_a - np.floor(at_a)) * SIDE - dot(gradient, a)
        planes += _on_screen(gradient + nearness * at_eye, lens)
        density.append(dot(gradient, gradient))
    return [np.sqrt(np.maximum(*density)) / lens.focal, *planes]


def _on_screen(plane: Array, lens: Lens) -> list[Array]:
    """From a value of `plane · ray` to the same value, in terms of a pixel's x and y."""
    per_x, per_y = plane[0] * (1 / lens.focal), plane[1] * (1 / lens.focal)
    return [plane[2] - per_x * lens.centre_x - per_y * lens.centre_y, per_x, per_y]
