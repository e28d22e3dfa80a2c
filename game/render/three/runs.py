"""The runs of pixels that each show one surface, under one set of veils."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from game.render.three.arrays import I32, UNIT, ZERO, Array, count_to, heads, ranges, where
from game.render.three.camera import Lens
from game.render.three.claims import Cuts, best_claims, cut_rows
from game.render.three.crossings import find_crossings, untangle
from game.render.three.spans import OUTLINE, Spans
from game.render.three.veils import Veils, cover_runs


class Runs(NamedTuple):
    starts: Array  # the first pixel of each, and then the end of the picture. Some may be empty.
    outlines: Array  # -1 is the sky
    covers: Array | None  # see `veils`


def visible_runs(spans: Spans, planes: Array, veils: Veils, lens: Lens, fine: bool) -> Runs:
    cuts = cut_rows(spans, lens)
    solid = bisect_left(spans.table.view(I32)[:, OUTLINE], veils.first)
    claims = best_claims(spans, solid, cuts)
    veiled = solid < len(spans.table)
    covers = cover_runs(spans.table, solid, cuts, claims, veils) if veiled else None

    # Each run has two claims. A new run begins wherever a claim differs from the one before.
    outlines = claims.view(I32).ravel()[::2]
    kept = where(_beginnings(outlines, cuts, covers))
    run = kept >> UNIT
    starts, outlines = cuts.pixels[run], outlines[kept[:-1]]
    seconds = where((kept & UNIT).astype(bool))
    crossings = find_crossings(run[seconds], cuts, claims, np.concatenate([planes[0], ZERO[None]]))
    starts[seconds] = crossings.second_starts()

    if fine and (tangles := untangle(crossings, spans.table[:solid], cuts)):
        tangled, winners = tangles  # each of their pixels goes in as a run of its own
        seconds, first = seconds[tangled], crossings.start[tangled].astype(I32)
        lengths, copies = crossings.length[tangled].astype(I32), np.ones(len(run), I32)
        copies[seconds] += lengths
        starts[seconds] = first + lengths
        places, old = ranges(heads(copies)[seconds], lengths), count_to(len(run)).repeat(copies)
        run, starts, outlines = run[old], starts[old], outlines[old[:-1]]
        starts[places], outlines[places] = ranges(first, lengths), winners
    return Runs(starts, outlines, None if covers is None else covers[run[:-1]])


def _beginnings(outlines: Array, cuts: Cuts, covers: Array | None) -> Array:
    begins = np.empty(len(outlines) + 1, bool)
    np.not_equal(outlines[1:], outlines[:-1], begins[1:-1])
    at_cuts = begins[::2]
    at_cuts[cuts.of_rows] = True
    if covers is not None:
        at_cuts[1:-1] |= covers[1:] != covers[:-1]
    return begins
