"""Gives each run its colour and, if it is textured, its way through the texture.

Most triangles are small, and one colour does for all their runs. A textured or deep triangle is
shaded run by run instead. Perspective bends texture coordinates along a run, so such a run is cut
into pieces short enough to be taken as straight.
"""

from typing import NamedTuple

import numpy as np

from game.render.three import mesh
from game.render.three.arrays import F32, I32, Array, count_to, cross, heads, rows, table, where
from game.render.three.camera import NEAR, Camera, Lens
from game.render.three.light import Light, column_of, shine
from game.render.three.stage import Triangles
from game.render.three.textures import ATLAS, BLURS, PAGE, SIDE, STRENGTHS
from game.render.three.veils import uncover

DRAWN = 1  # the fourth byte of every colour but the sky's
FOG_STEP = 0.03  # a triangle whose fog varies more than this is shaded run by run
LONGEST_PIECE = 96  # pixels
BEND = 0.4  # pixels by which a piece may stray from true perspective
FRACTION_BITS = 10  # u and v each take 16 bits of one number: 6 for the texel, and these

# The columns of a stroke. The texel's place is `UV + STEP * pixel number`, wrapping round.
COLOUR, UV, STEP, FIRST_TEXEL = range(4)


class Surfaces(NamedTuple):
    """What shading needs to know of the triangles. Each ends with an entry for the sky."""

    rgb: Array  # [channel, triangle], fog included; no entry for the sky
    colours: Array  # the same, packed
    detail: Array  # its row in `details`, or -1 if one colour will do
    details: Array  # colour (3), strength, first page, sheen, and planes of nearness, u and v (9)


class Strokes(NamedTuple):
    starts: Array
    table: Array
    first_textured: int  # the number of the first stroke that has a texture, if any has


def pack(rgb: Array) -> Array:
    packed = np.empty((rgb.shape[1], 4), np.uint8)
    packed[:, 0], packed[:, 1], packed[:, 2], packed[:, 3] = *rgb, DRAWN
    return packed.view(I32)[:, 0]


def light_triangles(triangles: Triangles, light: Light, camera: Camera, lens: Lens) -> Surfaces:
    corners, looks = triangles.corners, triangles.looks
    facts = rows(ATLAS.facts, looks[:, mesh.TEXTURE].astype(I32)).T
    lit, bare, wet = shine(triangles, facts[1:4], light, camera)
    fog = light.fog_at(np.maximum(corners[:, 2], 0))
    thinnest, thickest = fog.min(0), fog.max(0)
    rgb = lit + (column_of(light.fog) - lit) * ((thinnest + thickest) * 0.5)

    chosen = where((facts[0] > 0) | (thickest - thinnest > FOG_STEP) | (wet > 0))
    detail = np.full(len(looks) + 1, -1, I32)
    detail[chosen] = count_to(len(chosen))
    lit, facts = lit.take(chosen, 1, mode="wrap"), rows(facts.T, chosen).T
    # A texel must never carry a channel past 0 or 255, since it would spill into the next one.
    room = np.minimum(lit / facts[4:7], (255 - lit) / facts[7:10]).min(0)
    strength = np.minimum(lit.sum(0) / (facts[1:4].sum(0) + 1) * bare[chosen], np.minimum(room, 1))
    planes, distance = _planes(corners.take(chosen, 2, mode="wrap"), rows(looks, chosen), lens)
    details = table(*lit, strength * (facts[0] > 0), facts[0], wet[chosen], distance, *planes)
    return Surfaces(rgb, np.append(pack(rgb), I32(0)), detail, details)


def _planes(corners: Array, looks: Array, lens: Lens) -> tuple[Array, Array]:
    """Nearness, u × nearness and v × nearness, each as (at pixel 0 0, per x, per y).

    A ray meets a triangle at weights `(b × c) · ray`, `(c × a) · ray` and `(a × b) · ray`, so these
    hold even for corners behind the camera. Also returns the eye's distance from the plane.
    """
    points = corners.transpose(1, 0, 2).astype(np.float64)[:, [0, 1, 2, 0, 1]]
    weights = cross(points[:, 1:4], points[:, 2:5])  # [axis, corner, triangle]
    volume = np.minimum((weights[:, 0] * points[:, 0]).sum(0), -1e-12)
    uv = looks.T[mesh.UV].reshape(3, 2, -1) * SIDE
    uv -= uv[0] // SIDE * SIDE  # small numbers keep their precision
    values = np.concatenate([np.ones_like(uv[:, :1]), uv], 1)  # [corner, 1 u v, triangle]
    per_x, per_y, ahead = np.einsum("act,cvt->avt", weights, values / volume)
    distance = 1 / np.sqrt(per_x[0] ** 2 + per_y[0] ** 2 + ahead[0] ** 2 + 1e-12)
    per_x, per_y = per_x / lens.focal, per_y / lens.focal
    origin = ahead - per_x * lens.centre_x - per_y * lens.centre_y
    return np.stack([origin, per_x, per_y], 1).reshape(9, -1), distance


