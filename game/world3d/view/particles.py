"""Smoke, dust, spray and sparks in the air."""

import math
from random import random
from typing import NamedTuple

import numpy as np
from pygame import Color

from game.engine.geometry import Point
from game.engine.noise import white
from game.render.surfaces import Colour
from game.render.three.arrays import F32, ONE, Array, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.kit import box, disc, lathe, polygon, sheet
from game.render.three.mesh import Mesh, Paint, Veil
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place
from game.world3d.view.materials import SHADOW

MOST_PUFFS = 220
PUFFS_DRAWN = 46  # the newest of those in sight, at quality 2
DRAG = 1.1  # per second
BALL, CHUNK = 1, 2
FAINTEST = 0.03  # of opacity: any less would change no pixel

# The columns of a particle. Each of the first three groups has x, y, z, RADIUS and OPACITY.
REST, DRIFT, THROWN, RGB = slice(0, 5), slice(5, 10), slice(10, 15), slice(15, 18)
AGE, LIFE, SHAPE, SOLID, COLUMNS = range(18, 23)
RADIUS, OPACITY = 3, 4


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
            _round(10, haze).scaled(1, 0.8, 1), _round(6, haze), changes=(16,), reach=reach
        )
        self.glow = stage.add(disc(1, 5, Paint(tinted=True, glow=1, veil=Veil.HAZE)))
        dome = lathe([(1, 0), (0, 0.6)], 7, Paint(tinted=True, glow=0.5)).turned(pitch=math.pi / 2)
        balls = (
            stage.add(dome, disc(1, 6, Paint(tinted=True, glow=0.6)), changes=(60,)),
            stage.add(_burst(), disc(1, 6, Paint(tinted=True, glow=1)), changes=(70,)),
        )
        chunk = stage.add(box(1.6, 1, 1.1, Paint(tinted=True, glow=0.2)).turned(0.6, 0.5, 0.4))
        self.shapes = self.puff, self.glow, *balls, chunk, chunk
        rubber = Paint(veil=Veil.SHADOW, opacity=0.55, layer=SHADOW)
        square = polygon([(-0.5, 0, 0), (-0.5, 0, 1), (0.5, 0, 1), (0.5, 0, 0)], rubber)
        self.mark = stage.add(square)


def _round(sides: int, paint: Paint) -> Mesh:
    """A disc in level bands. The slices of a fan would each cross the same rows of pixels."""
    angles = ((0.5 + n) * math.tau / sides for n in range(sides // 2))
    return sheet([[(s * math.sin(a), math.cos(a), 0) for s in (-1, 1)] for a in angles], paint)


def _burst() -> Mesh:
    """A ragged ball of flame, whose facets go from its own colour to a hotter one."""
    ball = lathe([(1, 0), (0, 0.5)], 9, Paint(tinted=True, glow=0.9)).turned(pitch=math.pi / 2)
    ragged = 0.75 + 0.5 * white(5, len(ball.points), 1)
    heat = 1 + (white(8, len(ball.faces), 1) - 0.35) * (0, 0.45, 0.3)
    return Mesh(ball.points * ragged, ball.faces, ball.looks).tinted(heat)


class Particles:
    """Each is a row that says where it will be at any age, so that nothing has to be moved on.

    The air slows it by the same share each second, until it drifts with the wind and its `rise`:
    place = rest + drift × age − thrown × e^(−DRAG × age).
    """

    def __init__(
        self,
        models: ParticleModels,
        drawn: int = PUFFS_DRAWN,
        most: int = MOST_PUFFS,
        widest: float = math.inf,
        thickest: float = math.inf,
    ) -> None:
        """A puff has faded away when its radius is `widest` times its distance. The oldest are
        left out once those ratios add up to `thickest`: large veils are slow to draw."""
        self._thickest = thickest
        self._shapes, self._drawn, self._most, self._widest = models.shapes, drawn, most, widest
        self._rows = np.zeros((0, COLUMNS), F32)  # the oldest is first
        self._fresh: list[float] = []
        self._wind: Point = 0.0, 0.0
        self._left = self._solids_left = 0.0  # seconds until the last one has gone

    def add(
        self, kind: Puff, colour: Colour, at: Place, velocity: Point = (0, 0), count: int = 1
    ) -> None:
        life, radius, final_radius, opacity, rise, scatter, glows, solid = kind
        (x, y, z), (wind_x, wind_z), (red, green, blue, _alpha) = at, self._wind, Color(colour)
        shape = self._shapes[glows + 2 * solid]
        self._left = max(self._left, life)
        self._solids_left = max(self._solids_left, life if solid else 0)
        for _particle in range(count):
            east = (velocity[0] + scatter * (2 * random() - 1) - wind_x) / DRAG
            south = (velocity[1] + scatter * (2 * random() - 1) - wind_z) / DRAG
            up = (scatter * random() - rise / DRAG) / DRAG
            self._fresh += (
                x + east, y + up, z + south, radius, opacity,
                wind_x, rise / DRAG, wind_z, (final_radius - radius) / life, -opacity / life,
                east, up, south, 0, 0,
                red, green, blue, 0, life * (1 - FAINTEST / opacity), shape, solid,
            )  # fmt: skip

    def instances(
        self, camera: Camera, quality: Quality, seconds: float, wind: Point
    ) -> list[Array]:
        self._wind = wind
        if self._left <= 0:
            return []
        self._left -= seconds
        self._solids_left -= seconds
        table = self._grow_older(seconds)
        age = table[:, AGE, None]
        now = table[:, DRIFT] * age + table[:, REST]
        now -= table[:, THROWN] * np.exp(age * -DRAG)

        radius = now[:, RADIUS]
        nearest = 2.5 if self._widest == math.inf else np.maximum(radius / self._widest, 2.5)
        depth = (now[:, :3] - camera.eye) @ camera.axes[2] - nearest
        shown = where(depth > 0)[-round(self._drawn * quality.detail) :]
        if self._thickest < math.inf:
            widths = (radius / (depth + nearest))[shown][::-1].cumsum()
            shown = shown[len(shown) - widths.searchsorted(self._thickest) :]
        table, now, depth = rows(table, shown), rows(now, shown), depth[shown]
        # A puff thins out before it reaches the lens, where it would hide the road.
        radius, clear = now[:, RADIUS], depth / 2.5
        opacity = now[:, OPACITY] * np.minimum(clear, ONE)
        if self._solids_left > -seconds:  # those shrink instead
            dying, close = 3 - 3 * table[:, AGE] / table[:, LIFE], depth / radius / 9
            size = np.minimum(dying, close)
            radius *= np.where(table[:, SOLID], np.minimum(size, ONE), ONE)
        return [place(table[:, SHAPE], now[:, :3], camera.facing, radius, table[:, RGB], opacity)]

    def _grow_older(self, seconds: float) -> Array:
        table = self._rows
        if self._fresh:
            fresh, self._fresh = np.array(self._fresh, F32).reshape(-1, COLUMNS), []
            table = np.concatenate([table, fresh])[-self._most :]
        age = table[:, AGE]
        age += seconds
        self._rows = rows(table, where(age < table[:, LIFE]))
        return self._rows
