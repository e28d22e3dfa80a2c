"""Draws Climb."""

import math
import random
from collections.abc import Iterator
from typing import override

import pygame
from pygame import Rect, Surface

from game.engine.clock import DT
from game.engine.events import Event
from game.engine.geometry import Box, Point, clamp, ease
from game.engine.world import Phase
from game.games.climb import CARD, art, cave, level, rules
from game.games.climb.cave import WALL
from game.games.climb.level import Ledge, Thing
from game.games.climb.rules import BOOST, DASH, JUMP, RUN, Climb
from game.locale import _
from game.render.faces import Mood, resting
from game.render.popups import Popups
from game.render.sketch import disc, stamp
from game.render.sparks import Burst, Shake, Sparks
from game.render.surfaces import HEIGHT, WIDTH
from game.render.text import Style, fitted, write, write_counter
from game.ui import hud, scoreboard
from game.ui.definition import Frame, View
from game.ui.icons import icon
from game.ui.theme import ACCENT, BAD, GOOD, HUD, MUTED, NIGHT, PAPER, RAISED, XRAY

EYE_LINE = 290  # where on the screen the camera keeps the hero's feet
DUST = Burst(("#ffffffb0", "#ffe6d0b0"), number=8, speed=130, size=6, life=0.35)
STREAK = Burst(("#ffffffa0", "#8fe6ffa0"), number=3, speed=50, size=13, life=0.3)
FLAME = Burst(
    ("#fff3a0", "#ffb52e", "#ff5a1e"), number=2, speed=200, size=10, life=0.35, spread=0.8
)
EMBER = Burst(("#ffd23f", "#ff8a24"), 1, speed=210, size=5, life=1.6, gravity=-10, spread=0.9)
SPARKLE = Burst(("#ffffff", "#6ff0ff"), number=14, speed=240, size=5)
CONFETTI = Burst((art.SCARF, ACCENT, GOOD, XRAY), 70, speed=520, size=7, life=1.5, gravity=380)


