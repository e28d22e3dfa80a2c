"""Draws Bricks."""

import math
from typing import override

import pygame
from pygame import Rect, Surface

from game.engine.bat import rebound
from game.engine.events import Event
from game.engine.world import Phase
from game.games.bricks import art, rules
from game.games.bricks.patterns import COLOURS as PATTERNS
from game.games.bricks.pilot import landing
from game.games.bricks.rules import FIELD, PADDLE_Y, RADIUS, Bricks, brick_box
from game.games.bricks.sea import draw_sea
from game.games.bricks.walls import BOMB, STEEL, WALLS, Cell, letters
from game.locale import _
from game.render.faces import Mood, resting
from game.render.popups import Popups
from game.render.sketch import disc, plate, stamp
from game.render.sparks import Burst, Shake, Sparks
from game.ui import hud, scoreboard
from game.ui.definition import Frame, View
from game.ui.theme import ACCENT, BAD, BANNER, GOOD, HUD, XRAY

CRUMBS = Burst((), number=9, speed=230, size=6, life=0.6, gravity=620)
FOAM = Burst(("#ffffff", "#bff3ff"), number=4, speed=110, size=3.5, life=0.4, gravity=-200)
BLAST = Burst(("#ffffff", "#ffe066", "#ff9238", "#ff4b3e"), 22, speed=380, size=15, life=0.5)
CONFETTI = Burst(tuple(art.COLOURS[c] for c in "roygbp"), 90, 620, size=8, life=1.5, gravity=420)
TRAIL = ((0.06, 4, "#ffffff28"), (0.04, 6, "#ffffff38"), (0.02, 8, "#ffffff50"))


