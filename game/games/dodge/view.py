"""Draws Dodge."""

import math
import time
from typing import override

import pygame
from pygame import Rect, Surface

from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.world import Phase
from game.games.dodge import art
from game.games.dodge.floor import Floor
from game.games.dodge.rules import (
    ACROSS,
    DOWNWARD,
    SAFE_DISTANCE,
    Ball,
    Bounced,
    Dodge,
    Entered,
    Grazed,
    Touched,
)
from game.locale import _
from game.render.faces import Mood, resting
from game.render.popups import Popups
from game.render.sketch import disc, stamp
from game.render.sparks import Burst, Shake, Sparks
from game.render.text import write, write_counter
from game.ui import hud, scoreboard
from game.ui.definition import Frame, View
from game.ui.theme import ACCENT, BAD, HUD, XRAY

SLOW_COMPUTER_DELAY = 0.04  # seconds added to each frame
EMBERS = Burst(("#ffd9a0", art.ORANGE), number=6, speed=170, size=3, life=0.35)
STARS = Burst(("#ffffff", "#8fd0ff"), number=10, speed=260, size=4, life=0.45)
SHARDS = Burst(("#ffffff", "#8fd0ff", art.BLUE, "#1f6fe0"), number=60, speed=520, size=9, life=0.9)


class DodgeView(View[Dodge]):
    def __init__(self, world: Dodge) -> None:
        self._sparks, self._shake = Sparks(), Shake()
        self._floor, self._popups = Floor(), Popups()

    @override
    def react(self, event: Event, world: Dodge) -> None:
        match event:
            case Bounced(x, y):
                self._sparks.burst(EMBERS, x, y)
            case Entered(ball):
                self._sparks.burst(EMBERS._replace(number=20, speed=300, size=5), ball.x, ball.y)
            case Grazed():
                self._sparks.burst(STARS, world.player.x, world.player.y)
                self._popups.add(_("Phew!"), world.player.x, world.player.y - 30, "#8fd0ff", 24)
            case Touched():
                self._sparks.burst(SHARDS, world.player.x, world.player.y)
                self._shake.kick(14)

    @override
    def draw(self, screen: Surface, world: Dodge, frame: Frame) -> None:
        screen.blit(art.rink())
        screen.set_clip(art.RINK)
        for ball in world.balls:
            self._floor.light(ball.x, ball.y, "#b05cff")
        self._floor.light(world.player.x, world.player.y, "#35d5ff")
        self._floor.draw(screen, frame.seconds)
        for number, ball in enumerate(world.balls):
            if ball.wait:
                _draw_warning(screen, world, ball)
            else:
                _draw_ball(screen, world, ball, frame.blend, number)
        screen.set_clip(None)
        if world.phase is Phase.PLAY:
            _draw_player(screen, world, frame.blend)
        self._sparks.draw(screen, frame.seconds)
        self._popups.draw(screen, frame.seconds)
        screen.scroll(*self._shake.offset(frame.seconds, frame.calm))

        busy_until = time.perf_counter() + SLOW_COMPUTER_DELAY * world.slow_computer
        while time.perf_counter() < busy_until:
            pass

    @override
    def draw_xray(self, screen: Surface, world: Dodge, frame: Frame) -> None:
        (x, y), size = world.player.at(frame.blend), world.settings.player_size
        pygame.draw.rect(screen, XRAY, art.RINK, 1)
        pygame.draw.rect(screen, XRAY, (x - size / 2, y - size / 2, size, size), 2)
        reach = Rect(x - size / 2, y - size / 2, size, size).inflate(
            2 * SAFE_DISTANCE, 2 * SAFE_DISTANCE
        )
        pygame.draw.rect(screen, "#3c7f96", reach, 1, SAFE_DISTANCE)
        hud.note(screen, _("no new ball in here"), (x, reach.top + 14))
        hud.note(screen, f"x {x // 4 * 4:.0f}  y {y // 4 * 4:.0f}", (x, y + size / 2 + 14))
        for body in (world.player, *world.balls):
            x, y = body.at(frame.blend)
            hud.arrow(screen, (x, y), (x + body.vx / 4, y + body.vy / 4))
            if body is not world.player:
                pygame.draw.circle(screen, BAD, (x, y), world.settings.ball_radius, 2)
                hud.note(screen, f"{body.vx:+.0f} ; {body.vy:+.0f}", (x, y - 28))

    @override
    def draw_hud(self, screen: Surface, world: Dodge, frame: Frame) -> None:
        beaten = frame.best is not None and (world.seconds,) > frame.best.rank()
        clock = HUD._replace(size=36, colour=ACCENT) if beaten else HUD._replace(size=36)
        write_counter(
            screen, _("{seconds:.1f} s", seconds=world.seconds), (480, 29), clock, "center"
        )
        stamp(screen, art.ball(11), 40, 28)
        write(screen, f"× {len(world.balls)}", (58, 28), HUD, "midleft")
        coming = 1 - world.next_ball * DT / world.settings.interval
        hud.gauge(screen, Rect(132, 22, 110, 14), coming, art.ORANGE)
        scoreboard.best(screen, (670, 28), frame.best)
        if world.slow_computer:
            hud.bubble(screen, _("Slow computer: fewer frames, but just as many ticks."), 460)
        elif world.seconds < 4:
            hud.prompts(screen, frame.labels, (ACROSS, DOWNWARD), 480)


def _draw_warning(screen: Surface, world: Dodge, ball: Ball) -> None:
    """A ring closes on the spot, and an arrow shows the way that the ball will go."""
    radius, left = world.settings.ball_radius, ball.wait / ticks(world.settings.warning)
    stamp(screen, art.ring(round(radius + 22 * min(left, 1)), 2, "#ff8a24a0"), ball.x, ball.y)
    stamp(screen, disc(round(radius), "#ff8a2440"), ball.x, ball.y)
    write(screen, "!", (ball.x, ball.y), HUD._replace(size=20, colour=art.ORANGE), "center")
    way = pygame.Vector2(ball.vx, ball.vy).normalize()
    start, end = (way * (radius + length) + (ball.x, ball.y) for length in (8, 40))
    hud.arrow(screen, (start.x, start.y), (end.x, end.y), art.ORANGE)


def _draw_ball(screen: Surface, world: Dodge, ball: Ball, blend: float, number: int) -> None:
    (x, y), radius = ball.at(blend), world.settings.ball_radius
    pulse = 1.05 + 0.08 * math.sin(7 * world.seconds + number)
    look_x, look_y = ((gap > 50) - (gap < -50) for gap in (world.player.x - x, world.player.y - y))
    stamp(screen, art.ball(round(radius * pulse), look_x, look_y), x, y)


def _draw_player(screen: Surface, world: Dodge, blend: float) -> None:
    player, square = world.player, world.player_box()
    scared = any(square.distance(ball.x, ball.y) < 70 for ball in world.balls if not ball.wait)
    mood: Mood = "scared" if scared else resting(world.seconds)
    look_x, look_y = ((speed > 0) - (speed < 0) for speed in (player.vx, player.vy))
    stamp(
        screen, art.hero(round(world.settings.player_size), look_x, look_y, mood), *player.at(blend)
    )
