"""The frog, and what it rides on or runs from, all seen from above."""

import math
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.games.frog.scenery import CELL_HEIGHT, CELL_WIDTH, SHADOW
from game.render.faces import INK, Mood, eye, mouth
from game.render.sketch import ERASE, Sketch
from game.render.surfaces import Colour, sprite, tint

SKIN, DARK_SKIN, RIM = "#d2fa45", "#94dc32", "#17491f"
GLASS, FOAM = "#24365c", "#d7f3ffa0"
PAINTS = ("#ff5a4e", "#ffc933", "#4db8ff", "#c77dff", "#ff8fc0")


@cache
def _frog(leaping: bool, mood: Mood) -> Surface:
    """It faces up."""
    art = Sketch(56, 56)
    hind = [(6, 36), (12, 43), (10, 52)] if leaping else [(6, 36), (16, 30), (14, 41)]
    fore = [(7, 23), (13, 17), (13, 9)] if leaping else [(7, 25), (14, 23), (15, 18)]
    for colour, extra in ((RIM, 3), (DARK_SKIN, 0)):
        for side in (-1, 1):
            for leg, width in ((hind, 5.5), (fore, 3.4)):
                art.stroke(colour, [(28 + side * x, y) for x, y in leg], width + extra)
                art.ellipse(
                    colour, 28 + side * leg[-1][0], leg[-1][1], 4 + extra / 2, 2.6 + extra / 2
                )
    art.ellipse(RIM, 28, 27, 12.5, 14.5).ellipse(SKIN, 28, 27, 11, 13)
    for x, y, size in ((28, 33, 2.8), (22.5, 29, 1.8), (33.5, 29, 1.8)):
        art.circle(DARK_SKIN, x, y, size)
    for side in (-1, 1):
        art.ellipse(RIM, 28 + 6.5 * side, 17.5, 6.2, 6.8)
        eye(art, 28 + 6.5 * side, 17.5, 4.8, mood, (0, -1))
    return art.picture()


@lru_cache(128)
def frog(degrees: int, leaping: bool, mood: Mood, size: float = 1.0) -> Surface:
    if degrees % 90 == 0 and size == 1:  # a quarter turn needs no blurring
        return sprite(pygame.transform.rotate(_frog(leaping, mood), degrees))
    return sprite(pygame.transform.rotozoom(_frog(leaping, mood), degrees, size))


@cache
def pancake() -> Surface:
    return sprite(pygame.transform.smoothscale(_frog(True, "hurt"), (92, 40)))


@cache
def frog_at_home(mood: Mood) -> Surface:
    """It faces the player."""
    art = Sketch(48, 44)
    for colour, extra in ((RIM, 1.5), (DARK_SKIN, 0)):
        for side in (-1, 1):
            art.ellipse(colour, 24 + 13 * side, 34, 7 + extra, 6 + extra)
    art.ellipse(RIM, 24, 26, 17.5, 14.5).ellipse(SKIN, 24, 26, 16, 13).ellipse(
        "#f4ffcf", 24, 34, 9, 5
    )
    for side in (-1, 1):
        art.circle(RIM, 24 + 9 * side, 13, 8).circle(SKIN, 24 + 9 * side, 13.5, 6.8)
        art.ellipse("#ffa08a", 24 + 11.5 * side, 25, 2.6, 1.8)
        eye(art, 24 + 9 * side, 13, 4.8, mood, (0, 0.5))
    mouth(art, 24, 24, 6, mood)
    return art.sprite()


@cache
def fly(flap: int) -> Surface:
    art = Sketch(32, 24)
    for side in (-1, 1):
        art.ellipse("#ffffffe0", 16 + 8 * side, 8 + 2 * flap, 7, 5 - 2 * flap)
    art.ellipse(INK, 16, 14, 6, 7).rect("#ffd23f", 11, 15, 10, 2.5)
    for side in (-1, 1):
        eye(art, 16 + 3 * side, 10, 2.8, "happy")
    return art.sprite()


@lru_cache(64)
def ripple(radius: int) -> Surface:
    art = Sketch(2 * radius, 2 * radius, fineness=2).ellipse(
        "#ffffffc0", radius, radius, radius, 0.7 * radius
    )
    return art.ellipse(ERASE, radius, radius, radius - 3, 0.7 * radius - 2).sprite()


