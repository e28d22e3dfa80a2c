"""The marshmallow, its balloon, and what it meets on the way up."""

import random
from functools import cache, lru_cache

import pygame
from pygame import Surface, Vector2

from game.games.climb.cave import Look
from game.games.climb.level import CELL, CRUMBLY, FERRY, SPRING
from game.render.faces import INK, Mood, eye, face
from game.render.sketch import Sketch, halo, stamp
from game.render.surfaces import sprite, tint

SCARF = "#f0384e"


@lru_cache(96)
def _hero(facing: int, mood: Mood, stride: int, toasted: bool) -> Surface:
    skin, shade = ("#d9944a", "#8f5226") if toasted else ("#fffaf4", "#f3cfd8")
    art = Sketch(56, 48)
    art.rect(INK, 5, 16, 12, 22, 5).rect("#b9c6dc", 6.5, 17.5, 9, 17, 4).rect(
        "#ffb627", 6.5, 24, 9, 4
    )
    for foot, swing in ((21, stride), (35, -stride)):
        art.ellipse(INK, foot + 5 * swing, 44 - 2 * (swing > 0), 6.5, 4)
        art.ellipse("#ffb627", foot + 5 * swing, 43.5 - 2 * (swing > 0), 5, 2.6)
    art.rect(INK, 11, 3, 35, 39, 11).rect(shade, 12.5, 4.5, 32, 36, 10).rect(
        skin, 16, 4.5, 28.5, 33, 10
    )
    art.rect(SCARF, 12, 9, 33, 5, 2)
    art.polygon(SCARF, [(13, 11), (1, 4 + 2 * stride), (4, 11), (1, 16 + stride)])
    art.ellipse("#ffb3c1", 21, 29, 2.8, 2).ellipse("#ffb3c1", 41, 29, 2.4, 2)
    face(art, 31, 22, 4.6, mood, (0.7, -0.2))
    return pygame.transform.flip(art.picture(), facing < 0, False)


@lru_cache(384)
def hero(facing: int, mood: Mood, stride: int, stretch: int, toasted: bool = False) -> Surface:
    """Each step of `stretch` makes it taller and thinner; below 0 it is squashed."""
    size = round(56 * (1 - 0.08 * stretch)), round(48 * (1 + 0.08 * stretch))
    return sprite(pygame.transform.smoothscale(_hero(facing, mood, stride, toasted), size))


