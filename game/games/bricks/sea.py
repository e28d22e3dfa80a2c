"""The scenery of Bricks: a sunken temple, deeper with each wall."""

import math
import random
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.games.bricks.rules import FIELD
from game.render.sketch import Sketch, stamp
from game.render.surfaces import HEIGHT, SIZE, WIDTH, from_array, gradient, sprite

WATERS = (
    ("#35c3dc", "#1484c0", "#0d4f8f"),
    ("#1f8fc4", "#135296", "#14296b"),
    ("#4a4fb8", "#2a2478", "#170f45"),
)
WEEDS = ((18, 0), (96, 2), (66, 5), (868, 1), (905, 4), (944, 6))  # x, and how late each sways
SWAYS = 16


def draw_sea(screen: Surface, depth: int, seconds: float) -> None:
    screen.blit(_water(depth))
    for number in range(9):  # the larger a fish, the nearer and faster it is
        size, way = 2 + number % 3, 1 if number % 2 else -1
        x = (number * 331 + way * seconds * 11 * size) % (WIDTH + 120) - 60
        y = 90 + 41 * number + 8 * math.sin(seconds + number)
        stamp(screen, _fish(size, way, int(seconds * 4 + number) % 2), x, y)
    for number in range(12):
        y = HEIGHT - (number * 97 + seconds * (24 + 7 * (number % 4))) % HEIGHT
        stamp(screen, _air(3 + number % 4), number * 83 + 9 * math.sin(y / 30), y)
    screen.blit(_temple())
    for x, late in WEEDS:
        stamp(screen, _weed((int(seconds * 7) + 3 * late) % SWAYS), x, 470 + 9 * late)


@lru_cache(3)
def _water(depth: int) -> Surface:
    water = gradient(SIZE, *WATERS[depth])
    x, y = np.arange(120), np.arange(68)[:, None]
    slant = (x - 30) / (y + 70)
    rays = np.maximum(0, np.sin(slant * 23) + np.sin(slant * 37 + 1)) * (1 - y / 68) ** 1.5
    light = pygame.transform.smoothscale(from_array(rays[..., None] * (15, 18, 14)), SIZE)
    water.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    water.blit(_bed(), (0, HEIGHT - 200))
    return water


@cache
def _bed() -> Surface:
    art, dice = Sketch(WIDTH, 200, fineness=2), random.Random(4)
    for colour, level, wave in (("#06204a38", 70, 34), ("#06204a68", 118, 20)):
        ridge = [
            (x, level + wave * (math.sin(x / 83 + level) + 0.4 * math.sin(x / 29)))
            for x in range(0, WIDTH + 1, 8)
        ]
        art.polygon(colour, [*ridge, (WIDTH, 200), (0, 200)])
        for x, y in ridge[5::13]:
            _coral(art, colour, x, y + 6, dice.uniform(14, 24), dice)
    for colour, level in (("#c9a56a", 168), ("#efd291", 176)):
        dune = [(x, level + 4 * math.sin(x / 60 + level)) for x in range(0, WIDTH + 1, 12)]
        art.polygon(colour, [*dune, (WIDTH, 200), (0, 200)])
    for _pebble in range(120):
        colour, size = dice.choice(("#d8b674", "#fbe8b8", "#c9a56a")), dice.uniform(1, 3)
        art.ellipse(colour, dice.uniform(0, WIDTH), dice.uniform(182, 200), 1.6 * size, size)
    for x, colour in ((44, "#ff7b9c"), (108, "#ffa24d"), (850, "#c88bff"), (925, "#ff7b9c")):
        _coral(art, colour, x, 184, 27, dice)
    return art.picture()


def _coral(
    art: Sketch, colour: str, x: float, y: float, size: float, dice: random.Random, lean: float = 0
) -> None:
    """A branch, with two smaller corals at its tip."""
    tip = x + size * math.sin(lean), y - size * math.cos(lean)
    art.stroke(colour, [(x, y), tip], 2 + size / 4)
    if size > 11:
        for side in (-1, 1):
            _coral(art, colour, *tip, size * 0.72, dice, lean + side * dice.uniform(0.3, 0.7))


@cache
def _temple() -> Surface:
    """The columns and the beam that the ball bounces off."""
    column = Sketch(28, HEIGHT, fineness=2).rect("#35607c", 2, 0, 24, HEIGHT)
    for top in range(24, HEIGHT, 62):
        column.rect("#a9cfd3", 2, top, 24, 60, 4).rect("#7fabb8", 18, top + 2, 7, 56, 3)
        column.rect("#dff3ec", 5, top + 4, 3, 52, 1).rect("#8fbac3", 12, top + 4, 2, 52, 1)
        for tuft in range(top % 5):
            column.circle("#49b27f", 6 + 5 * tuft, top + 1 + tuft % 2 * 2, 4)
    beam = Sketch(FIELD.right - FIELD.left + 72, 24, fineness=2)
    beam.rect("#35607c", 0, -8, 744, 32, 6).rect("#a9cfd3", 2, -8, 740, 29, 5)
    for x in range(14, 730, 24):
        key = [(x, 16), (x, 5), (x + 16, 5), (x + 16, 11), (x + 8, 11), (x + 8, 16), (x + 24, 16)]
        beam.stroke("#6897a8", key[: 6 if x > 700 else 7], 2)
    whole, pillar = Sketch(*SIZE, fineness=1).picture(), column.picture()
    whole.blit(pillar, (FIELD.left - 26, 0))
    whole.blit(pillar, (FIELD.right - 2, 0))
    whole.blit(beam.picture(), (FIELD.left - 36, 0))
    return sprite(whole)


@cache
def _fish(size: int, way: int, flick: int) -> Surface:
    shade = "#06204a48"
    art = Sketch(16, 8, size).ellipse(shade, 10, 4, 5.6, 2.6)
    art.polygon(shade, [(6, 4), (1 + flick, 1), (2.4, 4), (1 + flick, 7)])
    art.polygon(shade, [(7, 3), (8, 0.2), (12, 2)]).circle("#ffffff60", 13, 3.4, 0.5)
    return sprite(pygame.transform.flip(art.picture(), way < 0, False))


@cache
def _air(radius: int) -> Surface:
    art = Sketch(20, 20, radius / 10).circle("#ffffff60", 10, 10, 10)
    return art.circle("#ffffff14", 10, 10, 7.5).circle("#ffffffa0", 7, 7, 2).sprite()


@cache
def _weed(sway: int) -> Surface:
    art = Sketch(56, 160, fineness=2)
    for colour, root, height in (("#1d8f68", 22, 20), ("#3fc98a", 33, 14)):
        spine = [
            (root + n * 0.6 * math.sin(n / 2.6 - sway * math.tau / SWAYS), 160 - 7.6 * n, n)
            for n in range(height + 1)
        ]
        left = [(x - 6 * (1 - (n / height) ** 3), y) for x, y, n in spine]
        right = [(x + 6 * (1 - (n / height) ** 3), y) for x, y, n in spine]
        art.polygon(colour, left + right[::-1])
    return art.sprite()
