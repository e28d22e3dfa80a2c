"""Gives each run its colour and, if it is textured, its way through the texture.

Perspective bends texture coordinates along a run, so a detailed run is first cut into pieces short
enough to be taken as straight. The result is a list of strokes, which cover the picture in order.
"""

from typing import NamedTuple

import numpy as np

from game.render.three import surfaces as column
from game.render.three.arrays import (
    F32,
    HALF,
    I32,
    I64,
    NIL,
    ONE,
    ZERO,
    Array,
    as_numbers,
    between,
    count_to,
    fixed,
    heads,
    rows,
    where,
)
from game.render.three.camera import Lens
from game.render.three.colours import DRAWN, widen
from game.render.three.light import Light
from game.render.three.runs import Runs
from game.render.three.surfaces import WHOLE, Surfaces, fogged
from game.render.three.textures import ATLAS, BLURS, STRENGTHS
from game.render.three.veils import showing, uncover

# The columns of `Strokes.ways`. A pixel's texel is at `UV + STEP * pixel number`, wrapping round.
COLOUR, UV, STEP, FIRST_TEXEL = range(4)

_FARTHEST, _BLURRIEST = fixed(1e-5), fixed(0.75 * 2**BLURS)
_GLANCING, _HEAD_ON = fixed(0.6), fixed(1.5)
_LOW_HALF, _HALF_WAY, _MANTISSA = fixed(0xFFFF, I64), fixed(16, I64), fixed(23, I32)
_LEVELS, _BLUR_STEP = fixed(STRENGTHS / 256), fixed(STRENGTHS + 1, I32)
_SHARPEST = fixed(126 * (STRENGTHS + 1), I32)


class Strokes(NamedTuple):
    starts: Array  # the first pixel of each, and then the end of the picture
    ways: Array  # [stroke, column]. A colour of 0 leaves the sky as it is.


def shade(
    runs: Runs, numbers: Array, surfaces: Surfaces, veils: int, sky: Array, light: Light, lens: Lens
) -> Strokes:
    """`numbers` gives each outline's surface, of which the last `veils` are veils. `sky` is the
    picture so far, for hazes to be mixed with."""
    needs = rows(surfaces.needs, numbers)
    needs.view(I32)[:, column.SURFACE] = numbers
    pieces, starts = _cut(rows(needs, runs.outlines), runs)
    ways = np.zeros((len(pieces), 4), I32)
    ways[:, COLOUR] = pieces.view(I32)[:, column.COLOUR]

    if surfaces.details is not None:
        pieces[:, column.ORIGIN] = starts[:-1]
        np.subtract(starts[1:], starts[:-1], pieces[:, column.LONGEST])
        detailed = where(pieces[:, column.PLAIN_UP_TO] < ZERO)
        own = _detail(
            rows(pieces, detailed), surfaces.details, runs.covers is not None, light, lens
        )
        as_numbers(ways)[detailed] = as_numbers(own)
    starts = starts.astype(I32)

    if runs.covers is not None:
        covers, colours = pieces.view(I32)[:, column.COVER], ways[:, COLOUR]
        veiled = where(covers != NIL)
        behind = colours[veiled]
        bare = where(behind == NIL)
        behind[bare] = sky[starts[veiled[bare]]] & 0xFFFFFF | DRAWN << 24
        veil_colours = widen(surfaces.colours[-veils:] & 0xFFFFFF)
        colours[veiled] = uncover(behind, covers[veiled], veil_colours)
    return Strokes(starts, ways)


def _cut(needs: Array, runs: Runs) -> tuple[Array, Array]:
    """Cuts runs into pieces: the needs of each, and where it starts."""
    firsts, longest, spare = (
        runs.starts[:-1],
        needs[:, column.LONGEST],
        needs[:, column.PLAIN_UP_TO],
    )
    lengths = runs.starts[1:] - firsts
    spare -= lengths
    counts = np.ceil(lengths / longest).astype(I32)
    needs[:, column.ORIGIN] = heads(counts)
    needs[:, column.RUN_START] = firsts
    if runs.covers is not None:
        needs.view(I32)[:, column.COVER] = runs.covers
    pieces = needs.repeat(counts, 0)
    into = count_to(len(pieces), F32) - pieces[:, column.ORIGIN]
    into *= pieces[:, column.LONGEST]
    starts = np.empty(len(pieces) + 1, F32)
    np.add(into, pieces[:, column.RUN_START], starts[:-1])
    starts[-1] = runs.starts[-1]
    return pieces, starts


def _detail(pieces: Array, details: Array, veiled: bool, light: Light, lens: Lens) -> Array:
    """The ways of these pieces, worked out at the middle of each."""
    own = rows(details, pieces.view(I32)[:, column.SURFACE])
    details = own[:, : 2 * column.TONE].T.copy()
    first, reach = pieces[:, column.ORIGIN], (pieces[:, column.LONGEST] - ONE) * HALF
    middle, width = first + reach, lens.limits[0]
    y = np.floor((middle + HALF) / width)
    values = details[column.PER_X] * (middle - y * width)
    values += details[column.PER_Y] * y
    values += details[column.AT_ZERO]
    depth = ONE / np.maximum(values[0], _FARTHEST)
    glance = depth * details[column.CLOSENESS]  # 1 for a square look, and more for a flat one

    clearness = light.clearness(depth)
    if light.wet:  # a wet surface mirrors the horizon
        clearness *= ONE - details[column.WET] * glance / (glance + glance + 14)
    clearness = np.rint(clearness * WHOLE)
    ways = np.empty((len(own), 4), I32)
    ways[:, COLOUR] = fogged(own.view(I64)[:, column.TONE], clearness, light)

    strength = details[column.STRENGTH] * clearness
    if veiled:
        strength *= showing(pieces.view(I32)[:, column.COVER].copy())
    ways[:, FIRST_TEXEL] = _pages(details, depth, glance, strength)

    uv, per_x = values[1:] * depth, details[column.PER_X]
    steps = np.rint((per_x[1:] - uv * per_x[0]) * depth)
    uv -= steps * reach
    uv, steps = uv.astype(I64), steps.astype(I64)  # the bits that overflow are whole textures
    stride = steps[0] + (steps[1] << _HALF_WAY)
    ways[:, STEP] = stride
    ways[:, UV] = (uv[0] & _LOW_HALF) + (uv[1] << _HALF_WAY) - stride * first.astype(I64)
    return ways


def _pages(details: Array, depth: Array, glance: Array, strength: Array) -> Array:
    """Blur follows the texels under one sample, which grow with depth and with a glancing look."""
    texels = details[column.DENSITY] * depth * np.maximum(glance * _GLANCING, _HEAD_ON)
    blur = between(texels, HALF, _BLURRIEST).view(I32) >> _MANTISSA  # its exponent is its logarithm
    choice = (strength * _LEVELS + details[column.PAGES]).astype(I32)
    pages: Array = ATLAS.pages[choice + blur * _BLUR_STEP - _SHARPEST]
    return pages
