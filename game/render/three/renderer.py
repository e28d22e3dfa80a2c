"""Runs the stages in turn, and times them."""

import time
from bisect import bisect_left
from collections.abc import Iterable

import numpy as np
import pygame
from pygame import Surface

from game.engine.watch import Reading, Watch
from game.locale import N_, Phrase
from game.render.surfaces import Colour, opaque, pixels
from game.render.three import instances, runs
from game.render.three.arrays import F32, I32, Array, count_to
from game.render.three.camera import Camera, Lens
from game.render.three.drawn import Drawn
from game.render.three.fill import fill
from game.render.three.light import Light
from game.render.three.project import COLUMNS, SCREEN_X, SCREEN_Y, project
from game.render.three.quality import Quality
from game.render.three.shade import Covers, shade
from game.render.three.sky import Sky, draw_sky
from game.render.three.spans import OUTLINE, Spans, nearness_planes, to_spans
from game.render.three.stage import Stage
from game.render.three.surfaces import DRAWN, prepare
from game.render.three.veils import Veils, cover_runs

MOST_WIRES = 1200  # polygons outlined by X-ray, largest first


class Renderer:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.timings: dict[Phrase, float] = {}  # milliseconds, smoothed
        self._counts: dict[Phrase, int] = {}
        self._picture = self._wide = opaque((1, 1))
        self._outlines = np.zeros((0, 4, COLUMNS), F32)
        self._shown = np.zeros(0, I32)
        self._mark = 0.0

    def draw(
        self,
        screen: Surface,
        camera: Camera,
        batches: Iterable[Array],
        quality: Quality,
        light: Light,
        sky: Sky | None = None,
        drift: float = 0.0,
    ) -> None:
        """Covers an `opaque` surface of the screen's shape. `batches` come from `place`.

        With no sky, the background is the fog's colour.
        """
        self._mark = time.perf_counter()
        if self._picture.size != quality.size:
            self._picture = opaque(quality.size)
        picture = screen if screen.size == quality.size else self._picture
        if sky:
            draw_sky(picture, sky, camera, light.sun, drift)
        self._lap(N_("Sky"))
        red, green, blue, _alpha = pygame.Color(light.fog)
        backdrop = 0 if sky else red | green << 8 | blue << 16 | DRAWN << 24
        placed = np.concatenate([np.zeros((0, instances.MATRIX.stop), F32), *batches])
        self._paint(pixels(picture).view(I32).ravel(), camera, placed, quality, light, backdrop)
        if picture is not screen:
            self._enlarge(screen)
        self._lap(N_("Enlarging"))

    def draw_wires(self, screen: Surface, colour: Colour) -> None:
        """Outlines the polygons that showed in the last frame."""
        sizes = np.bincount(self._shown + 1, minlength=len(self._outlines) + 1)[1:]
        chosen = sizes.argsort(kind="stable")[::-1][:MOST_WIRES]
        corners = self._outlines[chosen[sizes[chosen] > 1], :, SCREEN_X : SCREEN_Y + 1] + 0.5
        for outline in (corners * (screen.width / self._picture.width)).tolist():
            pygame.draw.lines(screen, colour, True, outline)

    def watch(self) -> Watch:
        counts = [Reading(label, count) for label, count in self._counts.items()]
        times = [Reading(label, milliseconds, "ms") for label, milliseconds in self.timings.items()]
        return {N_("3D drawing"): counts + times}

    def _paint(
        self,
        picture: Array,
        camera: Camera,
        placed: Array,
        quality: Quality,
        light: Light,
        sky: int,
    ) -> None:
        lens = camera.lens(quality.size)
        submitted = self.stage.submit(placed, camera, quality, light.sight)
        self._lap(N_("Placing models"))

        outlines, sources = project(submitted.points, submitted.polygons, lens)
        drawn = Drawn(outlines, sources, submitted, self.stage.pool.looks)
        self._lap(N_("Projecting"))

        spans = to_spans(drawn.outlines, nearness_planes(drawn.outlines, drawn.layers, lens), lens)
        self._lap(N_("Cutting into rows"))

        starts, lines, covers = _visible_runs(spans, drawn.veils, lens)
        shown = spans.lines.view(I32)[:, OUTLINE][lines]
        self._lap(N_("Finding the nearest"))

        polygons, surface = drawn.showing(shown)
        surfaces = prepare(polygons, sky, light, camera, lens)
        self._lap(N_("Lighting"))

        veil_colours = surfaces.colours[-1 - len(drawn.veils.opacity) :]
        covered = None if covers is None else Covers(covers, veil_colours, picture)
        strokes = shade(starts, surface, surfaces, covered, light, lens)
        self._lap(N_("Texturing"))

        fill(strokes, picture)
        self._lap(N_("Filling pixels"))

        self._outlines, self._shown = drawn.outlines, shown
        self._counts = {
            N_("Triangles submitted"): submitted.triangles,
            N_("Polygons drawn"): len(outlines),
            N_("Runs of pixels"): len(strokes.colours),
        }

    def _enlarge(self, screen: Surface) -> None:
        """Across, and then down by copying whole rows, which is quicker than both at once."""
        if self._wide.size != (screen.width, self._picture.height):
            self._wide = opaque((screen.width, self._picture.height))
        pygame.transform.scale(self._picture, self._wide.size, self._wide)
        sources = count_to(screen.height) * self._wide.height // screen.height
        pixels(self._wide).take(sources, 0, pixels(screen), "wrap")

    def _lap(self, stage: Phrase) -> None:
        now = time.perf_counter()
        spent, self._mark = (now - self._mark) * 1000, now
        self.timings[stage] = 0.9 * self.timings.get(stage, spent) + 0.1 * spent


def _visible_runs(spans: Spans, veils: Veils, lens: Lens) -> runs.Runs:
    cuts = runs.cut_rows(spans, lens)
    solid = bisect_left(cuts.fragments.view(I32)[:, OUTLINE], veils.first)
    nearest, crossings = runs.nearest_lines(cuts, solid, spans.lines)
    veiled = solid < len(cuts.run)
    covers = cover_runs(cuts, solid, nearest, spans.lines, veils) if veiled else None
    return runs.settle(cuts, nearest, crossings, covers)
