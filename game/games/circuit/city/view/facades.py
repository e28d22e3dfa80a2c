"""The town's textures: walls and their windows, shopfronts, signs, and what lies underfoot."""

from collections.abc import Callable
from functools import cache

import numpy as np
import pygame
from pygame import Surface

from game.engine.dice import Dice
from game.engine.noise import clouds, hashed
from game.games.circuit.city.rules.streets import AVENUES, ROADS
from game.games.circuit.city.view.panels import Cut
from game.render.surfaces import Colour, channels, from_array, opaque
from game.render.text import Style, fitted, font
from game.render.three.arrays import Array
from game.render.three.mesh import GLOW, TEXTURE, Mesh, Paint
from game.render.three.textures import SIDE, Texture
from game.world3d.view.materials import MARKING, U, V, mottled

BAY = 3.75  # metres from one window to the next
PANE = (70, 112, 156)  # whatever is drawn in this colour lights up in bad weather
GLINT, FRAME, IRON = (124, 170, 206), (236, 232, 222), (66, 66, 80)
LAMPLIGHT = np.array([(250, 214, 112), (250, 190, 96), (246, 228, 160)])
GLOOM = (0.6, 0.6, 0.68)
GOODS = ("#e2483a", "#f0c040", "#58b060", "#f08a3c", "#5a96e0", "#ec8cb4", "#efe8d8")


