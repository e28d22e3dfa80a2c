"""The volcano of Climb: three layers of rock that slide at different speeds, and the lava."""

import math
import random
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.engine.noise import smooth
from game.render.sketch import Sketch, halo, stamp
from game.render.surfaces import HEIGHT, SIZE, WIDTH, Colour, from_array, opaque, sprite, tint

WALL = 40  # px of rock on each side of the level
WAVE = 240  # the lava's surface repeats after this many px


class Look(NamedTuple):
    dark: str
    haze: str
    rock: str
    moss: str
    crystal: str


LOOKS = (
    Look("#2a1230", "#8a3a48", "#8a6470", "#ffb35c", "#ff7a59"),
    Look("#0b2530", "#237068", "#5f7580", "#7fe060", "#5ff2c8"),
    Look("#171244", "#54409f", "#6f6aa6", "#f59cf0", "#9f8cff"),
    Look("#0e1d44", "#3570ad", "#6482ab", "#eefaff", "#7fdcff"),
)


def draw_cave(screen: Surface, look: Look, camera: float, seconds: float) -> None:
    _repeat(screen, _far(look), 0, 0.15 * camera)
    for x in (232, 706):
        _repeat(screen, _fall(look), x, 0.15 * camera - 110 * seconds + x)
    _repeat(screen, _middle(look), 0, 0.45 * camera)


def draw_walls(screen: Surface, look: Look, camera: float) -> None:
    left, right = _walls(look)
    _repeat(screen, left, 0, camera)
    _repeat(screen, right, WIDTH - right.width, camera + 200)


def _repeat(screen: Surface, picture: Surface, x: int, scrolled: float) -> None:
    for y in range(-(round(scrolled) % picture.height), HEIGHT, picture.height):
        screen.blit(picture, (x, y))


def _edge(y: float, seed: float) -> float:
    """A ragged line from -1 to 1 that joins up from the bottom of the screen to the top."""
    turn = math.tau * y / HEIGHT
    return sum(
        math.sin(n * turn + seed * n * n) * size for n, size in ((1, 0.5), (3, 0.3), (8, 0.2))
    )


@lru_cache(1)
def _far(look: Look) -> Surface:
    art = Sketch(*SIZE, fineness=1).rect(look.haze, 0, 0, *SIZE)
    heights = range(0, HEIGHT + 1, 18)
    for x, half, depth in (
        (400, 26, 0.14),
        (590, 38, 0.2),
        (270, 52, 0.34),
        (745, 60, 0.4),
        (60, 130, 0.55),
        (930, 110, 0.55),
    ):
        for shade, part in ((depth, 1), (depth - 0.07, -0.5)):
            left = [(x - half - 30 * _edge(y, x), y) for y in heights]
            right = [(x + part * half + 30 * _edge(y, x + 1), y) for y in heights]
            art.polygon(tint(look.haze, look.dark, shade), left + right[::-1])
    far = opaque(SIZE)
    far.blit(art.picture())
    dice = random.Random(5)
    for _glimmer in range(26):
        spot = halo(dice.randint(5, 14), tint(look.crystal, "#ffffff", 0.3))
        stamp(far, spot, dice.uniform(0, WIDTH), dice.uniform(14, HEIGHT - 14))
    return far


