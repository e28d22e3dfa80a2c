"""Which span is nearest. Rows are cut wherever a span starts or stops, into runs of pixels.

Within a run no span comes or goes, and nearness is a straight line along each one. So a span that
is nearest at both ends of a run is nearest all along it, and nearly every run is settled by two
comparisons. In the few others two surfaces cross, and the run is cut again where they do.
"""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import F32, I32, Array, between, count_to, heads, rows, table, where
from game.render.three.camera import Lens
from game.render.three.spans import Spans

SKY = 0  # the line of a run that no span covers


class Cuts(NamedTuple):
    starts: Array  # [run]: its first pixel. One more entry marks the end of the picture.
    ends: Array  # [run]: the x of its first and of its last pixel
    first_run: Array  # [span]
    run_count: Array  # [span]


class Fragments:
    """Spans, each within one run. They are numbered from 1 here, as lines: 0 is the sky."""

    def __init__(self, pieces: Array, run: Array) -> None:
        self.pieces, self.run = pieces, run
        self.line = pieces[:, 0]  # column 1 is room for `_nearest` to work in
        self.at_zero, self.slope = pieces.view(F32)[:, 3], pieces.view(F32)[:, 4]


def cut_rows(spans: Spans, lens: Lens) -> Cuts:
    is_cut = np.zeros(lens.width * lens.height + 1, bool)
    is_cut[0] = is_cut[-1] = is_cut[spans.first] = is_cut[spans.stop] = True
    starts = where(is_cut)
    run_at = np.empty(len(is_cut), I32)
    run_at[starts] = count_to(len(starts))
    first_run = run_at[spans.first]
    x = starts[:-1] % lens.width
    ends = table(x, x + starts[1:] - starts[:-1] - 1)
    return Cuts(starts, ends, first_run, run_at[spans.stop] - first_run)


def line_table(spans: Spans) -> Array:
    """[line]: nearness at x = 0, its slope, and the triangle (as bits; -1 for the sky)."""
    lines = np.empty((len(spans.first) + 1, 3), F32)
    lines[SKY], lines[1:, 0], lines[1:, 1] = 0, spans.at_zero, spans.slope
    lines.view(I32)[SKY, 2], lines.view(I32)[1:, 2] = -1, spans.triangle
    return lines


def fragments(spans: Spans, cuts: Cuts, chosen: slice) -> Fragments:
    counts = cuts.run_count[chosen]
    whole = np.empty((len(counts), 6), I32)
    whole[:, 0] = count_to(len(spans.first) + 1)[1:][chosen]
    whole[:, 2] = cuts.first_run[chosen] - heads(counts)
    whole.view(F32)[:, 3], whole.view(F32)[:, 4] = spans.at_zero[chosen], spans.slope[chosen]
    pieces = whole.repeat(counts, 0)
    run = np.add(pieces[:, 2], count_to(len(pieces)), dtype=np.intp)
    return Fragments(pieces, run)


def visible_lines(solid: Fragments, cuts: Cuts, lines: Array) -> tuple[Array, Array]:
    """The nearest line at the start of each run, and the crossings as rows (run, pixel, line)."""
    first_x, last_x = rows(cuts.ends, solid.run).T
    nearest = _nearest(solid, first_x, len(cuts.ends))
    at_zero, slope, _triangle = rows(lines, nearest).T
    to_beat = at_zero + slope * cuts.ends[:, 1]
    rivals = where(solid.at_zero + solid.slope * last_x > to_beat[solid.run])
    return nearest, _crossings(rows(solid.pieces, rivals), solid.run[rivals], nearest, cuts, lines)


def _nearest(found: Fragments, x: Array, runs: int) -> Array:
    # The bits of a positive float sort like a whole number. With nearness in the high half of a
    # 64-bit key and the line in the low half, the largest key names the nearest line.
    np.add(found.at_zero, found.slope * x, out=found.pieces.view(F32)[:, 1])
    best = np.zeros(runs, np.int64)
    np.maximum.at(best, found.run, found.pieces.view(np.int64)[:, 0])
    return best.astype(I32)


def _crossings(rivals: Array, run: Array, nearest: Array, cuts: Cuts, lines: Array) -> Array:
    """Walks along each contested run, from one overtaking line to the next."""
    contested = np.zeros(len(nearest), bool)
    contested[run] = True
    runs = where(contested)
    run = runs.searchsorted(run)
    (x, last_x), leader = rows(cuts.ends, runs).T, nearest[runs]
    row_start = cuts.starts[runs] - x.astype(I32)
    found = [np.zeros((0, 3), I32)]
    while len(run):
        pieces = Fragments(rivals, run)
        at_zero, slope, _triangle = rows(lines, leader[run]).T
        meeting = (at_zero - pieces.at_zero) / np.maximum(pieces.slope - slope, 1e-20)
        overtakes = between(np.floor(meeting), x[run], last_x[run] - 1) + 1
        x = np.full(len(runs), np.inf, F32)
        np.minimum.at(x, run, overtakes)
        leader = _nearest(pieces, x[run], len(runs))
        moved = where(leader)
        found.append(table(runs[moved], row_start[moved] + x[moved], leader[moved], dtype=I32))

        (at_zero, slope, _triangle), end = rows(lines, leader[run]).T, last_x[run]
        ahead = pieces.at_zero + pieces.slope * end > at_zero + slope * end
        left = where(ahead & (x[run] < end) & (leader[run] != SKY))
        rivals, run = rows(rivals, left), run[left]
    crossings = np.concatenate(found)
    return rows(crossings, crossings[:, 1].argsort(kind="stable"))


def settle(cuts: Cuts, nearest: Array, crossings: Array, covers: Array | None) -> Array:
    """The final runs, as rows (first pixel, line, cover): neighbours that look alike are joined."""
    crossed = crossings[:, 0]
    begins = np.empty(len(nearest), bool)
    begins[0] = True
    np.not_equal(nearest[1:], nearest[:-1], out=begins[1:])
    if covers is not None:
        begins[1:] |= covers[1:] != covers[:-1]
    begins[crossed] = begins[np.minimum(crossed + 1, len(begins) - 1)] = True
    kept = where(begins)
    runs = table(cuts.starts[kept], nearest[kept], 0 if covers is None else covers[kept], dtype=I32)
    if len(crossed) == 0:
        return runs
    parents = kept.searchsorted(crossed)
    runs = runs.repeat(np.bincount(parents, minlength=len(kept)) + 1, 0)
    runs[parents + 1 + count_to(len(parents)), :2] = crossings[:, 1:]
    return runs