def _window(art: Surface, x: int, y: int, width: int, height: int) -> None:
    art.fill(FRAME, (x - 1, y - 1, width + 2, height + 2))
    art.fill(PANE, (x, y, width, height))
    art.fill(GLINT, (x, y, width, height // 3))
    art.fill(FRAME, (x + width // 2, y, 1, height))


def _shutters(art: Surface, x: int, y: int, dice: Dice) -> None:
    _window(art, x + 11, y + 7, 11, 17)
    for side in (4, 23):
        art.fill((72, 138, 132), (x + side, y + 6, 6, 19))
        for slat in range(8, 24, 3):
            art.fill((56, 112, 110), (x + side + 1, y + slat, 4, 1))
    art.fill((170, 150, 130), (x + 9, y + 25, 15, 2))
    if dice.chance(0.6):  # a window box
        art.fill((70, 146, 70), (x + 10, y + 22, 13, 3))
        for flower in range(10, 23, 3):
            art.fill((232, 64, 72), (x + flower, y + 21 + flower % 2, 2, 2))


def _stone(art: Surface, x: int, y: int, _dice: Dice) -> None:
    for course in range(3, 30, 6):
        art.fill((212, 200, 180), (x, y + course, 32, 1))
    art.fill(FRAME, (x, y + 29, 32, 2))
    art.fill((176, 162, 144), (x, y + 31, 32, 1))
    art.fill((182, 168, 148), (x + 8, y + 4, 17, 2))
    _window(art, x + 10, y + 7, 13, 21)
    art.fill(IRON, (x + 8, y + 21, 17, 1))
    for bar in range(8, 25, 2):
        art.fill(IRON, (x + bar, y + 21, 1, 8))


def _brick(art: Surface, x: int, y: int, dice: Dice) -> None:
    for row in range(16):
        for column in range(-(row % 2) * 2, 32, 4):
            shade = dice.roll(-14, 14)
            art.fill((206 + shade, 118 + shade, 88 + shade), (x + column, y + 2 * row, 5, 2))
    _window(art, x + 8, y + 8, 17, 15)
    art.fill(FRAME, (x + 6, y + 5, 21, 2))
    art.fill(FRAME, (x + 6, y + 24, 21, 2))


def _glass(art: Surface, x: int, y: int, dice: Dice) -> None:
    art.fill((168, 204, 222), (x, y, 16, 16))
    art.fill((84, 150, 196), (x + 1, y + 12, 15, 3))
    art.fill(GLINT if dice.chance(0.4) else PANE, (x + 1, y, 15, 11))
    art.fill(GLINT, (x + 1, y, 15, 3))


def _office(art: Surface, x: int, y: int, dice: Dice) -> None:
    art.fill(PANE, (x + 2, y + 3, 12, 9))
    art.fill(GLINT, (x + 2, y + 3, 12, dice.roll(2, 5)))
    art.fill((180, 166, 150), (x + 1, y + 12, 14, 1))


# How to draw one bay of one storey, and how many of each a texture holds.
STYLES: dict[str, tuple[Callable[[Surface, int, int, Dice], None], int]] = {
    "shutters": (_shutters, 2),
    "stone": (_stone, 2),
    "brick": (_brick, 2),
    "glass": (_glass, 4),
    "office": (_office, 4),
}


@cache
def _plaster() -> Surface:
    return from_array(mottled((228, 216, 196), 11, 0.07, 0.03))


@cache
def facade(style: str, lit: bool) -> Texture:
    """When it is `lit`, the gloom is painted in, so that the windows can outshine it."""
    (draw, count), dice = STYLES[style], Dice(3)
    art = _plaster().copy()
    for x in range(0, SIDE, SIDE // count):
        for y in range(0, SIDE, SIDE // count):
            draw(art, x, y, dice)
    image = channels(art)[..., :3].astype(np.float32)
    if not lit:
        return Texture(image)
    column, row = (U * count).astype(int), (V * count).astype(int)
    home = (column + 2 * row) % 4 != 3 if count == 2 else hashed(2, column, row) < 0.6
    glass = (image == PANE).all(2) | (image == GLINT).all(2)
    lamps = LAMPLIGHT[(hashed(4, column, row) * len(LAMPLIGHT)).astype(int)]
    return Texture(np.where((glass & home)[..., None], lamps, image * GLOOM))


@cache
def walls(style: str, colour: Colour = "#ffffff") -> Paint:
    return Paint(colour, facade(style, lit=False), 4 * BAY, glow=0.5)


def lit_up(building: Mesh) -> Mesh:
    """The same, with its lamps on."""
    looks = building.looks.copy()
    textures = _lit_textures()[looks[:, TEXTURE].astype(int)]
    looks[textures != looks[:, TEXTURE], GLOW] = 0.85
    looks[:, TEXTURE] = textures
    return Mesh(building.points, building.faces, looks)


@cache
def _lit_textures() -> Array:
    """For the number of each texture, that of its twin with lit windows, or else its own."""
    numbers = np.arange(1024, dtype=np.float32)
    for style in STYLES:
        numbers[facade(style, lit=False).number] = facade(style, lit=True).number
    return numbers


def _shopfront(art: Surface, y: int, wood: Colour, dice: Dice) -> None:
    art.fill((214, 202, 182), (0, y, 64, 32))
    art.fill(wood, (2, y + 2, 60, 30))
    art.fill((238, 222, 170), (4, y + 8, 56, 1))
    art.fill((236, 204, 136), (5, y + 11, 38, 16))
    for shelf in (18, 26):
        art.fill((150, 104, 66), (5, y + shelf, 38, 1))
        for x in range(7, 41, 4):
            tall = dice.roll(3, 5)
            art.fill(dice.pick(GOODS), (x, y + shelf - tall, 3, tall))
    art.fill(wood, (23, y + 11, 1, 16))
    art.fill(FRAME, (47, y + 11, 12, 21))
    art.fill(PANE, (48, y + 12, 10, 19))
    art.fill(GLINT, (48, y + 12, 10, 6))
    art.fill((240, 200, 80), (49, y + 21, 1, 3))


@cache
def shopfront(number: int) -> Paint:
    """Two bays wide. Even numbers are the top half of their texture, and odd ones the bottom."""
    if number % 2:
        return shopfront(number - 1)
    art, dice = opaque((SIDE, SIDE)), Dice(number)
    woods = ("#b23a36", "#2e7a5c", "#34589c", "#8a5a36")[number : number + 2]
    for row, wood in enumerate(woods):
        _shopfront(art, 32 * row, wood, dice)
    return Paint(texture=Texture(channels(art)[..., :3]), glow=0.7)


BLUE_PLATE = "#24509e"
TRADES = {
    "CAFÉ": "#7a3a2c", "PAIN": "#b07424", "FLEURS": "#2e7a4c", "LIVRES": "#34488c",
    "HÔTEL": "#6c3a8c", "CINÉMA": "#b02c44", "JOUETS": "#d06a1c", "MUSIQUE": "#1c747c",
}  # fmt: skip
SIGNS = (
    TRADES
    | {"PIZZA": "#d23628", "TAXI": "#c8900c", "DÉPÔT": "#2c9048", "POLICE": "#2456c8"}
    | dict.fromkeys(("BAZAR", "SPORT", "MODE", "GLACES"), "#c8388c")
    | dict.fromkeys(("AÉROPORT", "VILLE"), "#1c84b0")
    | {name.split()[-1]: BLUE_PLATE for name in AVENUES + ROADS}
)


@cache
def _page(number: int) -> Paint:
    """Four signs, one above the other."""
    page, band = opaque((4 * SIDE, 4 * SIDE)), pygame.Rect(0, 0, 4 * SIDE, SIDE)
    for text, colour in list(SIGNS.items())[4 * number : 4 * number + 4]:
        page.fill(colour, band)
        size = fitted(text, Style(56, face="title"), band.width - 20).size
        letters = font("title", size).render(text, True, "#f2eee2", colour)
        page.set_clip(band)
        page.blit(letters, letters.get_rect(center=band.center))
        page.set_clip(None)
        band.y += SIDE
    small = pygame.transform.smoothscale(page, (SIDE, SIDE))
    return Paint(texture=Texture(channels(small)[..., :3]), glow=0.9)


def sign(text: str) -> tuple[Paint, Cut]:
    """For a panel four times as wide as it is tall."""
    page, row = divmod(list(SIGNS).index(text), 4)
    return _page(page), (0, row / 4 + 0.01, 1, row / 4 + 0.24)


@cache
def stripes() -> Texture:
    """For awnings and roofs. They take a paint's colour."""
    return Texture(np.where(U[..., None] * 8 % 1 < 0.5, 232, 168))


@cache
def cracked_asphalt() -> Paint:
    crack = (abs(clouds(21, SIDE, 3) - 0.5) < 0.008) & (clouds(22, SIDE, 2) > 0.5)
    image = mottled((108, 108, 118), 3, 0.12, 0.1) * np.where(crack, 0.78, 1)[..., None]
    return Paint(texture=Texture(image), metres=8, exposed=0.55, layer=1)


@cache
def paving() -> Paint:
    joint = (U * 4 % 1 < 0.06) | (V * 4 % 1 < 0.06)
    slabs = 0.95 + 0.1 * hashed(6, (U * 4).astype(int), (V * 4).astype(int))
    image = mottled((212, 196, 170), 8, 0.05, 0.05) * np.where(joint, 0.84, slabs)[..., None]
    return Paint(texture=Texture(image), metres=6, exposed=0.9, layer=1)


WHITE_LINE = Paint("#f2f0e6", exposed=0.4, layer=MARKING)
