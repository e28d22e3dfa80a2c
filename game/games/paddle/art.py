"""The players of Paddle, their paddles and the puck."""

import math
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.games.paddle.lake import BLUE, RED, SCALE, SHADE
from game.games.paddle.rules import BULLSEYE, RADIUS
from game.render.faces import INK, Mood, eye, mouth
from game.render.sketch import ERASE, Sketch
from game.render.surfaces import sprite, tint

# The fur and the belly of who plays on the right, by mode. All others are penguins.
FURS = {
    "easy": ("#93a3bd", "#dbe4f2"),
    "medium": ("#f58634", "#fff3e0"),
    "hard": ("#f6f3ea", "#ffffff"),
}
PENGUIN = "#2b3154", "#ffffff"
SCARVES = (BLUE, RED, "#ffb627", "#3fc46a", "#c46df0")


@lru_cache(160)
def animal(kind: str, scarf: int, mood: Mood, waddle: int, zoom: float = 1.0) -> Surface:
    """It looks to the right if its scarf is number 0, and to the left if it is number 1."""
    (fur, belly), look = FURS.get(kind, PENGUIN), (1, -1, 0, 0, 0)[scarf]
    art, x = Sketch(84, 88, zoom).ellipse(SHADE, 42, 80, 28, 7), 42 + 2 * waddle
    if kind == "medium":
        art.ellipse(INK, 68, 60, 13.5, 19.5).ellipse(fur, 68, 60, 12, 18).ellipse(
            belly, 69, 49, 8, 7
        )
    for grow, ink in ((1.6, INK), (0, None)):
        for side in (-1, 1):
            foot = "#ffa12e" if kind not in FURS else tint(fur, INK, 0.25)
            art.ellipse(
                ink or foot, 42 + 12 * side, 78 - 3 * (waddle == side), 10 + grow, 4.5 + grow
            )
            hand = x + 30 * side, 28 if mood == "joy" else 54
            art.stroke(ink or fur, [(x + 18 * side, 46), hand], 10 + 2 * grow)
            if kind == "hard":
                art.circle(ink or fur, x + 17 * side, 11, 7.5 + grow)
            elif kind == "medium":
                art.stroke(
                    ink or fur,
                    [(x + 8 * side, 14), (x + 20 * side, 4), (x + 19 * side, 22)],
                    5 + 2 * grow,
                )
                art.polygon(
                    "#7a3a20", [(x + 10 * side, 14), (x + 19 * side, 6), (x + 18 * side, 20)]
                )
        art.ellipse(ink or fur, x, 55, 24 + grow, 23 + grow).ellipse(
            ink or fur, x, 28, 22 + grow, 20 + grow
        )
    art.ellipse(belly, x + 2 * look, 59, 16, 17)
    art.rect(SCARVES[scarf], x - 21, 42, 42, 8, 4).rect(
        SCARVES[scarf], x - 4 - 12 * look, 45, 9, 19, 3
    )
    _face(art, kind, x + 3 * look, mood, look)
    return art.sprite()


def _face(art: Sketch, kind: str, x: float, mood: Mood, look: int) -> None:
    for side in (-1, 1):
        if kind in FURS:
            art.ellipse(INK, x + 8 * side, 23, 6.4, 7.2)
        else:
            art.ellipse("#ffffff", x + 7.5 * side, 28, 10, 12)
        eye(art, x + 8 * side, 23 if kind in FURS else 25, 5.4, mood, (look, 0.3))
    if kind not in FURS:
        art.ellipse(INK, x, 36, 4, 4 if mood in ("joy", "scared") else 1)
        art.polygon("#ffa12e", [(x - 6, 31), (x + 6, 31), (x + look, 37)])
        return
    art.ellipse(FURS[kind][1], x, 35, 11, 7).ellipse(INK, x, 31, 3.6, 2.6)
    mouth(art, x, 37, 4, mood)
    for side in (-1, 1) if kind == "easy" else ():
        for droop in (-2, 3):
            art.stroke(INK, [(x + 8 * side, 34), (x + 19 * side, 34 + droop)], 0.9)