@lru_cache(1)
def _fall(look: Look) -> Surface:
    """A far stream that pours down the rock: of lava, or of water."""
    art, dice = Sketch(44, HEIGHT // 2, fineness=2), random.Random(3)
    for half, glow in ((20, 0.06), (14, 0.24)):
        sides = [(half + 2 * _edge(2 * y, half), y) for y in range(0, HEIGHT // 2 + 1, 9)]
        outline = [(22 - x, y) for x, y in sides] + [(22 + x, y) for x, y in sides[::-1]]
        art.polygon(tint(look.haze, look.crystal, glow), outline)
    for _streak in range(22):
        x, y = dice.uniform(10, 31), dice.uniform(0, HEIGHT // 2 - 40)
        art.rect(
            tint(look.haze, look.crystal, dice.uniform(0.3, 0.55)),
            x,
            y,
            3,
            dice.uniform(12, 40),
            1.5,
        )
    return art.sprite()


@lru_cache(1)
def _middle(look: Look) -> Surface:
    art, dice = Sketch(*SIZE, fineness=1), random.Random(2)
    rock, lit = tint(look.haze, look.dark, 0.8), tint(look.haze, look.dark, 0.66)
    for side, base in ((1, 0), (-1, WIDTH)):
        for colour, reach in ((lit, 104), (rock, 90)):
            edge = [
                (base + side * (reach + 44 * _edge(y, side + 3)), y)
                for y in range(0, HEIGHT + 1, 27)
            ]
            art.polygon(colour, [(base, 0), *edge, (base, HEIGHT)])
        for y in (130, 390) if side > 0 else (240, 470):  # steep, so that none looks like a ledge
            for n in range(5):
                x, tall = base + side * (168 - 20 * n), dice.uniform(40, 84)
                _crystal(
                    art,
                    tint(look.crystal, look.haze, 0.62),
                    x,
                    y - 14 * n,
                    tall,
                    side * (26 - 7 * n),
                )
            spur = [
                (0, -110),
                (70, -78),
                (120, -40),
                (152, -26),
                (184, 10),
                (140, 22),
                (110, 58),
                (0, 68),
            ]
            art.polygon(rock, [(base + side * x, y + dy) for x, dy in spur])
    return art.sprite()


def _crystal(art: Sketch, colour: Colour, x: float, y: float, tall: float, lean: float) -> None:
    tip, neck = (x + 1.2 * lean, y - tall), y - 0.75 * tall
    art.polygon(colour, [(x - 6, y), (x - 8 + lean, neck), tip, (x + 8 + lean, neck), (x + 6, y)])
    art.polygon(tint(colour, "#ffffff", 0.25), [(x - 6, y), (x - 8 + lean, neck), tip, (x, y)])


@lru_cache(1)
def _walls(look: Look) -> tuple[Surface, Surface]:
    art, dice = Sketch(WALL + 6, HEIGHT, fineness=2), random.Random(8)
    art.rect(look.dark, 0, 0, WALL - 2, HEIGHT)
    for y in range(0, HEIGHT, 45):
        split = dice.uniform(4, 20)
        for left, right in ((-12, split), (split + 2, WALL + dice.uniform(-1, 5))):
            colour = tint(look.rock, look.dark, dice.uniform(0.3, 0.5) + 0.2 * (left < 0))
            art.rect(tint(colour, look.dark, 0.4), left, y + 1, right - left, 43, 8)
            art.rect(colour, left, y + 1, right - left - 2, 36, 8)
            art.rect(tint(colour, "#ffffff", 0.14), left + 4, y + 4, right - left - 10, 4, 2)
    left_wall = art.picture()
    right_wall = pygame.transform.flip(left_wall, True, False)
    return sprite(left_wall), sprite(right_wall)


def draw_lava(screen: Surface, y: float, seconds: float) -> None:
    """Its surface is at `y`. From below the screen, it still shows as a glow."""
    if y < HEIGHT + 260:
        screen.blit(_glow(), (0, min(y - 44, HEIGHT - 48 + (y - HEIGHT) / 6)))
    if y > HEIGHT + 20:
        return
    screen.blit(_crest("#c92a1e", "#f0501e"), (seconds * 26 % WAVE - WAVE, y - 18))
    for top in range(round(y) + 14, HEIGHT, _magma().height):
        screen.blit(_magma(), (-(seconds * 14 % WAVE), top))
    screen.blit(_crest("#ffb52e", "#fff3a0"), (-(seconds * 44 % WAVE), y - 9))


@cache
def _glow() -> Surface:
    values = np.full((48, WIDTH, 4), (255, 110, 30, 0), np.float32)
    values[..., 3] = 150 * np.linspace(0, 1, 48)[:, None] ** 2
    return sprite(from_array(values))


@cache
def _crest(colour: str, foam: str) -> Surface:
    art, steps = Sketch(WIDTH + WAVE, 40, fineness=2), range(0, WIDTH + WAVE + 1, 6)
    drips = [
        (x, 31 + 6 * math.sin(x * math.tau / 48) * math.sin(x * math.tau / WAVE)) for x in steps
    ]
    for ink, level in ((foam, 8), (colour, 13)):
        waves = [
            (x, level + 4 * math.sin(x * math.tau / 120) + 2 * math.sin(x * math.tau / 80))
            for x in steps
        ]
        art.polygon(ink, waves + drips[::-1])
    return art.sprite()


@cache
def _magma() -> Surface:
    """Bright veins, wherever smooth noise is near its middle value."""
    steps = np.arange(WAVE) / WAVE
    veins = np.abs(smooth(4, 5 * steps, 10 * steps[:120, None], 5) - 0.5)
    shades = np.array([(255, 200, 60), (255, 140, 30), (245, 100, 26), (214, 62, 28)])
    tile = from_array(shades[np.searchsorted((0.025, 0.09, 0.27), veins)])
    strip = opaque((WIDTH + WAVE, tile.height))
    strip.fblits((tile, (x, 0)) for x in range(0, strip.width, WAVE))
    return strip
