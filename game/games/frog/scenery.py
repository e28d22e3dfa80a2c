"""The ground, the water and the trees of Frog. Each round has its own season."""

import math
import random
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.engine.noise import clouds, white
from game.games.frog.rules import HOMES, RIVER, ROAD, SIZE
from game.render.sketch import ERASE, Sketch, stamp
from game.render.surfaces import HEIGHT, WIDTH, Colour, clear, from_array, opaque, sprite, tint

CELL_WIDTH, CELL_HEIGHT = 48, 36
BOARD = Rect(120, 0, SIZE * CELL_WIDTH, HEIGHT)
WATER = "#2f9fdc"
SHADOW = "#0a1a3048"
SEASONS = (  # the grass, then the leaves
    ("#52ad48", ("#2f9648", "#48ad45", "#25855a")),
    ("#98a443", ("#e8842c", "#d4502e", "#eab12f")),
    ("#47b06c", ("#f58fb8", "#ffb7d2", "#48ad65")),
)


def _grain(colour: Colour, size: tuple[int, int], strength: float) -> Surface:
    """A colour with patches and specks."""
    shade = 1 + strength * (clouds(3, 96, 3) + 0.6 * white(5, 96, 96) - 0.8)
    tile, whole = from_array(shade[..., None] * np.array(Color(colour))[:3]), opaque(size)
    whole.fblits((tile, (x, y)) for x in range(0, size[0], 96) for y in range(0, size[1], 96))
    return whole


@lru_cache(1)
def ground(season: int) -> Surface:
    land, dice = _grain(SEASONS[season][0], (WIDTH, HEIGHT), 0.22), random.Random(1)
    top, bottom = ROAD.start * CELL_HEIGHT, ROAD.stop * CELL_HEIGHT
    land.blit(_grain("#4b4f63", (WIDTH, bottom - top), 0.18), (0, top))
    for x in range(0, WIDTH, CELL_WIDTH):
        for row in ROAD[1:]:
            land.fill("#d9dce6", (x, row * CELL_HEIGHT - 1, 24, 2))
        for y in (top - 5, bottom - 1):
            land.fill("#33364a", (x, y, CELL_WIDTH, 7))
            land.fill("#f1ede0", (x, y, 23, 5))
            land.fill("#e5584d", (x + 24, y, 23, 5))
    for row in (0, 8, 14):
        for _plant in range(44):
            spot = dice.uniform(0, WIDTH), row * CELL_HEIGHT + dice.uniform(13, 25)
            stamp(land, _plant_picture(season, dice.randrange(7)), *spot)
    return land


@cache
def _plant_picture(season: int, kind: int) -> Surface:
    art, blade = Sketch(14, 14), tint(SEASONS[season][0], "#0b5a30", 0.4)
    if kind > 2:
        for lean in (-4, 0, 4):
            art.polygon(
                blade, [(5.5 + lean / 2, 12), (7 + lean, 3 + abs(lean) / 2), (8.5 + lean / 2, 12)]
            )
    else:
        for petal in range(5):
            x, y = pygame.Vector2(3, 0).rotate(72 * petal)
            art.circle(("#ffffff", "#ffd9ec", "#c9b6ff")[kind], 7 + x, 7 + y, 2.2)
        art.circle("#ffc21f", 7, 7, 1.9)
    return art.sprite()


@cache
def water(row: int) -> Surface:
    """One lane of the river. It is two boards wide, and repeats every half board."""
    period, depth = BOARD.width // 2, 1 - abs(row - 4.5) / 3
    art, dice = Sketch(period, CELL_HEIGHT, fineness=2), random.Random(row)
    colour = tint(WATER, "#1b68c0", 0.6 * depth)
    art.rect(colour, 0, 0, period, CELL_HEIGHT)
    for number in range(18):
        x, y = 20 * number, dice.uniform(5, 31)
        wave = [
            (x + along, y + 1.5 * math.sin(along / 2.6))
            for along in range(2, 20 - number % 3 * 3, 2)
        ]
        art.stroke(tint(colour, "#ffffff" if number % 3 else "#0b3a90", 0.28), wave, 1.8)
    strip, piece = opaque((4 * period, CELL_HEIGHT)), art.picture()
    strip.blit(piece)
    strip.fblits((strip.subsurface(piece.get_rect()).copy(), (n * period, 0)) for n in (1, 2, 3))
    return strip


