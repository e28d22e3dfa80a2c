"""Which span is nearest. Rows are cut wherever a span starts or stops, into runs of pixels.

Within a run no span comes or goes, and nearness is a straight line along each one. So a span that
is nearest at both ends of a run is nearest all along it, and nearly every run is settled by two
comparisons. In the few others two surfaces cross, and the run is cut again where they do.
"""

from typing import NamedTuple

import numpy as np

from game.render.three.arrays import F32, I32, Array, between, count_to, heads, rows, table, where
from game.render.three.camera import Lens
from game.render.three.spans import AT_ZERO, KEY, NUMBER, RUN, SLOPE, Spans


class Cuts(NamedTuple):
    starts: Array  # [run]: its first pixel. One more entry marks the end of the picture.
    ends: Array  # [run]: the x of its first and of its last pixel
    # A fragment is a span within one run: a copy of its line, and the number of that run.
    fragments: Array
    run: Array


class Runs(NamedTuple):
    starts: Array  # the first pixel of each
    lines: Array
    covers: Array | None  # see `veils`


def nearness(lines: Array, x: Array) -> Array:
    values: Array = lines[:, SLOPE] * x
    values += lines[:, AT_ZERO]
    return values


def cut_rows(spans: Spans, lens: Lens) -> Cuts:
    is_cut = np.zeros(lens.width * lens.height + 1, bool)
    is_cut[0] = is_cut[-1] = is_cut[spans.first] = is_cut[spans.stop] = True
    starts = where(is_cut)
    run_at = np.empty(len(is_cut), I32)
    run_at[starts] = count_to(len(starts))
    first_run = run_at[spans.first]
    counts = run_at[spans.stop] - first_run
    np.subtract(first_run, heads(counts), out=spans.lines.view(I32)[1:, RUN])
    fragments = spans.lines[1:].repeat(counts, 0)
    run = np.add(fragments.view(I32)[:, RUN], count_to(len(fragments)), dtype=np.intp)

    pixel = starts.astype(F32)
    row_start = np.floor((pixel[:-1] + 0.5) * (1 / lens.width)) * lens.width
    ends = np.empty((len(row_start), 2), F32)
    np.subtract(pixel[:-1], row_start, out=ends[:, 0])
    np.subtract(pixel[1:] - 1, row_start, out=ends[:, 1])
    return Cuts(starts, ends, fragments, run)


def nearest_lines(cuts: Cuts, solid: int, lines: Array) -> tuple[Array, Array]:
    """Among the first `solid` fragments: the nearest line at the start of each run, and the
    crossings within runs, as rows (run, pixel, line)."""
    fragments, run = cuts.fragments[:solid], cuts.run[:solid]
    ends = rows(cuts.ends, run)
    np.add(fragments[:, SLOPE] * ends[:, 0], fragments[:, AT_ZERO], out=fragments[:, KEY])
    nearest = _largest(fragments, run, len(cuts.ends)).astype(I32)
    to_beat = nearness(rows(lines, nearest), cuts.ends[:, 1])
    rivals = where(nearness(fragments, ends[:, 1]) > to_beat[run])
    return nearest, _crossings(rows(fragments, rivals), run[rivals], nearest, cuts, lines)


def _largest(fragments: Array, run: Array, runs: int) -> Array:
    """For each run, the largest KEY of its fragments, with that fragment's NUMBER below it.

    The bits of a positive float sort like a whole number, so the two columns are read as one.
    """
    best = np.zeros(runs, np.int64)
    np.maximum.at(best, run, fragments.view(np.int64)[:, 0])
    return best


def _crossings(rivals: Array, run: Array, nearest: Array, cuts: Cuts, lines: Array) -> Array:
    """Walks along each contested run, from one overtaking line to the next."""
    found = [np.zeros((0, 3), I32)]
    leaders, ends = rows(lines, nearest[run]), rows(cuts.ends, run)
    x, last_x = ends[:, 0], ends[:, 1]
    row_start = cuts.starts[run] - x.astype(I32)
    while len(run):
        gain = np.maximum(rivals[:, SLOPE] - leaders[:, SLOPE], 1e-20)
        meeting = between((leaders[:, AT_ZERO] - rivals[:, AT_ZERO]) / gain, x, last_x - 0.5)
        rivals[:, KEY] = last_x + 1 - meeting  # the first to overtake has the most of the run left
        winner = _largest(rivals, run, len(nearest))[run].view(I32)
        line, x = winner[::2], last_x + 1 - winner[1::2].view(F32)
        overtakes = where(rivals.view(I32)[:, NUMBER] == line)
        found.append(rows(table(run, row_start + x.astype(I32) + 1, line, dtype=I32), overtakes))

        leaders = rows(lines, line)
        left = where(nearness(rivals, last_x) > nearness(leaders, last_x))
        if len(left) == 0:
            break
        rivals, leaders = rows(rivals, left), rows(leaders, left)
        run, x, last_x, row_start = run[left], x[left], last_x[left], row_start[left]
    crossings = np.concatenate(found)
    return rows(crossings, crossings[:, 1].argsort(kind="stable"))


def settle(cuts: Cuts, nearest: Array, crossings: Array, covers: Array | None) -> Runs:
    """The final runs: neighbours that look alike are joined, and crossings are cut in."""
    crossed = crossings[:, 0]
    begins = np.ones(len(nearest) + 1, bool)
    np.not_equal(nearest[1:], nearest[:-1], out=begins[1:-1])
    if covers is not None:
        begins[1:-1] |= covers[1:] != covers[:-1]
    begins[crossed] = begins[1:][crossed] = True
    kept = where(begins[:-1])
    # Each crossing goes in as a copy of its run, whose start and line are then corrected.
    places = kept.searchsorted(crossed)
    copies = np.bincount(places, minlength=len(kept))
    copies += 1
    kept = kept.repeat(copies)
    places += count_to(len(places) + 1)[1:]
    starts, lines = cuts.starts[kept], nearest[kept]
    starts[places], lines[places] = crossings[:, 1], crossings[:, 2]
    return Runs(starts, lines, None if covers is None else covers[kept])