@cache
def log(cells: int) -> Surface:
    length = cells * CELL_WIDTH
    art = Sketch(length + 8, CELL_HEIGHT, fineness=2).rect(FOAM, 0, 6, length + 8, 30, 14)
    art.rect("#4a2a17", 4, 2, length, 31, 11).rect("#84502a", 5.5, 3.5, length - 3, 27, 10)
    art.rect("#a86c38", 7, 4.5, length - 8, 16, 8).rect("#c68a4c", 14, 6.5, length - 30, 4, 2)
    for n, x in enumerate(range(16, length - 44, 17)):
        y = (13, 25, 17, 22, 10)[n % 5]
        art.stroke("#633a1e", [(x, y), (x + 12, y + 1), (x + 26, y)], 1.5)
    for x in range(62, length - 40, 104):
        art.ellipse("#633a1e", x, 17, 7, 5).ellipse("#c68a4c", x, 16.5, 4, 2.6)
        art.ellipse("#6db83a", x + 34, 6, 11, 3.4).ellipse("#6db83a", x + 40, 9, 5, 3)
    for colour, size in (
        ("#4a2a17", 1.1),
        ("#f0cd92", 1),
        ("#c9985a", 0.68),
        ("#f0cd92", 0.52),
        ("#c9985a", 0.2),
    ):
        art.ellipse(colour, length - 6, 17.5, 9 * size, 13.6 * size)
    return art.sprite()


@cache
def lily_pads(flower: bool) -> Surface:
    art = Sketch(2 * CELL_WIDTH + 4, CELL_HEIGHT)
    for x in (27, 73):
        art.ellipse(FOAM, x, 19.5, 27, 16.5)
    for x, way in ((27, -1), (73, 1)):
        art.ellipse("#14603e", x, 18.5, 25.5, 15.5).ellipse("#2fa35c", x, 17, 24.5, 14.5)
        for vein in range(7):
            angle = vein * math.tau / 7
            art.stroke(
                "#55c27a", [(x, 17), (x + 19 * math.cos(angle), 17 + 11 * math.sin(angle))], 1.2
            )
        art.polygon(ERASE, [(x + 4 * way, 13), (x + 8 * way, 0), (x + 19 * way, 2)])
    for colour, reach in (("#ff8fc0", 6), ("#ffe0f0", 3)) if flower else ():
        for petal in range(7):
            dx, dy = pygame.Vector2(reach, 0).rotate(petal * 360 / 7 + 9 * reach)
            art.circle(colour, 50 + dx, 11 + 0.8 * dy, 3.2)
        art.circle("#ffd23f", 50, 11, 2.4)
    return art.sprite()


@cache
def turtle(way: int, stroke: int, diver: bool, depth: int) -> Surface:
    """At depth 0 it swims, at 1 it is about to dive, and at 2 it is a shadow under the water."""

    def wet(colour: Colour, wetness: float) -> Colour:
        return tint(colour, "#2478c6", min(0.86, wetness * depth))

    art = Sketch(56, CELL_HEIGHT + 4)
    skin, shell = (
        wet("#8fd6a0", 0.6),
        wet("#a85fe0" if diver else "#e0603a", 0.06 + 0.37 * (depth > 1)),
    )
    if depth < 2:
        art.ellipse(FOAM, 26, 21, 24, 17)
    for side in (-1, 1):
        art.stroke(skin, [(34, 20 + 9 * side), (40 - 5 * stroke, 20 + 16 * side)], 6)
        art.stroke(skin, [(15, 20 + 8 * side), (7 + 2 * stroke, 20 + 13 * side)], 5)
    art.ellipse(skin, 47, 20, 8, 6.5)
    for side in (-1, 1) if depth == 0 else ():
        eye(art, 49, 20 + 3.6 * side, 2.6, "happy", (1, 0))
    art.ellipse(tint(shell, INK, 0.5 if depth < 2 else 0), 25, 20.5, 19, 14).ellipse(
        shell, 25, 19.5, 17.5, 12.5
    )
    if depth < 2:
        for x, y in (
            (25, 19.5),
            (15, 19.5),
            (35, 19.5),
            (20, 12.5),
            (30, 12.5),
            (20, 26.5),
            (30, 26.5),
        ):
            corners = [pygame.Vector2(4.4, 0).rotate(30 + 60 * n) for n in range(6)]
            art.polygon(
                tint(shell, "#fff0b0", 0.4), [(x + dx, y + 0.85 * dy) for dx, dy in corners]
            )
    if diver and depth == 0:  # a snorkel, so that colour is not the only sign
        art.stroke("#ffe14a", [(52, 17), (50, 9), (44, 5)], 3)
    return sprite(pygame.transform.flip(art.picture(), way < 0, False))


@cache
def vehicle(letter: str, cells: int, way: int, paint: int) -> Surface:
    length, colour = cells * CELL_WIDTH, PAINTS[paint % len(PAINTS)]
    art = Sketch(length + 4, CELL_HEIGHT + 2).rect(SHADOW, 4, 9, length, 29, 9)
    {"c": _car, "t": _tractor, "r": _racer, "b": _bus, "l": _lorry}[letter](art, length, colour)
    return sprite(pygame.transform.flip(art.picture(), way < 0, False))