@lru_cache(96)
def ledge(kind: str, width: int, look: Look) -> Surface:
    """Its top is 8 px down the picture."""
    art, dice = Sketch(width, 52, fineness=2), random.Random(width)
    if kind == SPRING:
        for x in range(CELL // 2, width, CELL):
            art.rect(INK, x - 8, 20, 16, 24, 7).rect("#fff0d6", x - 6.5, 20, 13, 22.5, 6)
            eye(art, x - 3, 35, 2.6, "happy", (0, -1))
            eye(art, x + 3, 35, 2.6, "happy", (0, -1))
            art.rect(INK, x - 22, 6, 44, 23, 12).rect("#ff4468", x - 20.5, 7.5, 41, 20, 10)
            art.ellipse("#ffffff", x - 10, 15, 5, 3.6).ellipse("#ffffff", x + 11, 19, 4.4, 3.4)
            art.ellipse("#ffffff", x + 3, 11.5, 3, 2)
    elif kind == FERRY:
        for x in (22, width - 22):
            art.polygon("#5ff2ffb0", [(x - 7, 30), (x + 7, 30), (x, 50)]).rect(
                INK, x - 10, 20, 20, 12, 4
            )
        art.rect(INK, 0, 7, width, 19, 8).rect("#7788a8", 1.5, 8.5, width - 3, 16, 7)
        art.rect("#ffd23f", 1.5, 8.5, width - 3, 9, 5)
        for x in range(10, width - 16, 18):
            art.polygon(INK, [(x, 17.5), (x + 6, 8.5), (x + 13, 8.5), (x + 7, 17.5)])
    elif kind == CRUMBLY:  # biscuits
        for x in range(0, width, CELL):
            art.rect("#5c3216", x, 7, CELL, 21, 5).rect("#c98a42", x + 1.5, 8.5, CELL - 3, 18, 4)
            art.rect("#f0bf72", x + 1.5, 8.5, CELL - 3, 12, 4)
            art.stroke("#5c3216", [(x + 24, 9), (x + 19, 15), (x + 25, 20), (x + 21, 27)], 1.5)
            for hole in (7, 13, 31, 37):
                art.circle("#a86a2c", x + hole, 15, 1.4)
    else:
        _rock(art, width, look, dice)
    return art.sprite()


def _rock(art: Sketch, width: int, look: Look, dice: random.Random) -> None:
    teeth = [(x, 30 + x // 11 % 2 * dice.uniform(4, 19)) for x in range(width - 8, 7, -11)]
    art.polygon(tint(look.rock, look.dark, 0.55), [(2, 12), (width - 2, 12), *teeth])
    for x in range(0, width, CELL // 2):
        shade, depth = tint(look.rock, look.dark, dice.uniform(0, 0.3)), dice.uniform(19, 27)
        art.rect(look.dark, x, 9, 23, depth + 2, 7).rect(shade, x + 1, 10, 21, depth - 1, 6)
    for colour, drop in ((tint(look.moss, look.dark, 0.45), 2.5), (look.moss, 0)):
        art.rect(colour, 0, 7 + drop, width, 9, 4)
        for x in range(7, width - 4, 11):
            art.circle(colour, x, 14 + drop + x % 3, 3.5 + x % 2)
    art.rect(tint(look.moss, "#ffffff", 0.55), 4, 8, width - 8, 2, 1)
    for x in range(13, width - 8, 37):
        art.polygon(look.moss, [(x - 4, 8), (x - 4, 2), (x - 1, 6), (x + 1, 0), (x + 4, 8)])


@cache
def gem() -> Surface:
    art = Sketch(28, 26).polygon("#12a5d8", [(6, 1), (22, 1), (28, 9), (14, 26), (0, 9)])
    art.polygon("#6ff0ff", [(7, 9), (21, 9), (14, 26)]).polygon(
        "#b9fbff", [(6, 1), (14, 1), (7, 9), (0, 9)]
    )
    art.polygon("#ffffff", [(14, 1), (21, 9), (7, 9)])
    whole = halo(28, "#6ff0ffc0")
    stamp(whole, art.picture(), 28, 28)
    return sprite(whole)


@cache
def thorns(turn: int) -> Surface:
    art = Sketch(52, 52)
    for spike in range(10):
        corners = [
            Vector2(point).rotate(36 * spike + 6 * turn) for point in ((12, -6), (25, 0), (12, 6))
        ]
        art.polygon("#fff0d6", [(26 + x, 26 + y) for x, y in corners])
    art.circle(INK, 26, 26, 16.5).circle("#e0305a", 26, 26, 15)
    face(art, 26, 24, 4.4, "angry")
    return art.sprite()


@cache
def bat(flap: int) -> Surface:
    art, lift = Sketch(76, 52), (-14, -7, 2, -7)[flap]
    for side in (-1, 1):
        wing = [
            (8, 20),
            (22, 17 + lift),
            (37, 26 + lift),
            (35, 40 + lift),
            (27, 33 + lift / 2),
            (22, 40 + lift / 2),
            (16, 33),
            (8, 37),
        ]
        points = [(38 + side * x, y) for x, y in wing]
        art.polygon("#d04fd0", points).stroke("#e6c8ff", points[:3], 2.2)
        art.polygon("#b57bff", [(38 + side * 3, 16), (38 + side * 12, 5), (38 + side * 13, 21)])
    art.circle(INK, 38, 27, 14.5).circle("#b57bff", 38, 27, 13)
    face(art, 38, 25, 4.2, "angry")
    for x in (35, 41):
        art.polygon("#ffffff", [(x - 1.6, 33), (x + 1.6, 33), (x, 38)])
    return art.sprite()


@cache
def balloon() -> Surface:
    art = Sketch(140, 200, fineness=2)
    for x in (-1, 1):
        art.stroke("#f2dcae", [(70 + 20 * x, 124), (70 + 27 * x, 174)], 2)
    for half, colour in ((68, INK), (66, SCARF), (50, "#fff6e0"), (32, "#ffb627"), (12, SCARF)):
        rim = colour == INK
        art.ellipse(colour, 70, 62, half, 59 + 2 * rim)
        neck = 0.3 * half + 2 * rim
        art.polygon(
            colour,
            [(70 - 0.84 * half, 94), (70 + 0.84 * half, 94), (70 + neck, 128), (70 - neck, 128)],
        )
    art.rect("#8f5226", 47, 124, 46, 7, 3).ellipse("#ffffff", 36, 34, 5, 9)
    art.rect(INK, 39, 174, 62, 26, 8).rect("#c98a42", 41, 176, 58, 22, 7)
    for x in range(46, 98, 8):
        art.rect("#8f5226", x, 180, 1.5, 17)
    return art.rect("#8f5226", 41, 188, 58, 1.5).rect("#f0bf72", 37, 172, 66, 7, 3).sprite()
