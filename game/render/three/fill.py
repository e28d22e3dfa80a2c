"""The only stage that touches every pixel, so each operation here is counted."""

from itertools import pairwise

import numpy as np

from game.render.three.arrays import I32, Array, count_to, where
from game.render.three.shade import COLOUR, FIRST_TEXEL, STEP, UV, Strokes
from game.render.three.textures import ATLAS

# Multiplying the whole parts of u and v by this puts a copy of u's just under v's.
WHOLE_PARTS, GATHER = np.uint32(0xFC00FC00), np.uint32(1 + (1 << 10))
BATCH = 12_000  # pixels textured at a time, so that they stay in the processor's cache


def fill(strokes: Strokes, picture: Array) -> None:
    """Paints over a picture of the sky, given as one long row of pixels."""
    colours, starts = strokes.table[:, COLOUR], np.append(strokes.starts, I32(len(picture)))
    open_sky = where(colours == 0)
    first = int(colours[0] == 0)
    last_sky = starts[open_sky[-1] + 1] if len(open_sky) else 0
    if first == len(colours):
        return
    top = starts[first]
    sky = picture[top:last_sky].copy()

    plain = max(first, strokes.first_textured)
    _fill_plain(colours[first:plain], starts[first:plain] - top, picture[top : starts[plain]])
    if plain < len(colours):
        lengths = starts[1:] - starts[:-1]
        batches = starts.searchsorted(np.arange(starts[plain], len(picture), BATCH, dtype=I32))
        for low, high in pairwise([*batches.tolist(), len(colours)]):
            pixels = strokes.table[low:high].repeat(lengths[low:high], 0)
            _fill_textured(pixels, slice(starts[low], starts[high]), picture)

    painted = picture[top:last_sky]
    np.copyto(painted, sky, where=painted == 0)


def _fill_plain(colours: Array, starts: Array, picture: Array) -> None:
    """Writes each change of colour where it happens; a running sum then carries it along."""
    if len(colours):
        picture.view(np.uint8).fill(0)
        picture[starts[1:]] = colours[1:] - colours[:-1]
        picture[0] = colours[0]
        picture.cumsum(dtype=I32, out=picture)


def _fill_textured(pixels: Array, place: slice, picture: Array) -> None:
    uv = pixels[:, STEP] * count_to(len(picture))[place]
    uv += pixels[:, UV]
    bits = uv.view(np.uint32)
    bits &= WHOLE_PARTS
    bits *= GATHER
    bits >>= 20
    uv += pixels[:, FIRST_TEXEL]
    np.add(ATLAS.texels[uv], pixels[:, COLOUR], out=picture[place])
