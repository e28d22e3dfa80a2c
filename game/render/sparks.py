"""2D particles and screen shake. They belong to views, and draw on chance of their own."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Surface

from game.engine.geometry import Point
from game.render.sketch import disc
from game.render.surfaces import Colour

MOST = 300


class Burst(NamedTuple):
    """A kind of explosion."""

    colours: Sequence[Colour]
    number: int = 12
    speed: float = 220  # px/s, at most
    size: float = 5  # radius in px, at first
    life: float = 0.5  # seconds, at most
    gravity: float = 0  # px/s²; below 0 they rise
    spread: float = math.tau  # radians, around the direction given


@dataclass(slots=True)
class _Spark:
    x: float
    y: float
    vx: float
    vy: float
    life: float
    colour: Colour
    kind: Burst


@dataclass(slots=True)
class Sparks:
    _sparks: list[_Spark] = field(default_factory=list)

    def burst(self, kind: Burst, x: float, y: float, direction: float = -math.pi / 2) -> None:
        for _spark in range(kind.number):
            angle = direction + random.uniform(-0.5, 0.5) * kind.spread
            speed = kind.speed * random.uniform(0.3, 1)
            vx, vy = speed * math.cos(angle), speed * math.sin(angle)
            life = kind.life * random.uniform(0.5, 1)
            self._sparks.append(_Spark(x, y, vx, vy, life, random.choice(kind.colours), kind))
        del self._sparks[:-MOST]

    def draw(
        self, screen: Surface, seconds: float, corner: Point = (0, 0), zoom: float = 1
    ) -> None:
        """Moves them on and draws them; `corner` is the world's point at the screen's top left."""
        self._sparks = [spark for spark in self._sparks if spark.life > seconds]
        pictures = []
        for spark in self._sparks:
            spark.life -= seconds
            spark.vy += spark.kind.gravity * seconds
            spark.x += spark.vx * seconds
            spark.y += spark.vy * seconds
            radius = math.ceil(zoom * spark.kind.size * spark.life / spark.kind.life)
            place = (spark.x - corner[0]) * zoom - radius, (spark.y - corner[1]) * zoom - radius
            pictures.append((disc(radius, spark.colour), place))
        screen.fblits(pictures)


@dataclass(slots=True)
class Shake:
    strength: float = 0.0  # px

    def kick(self, strength: float) -> None:
        self.strength = max(self.strength, strength)

    def offset(self, seconds: float, calm: bool) -> tuple[int, int]:
        """How far to shift this frame's picture. A player who asked for calm gets no shake."""
        self.strength *= math.exp(-9 * seconds)
        reach = 0 if calm or not seconds else int(self.strength)
        return random.randint(-reach, reach), random.randint(-reach, reach)