class ClimbView(View[Climb]):
    def __init__(self, world: Climb) -> None:
        self._sparks, self._shake, self._popups = Sparks(), Shake(), Popups()
        number = list(CARD.maps).index(world.start.map) if world.start.map else 0
        self._look = cave.LOOKS[(0, 1, 3, 0, 2, 1, 0)[number]]
        self._camera = world.hero.y - EYE_LINE  # the world's y at the top of the screen
        self._squash = 0.0
        self._boosted = -9.0  # when, in seconds of play
        self._landed: tuple[Ledge | None, float] = None, 0.0
        self._over = 0.0  # seconds since the end

    def _pixel(self, x: float, y: float) -> Point:
        return x + WALL, y - round(self._camera)

    @override
    def react(self, event: Event, world: Climb) -> None:
        x, y = world.hero.x, world.hero.y
        match event:
            case rules.Moved(move):
                self._sparks.burst(SPARKLE if move == rules.AIR_JUMP else DUST, x, y)
                self._shake.kick(5 * (move in (DASH.label, BOOST.label)))
                self._boosted = world.seconds if move == BOOST.label else self._boosted
            case rules.Landed(speed, ledge):
                self._squash, self._landed = min(4.5, speed / 100), (ledge, world.seconds)
                self._sparks.burst(DUST._replace(number=5), x, y)
            case rules.Collected(gem):
                self._sparks.burst(SPARKLE, gem.x, gem.y)
                self._popups.add(_("Rocket ready!"), gem.x, gem.y - 20, XRAY)
            case rules.Stung():
                self._sparks.burst(SPARKLE._replace(colours=(ACCENT, PAPER)), x, y - 20)
                self._popups.add(_("Ouch!"), x, y - 50, BAD, 26)
                self._shake.kick(10)
            case rules.Ended() if world.phase is Phase.WON:
                self._sparks.burst(CONFETTI, x, y - 60)
            case rules.Ended():
                self._sparks.burst(FLAME._replace(number=40, speed=480, life=1, spread=2), x, y)
                self._shake.kick(14)

    @override
    def draw(self, screen: Surface, world: Climb, frame: Frame) -> None:
        self._over = 0 if world.phase is Phase.PLAY else self._over + frame.seconds
        now = world.seconds - (1 - frame.blend) * DT + self._over
        goal = (
            world.hero.at(frame.blend)[1] - EYE_LINE - 130 * self._over * (world.phase is Phase.WON)
        )
        self._camera = clamp(ease(self._camera, goal, frame.seconds, 0.16), goal - 170, goal + 150)
        self._squash = ease(self._squash, 0, frame.seconds, 0.09)
        corner = -WALL, round(self._camera)

        cave.draw_cave(screen, self._look, self._camera, now)
        for ledge in self._ledges(world):
            self._draw_ledge(screen, world, ledge, now)
        for thing in self._things(world):
            self._draw_thing(screen, world, thing, now)
        cave.draw_walls(screen, self._look, self._camera)
        self._trail(world, frame.seconds)
        self._sparks.draw(screen, frame.seconds, corner)
        if world.phase is not Phase.WON:
            self._draw_hero(screen, world, frame.blend)
        cave.draw_lava(screen, world.lava - corner[1], now)
        self._popups.draw(screen, frame.seconds, corner)
        screen.scroll(*self._shake.offset(frame.seconds, frame.calm))

    def _ledges(self, world: Climb) -> Iterator[Ledge]:
        for row in world.level.rows(self._camera - 50, self._camera + HEIGHT + 10):
            yield from world.level.ledges[row]

    def _things(self, world: Climb) -> Iterator[Thing]:
        for row in world.level.rows(self._camera - 50, self._camera + HEIGHT + 200):
            yield from (thing for thing in world.level.things[row] if thing not in world.gems)

    def _draw_ledge(self, screen: Surface, world: Climb, ledge: Ledge, now: float) -> None:
        x, y = self._pixel(ledge.left + rules.sway(ledge, now), ledge.top - 8)
        if ledge in world.touched:
            falling = (world.tick - world.touched[ledge] - rules.CRUMBLES) * DT
            x, y = (x, y + 900 * falling**2) if falling > 0 else (x + 2.5 * math.sin(70 * now), y)
        elif ledge == self._landed[0] and ledge.kind == level.SPRING:
            since = abs(now - self._landed[1])
            y += 16 * math.exp(-6 * since) * math.cos(28 * since)
        screen.blit(art.ledge(ledge.kind, ledge.right - ledge.left, self._look), (x, y))

    def _draw_thing(self, screen: Surface, world: Climb, thing: Thing, now: float) -> None:
        x, y = self._pixel(rules.place(thing, now), thing.y)
        match thing.kind:
            case level.GEM:
                stamp(screen, art.gem(), x, y + 4 * math.sin(3 * now + thing.x))
            case level.THORNS:
                stamp(screen, art.thorns(int(12 * now) % 6), x, y)
            case level.BAT:
                stamp(screen, art.bat(int(11 * now) % 4), x, y)
            case level.GOAL:
                if world.phase is Phase.WON:
                    y -= 130 * self._over**1.5
                    stamp(screen, art.hero(1, "joy", 0, 0), x, y - 16)
                stamp(screen, art.balloon(), x, y - 80 + 2 * math.sin(2 * now))

    def _trail(self, world: Climb, seconds: float) -> None:
        hero = world.hero
        if random.random() < 14 * seconds:
            lava = min(world.lava, self._camera + HEIGHT)
            self._sparks.burst(EMBER, random.uniform(0, level.WIDTH), lava)
        if seconds and world.phase is Phase.PLAY:
            if abs(hero.vx) > 2 * world.settings.run_speed:
                self._sparks.burst(STREAK, hero.x - hero.vx * DT, hero.y - 20)
            if 0 <= world.seconds - self._boosted < 0.55:
                self._sparks.burst(FLAME, hero.x - 16 * world.facing, hero.y - 8, math.pi / 2)

    def _draw_hero(self, screen: Surface, world: Climb, blend: float) -> None:
        hero, (x, y) = world.hero, self._pixel(*world.hero.at(blend))
        if world.phase is Phase.LOST:  # it shoots out of the lava, toasted
            leap = 330 * self._over * max(0, 1.45 - self._over)
            stamp(screen, art.hero(world.facing, "hurt", 1, 0, True), x, y - 24 - leap)
            return
        mood: Mood = resting(world.seconds)
        if world.dizzy:
            mood = "hurt"
        elif world.lava - hero.y < 70 or hero.vy > 600:
            mood = "scared"
        elif hero.vy < -520:
            mood = "joy"
        stride = (0, 1, 0, -1)[int(hero.x / 18) % 4] if abs(hero.vx) > 20 else 0
        stretch = clamp(abs(hero.vy) / 260 - abs(hero.vx) / 600 - self._squash, -4, 3)
        picture = art.hero(world.facing, mood, stride if world.ledge else 1, int(stretch))
        stamp(screen, picture, x, y - picture.height / 2 + 1)

    @override
    def draw_xray(self, screen: Surface, world: Climb, frame: Frame) -> None:
        for ledge in self._ledges(world):
            x, y = self._pixel(ledge.left + rules.sway(ledge, world.seconds), ledge.top)
            colour = GOOD if ledge == world.ledge else XRAY if rules.solid(world, ledge) else BAD
            pygame.draw.line(screen, colour, (x, y), (x + ledge.right - ledge.left, y), 3)
            hud.note(screen, f"y = {ledge.top}", (x + 30, y + 14), colour)
        for thing in self._things(world):
            centre = self._pixel(rules.place(thing, world.seconds), thing.y)
            pygame.draw.circle(screen, ACCENT, centre, rules.REACH.get(thing.kind, 0), 2)
        hero, (x, y) = world.hero, self._pixel(*world.hero.at(frame.blend))
        hud.outline(screen, Box(x - rules.HALF_WIDTH, y - rules.HEIGHT, x + rules.HALF_WIDTH, y))
        hud.arrow(screen, (x, y), (x + hero.vx / 5, y + hero.vy / 5))
        for t in () if world.ledge else (n / 20 for n in range(1, 20)):  # the parabola ahead
            drop = hero.vy * t + world.settings.gravity * t * t / 2
            stamp(screen, disc(2, ACCENT), x + hero.vx * t, y + drop)
        lava = self._pixel(0, world.lava)[1]
        pygame.draw.line(screen, PAPER, (0, lava), (WIDTH, lava))

    @override
    def draw_hud(self, screen: Surface, world: Climb, frame: Frame) -> None:
        write_counter(
            screen, _("{seconds:.1f} s", seconds=world.clock * DT), (480, 26), HUD, "center"
        )
        scoreboard.best(screen, (660, 26), frame.best)
        stamp(screen, art.gem(), 268, 26)
        write(screen, f"× {len(world.gems)}", (288, 26), HUD._replace(size=22), "midleft")
        _draw_powers(screen, world, frame)
        _draw_height(screen, world)
        if not world.clock:
            name = world.start.choices.get("name") or _(CARD.maps.get(world.start.map, ""))
            hud.banner(
                screen, name, 150, Style(44, ACCENT, "title" if world.start.map else "body", NIGHT)
            )
        lesson = 12 if world.start.map == CARD.first_map else 2  # seconds
        if world.clock * DT < lesson and frame.labels.device != "touch":
            hud.prompts(screen, frame.labels, (RUN, JUMP, DASH, BOOST), 514)


