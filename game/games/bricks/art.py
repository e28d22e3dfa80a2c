"""The bricks, the crab, its pearl and the bonuses."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.games.bricks.patterns import TILE_HEIGHT, TILE_WIDTH, pattern
from game.games.bricks.rules import BRICK_HEIGHT, BRICK_WIDTH, LIFE, RADIUS, SLOW, WIDE
from game.games.bricks.walls import BOMB, STEEL, Cell
from game.locale import Phrase
from game.render.faces import INK, Mood, eye, face, mouth
from game.render.sketch import Sketch, halo, stamp
from game.render.surfaces import Colour, clear, sprite, tint
from game.ui.icons import icon

COLOURS = {
    "r": "#ff5468", "o": "#ff9238", "y": "#ffd23f", "g": "#62dd6b", "b": "#7fe6ff", "p": "#d58bff",
    "2": "#e9e2d3", "3": "#e0a93b", STEEL: "#66748c", BOMB: "#3b2b4f",
    "f": "#ff8a3d", "j": "#ff7bb8",
}  # fmt: skip
SHELL, DARK_SHELL = "#ff5a45", "#c22f3a"


def _block(colour: Colour) -> Sketch:
    art = Sketch(BRICK_WIDTH, BRICK_HEIGHT).rect(tint(colour, INK, 0.6), 0.5, 0.5, 55, 27, 6)
    art.rect(tint(colour, INK, 0.2), 2, 2, 52, 23.5, 5).rect(colour, 2, 2, 52, 19, 5)
    shine = tint(colour, "#ffffff", 0.6)
    return art.rect(shine, 6, 4.5, 30, 3.5, 2).rect(shine, 39, 4.5, 6, 3.5, 2)


@cache
def brick(letter: str, hits: int) -> Surface:
    art = _block(COLOURS[letter])
    if letter == STEEL:
        art.stroke("#4a566c", [(14, 8), (42, 20)], 3).stroke("#4a566c", [(14, 20), (42, 8)], 3)
        for x, y in ((7, 8), (49, 8), (7, 20), (49, 20)):
            art.circle(INK, x, y + 0.6, 2.4).circle("#c5d0e0", x, y, 2)
    elif letter == BOMB:
        for x in (5, 44):
            for y in (5, 15):
                art.polygon("#ffd23f", [(x, y + 5), (x + 7, y), (x + 7, y + 4), (x, y + 9)])
        art.ellipse("#ff4b3e", 28, 14, 14, 12.5)
        face(art, 28, 12, 4, "angry")
    elif letter.isdigit():
        for stud in range(hits):  # one stud for each hit that it can still take
            x = 35 + 14 * stud - 7 * hits
            art.circle("#4b3f5c", x, 15, 5).circle("#4de3d0", x, 14.6, 3.6)
        cracks = (
            [(9, 2), (14, 10), (8, 16), (13, 25)],
            [(48, 2), (42, 9), (47, 15), (40, 25)],
        )
        for crack in cracks[: int(letter) - hits]:
            art.stroke("#4b3f5c", crack, 1.8)
    return art.sprite()


@lru_cache(160)
def cutting(letter: str, cell: Cell) -> Surface:
    """The part of a repeating pattern that falls in one brick."""
    width, height = 2 * TILE_WIDTH, 2 * TILE_HEIGHT
    piece = clear((BRICK_WIDTH, BRICK_HEIGHT))
    piece.blit(
        pattern(letter), (-(cell[0] * BRICK_WIDTH % width), -(cell[1] * BRICK_HEIGHT % height))
    )
    for seam in ((0, BRICK_HEIGHT - 1, BRICK_WIDTH, 1), (BRICK_WIDTH - 1, 0, 1, BRICK_HEIGHT)):
        piece.fill((214, 204, 214), seam, pygame.BLEND_RGB_MULT)
    return sprite(piece)


@cache
def pearl() -> Surface:
    art = Sketch(20, 20, (RADIUS + 1) / 10).circle("#5a4a8f", 10, 10, 10)
    art.circle("#e3c8f5", 10, 10, 8.8).circle("#fff4fb", 9, 8.8, 7).circle("#ffffff", 7, 7, 3)
    whole = halo(22, "#ffffffc0")
    stamp(whole, art.picture(), 22, 22)
    return sprite(whole)


@lru_cache(8)
def board(width: int) -> Surface:
    """The paddle: a surfboard."""
    art = Sketch(width, 16).rect("#7a3d1c", 0, 0, width, 16, 8)
    art.rect("#ffb627", 1.5, 1.5, width - 3, 13, 7).rect("#fff6dc", 16, 1.5, max(0, width - 32), 13)
    art.rect("#19b8b0", width / 2 - 9, 1.5, 18, 13).rect("#ffffff", 10, 3, max(0, width - 20), 2, 1)
    return art.sprite()


@lru_cache(128)
def crab(mood: Mood, look: int, stride: int) -> Surface:
    """It holds the board above its head, with its claws."""
    art = Sketch(100, 56)
    for side in (-1, 1):
        for leg in range(3):
            lift = 4 * ((leg + stride + (side > 0)) % 2)
            knee = 50 + side * (27 + 4 * leg), 44 - 5 * leg - lift / 2
            foot = 50 + side * (24 + 8 * leg), 54 - lift
            art.stroke(DARK_SHELL, [(50 + side * 15, 40), knee, foot], 3.6)
        art.stroke(
            DARK_SHELL, [(50 + side * 20, 34), (50 + side * 36, 26), (50 + side * 38, 14)], 5
        )
        art.ellipse(DARK_SHELL, 50 + side * 38, 11, 9.5, 10.5).ellipse(
            SHELL, 50 + side * 38, 10, 8, 9
        )
    art.ellipse(DARK_SHELL, 50, 38, 26, 14).ellipse(SHELL, 50, 36, 25, 12.5)
    for side in (-1, 1):
        art.ellipse("#ff9a7d", 50 + side * 16, 38, 4, 2.6).ellipse(
            DARK_SHELL, 50 + side * 9, 23, 8.4, 9.4
        )
        eye(art, 50 + side * 9, 23, 7, mood, (look, -0.8))
    mouth(art, 50, 39, 6, mood)
    return art.sprite()


@cache
def bubble(bonus: Phrase) -> Surface:
    colour = {WIDE: "#1fae62", SLOW: "#2d6fe0", LIFE: "#f0386b"}.get(bonus, "#a04df0")
    art = Sketch(40, 40).circle("#ffffff", 20, 20, 19).circle(colour, 20, 20, 16.5)
    if bonus == WIDE:
        art.stroke("#ffffff", [(12, 20), (28, 20)], 3.4)
        for side in (-1, 1):
            art.polygon("#ffffff", [(20 + side * 14, 20), (20 + side * 6, 13), (20 + side * 6, 27)])
    elif bonus not in (SLOW, LIFE):
        for x, y in ((20, 13), (13.5, 24), (26.5, 24)):
            art.circle("#ffffff", x, y, 5)
    picture = art.picture()
    if bonus in (SLOW, LIFE):
        stamp(picture, icon("slow" if bonus == SLOW else "heart", 24, "#ffffff"), 20, 20)
    return sprite(picture)
