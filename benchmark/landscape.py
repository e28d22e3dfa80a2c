"""The scene on which renderers are compared, and the two of them that are written in Python.

This file runs both in the page and beside it.
"""

import math
import time
from collections.abc import Callable

import numpy as np
import pygame

from game.engine import noise
from game.render.surfaces import Size, opaque
from game.render.three import kit
from game.render.three.arrays import Array
from game.render.three.camera import NEAR, Camera, Vector
from game.render.three.instances import place
from game.render.three.light import Light
from game.render.three.mesh import RGB, Mesh, Paint, join
from game.render.three.quality import Quality
from game.render.three.renderer import Renderer
from game.render.three.stage import Stage
from game.render.three.textures import Texture

FRAMES = 50
SIGHT = 600
TARGET = (0.0, 1.0, -10.0)


def eye(frame: int) -> Vector:
    return 3 * math.sin(frame / 9), 4.5, 11.0


def landscape(seed: int, scenery: int, paint: Paint) -> Mesh:
    """Hills, with 120 trees, 40 towers and 12 cars for each unit of `scenery`."""
    x, z = np.meshgrid(np.linspace(-300, 300, 41), np.linspace(-560, 40, 41))
    height = 8 * (noise.smooth(seed, x / 70, z / 70) - 0.5) * np.minimum(np.abs(x) / 60, 1)
    parts = [kit.sheet(np.dstack([x, height, z]), paint).tinted((0.4, 0.65, 0.3))]
    tree = kit.lathe([(0.4, -4), (0.4, 2), (3, 2), (0, 10)], 6, paint)
    tower = kit.box(15, 28, 15, paint).moved(y=-4)
    dome = [(math.cos(turn), 0.75 + 0.7 * math.sin(turn)) for turn in np.linspace(-1.2, 1.5, 10)]
    car = kit.lathe(dome, 14, paint).scaled(1, 1, 2.2)
    for shape, count, nearest, widest in (
        (tree, 120, 14, 150),
        (tower, 40, 30, 220),
        (car, 12, 0, 9),
    ):
        for across, along, *colour in noise.white(seed + count, count * scenery, 5).tolist():
            aside = math.copysign(nearest, across - 0.5) + (2 * across - 1) * (widest - nearest)
            ahead = along * (140 if shape is car else 450)
            parts.append(shape.moved(aside, 0, -ahead).tinted(0.3 + 0.7 * np.array(colour)))
    return join(*parts)


def median_ms(draw: Callable[[Camera], object]) -> float:
    times = []
    for frame in range(FRAMES):
        start = time.perf_counter()
        draw(Camera(eye(frame), TARGET))
        times.append(time.perf_counter() - start)
    return 1000 * sorted(times)[FRAMES // 2]


def time_ours(seed: int, scenery: int, size: Size, textured: bool) -> float:
    grain = Texture(170 + 55 * noise.white(1, 64, 64, 1))
    paint = Paint(texture=grain, metres=8) if textured else Paint(glow=1)
    stage, screen, light = Stage(), opaque(size), Light(sight=SIGHT if textured else math.inf)
    renderer, placed = Renderer(stage), place(stage.add(landscape(seed, scenery, paint)))
    quality = Quality(size, SIGHT, 1)
    return median_ms(lambda camera: renderer.draw(screen, camera, [placed], quality, light))


def time_polygons(seed: int, scenery: int, size: Size) -> float:
    """The usual pygame way: cull and sort with numpy, then draw from back to front."""
    mesh, screen = landscape(seed, scenery, Paint()), opaque(size)
    colours = mesh.looks[:, RGB].astype(int)

    def draw(camera: Camera) -> None:
        corners: Array = camera.to_screen(mesh.points).take(mesh.faces, 0)
        x, y, depth = corners.T
        facing = (x[1] - x[0]) * (y[2] - y[0]) < (x[2] - x[0]) * (y[1] - y[0])
        inside = (x.max(0) > 0) & (x.min(0) < 960) & (y.max(0) > 0) & (y.min(0) < 540)
        kept = np.flatnonzero(facing & inside & (depth.min(0) > NEAR))
        kept = kept[np.argsort(-depth.sum(0)[kept])]
        screen.fill("#d5e8f5")
        outlines = (corners[kept, :, :2] * (size[0] / 960)).tolist()
        for colour, outline in zip(colours[kept].tolist(), outlines, strict=True):
            pygame.draw.polygon(screen, colour, outline)

    return median_ms(draw)
