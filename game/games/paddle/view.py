"""Draws Paddle from above."""

import math
from collections import deque
from typing import override

import pygame
from pygame import Surface, Vector2

from game.engine.events import Event
from game.engine.geometry import Point
from game.engine.intents import Intent
from game.engine.world import Phase
from game.games.paddle import art, rules
from game.games.paddle.lake import RINK, SCALE, draw_snowfall, lake, pixel
from game.games.paddle.rules import AIM, AIM_2, LENGTH, RADIUS, Piece, Table
from game.games.paddle.scores import draw_scores
from game.locale import _
from game.render.faces import INK, Mood, resting
from game.render.popups import Popups
from game.render.sketch import disc, stamp
from game.render.sparks import Burst, Shake, Sparks
from game.render.surfaces import tint
from game.ui import hud
from game.ui.definition import Frame, View
from game.ui.signals import Poke
from game.ui.theme import ACCENT, BAD, GOOD, XRAY

CHIPS = Burst(("#ffffff", "#4fa8f0"), number=9, speed=230, size=4.5, life=0.4)
CONFETTI = Burst(art.SCARVES, number=50, speed=560, size=7, life=1, spread=2.2)
CROWD = (330, 372, 590, 632, 676, 722)  # the x of each chick that watches
HOT = 1.6  # the pace from which the puck glows


