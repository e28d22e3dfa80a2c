"""Draws Paddle's squash, in 3D."""

import math
from collections import deque
from typing import override

import pygame
from pygame import Color, Surface

from game.engine.clock import DT
from game.engine.events import Event
from game.engine.geometry import Point
from game.engine.watch import Watch
from game.games.paddle import art, rules
from game.games.paddle.court import models, spot
from game.games.paddle.rules import HEIGHT, LENGTH, RADIUS, WIDTH, Table
from game.games.paddle.scores import draw_scores
from game.locale import _
from game.render.popups import Popups
from game.render.sketch import stamp
from game.render.sparks import Burst, Shake, Sparks
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.light import Light
from game.render.three.mesh import rotation
from game.render.three.quality import QUALITIES
from game.render.three.renderer import Renderer
from game.ui import hud
from game.ui.definition import Frame, View
from game.ui.theme import ACCENT, BAD, XRAY

RACKET_X, EYE_X, FOV = 0.3, -7.0, 34
MOST_SPLATS = 8
PAINTS = ("#7fb8ff", "#8fe0a0", "#d9a6ff", "#ffe07a")  # pale, so that the ball stands out
LIGHT = Light(sun=(0.3, 0.6, 0.74), fog="#1b2f7a")
DROPS = Burst(PAINTS, number=14, speed=220, size=5, life=0.6, gravity=400)
PUFF = Burst(("#ffffff", "#fff06a"), number=8, speed=200, size=5, life=0.3)


def _camera(y: float, z: float) -> Camera:
    """It leans a little toward the racket, while looking at the middle of the racket's plane."""
    eye = spot(
        EYE_X, WIDTH / 2 + 0.25 * (y - WIDTH / 2), HEIGHT / 2 + 0.25 * (z - HEIGHT / 2) + 0.5
    )
    return Camera(eye, spot(RACKET_X, WIDTH / 2, HEIGHT / 2), FOV)


class SquashView(View[Table]):
    def __init__(self, world: Table) -> None:
        self._renderer = Renderer(models().stage)
        self._camera = _camera(WIDTH / 2, HEIGHT / 2)
        self._sparks, self._shake, self._popups = Sparks(), Shake(), Popups()
        self._splats: deque[rules.WallHit] = deque(maxlen=MOST_SPLATS)
        self._struck = -9.0

    @override
    def to_world(self, x: float, y: float) -> Point:
        """The rules' y and z, in the racket's plane."""
        lens = self._camera.lens()
        metres = (RACKET_X - EYE_X) / lens.focal
        return WIDTH / 2 + (x - lens.centre_x) * metres, HEIGHT / 2 - (y - lens.centre_y) * metres

    def _pixel(self, x: float, y: float, z: float) -> Point:
        across, down, _depth = self._camera.to_screen(spot(x, y, z)).tolist()
        return across, down

    @override
    def react(self, event: Event, world: Table) -> None:
        x, y = self._pixel(world.ball.x, world.ball.y, world.ball.z)
        match event:
            case rules.Bounced():
                self._sparks.burst(PUFF, x, y)
            case rules.Batted():
                self._struck = world.seconds
                self._sparks.burst(PUFF._replace(number=16, speed=420, size=8), x, y)
                self._shake.kick(5)
            case rules.WallHit(bullseye=bullseye):
                self._splats.append(event)
                self._sparks.burst(
                    DROPS._replace(number=40, speed=420) if bullseye else DROPS, x, y
                )
                self._popups.add(_("Bullseye!") if bullseye else "+1", x, y - 20, ACCENT, 26)
            case rules.Passed():
                self._shake.kick(14)

    @override
    def draw(self, screen: Surface, world: Table, frame: Frame) -> None:
        kinds, ball, racket = models(), world.ball, world.paddles[0]
        (x, y), z = ball.at(frame.blend), ball.z - ball.vz * DT * (1 - frame.blend)
        across = racket.at(frame.blend)[1]
        self._camera = _camera(*((WIDTH / 2, HEIGHT / 2) if frame.calm else (across, racket.z)))
        batches = [
            place(
                (kinds.court, kinds.shadow, kinds.hoop, kinds.target),
                [(0, 0, 0), spot(x, y, 0), (0, 0, -x), spot(LENGTH, *world.target)],
                scale=(1, 1.4 - z / 8, 1, 1),
            ),
            place(kinds.ball, spot(x, y, z), rotation(2 * y, -2 * x)),
        ]
        if splats := self._splats:
            batches.append(
                place(
                    kinds.splat,
                    [spot(LENGTH - 0.004 * n, hit.y, hit.z) for n, hit in enumerate(splats)],
                    rotation(roll=[hit.points for hit in splats]),
                    scale=0.34,
                    tint=[tuple(Color(PAINTS[hit.points % len(PAINTS)]))[:3] for hit in splats],
                )
            )
        self._renderer.draw(screen, self._camera, batches, QUALITIES[frame.quality], LIGHT)
        # The racket always faces the camera, so a flat picture will do, and is sharper.
        radius = round(world.half * self._camera.lens().focal / (RACKET_X - EYE_X))
        swing = math.exp(-9 * abs(world.seconds - self._struck))
        picture = art.racket(radius, swing > 0.4)
        stamp(screen, picture, *self._pixel(RACKET_X + swing, across, racket.z))
        if ball.vx < 0 and x > RACKET_X:  # level with the ball, in the racket's plane
            stamp(screen, art.crosshair(), *self._pixel(RACKET_X, y, z))
        self._sparks.draw(screen, frame.seconds)
        self._popups.draw(screen, frame.seconds)
        screen.scroll(*self._shake.offset(frame.seconds, frame.calm))

    @override
    def draw_xray(self, screen: Surface, world: Table, frame: Frame) -> None:
        self._renderer.draw_wires(screen, XRAY)
        ball = world.ball
        here, below = self._pixel(ball.x, ball.y, ball.z), self._pixel(ball.x, ball.y, 0)
        pygame.draw.line(screen, ACCENT, here, below, 2)
        ahead = self._pixel(ball.x + ball.vx / 4, ball.y + ball.vy / 4, ball.z + ball.vz / 4)
        hud.arrow(screen, here, ahead, BAD)
        if ball.vx < 0:
            landing = self._pixel(RACKET_X, *rules.arrival(ball, RACKET_X + RADIUS))
            pygame.draw.circle(screen, BAD, landing, 18, 3)

    @override
    def draw_hud(self, screen: Surface, world: Table, frame: Frame) -> None:
        draw_scores(screen, world, frame)

    @override
    def watch(self) -> Watch:
        return self._renderer.watch()
