"""Draws Frog."""

import math
import re
from typing import override

import pygame
from pygame import Rect, Surface

from game.engine.clock import DT
from game.engine.events import Event
from game.engine.geometry import Point
from game.engine.intents import Intent
from game.games.frog import art, rules, scenery
from game.games.frog.rules import HOMES, LANES, LOOP, RIVER, ROAD, SIZE, Fate, Pond
from game.games.frog.scenery import BOARD, CELL_HEIGHT, CELL_WIDTH
from game.locale import N_, _
from game.render.faces import resting
from game.render.popups import Popups
from game.render.sketch import disc, stamp
from game.render.sparks import Burst, Shake, Sparks
from game.render.text import write
from game.ui import hud, scoreboard
from game.ui.definition import Frame, View
from game.ui.icons import icon
from game.ui.signals import Poke
from game.ui.theme import ACCENT, BAD, GOOD, HUD, XRAY

HOP_SECONDS = 0.11
SWIPE = 24  # px: a finger that moves less than this has tapped
TURNS = {(0, -1): 0, (-1, 0): 90, (0, 1): 180, (1, 0): 270}
CRIES = {Fate.SQUASHED: N_("Splat!"), Fate.DROWNED: N_("Splash!"), Fate.SWEPT: N_("Swept away!")}
DUST = Burst(("#ffffffa0", "#e9e2c8a0"), number=5, speed=70, size=4, life=0.3)
SPRAY = Burst(("#ffffff", "#bfe9ff"), number=26, speed=280, size=6, life=0.7, gravity=700, spread=2)
STARS = Burst(
    ("#ffe14a", "#ffffff", "#ff8fc0"), number=24, speed=260, size=6, life=0.8, gravity=260
)
# The things in each lane: their letter, first cell and length.
THINGS = {
    row: [(found[1], found.start(), len(found[0])) for found in re.finditer(r"(\w)\1*", lane)]
    for row, (_speed, lane) in LANES.items()
}


def pixel(x: float, row: float) -> Point:
    return BOARD.x + x * CELL_WIDTH, (row + 0.5) * CELL_HEIGHT


def in_sight(row: int, flow: float) -> list[tuple[int, str, float, int]]:
    """The number, letter, left end and length of each thing in a lane that is on the board."""
    slid = LANES[row][0] * flow
    return [
        (number, letter, left, cells)
        for number, (letter, first, cells) in enumerate(THINGS[row])
        for left in ((first + slid) % LOOP, (first + slid) % LOOP - LOOP)
        if -cells - 0.5 < left < SIZE + 0.5
    ]