def _draw_powers(screen: Surface, world: Climb, frame: Frame) -> None:
    """What is left of the jumps, the dash and the rocket."""
    hud.panel(screen, Rect(6, 6, 222, 96))
    charge = 1 - world.recharge * DT / world.settings.cooldown
    jumps = [float(n < world.jumps) for n in range(world.settings.jumps)]
    rows = (
        (JUMP, _("Jump"), jumps, GOOD),
        (DASH, _("Dash"), [float(world.dashes)], XRAY),
        (BOOST, _("Rocket"), [charge], ACCENT),
    )
    for line, (button, name, fills, colour) in enumerate(rows):
        y, width = 24 + 30 * line, 76 // len(fills)
        keys = [cap for cap in frame.labels.caps(button, 1) if len(cap) == 1]
        x = hud.keycaps(screen, keys, (14, y)) + 2
        write(
            screen,
            name,
            (x, y),
            fitted(name, Style(17, PAPER if fills[0] >= 1 else MUTED), 92),
            "midleft",
        )
        for index, fill in enumerate(fills):
            slot = hud.panel(screen, Rect(144 + index * width, y - 8, width, 16), RAISED, 8)
            hud.gauge(screen, slot, fill, colour if fill >= 1 else MUTED)


def _draw_height(screen: Surface, world: Climb) -> None:
    """The whole level, as a thermometer."""
    tube = hud.panel(screen, Rect(931, 104, 18, 170), NIGHT, 9, MUTED).inflate(-8, -12)
    lava = round(tube.height * world.progress(world.lava))
    screen.fill("#ff7a1e", (tube.x, tube.bottom - lava - 2, tube.width, lava + 4))
    stamp(screen, icon("flag", 22, ACCENT), tube.centerx + 3, tube.top - 18)
    y = tube.bottom - tube.height * world.progress(world.hero.y)
    stamp(screen, disc(9, art.SCARF), tube.centerx, y)
    stamp(screen, disc(6, PAPER), tube.centerx, y)