def _body(art: Sketch, colour: Colour, x: float, length: float, half: float, corner: float) -> None:
    art.rect(tint(colour, INK, 0.65), x, 17 - half, length, 2 * half + 2, corner)
    art.rect(tint(colour, INK, 0.25), x + 1, 18 - half, length - 2, 2 * half, corner)
    art.rect(colour, x + 1, 18 - half, length - 2, 2 * half - 4, corner)


def _wheels(art: Sketch, x: float, length: float, half: float = 16) -> None:
    for y in (18 - half, 10 + half):
        art.rect("#15151f", x, y, length, 8, 2.5).rect("#3c3c50", x + 2, y + 1.5, length - 4, 2, 1)


def _headlamps(art: Sketch, x: float) -> None:
    """They are its eyes."""
    for y in (10.5, 22.5):
        art.ellipse(INK, x, y, 5.4, 6)
        eye(art, x, y, 4.3, "happy", (1.2, 0))


def _car(art: Sketch, length: int, colour: Colour) -> None:
    _wheels(art, 14, 16)
    _wheels(art, 64, 16)
    _body(art, colour, 1, length - 1, 14, 11)
    art.rect(GLASS, 18, 7, 52, 19, 7).rect("#7fb4e8", 61, 9, 4, 9, 2)
    art.rect(tint(colour, "#ffffff", 0.25), 27, 8.5, 29, 16, 4)
    art.rect("#b81f2f", 2, 8, 3, 5, 1).rect("#b81f2f", 2, 21, 3, 5, 1)
    _headlamps(art, length - 11)


def _racer(art: Sketch, length: int, colour: Colour) -> None:
    _wheels(art, 13, 21, 17)
    _wheels(art, 66, 17, 16)
    _body(art, colour, 8, length - 10, 6, 7)
    _body(art, colour, 32, 30, 12, 8)
    _body(art, "#f4f6fb", 0, 11, 15, 2)
    _body(art, "#f4f6fb", length - 9, 8, 13, 3)
    art.rect("#ffffff", 58, 14.5, 26, 3).ellipse(GLASS, 47, 16.5, 11, 7)
    art.circle("#ffffff", 45, 16.5, 5.6).rect(colour, 39.5, 15, 8, 3).rect(INK, 47, 13, 3.4, 7, 1.5)


def _tractor(art: Sketch, length: int, _colour: Colour) -> None:
    art.rect("#15151f", 30, 16, 16, 4)
    _body(art, "#f2c84b", 0, 35, 13, 5)  # a load of hay
    for y in (8, 13, 18, 23):
        art.stroke("#cf9a2b", [(4 + y % 3 * 2, y), (30 - y % 4 * 2, y + 1)], 1.2)
    _wheels(art, 40, 26, 17)
    _wheels(art, 76, 14, 14)
    _body(art, "#e5483a", 50, length - 50, 10, 6)
    art.rect(GLASS, 44, 8, 26, 18, 4).rect("#f4f6fb", 44, 8.5, 20, 17, 4).circle(
        "#ffb627", 50, 13, 2.6
    )
    _headlamps(art, length - 8)


def _bus(art: Sketch, length: int, _colour: Colour) -> None:
    _wheels(art, 18, 18, 17)
    _wheels(art, length - 42, 18, 17)
    _body(art, "#ffc21f", 0, length, 15, 7)
    for x in range(8, length - 40, 17):
        art.rect(GLASS, x, 24, 13, 6, 2)
    art.rect("#fff1bd", 6, 6, length - 40, 15, 4).rect(GLASS, length - 30, 6, 11, 22, 4)
    for x in (24, 66):
        art.rect("#d9c27c", x, 9, 20, 9, 2)
    _headlamps(art, length - 9)


def _lorry(art: Sketch, length: int, colour: Colour) -> None:
    for x in (10, 30, length - 72, length - 30):
        _wheels(art, x, 17, 17)
    art.rect("#15151f", length - 56, 12, 16, 12)
    _body(art, "#eef1f8", 0, length - 48, 15, 3)
    for x in range(8, length - 54, 8):
        art.rect("#ccd3e4", x, 5, 1.5, 22)
    art.polygon("#ff8a24", [(34, 16), (88, 8), (92, 16), (88, 24)])  # a giant carrot
    for lean in (-7, 0, 7):
        art.stroke("#3fae4a", [(92, 16), (106, 16 + lean)], 4)
    _body(art, colour, length - 44, 44, 14, 8)
    art.rect(GLASS, length - 27, 6, 9, 21, 3)
    _headlamps(art, length - 9)
