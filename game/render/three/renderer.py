"""Runs the stages in turn, and times them."""

import time
from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np
import pygame
from pygame import Surface

from game.engine.watch import Reading, Watch
from game.locale import N_
from game.render.surfaces import Colour, pixels
from game.render.three import instances
from game.render.three.arrays import F32, I32, Array
from game.render.three.camera import Camera, Vector
from game.render.three.colours import packed
from game.render.three.drawn import Drawn
from game.render.three.enlarge import enlarge, scratch
from game.render.three.fill import fill
from game.render.three.light import Light
from game.render.three.project import COLUMNS, SCREEN_X, SCREEN_Y, project
from game.render.three.quality import Quality
from game.render.three.runs import visible_runs
from game.render.three.shade import shade
from game.render.three.sky import Sky, draw_sky
from game.render.three.spans import to_spans
from game.render.three.stage import Stage
from game.render.three.streaks import Depths, draw_streaks
from game.render.three.surfaces import prepare

MOST_WIRES = 1200  # polygons outlined by X-ray, largest first
STAGES = (
    N_("Sky"),
    N_("Placing models"),
    N_("Projecting"),
    N_("Cutting into rows"),
    N_("Finding the nearest"),
    N_("Lighting"),
    N_("Texturing"),
    N_("Filling pixels"),
    N_("Enlarging"),
)
_NO_INSTANCES = np.zeros((0, instances.MATRIX.stop), F32)


class Renderer:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._laps: deque[list[float]] = deque(maxlen=15)  # when each stage ended, in recent frames
        self._outlines = np.zeros((0, 4, COLUMNS), F32)
        self._triangles = np.zeros(0, I32)
        self._depths: Depths | None = None
        self._strokes = 0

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
        laps = [time.perf_counter()]
        picture = screen if screen.size == quality.size else scratch(quality.size)
        if sky:
            draw_sky(picture, sky, camera, light.sun, drift)
        laps.append(time.perf_counter())
        backdrop = 0 if sky else packed(light.fog)
        placed = np.concatenate([_NO_INSTANCES, *batches])
        stages = self._paint(pixels(picture), camera, placed, quality, light, backdrop)
        laps += [time.perf_counter() for _stage in stages]
        if picture is not screen:
            enlarge(picture, screen)
        self._laps.append([*laps, time.perf_counter()])

    def draw_streaks(
        self, screen: Surface, camera: Camera, starts: Array, way: Vector, colour: Colour
    ) -> None:
        """Thin lines over the last frame, which all go the same `way` from places in the world."""
        if self._depths:
            ends = np.concatenate([starts, starts + np.array(way, F32)]) - camera.eye
            ends = (camera.projection(self._depths.lens) @ ends.T).reshape(3, 2, len(starts))
            draw_streaks(pixels(screen), ends, self._depths, packed(colour))

    def draw_wires(self, screen: Surface, colour: Colour) -> None:
        """Outlines the polygons that showed in the last frame."""
        if self._depths is None:
            return
        sizes = np.bincount(self._depths.runs.outlines + 1, minlength=len(self._outlines) + 1)[1:]
        chosen = sizes.argsort(kind="stable")[::-1][:MOST_WIRES]
        corners = self._outlines[chosen[sizes[chosen] > 1], :, SCREEN_X : SCREEN_Y + 1] + 0.5
        for outline in (corners * (screen.width / self._depths.lens.width)).tolist():
            pygame.draw.lines(screen, colour, True, outline)

    def watch(self) -> Watch:
        if not self._laps:
            return {}
        spent = (np.diff(np.add.reduce(self._laps)) * 1000 / len(self._laps)).tolist()
        return {
            N_("3D drawing"): [
                Reading(N_("Triangles submitted"), int(self._triangles.sum())),
                Reading(N_("Polygons drawn"), len(self._outlines)),
                Reading(N_("Runs of pixels"), self._strokes),
                *(Reading(stage, ms, "ms") for stage, ms in zip(STAGES, spent, strict=True)),
            ]
        }

    def _paint(
        self,
        picture: Array,
        camera: Camera,
        placed: Array,
        quality: Quality,
        light: Light,
        sky: int,
    ) -> Iterator[None]:
        """Yields after each stage, so that it can be timed."""
        lens, picture = camera.lens(quality.size), picture.view(I32).ravel()
        projection = camera.projection(lens)
        submitted = self.stage.submit(placed, camera, projection, quality, light.sight)
        yield
        projected = project(submitted.points, submitted.polygons, submitted.solid, lens)
        drawn = Drawn(projected, submitted, self.stage.pool.looks)
        yield
        spans = to_spans(drawn.outlines, drawn.planes, lens)
        yield
        visible = visible_runs(spans, drawn.planes, drawn.veils, lens, quality.fine)
        yield
        polygons, numbers = drawn.showing(visible.outlines)
        surfaces = prepare(polygons, sky, light, projection, camera.rays(lens), quality.fine)
        yield
        strokes = shade(visible, numbers, surfaces, len(drawn.veils.opacity), picture, light, lens)
        yield
        fill(strokes, picture)
        self._outlines, self._depths = drawn.outlines, Depths(visible, drawn.planes, lens)
        self._triangles, self._strokes = submitted.triangles, len(strokes.ways)
        yield
