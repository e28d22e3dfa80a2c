"""The only stage that touches every pixel, so it works on two at a time."""

from itertools import pairwise

import numpy as np

from game.render.three.arrays import I32, Array, count_to, where
from game.render.three.shade import COLOUR, FIRST_TEXEL, STEP, UV, Strokes
from game.render.three.textures import ATLAS

# Multiplying the whole parts of u and v by this puts a copy of u's just under v's.
WHOLE_PARTS, GATHER = np.uint32(0xFC00FC00), np.uint32(1 + (1 << 10))
BATCH = 16_000  # pairs textured at a time, so that they stay in the processor's cache


def fill(strokes: Strokes, picture: Array) -> None:
    """Paints over a picture of the sky, given as one long row of pixels."""
    starts, colours, ways = strokes
    pairs = (starts + 1) >> 1  # a pair belongs to the stroke that has its first pixel
    open_sky = where(colours == 0)
    first = int(colours[0] == 0)
    if first == len(colours):
        return
    over_sky = picture[starts[first] : starts[open_sky[-1] + 1] if len(open_sky) else 0]
    sky = over_sky.copy()

    plain = len(colours) if ways is None else max(first, int((ways[:, FIRST_TEXEL] > 0).argmax()))
    _fill_plain(colours[first:plain], pairs[first : plain + 1], picture.view(np.int64))
    if ways is not None:
        _fill_textured(ways[plain:], pairs[plain:], picture)
        colours = _texels(ways, starts[:-1]) + colours
    picture[starts[first:-1]] = colours[first:]  # a stroke may begin in the middle of a pair
    np.copyto(over_sky, sky, where=over_sky == 0)


def _fill_plain(colours: Array, pairs: Array, picture: Array) -> None:
    """Writes each change of colour where it happens; a running sum then carries it along."""
    part = picture[pairs[0] : pairs[-1]]
    if len(part) == 0:
        return
    changes = colours.astype(np.int64) * (1 + 2**32)
    changes[1:] -= changes[:-1].copy()
    sums = np.zeros(len(part) + 1, np.int64)
    np.add.at(sums, pairs[:-1] - pairs[0], changes)
    sums[:-1].cumsum(out=part)


def _fill_textured(ways: Array, pairs: Array, picture: Array) -> None:
    """The two pixels of a pair share a texel."""
    doubled = ways.copy()
    doubled[:, STEP] <<= 1
    lengths = pairs[1:] - pairs[:-1]
    batches = pairs.searchsorted(np.arange(pairs[0], pairs[-1], BATCH, dtype=I32))
    for low, high in pairwise([*batches.tolist(), len(ways)]):
        start, stop = int(pairs[low]), int(pairs[high])
        each = doubled[low:high].repeat(lengths[low:high], 0)
        colours = _texels(each, count_to(stop)[start:])
        part = picture[2 * start : 2 * stop]
        part[1::2] = np.add(colours, each[:, COLOUR], out=part[::2])


def _texels(ways: Array, numbers: Array) -> Array:
    uv = ways[:, STEP] * numbers
    uv += ways[:, UV]
    bits = uv.view(np.uint32)
    bits &= WHOLE_PARTS
    bits *= GATHER
    bits >>= 20
    uv += ways[:, FIRST_TEXEL]
    texels: Array = ATLAS.texels[uv]
    return texels
