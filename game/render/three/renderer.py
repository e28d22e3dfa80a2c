"""Runs the stages in turn, and times them."""

import time
from collections.abc import Iterable

import numpy as np
import pygame
from pygame import Surface

from game.engine.watch import Reading, Watch
from game.locale import N_, Phrase
from game.render.surfaces import Colour, opaque, pixels
from game.render.three import instances, mesh, runs
from game.render.three.arrays import F32, I32, Array, rows, where
from game.render.three.camera import Camera, Lens
from game.render.three.fill import fill
from game.render.three.light import Light
from game.render.three.project import project
from game.render.three.quality import Quality
from game.render.three.shade import Surfaces, light_triangles, shade
from game.render.three.sky import Sky, draw_sky
from game.render.three.spans import Spans, nearness_planes, to_spans
from game.render.three.stage import Stage
from game.render.three.veils import cover_runs

MOST_WIRES = 1500  # triangles outlined by X-ray, largest first


class Renderer:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.timings: dict[Phrase, float] = {}  # milliseconds, smoothed
        self._counts: dict[Phrase, int] = {}
        self._picture = opaque((1, 1))
        self._corners = np.zeros((0, 3, 4), F32)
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
        else:
            picture.fill(light.fog)
        self._lap(N_("Sky"))
        placed = np.concatenate([np.zeros((0, instances.MATRIX.stop), F32), *batches])
        self._paint(pixels(picture).view(I32).ravel(), camera, placed, quality, light)
        if picture is not screen:
            pygame.transform.scale(picture, screen.size, screen)
        self._lap(N_("Enlarging"))

    def draw_wires(self, screen: Surface, colour: Colour) -> None:
        """Outlines the triangles that showed in the last frame."""
        pixels_of = np.bincount(self._shown + 1, minlength=len(self._corners) + 1)[1:]
        chosen = pixels_of.argsort(kind="stable")[::-1][:MOST_WIRES]
        corners = self._corners[chosen[pixels_of[chosen] > 1], :, :2] + 0.5
        for outline in (corners * (screen.width / self._picture.width)).tolist():
            pygame.draw.lines(screen, colour, True, outline)

    def watch(self) -> Watch:
        counts = [Reading(label, count) for label, count in self._counts.items()]
        times = [Reading(label, milliseconds, "ms") for label, milliseconds in self.timings.items()]
        return {N_("3D drawing"): counts + times}

    def _paint(
        self, picture: Array, camera: Camera, placed: Array, quality: Quality, light: Light
    ) -> None:
        lens = camera.lens(quality.size)
        submitted = self.stage.submit(placed, camera, quality, light.sight)
        self._lap(N_("Placing models"))

        corners, sources = project(submitted.points, submitted.faces, lens)
        is_veil = self.stage.pool.looks[:, mesh.VEIL][submitted.origins[:, 0][sources]] > 0
        veils = where(is_veil)
        if len(veils):  # they go last, so that every later table has them at its end
            order = np.concatenate([where(~is_veil), veils])
            corners, sources = rows(corners, order), sources[order]
        view, normal, looks, placed = triangles = self.stage.triangles(submitted, sources)
        self._lap(N_("Projecting"))

        spans = to_spans(
            corners, nearness_planes(view[0], normal, looks[:, mesh.LAYER], lens), lens
        )
        self._lap(N_("Cutting into rows"))

        surfaces = light_triangles(triangles, light, camera, lens)
        self._lap(N_("Lighting"))

        lines = runs.line_table(spans)
        opacity = looks[:, mesh.OPACITY] * placed[:, instances.OPACITY]
        visible = _visible_runs(spans, lines, looks, opacity, len(veils), surfaces, lens)
        self._lap(N_("Finding the nearest"))

        strokes = shade(visible, lines, surfaces, light, lens, picture)
        self._lap(N_("Texturing"))
        fill(strokes, picture)
        self._lap(N_("Filling pixels"))

        self._corners, self._shown = corners, lines.view(I32)[:, 2][visible[:, 1]]
        self._counts = {
            N_("Triangles submitted"): len(submitted.faces),
            N_("Triangles drawn"): len(corners),
            N_("Runs of pixels"): len(strokes.starts),
        }

    def _lap(self, stage: Phrase) -> None:
        now = time.perf_counter()
        spent, self._mark = (now - self._mark) * 1000, now
        self.timings[stage] = 0.9 * self.timings.get(stage, spent) + 0.1 * spent


def _visible_runs(
    spans: Spans,
    lines: Array,
    looks: Array,
    opacity: Array,
    veils: int,
    surfaces: Surfaces,
    lens: Lens,
) -> Array:
    cuts = runs.cut_rows(spans, lens)
    solid = int(spans.triangle.searchsorted(I32(len(looks) - veils))) if veils else len(spans.first)
    nearest, crossings = runs.visible_lines(runs.fragments(spans, cuts, slice(solid)), cuts, lines)
    covers = None
    if solid < len(spans.first):
        pieces = runs.fragments(spans, cuts, slice(solid, None))
        covers = cover_runs(
            pieces, cuts, nearest, lines, looks[:, mesh.VEIL], opacity, surfaces.rgb
        )
    return runs.settle(cuts, nearest, crossings, covers)