@lru_cache(1)
def banks(season: int) -> Surface:
    """The two banks of the river; the far one has a cove for each home."""
    grass = SEASONS[season][0]
    art, dice = Sketch(WIDTH, 80, fineness=2), random.Random(2)
    art.rect("#8a6238", 0, 30, WIDTH, 45).rect(tint(grass, "#0b5a30", 0.2), 0, 30, WIDTH, 39)
    for column in HOMES:
        x = BOARD.x + column * CELL_WIDTH
        art.rect("#8a6238", x - 3, 29, CELL_WIDTH + 6, 46, 16).rect(
            "#4fbbe8", x, 35, CELL_WIDTH, 60, 14
        )
        art.rect(ERASE, x, 73, CELL_WIDTH, 9)
        art.ellipse("#1f7d48", x + 24, 57, 20, 15).ellipse("#62d26a", x + 24, 55, 19, 14)
        art.polygon("#4fbbe8", [(x + 24, 56), (x + 33, 38), (x + 43, 44)])
    picture = clear((WIDTH, RIVER.stop * CELL_HEIGHT + 8))
    picture.blit(art.picture())
    for column in range(0, SIZE, 2):
        x = BOARD.x + column * CELL_WIDTH + CELL_WIDTH // 2
        stamp(picture, _crown(21, "#2c8f4a", dice.randrange(3)), x, 47)
    edge = Sketch(WIDTH, 12, fineness=2)
    for colour, level in (("#d7f3ff", 2), ("#e9cf8f", 4.5)):
        shore = [(x, level + 1.5 * math.sin(x / 13)) for x in range(0, WIDTH + 1, 6)]
        edge.polygon(colour, [*shore, *((x, y + 5) for x, y in shore[::-1])])
    picture.blit(edge.picture(), (0, RIVER.stop * CELL_HEIGHT - 4))
    return sprite(picture)


@lru_cache(32)
def _crown(radius: int, colour: str, shape: int) -> Surface:
    """A tree or a bush from above: heaps of leaves, lit from the top left."""
    art, dice = Sketch(100, 100, radius / 42, 2), random.Random(shape)
    layers = (
        (tint(colour, "#10203a", 0.55), 50, 52, 30, 16),
        (tint(colour, "#10203a", 0.2), 49, 49, 28, 15),
        (colour, 46, 44, 19, 14),
        (tint(colour, "#fff8b0", 0.28), 41, 38, 9, 9),
    )
    for shade, x, y, spread, size in layers:
        art.circle(shade, x, y, spread)
        for heap in range(9):
            dx, dy = pygame.Vector2(spread, 0).rotate(40 * heap + 20 * shape)
            art.circle(shade, x + dx, y + dy, size * dice.uniform(0.75, 1))
    for _leaf in range(14):
        art.ellipse(
            tint(colour, "#fff8b0", 0.45), dice.uniform(22, 72), dice.uniform(22, 70), 2.6, 1.6
        )
    return art.picture()


@lru_cache(1)
def woods(season: int) -> tuple[Surface, Surface]:
    """The trees on the left and on the right, under which everything comes and goes."""
    leaves, dice = SEASONS[season][1], random.Random(3)
    wood = clear((BOARD.x + 12, HEIGHT))
    wood.fill(SHADOW, (0, 0, BOARD.x + 4, HEIGHT))
    wood.fill(tint(leaves[0], "#10203a", 0.7), (0, 0, BOARD.x - 12, HEIGHT))
    for x, radius in ((10, 48), (52, 44), (88, 36)):
        for y in range(-x % 30, HEIGHT + 40, radius + 10):
            crown = _crown(radius, dice.choice(leaves), y % 2)
            stamp(wood, crown, x + dice.uniform(-4, 4), y)
    mirrored = pygame.transform.flip(wood, True, False)
    return sprite(wood), sprite(mirrored)
