"""The only stage that touches every pixel, so it works on two at a time."""

import numpy as np

from game.render.three.arrays import I64, NIL, UNIT, Array, count_to, fixed, where
from game.render.three.shade import COLOUR, FIRST_TEXEL, STEP, UV, Strokes
from game.render.three.textures import ATLAS

# Multiplying the whole parts of u and v by GATHER puts a copy of u's just under v's.
WHOLE_PARTS, GATHER, DOWN = (fixed(n, np.uint32) for n in (0xFC00FC00, 1 + (1 << 10), 20))
_TWICE = fixed(1 + 2**32, I64)


def fill(strokes: Strokes, picture: Array) -> None:
    """Paints over a picture of the sky, given as one long row of pixels."""
    starts, ways = strokes
    is_sky = ways[:, COLOUR] == NIL
    first = is_sky.argmin()
    if is_sky[first]:
        return
    starts, ways, open_sky = starts[first:], ways[first:], where(is_sky[first:])
    over_sky = picture[starts[0] : starts[open_sky[-1] + 1] if len(open_sky) else 0]
    sky = over_sky.copy()

    pairs = (starts + UNIT) >> UNIT  # a pair belongs to the stroke that has its first pixel
    colours, textured = ways[:, COLOUR].copy(), where(ways[:, FIRST_TEXEL] > NIL)
    plain = textured[0] if len(textured) else len(ways)
    _fill_plain(colours[:plain], pairs[: plain + 1], picture.view(I64))
    if len(textured):
        colours[plain:] += _texels(ways[plain:], starts[plain:-1])
        _fill_textured(ways[plain:], pairs[plain:], picture)
    picture[starts[:-1]] = colours  # a stroke may begin in the middle of a pair
    np.copyto(over_sky, sky, where=over_sky == NIL)


def _fill_plain(colours: Array, pairs: Array, picture: Array) -> None:
    """Writes each change of colour where it happens; a running sum then carries it along."""
    part = picture[pairs[0] : pairs[-1]]
    if len(part) == 0:
        return
    changes = colours.astype(I64) * _TWICE
    changes[1:] -= changes[:-1].copy()
    sums = np.zeros(len(part) + 1, I64)
    np.add.at(sums, pairs[:-1] - pairs[0], changes)
    sums[:-1].cumsum(out=part)


def _fill_textured(ways: Array, pairs: Array, picture: Array) -> None:
    """The two pixels of a pair share a texel."""
    ways[:, STEP] <<= UNIT
    each = ways.repeat(pairs[1:] - pairs[:-1], 0)
    colours = _texels(each, count_to(pairs[-1])[pairs[0] :])
    part = picture[2 * pairs[0] :]
    left = part[::2]
    np.add(colours, each[:, COLOUR], left)
    part[1::2] = left


def _texels(ways: Array, numbers: Array) -> Array:
    uv = ways[:, STEP] * numbers
    uv += ways[:, UV]
    bits = uv.view(np.uint32)
    bits &= WHOLE_PARTS
    bits *= GATHER
    bits >>= DOWN
    uv += ways[:, FIRST_TEXEL]
    texels: Array = ATLAS.texels[uv]
    return texels