@lru_cache(200)
def paddle(length: int, player: int, tilt: int) -> Surface:
    """A stick of rock."""
    art = Sketch(24, length + 6).rect(SHADE, 6, 6, 18, length, 9).rect(INK, 3, 2, 18, length + 2, 9)
    art.rect(SCARVES[player], 4.5, 3.5, 15, length - 1, 7.5)
    for y in range(12, length - 16, 18):
        art.polygon("#ffffff", [(4.5, y + 7), (19.5, y), (19.5, y + 7), (4.5, y + 14)])
    return sprite(pygame.transform.rotozoom(art.picture(), -tilt, 1) if tilt else art.picture())


@lru_cache(4)
def racket(radius: int, struck: bool) -> Surface:
    """The squash racket, with its head in the middle of the picture."""
    art = Sketch(300, 300, radius / 100, 2).stroke(INK, [(215, 232), (256, 283)], 20)
    art.stroke(BLUE, [(215, 232), (256, 283)], 14)
    for n in range(4):
        art.stroke("#ffffff", [(223 + 8 * n, 251 + 10 * n), (233 + 8 * n, 245 + 10 * n)], 3)
    art.circle(INK, 150, 150, 107).circle("#ffffff" if struck else "#ffb627", 150, 150, 104)
    art.circle(INK, 150, 150, 96).circle(ERASE, 150, 150, 94)
    for place in range(-75, 76, 30):
        reach = math.sqrt(94**2 - place**2)
        art.rect("#8fa0d0", 149 + place, 150 - reach, 2, 2 * reach)
        art.rect("#8fa0d0", 150 - reach, 149 + place, 2 * reach, 2)
    return art.sprite()


@cache
def crosshair() -> Surface:
    art = Sketch(30, 30)
    for colour, width in (("#ffffff", 6), ("#e8303c", 3)):
        art.stroke(colour, [(4, 15), (26, 15)], width).stroke(colour, [(15, 4), (15, 26)], width)
    return art.sprite()


@cache
def puck(hot: bool) -> Surface:
    colour = "#ff4d1f" if hot else "#3a2f6b"
    art = (
        Sketch(26, 26, (RADIUS * SCALE + 1) / 11)
        .circle(SHADE, 14.5, 15, 11)
        .circle(INK, 13, 13, 11)
    )
    art.circle(colour, 13, 12.4, 9.6).circle("#ffd23f", 13, 12.2, 6.6).circle(colour, 13, 12.2, 4.4)
    return art.ellipse("#ffffff", 9, 7, 2.4, 1.5).sprite()


@cache
def target() -> Surface:
    """The stretch of the far wall to aim for."""
    length = round(2 * BULLSEYE * SCALE)
    art = Sketch(26, length).rect(INK, 0, 0, 26, length, 10)
    for band, colour in enumerate((RED, "#ffffff", RED, "#ffd23f")):
        art.rect(colour, 2, 2 + 14 * band, 22, length - 4 - 28 * band, 8 if band == 0 else 0)
    return art.sprite()


@cache
def snowman(mood: Mood) -> Surface:
    art = Sketch(76, 104).ellipse(SHADE, 40, 96, 30, 7)
    for side in (-1, 1):
        art.stroke(
            "#6b4226", [(38 + 16 * side, 62), (38 + 35 * side, 40 if mood == "joy" else 58)], 3
        )
    for colour, grow in (("#6f86c0", 1.6), ("#d5e2fb", 0), ("#ffffff", -3)):
        art.circle(colour, 38 + min(0, grow) / 2, 74, 24 + grow).circle(
            colour, 38 + min(0, grow) / 2, 39, 19 + grow
        )
    art.rect("#3fc46a", 21, 52, 34, 7, 3).circle(INK, 35, 69, 2.2).circle(INK, 35, 80, 2.2)
    art.rect(INK, 24, 3, 28, 20, 3).rect(RED, 24, 16, 28, 5).rect(INK, 16, 21, 44, 5, 2.5)
    for x in (29, 42):
        eye(art, x, 35, 4.8, mood, (-1, 0))
    mouth(art, 36, 47, 4, mood)
    return art.polygon("#ff8a24", [(36, 38), (36, 44), (17, 43)]).sprite()