class IceView(View[Table]):
    def __init__(self, world: Table) -> None:
        self._sparks, self._shake, self._popups = Sparks(), Shake(), Popups()
        self._trail: deque[Point] = deque(maxlen=11)
        self._now = 0.0
        self._struck = [-9.0, -9.0]  # when each paddle last was
        self._cheered, self._loser = -9.0, 0  # when, and the number of the player who let it by
        self._mirror: tuple[Point, Point, rules.Batted] | None = None  # where, the normal, the hit
        self._fingers: dict[int | None, str] = {}

    @override
    def to_world(self, x: float, y: float) -> Point:
        return (x - RINK.x) / SCALE, (y - RINK.y) / SCALE

    @override
    def poke(self, poke: Poke, world: Table) -> Intent | None:
        """Between two players, each finger moves the paddle of the half where it came down."""
        if world.mode != "two" or poke.finger is None:
            return None
        if poke.kind == "down":
            self._fingers[poke.finger] = (AIM if poke.x < RINK.centerx else AIM_2).name
        name = self._fingers.get(poke.finger)
        return Intent(name, self.to_world(poke.x, poke.y)) if name else None

    @override
    def react(self, event: Event, world: Table) -> None:
        x, y = pixel(world.ball.x, world.ball.y)
        match event:
            case rules.Bounced():
                self._sparks.burst(CHIPS, x, y)
            case rules.Batted(player, rally):
                self._struck[player] = self._now
                self._mirror = (x, y), rules.normal(world.paddles[player]), event
                self._sparks.burst(CHIPS._replace(number=14), x, y)
                self._shake.kick(2 * world.pace)
                if rally % 10 == 0:
                    self._popups.add(_("Rally of {hits}", hits=rally), 480, 170, ACCENT, 34)
            case rules.WallHit(bullseye=True):
                self._cheered, self._loser = self._now, 0
                self._sparks.burst(CONFETTI, x, y, math.pi)
                self._popups.add(_("Bullseye!"), x - 90, y, ACCENT, 30)
            case rules.WallHit():
                self._sparks.burst(CHIPS._replace(number=18, size=6), x, y)
                self._popups.add("+1", x - 26, y, size=26)
            case rules.Passed(number, across):
                self._cheered, self._loser = self._now, number
                self._sparks.burst(
                    CONFETTI, *pixel(LENGTH * (number - 1), across), math.pi * (number - 1)
                )
                self._shake.kick(11)
                self._trail.clear()

    @override
    def draw(self, screen: Surface, world: Table, frame: Frame) -> None:
        self._now += frame.seconds
        cheering = self._now - self._cheered < 1.2
        screen.blit(lake(world.duel))
        for number, x in enumerate(CROWD):
            jump = 9 * abs(math.sin(9 * self._now + x)) * cheering
            mood = "joy" if cheering else resting(self._now + x / 100)
            stamp(screen, art.animal("", 2 + number % 3, mood, 0, 0.5), x, 30 - jump)
        if not world.duel:
            y = pixel(0, world.target[0])[1]
            stamp(screen, art.target(), RINK.right + 11, y)
            stamp(
                screen,
                art.snowman("joy" if cheering else resting(self._now)),
                RINK.right + 82,
                y - 12,
            )
        for player in range(len(world.paddles)):
            self._draw_player(screen, world, player, frame.blend, cheering)
        if world.phase is Phase.PLAY:
            self._draw_puck(screen, world, frame)
        self._sparks.draw(screen, frame.seconds)
        draw_snowfall(screen, self._now)
        self._popups.draw(screen, frame.seconds)
        screen.scroll(*self._shake.offset(frame.seconds, frame.calm))

    def _draw_player(
        self, screen: Surface, world: Table, player: int, blend: float, cheering: bool
    ) -> None:
        paddle, way = world.paddles[player], 1 - 2 * player
        x, y = pixel(*paddle.at(blend))
        since = self._now - self._struck[player]
        x -= way * 9 * math.exp(-10 * since) * math.cos(24 * since)
        mood: Mood = "scared" if world.pace > 2 else resting(self._now + player)
        if cheering:
            mood = "hurt" if self._loser == player + 1 else "joy"
        moving = paddle.was not in (None, (paddle.x, paddle.y))
        waddle = (-1, 1)[int(9 * self._now) % 2] * moving
        (nx, ny), picture = (
            rules.normal(paddle),
            art.animal(world.mode * player, player, mood, waddle),
        )
        stamp(screen, picture, x - 42 * way * nx, y - 6 - 52 * ny)
        length = round(2 * world.half * SCALE)
        stamp(screen, art.paddle(length, player, 2 * round(paddle.tilt / 2)), x, y)

    def _draw_puck(self, screen: Surface, world: Table, frame: Frame) -> None:
        ball, hot = world.ball, world.pace > HOT
        x, y = pixel(*ball.at(frame.blend))
        if frame.seconds:
            self._trail.append((x, y))
        for age, spot in enumerate(self._trail):
            stamp(screen, disc(2 + age, "#ffc23080" if hot else "#ffffff70"), *spot)
        if world.wait:
            way = Vector2(ball.vx, ball.vy).normalize()
            for dot in range(3):
                stamp(screen, disc(5 - dot, INK), *(way * (28 + 14 * dot) + (x, y)))
        stamp(screen, art.puck(hot), x, y)

    @override
    def draw_xray(self, screen: Surface, world: Table, frame: Frame) -> None:
        for line in range(LENGTH + 1):
            pygame.draw.line(screen, "#3f78b8", pixel(line, 0), pixel(line, rules.WIDTH))
            hud.note(screen, str(line), pixel(line + 0.1, 0.14))
        for line in range(1, rules.WIDTH):
            pygame.draw.line(screen, "#3f78b8", pixel(0, line), pixel(LENGTH, line))
            hud.note(screen, str(line), pixel(0.1, line + 0.14))
        for player, paddle in enumerate(world.paddles):
            _outline_paddle(screen, world, paddle, 1 - 2 * player)
        ball, here = world.ball, pixel(*world.ball.at(frame.blend))
        pygame.draw.circle(screen, BAD, here, RADIUS * SCALE, 2)
        _vector(screen, here, (ball.vx, ball.vy), XRAY, _("velocity"))
        if self._mirror:
            spot, (nx, ny), hit = self._mirror
            reach = math.copysign(3, hit.after[0] * nx + hit.after[1] * ny)
            hud.arrow(
                screen, (spot[0] - 20 * hit.before[0], spot[1] - 20 * hit.before[1]), spot, INK
            )
            _vector(screen, spot, (reach * nx, reach * ny), ACCENT, _("normal"))
            _vector(screen, spot, hit.after, GOOD, _("reflection") if world.mode == "free" else "")

    @override
    def draw_hud(self, screen: Surface, world: Table, frame: Frame) -> None:
        draw_scores(screen, world, frame)


def _vector(screen: Surface, start: Point, vector: Point, colour: str, label: str) -> None:
    end = start[0] + 20 * vector[0], start[1] + 20 * vector[1]
    hud.arrow(screen, start, end, tint(colour, INK, 0.5))  # dark enough to show on ice
    hud.note(screen, label, (end[0] + 26, end[1] - 10), colour)


def _outline_paddle(screen: Surface, world: Table, paddle: Piece, way: int) -> None:
    (nx, ny), centre = rules.normal(paddle), Vector2(pixel(paddle.x, paddle.y))
    along = Vector2(-ny, nx) * (world.half + RADIUS) * SCALE
    pygame.draw.line(screen, ACCENT, centre - along, centre + along, 3)
    _vector(screen, (centre.x, centre.y), (3 * way * nx, 3 * way * ny), ACCENT, "")
