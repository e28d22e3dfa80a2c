"""Which span is nearest. Rows are cut wherever a span starts or stops, into runs of pixels.

Within a run no span comes or goes, and nearness is a straight line along each one. So a span that
is nearest at both ends of a run is nearest all along it, and depth is only compared at the cuts.
"""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import (
    F32,
    I64,
    UNIT,
    Array,
    count_to,
    expand,
    where,
)
from game.render.three.camera import Lens
from game.render.three.spans import FIRST, KEY, OPENING, RUN, SLOPE, Spans

SKY = 0xFFFFFFFF  # as a claim: no nearness at all, and outline -1


class Cuts(NamedTuple):
    pixels: Array  # [cut]: the pixel that follows it. The last is the end of the picture.
    of_spans: Array  # [end, span]
    of_rows: Array


def cut_rows(spans: Spans, lens: Lens) -> Cuts:
    is_cut = np.zeros(lens.width * lens.height + 1, bool)
    is_cut[:: lens.width] = is_cut[spans.ends.ravel()] = True
    pixels = where(is_cut)
    numbers = np.empty(len(is_cut), np.intp)
    numbers[pixels] = count_to(len(pixels))
    of_spans = numbers[spans.ends.ravel()].reshape(2, -1)
    return Cuts(pixels.astype(F32), of_spans, numbers[:: lens.width])


def nearness(spans: Array, pixels: Array, out: Array | None = None) -> Array:
    """At the left side of those pixels."""
    gain = pixels - spans[:, FIRST]
    gain *= spans[:, SLOPE]
    values: Array = np.add(gain, spans[:, OPENING], gain if out is None else out)
    return values


def best_claims(spans: Spans, solid: int, cuts: Cuts) -> Array:
    """[run, end]: the nearest of the first `solid` spans, as its outline and its nearness.

    A claim is those two columns read as one number. The bits of a positive float sort like a whole
    number, so the largest claim is the nearest.
    """
    table, first, last = spans.table[:solid], cuts.of_spans[0, :solid], cuts.of_spans[1, :solid]
    best = np.empty((len(cuts.pixels), 2), I64)
    before, after = best[:, 0], best[:, 1]  # each cut closes one run, and opens the next

    second = first + UNIT
    passing, cut = expand(table, RUN, second, last - second)
    nearness(passing, cuts.pixels[cut], passing[:, KEY])
    through = np.empty(len(best), I64)
    through.fill(SKY)
    np.maximum.at(through, cut, passing.view(I64)[:, 0])
    before[:] = after[:] = through

    claims, key = table.view(I64)[:, 0], table[:, KEY]
    key[:] = table[:, OPENING]
    np.maximum.at(after, first, claims)
    nearness(table, spans.ends[1, :solid].astype(F32), key)
    np.maximum.at(before, last, claims)
    return best.ravel()[1:-1].reshape(-1, 2)