def shade(
    runs: Array, lines: Array, surfaces: Surfaces, light: Light, lens: Lens, sky: Array
) -> Strokes:
    """`runs` come from `settle`, and `sky` is the picture so far, for hazes to be mixed with."""
    starts, line, covers = runs.T
    triangle = lines.view(I32)[:, 2][line]
    colours, detail = surfaces.colours[triangle], surfaces.detail[triangle]

    veiled = where((covers != 0) & (detail < 0))
    if len(veiled):
        behind = np.where(triangle[veiled] < 0, sky[starts[veiled]], colours[veiled])
        rgb = behind.view(np.uint8).reshape(-1, 4).T[:3].astype(F32, order="C")
        colours[veiled] = pack(uncover(rgb, covers[veiled])[0])

    detailed = where(detail >= 0)
    if len(detailed) == 0:
        return Strokes(starts, colours[:, None], len(starts))
    stops = np.append(starts[1:], I32(len(sky)))[detailed]
    details = rows(surfaces.details, detail[detailed])
    counts, pieces = _cut(starts[detailed], stops, covers[detailed], details, lens)

    repeats = np.ones(len(starts), I32)
    repeats[detailed] = counts
    strokes = np.zeros((len(starts), 5), I32)
    strokes[:, COLOUR], strokes[:, 4] = colours, starts
    strokes = strokes.repeat(repeats, 0)
    places = (detailed - count_to(len(detailed))).repeat(counts) + count_to(len(pieces))
    shaded = _shade_pieces(pieces, details.repeat(counts, 0), light, lens)
    as_one = np.dtype((np.void, 20))
    strokes.view(as_one)[places, 0] = shaded.view(as_one)[:, 0]
    textured = where(shaded[:, FIRST_TEXEL])
    return Strokes(strokes[:, 4], strokes, places[textured[0]] if len(textured) else len(strokes))


def _cut(
    starts: Array, stops: Array, covers: Array, details: Array, lens: Lens
) -> tuple[Array, Array]:
    """How many pieces each run needs, and those as rows (first pixel, length, row, cover)."""
    y = starts // lens.width
    lengths = stops - starts
    length, x = lengths.astype(F32), (starts - y * lens.width).astype(F32)
    origin, per_x, per_y = details.T[7:10]
    change = per_x * length
    least = np.maximum(origin + per_x * x + per_y * y.astype(F32) + np.minimum(change, 0), 1e-5)
    # A chord strays by length × change of nearness / 4, and n chords by 1/n² of that.
    needed = np.sqrt(length * np.abs(change) / least * (0.25 / BEND))
    counts = np.ceil(np.minimum(np.maximum(needed, length * (1 / LONGEST_PIECE)), length))
    size = np.ceil(length / counts)
    counts, size = np.ceil(length / size).astype(I32), size.astype(I32)

    pieces = table(starts - heads(counts) * size, size, y, covers, stops, dtype=I32).repeat(
        counts, 0
    )
    pieces[:, 0] += pieces[:, 1] * count_to(len(pieces))
    np.minimum(pieces[:, 1], pieces[:, 4] - pieces[:, 0], out=pieces[:, 1])
    return counts, pieces


def _shade_pieces(pieces: Array, details: Array, light: Light, lens: Lens) -> Array:
    starts, lengths, y, covers, _stops = pieces.T
    x, y, reach = (starts - y * lens.width).astype(F32), y.astype(F32), (lengths - 1).astype(F32)
    strength, first_page, wet, distance = details.T[3:7]
    origin, per_x, per_y = details.T[7::3], details.T[8::3], details.T[9::3]

    first = np.multiply(per_x, x, order="C")
    first += origin
    first += np.multiply(per_y, y, order="C")
    last = first + np.multiply(per_x, reach, order="C")
    depth, last_depth = (1 / np.maximum(end[0], 1e-5) for end in (first, last))
    uv = first[1:] * depth
    step = (last[1:] * last_depth - uv) / np.maximum(reach, 1)

    # The texels under one pixel, across or down, choose the blur. A float's exponent is its log2.
    across = np.abs(per_x[1:] - uv * per_x[0])
    down = np.abs(per_y[1:] - uv * per_y[0])
    spread = np.maximum(across, down * 0.7)
    footprint = np.maximum(np.maximum(spread[0], spread[1]) * depth, 0.5)
    blur = (footprint.view(I32) >> 23) - 126

    fog = light.fog_at((depth + last_depth) * 0.5)
    if light.wet:  # a wet surface mirrors the horizon, the more so the flatter the look
        fog += (1 - fog) * wet * 0.5 / (1 + 7 * distance * first[0].clip(0, 1 / NEAR))
    rgb = details.T[:3].copy()
    rgb += (column_of(light.fog) - rgb) * fog
    strength = strength * (1 - fog)
    if len(veiled := where(covers)):
        rgb[:, veiled], showing = uncover(rgb.take(veiled, 1, mode="wrap"), covers[veiled])
        strength[veiled] *= showing
    level = (strength * STRENGTHS).astype(I32)
    page = (first_page.astype(I32) + blur * STRENGTHS + level - 1) * ((level > 0) & (blur < BLURS))

    with np.errstate(invalid="ignore"):  # wild values only occur where the page is 0
        (u, v), (du, dv) = ((pair * (1 << FRACTION_BITS)).astype(I32) for pair in (uv, step))
    stride = du + (dv << 16)
    place = (u & 0xFFFF) + (v << 16) - stride * starts
    return table(pack(rgb), place, stride, page * PAGE, starts, dtype=I32)
