"""Smoke, dust, spray and sparks in the air, and marks on the ground."""

import math
import random
from typing import NamedTuple

import numpy as np
from pygame import Color

from game.engine.geometry import Point
from game.engine.noise import white
from game.render.surfaces import Colour
from game.render.three.arrays import F32, Array
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, POSITION, SIZE, place
from game.render.three.kit import box, disc, lathe, polygon
from game.render.three.mesh import Mesh, Paint, Veil
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place
from game.world3d.view.materials import SHADOW

MOST_PUFFS, MOST_MARKS = 220, 700
PUFFS_DRAWN, MARKS_DRAWN = 46, 130  # the newest of those in sight, at quality 2
DRAG = 1.1  # per second
BALL, CHUNK = 1, 2


class Puff(NamedTuple):
    """A kind of particle."""

    life: float  # seconds
    radius: float  # at birth...
    final_radius: float  # ...and at death
    opacity: float
    rise: float = 0.0  # m/s²; below 0 it falls
    scatter: float = 1.0  # m/s, in any direction
    glows: bool = False
    solid: int = 0  # a BALL or a CHUNK, which shrinks away instead of fading


SMOKE = Puff(1.8, 0.22, 2.6, 0.26, rise=1.6, scatter=1.5)
DUST = Puff(0.9, 0.25, 1.1, 0.3, rise=1)
SPRAY = Puff(0.4, 0.12, 0.55, 0.16, scatter=1.5)
SPARK = Puff(0.45, 0.09, 0.02, 1, rise=-9, scatter=5, glows=True)
FIRE = Puff(1.6, 0.8, 3.5, 0.9, rise=3, scatter=4, glows=True)


class ParticleModels:
    def __init__(self, stage: Stage, reach: float = 160) -> None:
        haze = Paint(tinted=True, glow=0.75, veil=Veil.HAZE)
        self.puff = stage.add(
            disc(1, 10, haze).scaled(1, 0.8, 1), disc(1, 6, haze), changes=(16,), reach=reach
        )
        self.glow = stage.add(disc(1, 5, Paint(tinted=True, glow=1, veil=Veil.HAZE)))
        dome = lathe([(1, 0), (0, 0.6)], 7, Paint(tinted=True, glow=0.5)).turned(pitch=math.pi / 2)
        balls = (
            stage.add(dome, disc(1, 6, Paint(tinted=True, glow=0.6)), changes=(60,)),
            stage.add(_burst(), disc(1, 6, Paint(tinted=True, glow=1)), changes=(70,)),
        )
        chunk = stage.add(box(1.6, 1, 1.1, Paint(tinted=True, glow=0.2)).turned(0.6, 0.5, 0.4))
        self.shapes = np.array([self.puff, self.glow, *balls, chunk, chunk])
        rubber = Paint(veil=Veil.SHADOW, opacity=0.55, layer=SHADOW)
        square = polygon([(-0.5, 0, 0), (-0.5, 0, 1), (0.5, 0, 1), (0.5, 0, 0)], rubber)
        self.mark = stage.add(square)


def _burst() -> Mesh:
    """A ragged ball of flame, whose facets go from its own colour to a hotter one."""
    ball = lathe([(1, 0), (0, 0.5)], 9, Paint(tinted=True, glow=0.9)).turned(pitch=math.pi / 2)
    ragged = 0.75 + 0.5 * white(5, len(ball.points), 1)
    heat = 1 + (white(8, len(ball.faces), 1) - 0.35) * (0, 0.45, 0.3)
    return Mesh(ball.points * ragged, ball.faces, ball.looks).tinted(heat)


class Particles:
    """A ring of rows: when it is full, the newest takes the place of the oldest."""

    def __init__(
        self,
        models: ParticleModels,
        drawn: int = PUFFS_DRAWN,
        most: int = MOST_PUFFS,
        widest: float = math.inf,
    ) -> None:
        """A puff has faded away when its radius is `widest` times its distance."""
        self._models, self._drawn, self._widest = models, drawn, widest
        # place (3), velocity (3), colour (3), age, then the fields of its Puff
        self._rows = np.zeros((most, 10 + len(Puff._fields)), F32)
        self._born = 0

    def add(
        self, kind: Puff, colour: Colour, at: Place, velocity: Point = (0, 0), count: int = 1
    ) -> None:
        for _particle in range(count):
            east, up, south = (random.uniform(-kind.scatter, kind.scatter) for _axis in range(3))
            motion = velocity[0] + east, abs(up), velocity[1] + south
            self._rows[self._born % len(self._rows)] = *at, *motion, *Color(colour)[:3], 0, *kind
            self._born += 1

    def instances(
        self, camera: Camera, quality: Quality, seconds: float, wind: Point
    ) -> list[Array]:
        rows = self._rows
        alive = np.flatnonzero(rows[:, 9] < rows[:, 10])
        if not len(alive):
            return []
        rows[:, 3:6] += (np.array((wind[0], 0, wind[1]), F32) - rows[:, 3:6]) * (DRAG * seconds)
        rows[:, 4] += rows[:, 14] * seconds
        rows[:, :3] += rows[:, 3:6] * seconds
        rows[:, 9] += seconds

        shown = rows[alive]
        age, life, radius, final_radius = shown.T[9:13]
        radius = radius + (final_radius - radius) * np.minimum(age / life, 1)
        depth = (shown[:, :3] - camera.eye) @ camera.axes[2] - np.maximum(
            radius / self._widest, 2.5
        )
        ahead = np.flatnonzero(depth > 0)
        ahead = ahead[age[ahead].argsort()[: round(self._drawn * quality.detail)]]
        shown, depth, radius = shown[ahead], depth[ahead], radius[ahead]
        age, life, _radius, _final, opacity, _rise, _scatter, glows, solid = shown.T[9:]
        part = np.minimum(age / life, 1)
        # A puff thins out before it reaches the lens, where it would hide the road.
        opacity = opacity * (1 - part) * np.minimum(depth / 2.5, 1)
        models = self._models.shapes[(glows + 2 * solid).astype(int)]
        radius *= np.where(solid, np.minimum(np.minimum(3 - 3 * part, depth / radius / 9), 1), 1)
        return [place(models, shown[:, :3], camera.facing, radius, shown[:, 6:9], opacity)]


class Marks:
    """Strips on the ground, such as those that tyres leave."""

    def __init__(self, models: ParticleModels, most: int = MOST_MARKS, opacity: float = 1) -> None:
        self._rows = place(models.mark, np.zeros((most, 3)), opacity=opacity)
        self._laid = 0

    def add(self, start: Place, end: Place, width: float) -> None:
        east, up, south = (b - a for a, b in zip(start, end, strict=True))
        length = math.hypot(east, south)
        across = width / length
        row = self._rows[self._laid % len(self._rows)]
        row[POSITION], row[SIZE] = start, max(length, width)
        row[MATRIX] = south * across, 0, east, 0, 1, up, -east * across, 0, south
        self._laid += 1

    def instances(self, camera: Camera, quality: Quality) -> list[Array]:
        if not self._laid:
            return []
        rows = self._rows[: self._laid]
        depth = (rows[:, POSITION] - camera.eye) @ camera.axes[2]
        near = np.flatnonzero((depth > 0) & (depth < 130))
        return [rows[near[depth[near].argsort()[: round(MARKS_DRAWN * quality.detail)]]]]