class FrogView(View[Pond]):
    def __init__(self, world: Pond) -> None:
        self._sparks, self._shake, self._popups = Sparks(), Shake(), Popups()
        self._hop, self._hopped = (0, 0), -9.0  # which way, and when in seconds of play
        self._ended = -9.0  # when the last frog was lost
        self._touch: Point | None = None

    @override
    def poke(self, poke: Poke, world: Pond) -> Intent | None:
        """A swipe hops that way, and a tap hops forward."""
        if poke.kind == "down" and poke.finger is not None:
            self._touch = poke.x, poke.y
        elif self._touch:
            dx, dy = poke.x - self._touch[0], poke.y - self._touch[1]
            if math.hypot(dx, dy) < SWIPE:
                if poke.kind == "move":
                    return None
                dx, dy = 0, -1
            self._touch = None
            button = max(rules.HOPS, key=lambda b: rules.HOPS[b][0] * dx + rules.HOPS[b][1] * dy)
            return Intent(rules.SWIPE.name, button.name)
        return None

    @override
    def react(self, event: Event, world: Pond) -> None:
        x, y = pixel(world.frog.x, world.row)
        inside = min(max(x, BOARD.left + 90), BOARD.right - 90)
        match event:
            case rules.Hopped(across, down):
                self._hop, self._hopped = (across, down), world.seconds
                self._sparks.burst(DUST, *pixel(world.frog.x - across, world.row - down))
            case rules.Blocked(reason):
                self._popups = Popups()
                self._popups.add(_(reason), inside, y - 8, size=18)
                self._shake.kick(3)
            case rules.Died(fate):
                self._ended = world.seconds
                self._sparks.burst(STARS if fate is Fate.SQUASHED else SPRAY, x, y)
                self._popups.add(_(CRIES[fate]), inside, y - 12, size=28)
                self._shake.kick(12 if fate is Fate.SQUASHED else 5)
            case rules.Arrived(points=points, fly=fly):
                self._sparks.burst(STARS, x, y, math.pi / 2)
                text = _("Yum! +{points}", points=points) if fly else f"+{points}"
                self._popups.add(text, x, y + 70, ACCENT, 28)
            case rules.RoundWon():
                for column in HOMES:
                    self._sparks.burst(STARS._replace(life=1.8), *pixel(column + 0.5, 1))

    @override
    def draw(self, screen: Surface, world: Pond, frame: Frame) -> None:
        flow, season = _flow(world, frame), (world.round - 1) % len(scenery.SEASONS)
        screen.blit(scenery.ground(season))
        for row in RIVER:
            slid = 0.6 * LANES[row][0] * flow * CELL_WIDTH % (BOARD.width // 2)
            screen.blit(scenery.water(row), (slid - BOARD.width // 2, row * CELL_HEIGHT))
        screen.blit(scenery.banks(season))
        _draw_homes(screen, world)
        for row in RIVER:
            _draw_floats(screen, world, row, flow)
        for row in ROAD:
            for number, letter, left, cells in in_sight(row, flow):
                picture = art.vehicle(letter, cells, 1 if LANES[row][0] > 0 else -1, number + row)
                x, y = pixel(left + cells / 2, row)
                stamp(screen, picture, x, y + 0.6 * math.sin(9 * left))
        left_wood, right_wood = scenery.woods(season)
        screen.blit(left_wood)
        screen.blit(right_wood, (screen.width - right_wood.width, 0))
        self._draw_frog(screen, world, frame.blend)
        self._sparks.draw(screen, frame.seconds)
        self._popups.draw(screen, frame.seconds)
        screen.scroll(*self._shake.offset(frame.seconds, frame.calm))

    def _draw_frog(self, screen: Surface, world: Pond, blend: float) -> None:
        x, y = pixel(world.frog.at(blend)[0], world.row)
        turn, age = TURNS[world.facing], abs(world.seconds - self._ended)
        if world.fate is Fate.ALIVE:
            left = max(0, 1 - abs(world.seconds - self._hopped) / HOP_SECONDS)
            x, y = x - left * self._hop[0] * CELL_WIDTH, y - left * self._hop[1] * CELL_HEIGHT
            height = math.sin(math.pi * left)
            if world.furthest == rules.START_ROW:  # shows where the new frog is
                stamp(screen, art.ripple(22 + int(world.seconds * 24) % 16), x, y)
            stamp(screen, disc(15, scenery.SHADOW), x + 2, y + 4)
            picture = art.frog(turn, left > 0, resting(world.seconds), 1.2 if height > 0.5 else 1)
            stamp(screen, picture, x, y - 9 * height)
        elif world.fate is Fate.SQUASHED:
            stamp(screen, art.pancake(), x, y)
        elif world.fate is Fate.DROWNED:
            for ring in (age, age - 0.25, age - 0.5):
                if 0 < ring < 0.7:
                    stamp(screen, art.ripple(8 + 2 * int(24 * ring)), x, y)
            if age < 0.7:
                stamp(screen, art.frog(turn, True, "scared", round(1 - age, 1)), x, y)
        elif world.fate is Fate.SWEPT:  # it tumbles away
            picture = art.frog(int(age * 20) % 12 * 30, True, "scared")
            stamp(
                screen,
                picture,
                x + math.copysign(150 * age, world.frog.vx),
                y - 50 * math.sin(3 * age),
            )

    @override
    def draw_xray(self, screen: Surface, world: Pond, frame: Frame) -> None:
        flow = _flow(world, frame)
        for line in range(SIZE):
            hud.note(screen, str(line), pixel(line + 0.5, 0))
            hud.note(screen, str(line), pixel(0.2, line))
            pygame.draw.line(screen, "#7fa6b8", pixel(line, -0.5), pixel(line, SIZE))
        screen.set_clip(BOARD)
        for row, (speed, _lane) in LANES.items():
            for _number, letter, left, cells in in_sight(row, flow):
                deadly = row in ROAD or (letter == "D" and rules.submerged(world, flow))
                box = pixel(left, row - 0.45), (cells * CELL_WIDTH, 0.9 * CELL_HEIGHT)
                pygame.draw.rect(screen, BAD if deadly else GOOD, box, 2)
            hud.arrow(screen, pixel(13, row), pixel(13 + speed / 4, row), ACCENT)
            hud.note(screen, f"{speed:+}", pixel(14.6, row), ACCENT)
        screen.set_clip(None)
        centre = pixel(world.frog.at(frame.blend)[0], world.row)
        pygame.draw.circle(screen, "#000000", centre, 6)
        pygame.draw.circle(screen, XRAY, centre, 4)

    @override
    def draw_hud(self, screen: Surface, world: Pond, frame: Frame) -> None:
        scoreboard.counter(screen, Rect(4, 8, 110, 64), _("Score"), world.score)
        scoreboard.hearts(screen, Rect(4, 78, 110, 40), world.lives)
        scoreboard.counter(screen, Rect(846, 76, 110, 64), _("Round"), world.round)
        bonus = Rect(846, 146, 110, 64)
        scoreboard.counter(screen, bonus, _("Time bonus"), 10 * int(world.time_left))
        share = world.time_left / world.settings.bonus_time
        hud.gauge(screen, bonus.move_to(top=bonus.bottom + 4, height=14), share, ACCENT)
        scoreboard.best(screen, (480, 15), frame.best)
        if len(world.filled) == len(HOMES):
            hud.banner(screen, _("All seven are home!"), 250)
            hud.banner(screen, _("One more life, and everything speeds up."), 310, HUD)
        elif world.score == 0:
            _teach(screen, world, frame)


def _teach(screen: Surface, world: Pond, frame: Frame) -> None:
    if frame.labels.device == "touch":
        hud.bubble(screen, _("Tap to hop forward, or swipe to hop another way."), 286)
    else:
        keys = [cap for button in rules.HOPS for cap in frame.labels.caps(button, 1)]
        sign = hud.panel(screen, Rect(270, 286, 420, 42), "#10131fdc")
        end = hud.keycaps(screen, keys, (sign.x + 12, sign.centery)) + 6
        write(
            screen, _("Hop to the lily pads at the top!"), (end, sign.centery), hud.HINT, "midleft"
        )
    for column in HOMES:
        x, y = pixel(column + 0.5, 2)
        stamp(screen, icon("up", 30, "#ffffff"), x, y - 8 + 4 * math.sin(6 * world.seconds))


def _flow(world: Pond, frame: Frame) -> float:
    return world.flow - (1 - frame.blend) * world.current * DT


def _draw_homes(screen: Surface, world: Pond) -> None:
    party = len(world.filled) == len(HOMES)
    for column in world.filled:
        x, y = pixel(column + 0.5, 1)
        glad = party or (world.fate is Fate.HOME and column == world.filled[-1])
        jump = 12 * abs(math.sin(8 * world.seconds + column)) * glad
        stamp(
            screen,
            art.frog_at_home("joy" if glad else resting(world.seconds + column / 5)),
            x,
            y - 5 - jump,
        )
    if world.fly is not None:
        x, y = pixel(world.fly + 0.5, 1)
        buzz = 7 * world.seconds
        stamp(
            screen,
            art.fly(int(3 * buzz) % 2),
            x + 6 * math.sin(buzz / 2),
            y - 3 + 3 * math.sin(buzz),
        )


def _draw_floats(screen: Surface, world: Pond, row: int, flow: float) -> None:
    # Divers start to sink a little before the rules drown anyone, as a warning.
    depth = 2 if rules.submerged(world, flow) else int(rules.submerged(world, flow + 0.8))
    for number, letter, left, cells in in_sight(row, flow):
        x, y = pixel(left + cells / 2, row)
        y += math.sin(2.5 * world.seconds + 2 * number + row)
        if letter in "LP":
            stamp(screen, art.log(cells) if letter == "L" else art.lily_pads(number % 2 == 0), x, y)
            continue
        way, diver = 1 if LANES[row][0] > 0 else -1, letter == "D" and world.round > 1
        for place in range(cells):
            picture = art.turtle(way, (int(5 * world.seconds) + place) % 3, diver, depth * diver)
            stamp(screen, picture, pixel(left + place + 0.5, row)[0] + 3 * way, y)