class BricksView(View[Bricks]):
    def __init__(self, world: Bricks) -> None:
        self._sparks, self._shake, self._popups = Sparks(), Shake(), Popups()
        self._batted = self._built = -9.0  # when, in seconds of play
        self._feeling: tuple[Mood, float] = ("happy", 0.0)  # and until when
        self._flashes: dict[Cell, float] = {}

    @override
    def react(self, event: Event, world: Bricks) -> None:
        match event:
            case rules.Bounced(x, y):
                self._sparks.burst(FOAM, x, y)
            case rules.Batted():
                self._batted = world.seconds
            case rules.Cracked(cell):
                self._flashes[cell] = world.seconds
            case rules.Broke(cell, letter, points):
                self._flashes[cell], (x, y) = world.seconds, brick_box(cell).centre
                crumbs = CRUMBS._replace(colours=PATTERNS.get(letter, [art.COLOURS[letter]]))
                self._sparks.burst(BLAST if letter == BOMB else crumbs, x, y)
                self._shake.kick(11 if letter == BOMB else 2)
                self._popups.add(f"+{points}", x, y, ACCENT if points >= 50 else "#ffffff", 18)
            case rules.Caught(bonus):
                self._feeling = "joy", world.seconds + 0.8
                self._popups.add(_(bonus), world.paddle.x, PADDLE_Y - 24, GOOD, 24)
            case rules.Missed():
                self._feeling = "hurt", world.seconds + 1.2
                self._shake.kick(12)
            case rules.Cleared():
                self._feeling, self._built = ("joy", world.seconds + 1.5), world.seconds
                self._sparks.burst(CONFETTI, 480, 300)

    @override
    def draw(self, screen: Surface, world: Bricks, frame: Frame) -> None:
        draw_sea(screen, (world.wall - 1) * 3 // len(WALLS), world.seconds)
        self._draw_wall(screen, world, frame.calm)
        self._draw_crab(screen, world, frame.blend)
        for bubble in world.bubbles:
            x, y = bubble.at(frame.blend)
            stamp(screen, art.bubble(bubble.bonus), x + 3 * math.sin(y / 14), y)
        for ball in world.balls:
            x, y = ball.at(frame.blend)
            for delay, radius, colour in TRAIL:
                stamp(screen, disc(radius, colour), x - ball.vx * delay, y - ball.vy * delay)
            stamp(screen, art.pearl(), x, y)
        self._sparks.draw(screen, frame.seconds)
        self._popups.draw(screen, frame.seconds)
        screen.scroll(*self._shake.offset(frame.seconds, frame.calm))

    def _draw_wall(self, screen: Surface, world: Bricks, calm: bool) -> None:
        kinds, age, pictures = letters(world.wall), world.seconds - self._built, []
        for cell, hits in world.bricks.items():
            letter, (left, top, _right, _bottom) = kinds[cell], brick_box(cell)
            if 0 <= age < 1:  # a new wall drops in, column after column
                top -= 1300 * max(0, 0.5 + cell[0] / 30 - age) ** 2
            picture = art.cutting(letter, cell) if letter in PATTERNS else art.brick(letter, hits)
            pictures.append((picture, (left, top)))
        screen.fblits(pictures)
        self._flashes = {c: at for c, at in self._flashes.items() if 0 <= world.seconds - at < 0.06}
        for cell in () if calm or world.phase is not Phase.PLAY else self._flashes:
            stamp(screen, plate((60, 32), "#ffffff", 8), *brick_box(cell).centre)

    def _draw_crab(self, screen: Surface, world: Bricks, blend: float) -> None:
        x, since = world.paddle.at(blend)[0], abs(world.seconds - self._batted)
        dip = 9 * math.exp(-9 * since) * math.cos(22 * since)
        ball = max(world.balls, key=lambda ball: ball.y, default=world.paddle)
        mood, until = self._feeling
        if world.seconds > until:
            late = ball.vy > 0 and ball.y > 360 and abs(ball.x - x) > world.half_width + 30
            mood = "scared" if late else resting(world.seconds)
        look = (ball.x > x + 40) - (ball.x < x - 40)
        stamp(screen, art.crab(mood, look, int(x / 14) % 2), x, PADDLE_Y + 33 + dip / 3)
        stamp(screen, art.board(round(2 * world.half_width)), x, PADDLE_Y + 8 + dip)
        if not world.balls and world.phase is Phase.PLAY:
            stamp(screen, art.pearl(), x, PADDLE_Y - RADIUS - 5 * abs(math.sin(5 * world.seconds)))

    @override
    def draw_xray(self, screen: Surface, world: Bricks, frame: Frame) -> None:
        for cell, hits in world.bricks.items():
            box = brick_box(cell)
            hud.outline(screen, box)
            hud.note(screen, "#" if letters(world.wall)[cell] == STEEL else str(hits), box.centre)
        middle, reach = world.paddle.at(frame.blend)[0], world.half_width + RADIUS
        pygame.draw.line(screen, XRAY, (middle - reach, PADDLE_Y), (middle + reach, PADDLE_Y), 2)
        for offset in (-1, -0.5, 0, 0.5, 1):
            x, (along, away) = (
                middle + offset * reach,
                rebound(offset, 50, world.settings.widest_angle),
            )
            hud.arrow(screen, (x, PADDLE_Y), (x + along, PADDLE_Y - away), ACCENT)
            angle = f"{offset * world.settings.widest_angle:.0f}°"
            hud.note(screen, angle, (x + 1.3 * along, PADDLE_Y - 1.3 * away), ACCENT)
        for ball in world.balls:
            x, y = ball.at(frame.blend)
            pygame.draw.rect(screen, BAD, (x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS), 2)
            hud.arrow(screen, (x, y), (x + ball.vx / 5, y + ball.vy / 5))
            if ball.vy > 0:
                pygame.draw.circle(screen, BAD, (landing(ball)[1], PADDLE_Y), 6, 2)

    @override
    def draw_hud(self, screen: Surface, world: Bricks, frame: Frame) -> None:
        scoreboard.counter(screen, Rect(4, 30, 110, 64), _("Score"), world.score)
        scoreboard.hearts(screen, Rect(4, 100, 110, 40), world.lives)
        scoreboard.counter(screen, Rect(846, 76, 110, 64), _("Wall"), f"{world.wall}/{len(WALLS)}")
        scoreboard.best(screen, (FIELD.left + 80, 42), frame.best)
        if world.wide:
            stamp(screen, art.bubble(rules.WIDE), 59, 170)
            hud.gauge(screen, Rect(19, 194, 80, 12), world.wide / rules.WIDE_TICKS, GOOD)
        if not world.balls and world.phase is Phase.PLAY:
            hud.banner(screen, _("Wall {number}", number=world.wall), 328, HUD._replace(size=22))
            hud.banner(screen, _(WALLS[world.wall - 1][0]), 364, BANNER._replace(size=42))
            if frame.labels.device == "touch":
                hud.bubble(screen, _("Tap to launch the ball, then slide your finger."), 400)
            else:
                hud.prompts(screen, frame.labels, (rules.ACROSS, rules.LAUNCH), 420)
