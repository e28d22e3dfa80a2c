"""Gives each run its colour and, if it is textured, its way through the texture.

Perspective bends texture coordinates along a run, so a detailed run is first cut into pieces short
enough to be taken as straight. The result is a list of strokes, which cover the picture in order.
"""

from typing import NamedTuple

import numpy as np

from game.render.three import surfaces as column
from game.render.three.arrays import F32, I32, Array, count_to, heads, rows, table, where
from game.render.three.camera import Lens
from game.render.three.light import Light
from game.render.three.surfaces import DRAWN, Surfaces, fogged
from game.render.three.textures import BLURS, PAGE, STRENGTHS
from game.render.three.veils import uncover

FRACTION = 1024  # u and v each take 16 bits of one number: 6 for the texel, and 10 for this

# The columns of `Strokes.ways`. A pixel's texel is at `UV + STEP * pixel number`, wrapping round.
COLOUR, UV, STEP, FIRST_TEXEL = range(4)


class Strokes(NamedTuple):
    starts: Array  # the first pixel of each, and then the end of the picture
    colours: Array  # 0 leaves the sky as it is
    ways: Array | None  # [stroke, column], if any has a texture


class Covers(NamedTuple):
    of_runs: Array
    colours: Array  # of the veils
    sky: Array  # the picture so far, for hazes to be mixed with


def shade(
    starts: Array,
    surface: Array,
    surfaces: Surfaces,
    covers: Covers | None,
    light: Light,
    lens: Lens,
) -> Strokes:
    """`surface` is the one that each run shows: -1 for the sky, which is the last of `surfaces`."""
    starts = np.concatenate([starts, [lens.width * lens.height]], dtype=I32)
    cover = covers.of_runs if covers else None
    detailed = surface[:0]
    if surfaces.needs is not None:
        starts, run, detailed = _cut(starts, rows(surfaces.needs, surface))
        surface, cover = surface[run], None if cover is None else cover[run]
    colours, showing = surfaces.colours[surface], None
    if surfaces.details is not None:
        first, details = starts[detailed], rows(surfaces.details, surface[detailed])
        reach = (starts[1:][detailed] - first - 1).astype(F32) * 0.5
        x, y, depth, fog = _middles(first, reach, details, light, lens)
        colours[detailed] = fogged([details[:, channel] for channel in range(3)], fog, light)

    if covers and cover is not None and len(veiled := where(cover != 0)):
        behind, bare = colours[veiled], where(colours[veiled] == 0)
        behind[bare] = covers.sky[starts[veiled[bare]]] & 0xFFFFFF | DRAWN << 24
        showing = np.ones(len(colours), F32)
        colours[veiled], showing[veiled] = uncover(behind, cover[veiled], covers.colours)
    if len(detailed) == 0:
        return Strokes(starts, colours, None)

    strength = details[:, column.STRENGTH] * (1 - fog)
    if showing is not None:
        strength *= showing[detailed]
    ways = np.zeros((len(detailed) + 1, 4), I32)
    ways[1:, FIRST_TEXEL] = _pages(details, depth, strength) * PAGE
    ways[1:, UV], ways[1:, STEP] = _ways(details, x, y, depth, first, reach)
    index = np.zeros(len(colours), I32)
    index[detailed] = count_to(len(ways))[1:]
    ways = rows(ways, index)
    ways[:, COLOUR] = colours
    return Strokes(starts, colours, ways)


def _cut(starts: Array, needs: Array) -> tuple[Array, Array, Array]:
    """Cuts runs into pieces: where each starts, the run that it is of, and which are detailed."""
    lengths = (starts[1:] - starts[:-1]).astype(F32)
    counts, longest = np.ceil(lengths / needs[:, 0]).astype(I32), needs[:, 0].astype(I32)
    origins = starts[:-1] - heads(counts) * longest
    pieces = table(origins, longest, count_to(len(counts)), lengths > needs[:, 1], dtype=I32)
    pieces = pieces.repeat(counts, 0)
    cut = np.empty(len(pieces) + 1, I32)
    np.add(pieces[:, 0], pieces[:, 1] * count_to(len(pieces)), out=cut[:-1])
    cut[-1] = starts[-1]
    return cut, pieces[:, 2].astype(np.intp), where(pieces[:, 3] > 0)


def _plane(details: Array, first_column: int, x: Array, y: Array) -> Array:
    values: Array = details[:, first_column + 1] * x
    values += details[:, first_column + 2] * y
    values += details[:, first_column]
    return values


def _middles(first: Array, reach: Array, details: Array, light: Light, lens: Lens) -> list[Array]:
    """The x, y, depth and fog of the middle of each piece."""
    middle = first.astype(F32) + reach
    y = np.floor((middle + 0.5) * (1 / lens.width))
    x = middle - y * lens.width
    nearness = np.maximum(_plane(details, column.NEARNESS, x, y), 1e-5)
    depth = 1 / nearness
    fog = light.fog_at(depth)
    if light.wet:  # a wet surface mirrors the horizon, the more so the flatter the look
        steepness = details[:, column.DISTANCE] * nearness
        fog += (1 - fog) * details[:, column.WET] / (2 + 14 * steepness)
    return [x, y, depth, fog]


def _pages(details: Array, depth: Array, strength: Array) -> Array:
    """Blur follows the texels under one sample, which grow with depth and with a glancing look."""
    slant = np.maximum(depth / details[:, column.DISTANCE] * 0.6, 1.5)
    texels = np.maximum(details[:, column.DENSITY] * depth * slant, 0.5)
    blur = (texels.view(I32) >> 23) - 126  # a float's exponent is its logarithm
    level = (strength * STRENGTHS).astype(I32) - 1
    pages: Array = details[:, column.FIRST_PAGE].astype(I32) + blur * STRENGTHS + level
    pages *= ((level >= 0) & (blur < BLURS)).astype(I32)
    return pages


def _ways(
    details: Array, x: Array, y: Array, depth: Array, first: Array, reach: Array
) -> tuple[Array, Array]:
    """Packed texture coordinates at pixel 0, and their step for each pixel."""
    scale, tilt = depth * FRACTION, details[:, column.NEARNESS + 1] * depth
    places, steps = [], []
    with np.errstate(invalid="ignore"):  # wild values only occur where the page is 0
        for plane in (column.U, column.V):
            middle = _plane(details, plane, x, y) * scale
            step = np.rint(details[:, plane + 1] * scale - middle * tilt)
            places.append((middle - step * reach).astype(I32))
            steps.append(step.astype(I32))
    stride = steps[0] + (steps[1] << 16)
    return (places[0] & 0xFFFF) + (places[1] << 16) - stride * first, stride
