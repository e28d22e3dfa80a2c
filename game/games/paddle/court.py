"""The models of 3D squash. The rules' x, y and z become the renderer's north, east and up."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from game.engine.noise import white
from game.games.paddle.art import SCARVES
from game.games.paddle.rules import BULLSEYE, HEIGHT, LENGTH, RADIUS, WIDTH
from game.render.faces import INK
from game.render.surfaces import Colour, tint
from game.render.three import kit
from game.render.three.camera import Vector
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.stage import Stage

SIDE = WIDTH / 2
BEHIND = 2  # metres of court behind the racket, so that it fills the picture


class Models(NamedTuple):
    stage: Stage
    court: int
    ball: int
    shadow: int
    hoop: int
    target: int
    splat: int


def spot(x: float, y: float, z: float) -> Vector:
    return y - SIDE, z, -x


def _flat(colour: Colour, layer: int = 0) -> Paint:
    return Paint(colour, glow=1, layer=layer)


def _floor(left: float, right: float, near: float, far: float, paint: Paint) -> Mesh:
    return kit.polygon(
        [(left, 0, -near), (right, 0, -near), (right, 0, -far), (left, 0, -far)], paint
    )


def _side(low: float, high: float, near: float, far: float, paint: Paint) -> Mesh:
    corners = [(low, -near), (low, -far), (high, -far), (high, -near)]
    return kit.polygon([(-SIDE, y, z) for y, z in corners], paint).mirrored()


def _front(left: float, right: float, low: float, high: float, paint: Paint) -> Mesh:
    corners = (left, low), (right, low), (right, high), (left, high)
    return kit.polygon([(x, y, -LENGTH) for x, y in corners], paint)


def _ceiling(left: float, right: float, near: float, far: float, paint: Paint) -> Mesh:
    return _floor(left, right, near, far, paint).flipped().moved(y=HEIGHT)


def _court() -> Mesh:
    parts, grain = [], white(3, 8).tolist()
    for plank, shade in enumerate(grain):
        left, wood = -SIDE + 0.75 * plank, tint("#f0b96e", "#c9853f", 0.5 * shade + plank % 2 * 0.3)
        parts.append(_floor(left, left + 0.75, -BEHIND, LENGTH, _flat(wood)))
    for near in range(-BEHIND, LENGTH, 2):  # bays, darker with distance
        dusk = (near + BEHIND) / 26
        wall = tint("#57c4e8" if near % 4 else "#48aede", "#1b2f7a", dusk)
        parts.append(_side(0.7, HEIGHT, near, near + 2, _flat(wall)))
        parts.append(
            _ceiling(-SIDE, SIDE, near, near + 2, _flat(tint("#2c3f8f", INK, dusk + near % 4 / 20)))
        )
        parts.append(_ceiling(0.7, 2, near + 0.8, near + 1.3, _flat("#fff8d8", 1)).mirrored())
    red = _flat("#e8443c", 1)
    return join(
        *parts,
        _side(0, 0.7, -BEHIND, LENGTH, _flat("#23459c")),
        _decorations(),
        _front(-SIDE, SIDE, 0.7, HEIGHT, _flat("#f3f6ff")),
        _front(-SIDE, SIDE, 0, 0.7, _flat("#2f58bd")),
        _front(-SIDE, SIDE, 3.2, 3.3, red),
        _floor(-SIDE, SIDE, 3.9, 4.05, red),
        _floor(-0.04, 0.04, 0.3, 3.9, red),
        _floor(-SIDE, SIDE, 0.25, 0.32, red),
    )


def _decorations() -> Mesh:
    """Bunting along the side walls, and penguins that watch through portholes."""
    flags = [
        kit.polygon(
            [(-SIDE, 3.7, -x), (-SIDE, 3.1, -x - 0.4), (-SIDE, 3.7, -x - 0.8)],
            _flat(SCARVES[x % 5], 1),
        )
        for x in range(LENGTH)
    ]
    porthole = _penguin("#ffffff").scaled(0.75).turned(yaw=-math.pi / 2)
    return join(*flags, porthole.moved(-SIDE, 1.9, -3)).mirrored()


def _penguin(ring: str) -> Mesh:
    """A face in a ring of radius 1."""

    def blob(colour: str, radius: float, x: float, y: float, layer: int, sides: int = 8) -> Mesh:
        return kit.disc(radius, sides, _flat(colour)).moved(x, y, 0.02 * layer)

    eye = blob("#ffffff", 0.36, 0.25, -0.04, 4) + blob(INK, 0.12, 0.24, 0.06, 5, 6)
    beak = kit.polygon(
        [(-0.18, -0.16, 0.12), (0, -0.44, 0.12), (0.18, -0.16, 0.12)], _flat("#ffa12e")
    )
    rings = blob(ring, 1, 0, 0, 2, 14) + blob("#2b3154", 0.8, 0, 0, 3, 14)
    return join(rings, eye.mirrored(), beak)


def _splat() -> Mesh:
    turns, reach = (
        np.linspace(0, math.tau, 12, endpoint=False),
        np.tile((1, 0.5), 6) + white(1, 12) / 3,
    )
    rim = np.stack([reach * np.cos(turns), reach * np.sin(turns), 0 * turns], -1)
    fan = [(12, n, (n + 1) % 12) for n in range(12)]
    return Mesh.of([*rim, (0, 0, 0)], fan, Paint(glow=1, tinted=True, layer=2))


@cache
def models() -> Models:
    stage = Stage()
    profile = [(RADIUS * math.sin(a), -RADIUS * math.cos(a)) for a in np.linspace(0, math.pi, 7)]
    ball = kit.lathe(profile, 10, Paint("#ff5a1f", glow=0.35, gloss=0.5)).scaled(1.35)
    ball = ball.painted(Paint("#fff2c0", glow=0.35), np.abs(ball.centres()[:, 1]) > 0.19)
    shadow = kit.disc(0.26, 10, _flat("#8a5630", 3)).turned(pitch=-math.pi / 2)
    light = _flat("#fff06a", 2)  # a hoop of light goes along the walls with the ball
    hoop = _floor(-SIDE, SIDE, -0.07, 0.07, light) + _ceiling(-SIDE, SIDE, -0.07, 0.07, light)
    hoop += _side(0, HEIGHT, -0.07, 0.07, light)
    target = _penguin("#e8443c").scaled(BULLSEYE).moved(z=0.06)
    meshes = _court(), ball, shadow, hoop, target, _splat()
    return Models(stage, *(stage.add(mesh) for mesh in meshes))
