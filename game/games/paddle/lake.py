"""The scenery of Paddle: a rink swept on a frozen lake, among fir trees."""

import math
import random
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.engine.geometry import Point
from game.engine.noise import clouds
from game.games.paddle.rules import LENGTH, WIDTH
from game.render.sketch import ERASE, Sketch, disc, stamp
from game.render.surfaces import HEIGHT, SIZE, from_array, tint

SCALE = 76  # px to a metre
RINK = Rect(176, 66, LENGTH * SCALE, WIDTH * SCALE)
BLUE, RED, SHADE = "#2f7df0", "#f0483e", "#27408a38"


def pixel(x: float, y: float) -> Point:
    return RINK.x + x * SCALE, RINK.y + y * SCALE


def _mottled(size: tuple[int, int], dark: tuple[int, ...], light: tuple[int, ...]) -> Surface:
    blend = clouds(7, 96, 5)[..., None]
    contrast = np.subtract(light, dark)
    colours = dark + blend * contrast
    return pygame.transform.smoothscale(from_array(colours), size)


@lru_cache(2)
def lake(duel: bool) -> Surface:
    land, dice = _mottled(SIZE, (176, 196, 240), (255, 255, 255)), random.Random(3)
    land.blit(
        _mottled((RINK.width + 150, RINK.height), (96, 178, 232), (188, 238, 255)),
        RINK.move(-75, 0),
    )
    land.blit(_markings(duel), RINK)
    for x in (RINK.left - 75, RINK.right + 75 if duel else RINK.right + 40):  # banks of snow
        for y in range(RINK.top, RINK.bottom + 20, 24):
            stamp(land, _drift(dice.randint(22, 30)), x + math.copysign(14, x - 480), y)
    if not duel:
        land.blit(_ice_wall(), (RINK.right, RINK.top - 6))
    for y in (RINK.top - 16, RINK.bottom):
        land.blit(_boards(), (RINK.left - 80, y))
    for y in range(10, HEIGHT + 70, 62):
        for x in (22, 940):
            stamp(
                land, _fir(dice.randint(4, 6)), x + dice.uniform(-20, 16), y + dice.uniform(-9, 9)
            )
    return land


def _markings(duel: bool) -> Surface:
    art, dice = Sketch(*RINK.size, fineness=2), random.Random(5)
    middle, centre = RINK.width / 2, RINK.height / 2
    for x in (60.0, 130.0, 390.0, 430.0):  # glints
        art.polygon(
            "#ffffff1c",
            [(x + 130, 0), (x + 154 + x % 50, 0), (x + x % 50, RINK.height), (x - 24, RINK.height)],
        )
    for _scratch in range(34):
        x, y, turn = dice.uniform(0, RINK.width), dice.uniform(0, RINK.height), dice.uniform(0, 6)
        arc = [
            (x + 110 * math.cos(turn + n / 9), y + 70 * math.sin(turn + n / 9)) for n in range(9)
        ]
        art.stroke("#ffffff48", arc, 1.2)
    art.circle("#ffffffa0", middle, centre, 80).circle(ERASE, middle, centre, 75)
    for branch in range(6):  # a snowflake

        def turned(x: float, y: float, degrees: float = 60 * branch) -> Point:
            dx, dy = pygame.Vector2(x, y).rotate(degrees)
            return middle + dx, centre + dy

        art.stroke("#ffffffa0", [turned(0, 0), turned(0, 56)], 5)
        for y in (22, 38):
            art.stroke("#ffffffa0", [turned(-11, y + 11), turned(0, y), turned(11, y + 11)], 4)
    for y in (*range(6, 140, 28), *range(318, RINK.height, 28)):
        art.rect("#ffffffa0", middle - 2.5, y, 5, 18, 2)
    art.rect(tint(BLUE, "#ffffff", 0.2), 0, 0, 5, RINK.height)
    if duel:
        art.rect(tint(RED, "#ffffff", 0.2), RINK.width - 5, 0, 5, RINK.height)
    return art.rect(SHADE, 5, 0, RINK.width - 10, 8).picture()


@cache
def _drift(radius: int) -> Surface:
    art = Sketch(64, 64, radius / 30).circle("#a9c2ee", 32, 34, 30).circle("#e6eeff", 32, 30, 29)
    return art.circle("#fbfdff", 30, 26, 22).picture()


@cache
def _boards() -> Surface:
    width = RINK.width + 160
    art = Sketch(width, 18, fineness=2).rect("#5a3420", 0, 0, width, 17, 6)
    for x in range(0, width, 48):
        art.rect("#b9763c", x + 1, 1, 46, 13, 3).rect("#d99a58", x + 3, 8, 30, 1.5)
        art.rect("#ffffff", x + x % 7, 0, 36, 5, 2.5).ellipse("#ffffff", x + 12 + x % 19, 5, 6, 3)
    return art.picture()


@cache
def _ice_wall() -> Surface:
    art = Sketch(46, RINK.height + 12, fineness=2).rect("#2a66b8", 0, 0, 46, RINK.height + 12, 4)
    for x, shift in ((1.5, 0), (24, -19)):
        for y in range(shift, RINK.height + 12, 38):
            art.rect("#7cc8f8", x, y + 1, 21, 36, 4).rect("#c9f0ff", x + 1, y + 2, 17, 30, 4)
            art.rect("#ffffff", x + 3, y + 5, 3, 14, 1.5)
    return art.picture()


@cache
def _fir(size: int) -> Surface:
    art = (
        Sketch(90, 120, size / 5, 2)
        .ellipse(SHADE, 50, 108, 36, 11)
        .rect("#6b4226", 39, 92, 12, 18, 3)
    )
    for top, half in ((48, 42), (26, 33), (4, 23)):
        foot = top + 22 + 0.7 * half
        art.polygon("#14574f", [(45, top), (45 + half, foot), (45, foot + 6), (45 - half, foot)])
        art.polygon("#238068", [(45, top), (45, foot + 6), (45 - half, foot)])
        fringe = [
            (45 + half * n / 4.4, top + (foot - top) * (0.68 + 0.13 * (n % 2 == 0)))
            for n in range(-3, 4)
        ]
        art.polygon("#f4f9ff", [(45, top - 1), *fringe])
        art.polygon("#c5d6f6", [(45, top - 1), *fringe[4:]])
    return art.picture()


def draw_snowfall(screen: Surface, seconds: float) -> None:
    screen.fblits(
        (
            disc(2 + n % 2, "#ffffffd0"),
            (
                (n * 137 + 18 * math.sin(seconds + n)) % 960,
                (n * 71 + seconds * (30 + n % 2 * 26)) % HEIGHT,
            ),
        )
        for n in range(36)
    )
