"""Runs in which two surfaces cross: one is nearest at the start, and another at the end."""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import (
    F32,
    HALF,
    I32,
    I64,
    TINY,
    ZERO,
    Array,
    between,
    expand,
    fixed,
    heads,
    ranges,
    rows,
    short_rows,
    where,
)
from game.render.three.claims import SKY, Cuts, nearness
from game.render.three.spans import KEY, OUTLINE, RUN

CLEARLY = fixed(1.0002)  # times as near as another surface
ROOM_FOR_THREE = fixed(2)  # pixels
# While less of the picture than this lies in crossed runs, third surfaces make up under one pixel
# in 5,000, and are not looked for.
FEW = 0.015


class Crossings(NamedTuple):
    run: Array
    start: Array  # the run's first pixel
    length: Array
    leaving: Array  # the two outlines
    coming: Array
    meeting: Array  # pixels into the run
    nearness: Array  # where they meet

    def second_starts(self) -> Array:
        starts: Array = self.start + np.ceil(self.meeting - HALF)
        return starts


def find_crossings(run: Array, cuts: Cuts, claims: Array, slopes: Array) -> Crossings:
    """`slopes` are those of each outline's nearness, and lastly the sky's."""
    ends = short_rows(claims.view(I32), run).T.copy()
    leaving, coming, values = ends[0], ends[2], ends.view(F32)
    start = cuts.pixels[run]
    length = cuts.pixels[1:][run] - start
    falling, rising = slopes[leaving], slopes[coming]
    lead = values[1] - values[3] + rising * length
    meeting = between(lead / np.maximum(rising - falling, TINY), ZERO, length)
    return Crossings(run, start, length, leaving, coming, meeting, values[1] + falling * meeting)


def untangle(crossings: Crossings, spans: Array, cuts: Cuts) -> tuple[Array, Array] | None:
    """Now and then a third surface shows between the two, in which case it hides their meeting.

    Returns those crossings, and the outline of each of their pixels. `spans` are the solid ones.
    """
    long = where(crossings.length > ROOM_FOR_THREE)
    if np.add.reduce(crossings.length[long]) < FEW * cuts.pixels[-1]:
        return None
    passed = np.zeros(len(cuts.pixels), I32)
    passed[1:][crossings.run[long]] = 1
    passed.cumsum(0, I32, passed)
    first, last = passed[cuts.of_spans[0, : len(spans)]], passed[cuts.of_spans[1, : len(spans)]]
    over = where(last > first)
    first = first[over]
    rivals, crossing = expand(rows(spans, over), RUN, first, last[over] - first)
    crossing = long[crossing]

    outline = rivals.view(I32)[:, OUTLINE]
    is_known = (outline == crossings.leaving[crossing]) | (outline == crossings.coming[crossing])
    there = nearness(rivals, (crossings.start + crossings.meeting)[crossing])
    is_ahead = there > (crossings.nearness * CLEARLY)[crossing]
    thirds = crossing[where(is_ahead > is_known)]
    if len(thirds) == 0:
        return None

    lengths = np.zeros(len(crossings.run), I32)
    lengths[thirds] = crossings.length[thirds]
    counts = lengths[crossing] * (is_ahead | is_known)
    places = ranges(heads(lengths)[crossing], counts)
    rivals, pixels = expand(rivals, RUN, crossings.start[crossing].astype(I32), counts)
    nearness(rivals, pixels.astype(F32) + HALF, rivals[:, KEY])
    best = np.full(lengths.sum(), SKY, I64)
    np.maximum.at(best, places, rivals.view(I64)[:, 0])
    return where(lengths), best.astype(I32)
