"""The picture of each kind of cell. It depends on which of its four sides are in the open."""

import math
from typing import NamedTuple

from game.engine.dice import Dice
from game.games.platformer.rules.cells import Cell
from game.games.platformer.view.pen import (
    CREAM,
    CYAN,
    DARK_GREEN,
    DARK_STEEL,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PALE_WOOD,
    RED,
    STEEL,
    WHITE,
    WOOD,
    Pen,
    drawing,
)
from game.render.sketch import ERASE
from game.render.surfaces import Colour, tint

LAVA_FRAMES = 6
FOSSIL = 9  # the rarest pattern of rock
COLOURS = {  # light enough for the black digits of the map in memory
    Cell.AIR: "#dff3ff", Cell.GRASS: GREEN, Cell.DIRT: "#b97a4b", Cell.PLANK: PALE_WOOD,
    Cell.CRATE: WOOD, Cell.STONE: "#aeb7cc", Cell.LAVA: "#ff7a2b", Cell.SPIKES: "#ff9aa8",
    Cell.BRICK: "#e2735a", Cell.IRON: "#e8eefb", Cell.ROCK: "#8d88ad", Cell.COAL: "#9a9aa2",
    Cell.TRUNK: "#b0784a", Cell.LEAVES: LIME, Cell.DOOR: GOLD, Cell.STAIRS_RIGHT: "#f3d39b",
    Cell.STAIRS_LEFT: "#f3d39b", Cell.ASPHALT: "#9aa3b8",
}  # fmt: skip
SOIL, BEDROCK, FOLIAGE, MOSS = "#a96b42", "#6c678f", "#45ab48", "#4fc7a8"


class Open(NamedTuple):
    top: bool = True
    right: bool = True
    bottom: bool = True
    left: bool = True


@drawing(-8, -20, 48, 62)
def tile(pen: Pen, cell: Cell, sides: Open, variant: int) -> None:
    """`variant` is a frame for lava, a half for a door, 1 for a ramp, or else a pattern."""
    dice = Dice.at(cell.number, variant)
    match cell:
        case Cell.GRASS | Cell.DIRT | Cell.ASPHALT:
            _soil(pen, dice, sides, cell)
        case Cell.ROCK | Cell.IRON | Cell.COAL:
            _rock(pen, dice, sides, cell)
        case Cell.BRICK:
            _masonry(pen, dice, "#d9604c", "#7d3540", courses=3)
        case Cell.STONE:
            _masonry(pen, dice, "#a9b3cb", "#596183", courses=2)
        case Cell.PLANK | Cell.CRATE | Cell.TRUNK:
            _timber(pen, dice, cell)
        case Cell.LAVA:
            return _lava(pen, sides, variant)
        case Cell.LEAVES:
            return _leaves(pen, dice, sides)
        case Cell.SPIKES:
            return _spikes(pen, sides)
        case Cell.DOOR:
            return _door(pen, top=variant == 1)
        case _:
            return _stairs(pen, rising_right=cell is Cell.STAIRS_RIGHT, ramp=variant == 1)
    _edges(pen, sides)
    if cell is Cell.GRASS and sides.top:
        _tufts(pen, dice, variant)
    elif cell is Cell.ROCK:
        _cave_life(pen, dice, sides, variant)
    return None


def _edges(pen: Pen, sides: Open) -> None:
    """Ink along each open side, and a cut corner where two of them meet."""
    strips = (0, 0, 40, 2), (38, 0, 2, 40), (0, 38, 40, 2), (0, 0, 2, 40)
    corners = (40, 0, -1, 1), (40, 40, -1, -1), (0, 40, 1, -1), (0, 0, 1, 1)
    for is_open, strip in zip(sides, strips, strict=True):
        if is_open:
            pen.patch(INK, *strip)
    for side, (x, y, dx, dy) in enumerate(corners):
        if sides[side] and sides[(side + 1) % 4]:
            for colour, size in ((INK, 6), (ERASE, 3)):
                pen.shape(colour, (x, y), (x + size * dx, y), (x, y + size * dy), line=0)


def _pebbles(pen: Pen, dice: Dice, base: Colour, count: int, size: float) -> None:
    for number in range(count):
        x, y = 10 + 20 * (number % 2) + dice.uniform(-4, 4), 7 + 28 * number / count
        radius = size * dice.uniform(0.5, 1)
        pen.dot(tint(base, INK, 0.22), x, y + 1.2, radius + 0.6, radius * 0.75)
        if dice.chance(0.6):
            pen.dot(tint(base, CREAM, 0.2), x, y, radius, radius * 0.68)


def _soil(pen: Pen, dice: Dice, sides: Open, cell: Cell) -> None:
    pen.patch(SOIL, 0, 0, 40, 40)
    pen.patch(tint(SOIL, INK, 0.08), 0, 39, 40, 1).patch(tint(SOIL, INK, 0.08), 39, 0, 1, 40)
    _pebbles(pen, dice, SOIL, 4, 4.2)
    if sides.left:
        pen.patch(tint(SOIL, CREAM, 0.2), 2, 0, 3, 40)
    if sides.right:
        pen.patch(tint(SOIL, INK, 0.25), 34, 0, 4, 40)
    if cell is Cell.GRASS:
        for colour, depth in ((tint(SOIL, INK, 0.35), 16), (DARK_GREEN, 13), (GREEN, 10)):
            pen.patch(colour, 0, 0, 40, depth)
            for x, drop in ((5, 4), (15, 6.5), (25, 3), (35, 5.5)):
                pen.dot(colour, x, depth, 5, drop)
        pen.patch(LIME, 0, 0, 40, 5.5)
    elif cell is Cell.ASPHALT:
        pen.patch(INK, 0, 0, 40, 27).patch("#4d5675", 0, 0, 40, 19).patch("#7783a8", 0, 0, 40, 5)
        pen.patch(CREAM, 9, 10, 22, 3, 1.5).patch(WHITE, 0, 19, 20, 6)
        pen.patch("#e8434f", 20, 19, 20, 6)


def _tufts(pen: Pen, dice: Dice, variant: int) -> None:
    x = dice.uniform(10, 30)
    if variant in (1, 4, 6):
        blades = (x - 6, 2), (x - 7, -6), (x - 2, -2), (x, -10), (x + 2, -2), (x + 7, -7)
        pen.shape(GREEN, *blades, (x + 6, 2), line=1).patch(LIME, x - 7, 2, 14, 3)
    elif variant in (2, 7):
        pen.mark(DARK_GREEN, 2, (x, 0), (x + 1, -10)).dot(GREEN, x + 4, -4, 3, 1.6)
        for petal in range(5):
            turn = petal * math.tau / 5
            colour = WHITE if variant == 2 else "#ff8fb8"
            pen.dot(colour, x + 1 + 3.4 * math.sin(turn), -12 - 3.4 * math.cos(turn), 2.5)
        pen.dot(GOLD, x + 1, -12, 2.2)


def _rock(pen: Pen, dice: Dice, sides: Open, cell: Cell) -> None:
    base: Colour = BEDROCK if any(sides) else tint(BEDROCK, INK, 0.35)
    base = {Cell.IRON: "#7f8bab", Cell.COAL: "#9793b3"}.get(cell, base)
    pen.patch(tint(base, INK, 0.3), 0, 0, 40, 40)
    split, left, right = dice.roll(15, 25), dice.roll(14, 26), dice.roll(14, 26)
    for x, width, cut in ((0, split, left), (split, 40 - split, right)):
        for y, height in ((0, cut), (cut, 40 - cut)):
            stone = tint(base, CREAM, dice.uniform(0, 0.07))
            pen.patch(tint(stone, WHITE, 0.1), x + 0.8, y + 0.8, width - 1.6, height - 3, 5)
            pen.patch(stone, x + 0.8, y + 3, width - 1.6, height - 3.8, 5)
    if sides.top:
        pen.patch(tint(base, "#d9d4ff", 0.5), 0, 0, 40, 5)
    if cell is not Cell.ROCK:
        lump, shine = (STEEL, WHITE) if cell is Cell.IRON else ("#1d1830", "#7a7699")
        for x, y, r in ((12, 14, 6), (28, 19, 6.5), (16, 29, 5)):
            facets = (x - r, y), (x - r / 3, y - r), (x + r, y - r / 2), (x + r / 2, y + r * 0.8)
            pen.shape(lump, *facets, (x - r / 2, y + r * 0.7), line=1)
            pen.shape(shine, (x - r + 1, y), (x - r / 3, y - r + 1), (x + 1, y - 1), line=0)


def _cave_life(pen: Pen, dice: Dice, sides: Open, variant: int) -> None:
    """Moss and mushrooms on a floor, stalactites under a roof, and fossils in between."""
    x = dice.roll(12, 28)
    if sides.top and variant % 2:
        pen.patch(MOSS, 6, 2, 28, 4, 2).dot(MOSS, x, 6, 5, 4)
    if sides.top and variant in (1, 5):
        cap = CYAN if variant == 1 else "#ff8fb8"
        pen.limb(CREAM, 3.4, (x, -1), (x, -8)).oval(cap, x, -11, 8, 4.6)
        pen.dot(WHITE, x - 3, -12, 1.5).dot(WHITE, x + 3, -11, 1.1)
    if sides.bottom and variant % 3:
        for middle, length in ((x - 4, dice.roll(10, 19)), (x + 6, 7)):
            pen.shape(BEDROCK, (middle - 5, 39), (middle, 39 + length), (middle + 5, 39))
        pen.patch(BEDROCK, x - 10, 35, 22, 4)
    if not any(sides) and variant == FOSSIL:
        shell = [
            (20 + t * 0.55 * math.cos(t * 0.7), 20 + t * 0.55 * math.sin(t * 0.7))
            for t in range(20)
        ]
        pen.dot(tint(BEDROCK, INK, 0.5), 20, 20, 13).mark("#8d86ad", 2.4, *shell)


def _masonry(pen: Pen, dice: Dice, colour: Colour, mortar: Colour, courses: int) -> None:
    pen.patch(mortar, 0, 0, 40, 40)
    height = 40 / courses
    for course in range(courses):
        for x, width in ((0, 12), (12, 28)) if course % 2 else ((0, 26), (26, 14)):
            face, y = tint(colour, CREAM, dice.uniform(0, 0.16)), course * height + 0.8
            pen.patch(tint(face, WHITE, 0.3), x + 0.8, y, width - 1.6, height - 3, 2)
            pen.patch(face, x + 0.8, y + 2.6, width - 1.6, height - 4.2, 2)


def _timber(pen: Pen, dice: Dice, cell: Cell) -> None:
    x: float
    if cell is Cell.TRUNK:
        pen.patch(DARK_WOOD, 0, 0, 40, 40).patch("#ad7042", 5, 0, 11, 40)
        pen.patch("#6f402d", 30, 0, 10, 40)
        for x in (11, 20, 27):
            y = dice.uniform(3, 20)
            pen.mark("#5d3429", 1.8, (x, y), (x + 1, y + 8), (x, y + dice.uniform(12, 17)))
    elif cell is Cell.PLANK:
        pen.patch(DARK_WOOD, 0, 0, 40, 40)
        for board, colour in enumerate((PALE_WOOD, "#dda25f", WOOD)):
            y = board * 13 + 1
            pen.patch(colour, 0, y, 40, 11.6).dot(DARK_WOOD, 6 + board % 2 * 26, y + 6, 1.4)
            x = dice.uniform(10, 18)
            pen.mark(tint(colour, DARK_WOOD, 0.4), 1.2, (x, y + 5), (x + 11, y + 6))
    else:
        pen.patch(INK, 0, 0, 40, 40).patch(PALE_WOOD, 1, 1, 38, 38).box(DARK_WOOD, 8, 8, 24, 24, 0)
        for x in (8, 16.4, 24.8):
            pen.patch("#b8763f", x, 8, 7.2, 24)
        pen.mark(DARK_WOOD, 8, (9, 31), (31, 9)).mark(PALE_WOOD, 5.5, (7, 33), (33, 7))
        for x, y in ((5, 5), (35, 5), (5, 35), (35, 35)):
            pen.dot(DARK_WOOD, x, y, 1.3)


def _lava(pen: Pen, sides: Open, frame: int) -> None:
    phase = frame / LAVA_FRAMES * math.tau
    pen.patch("#f4502a", 0, 0, 40, 40)
    for number, (x, y) in enumerate(((11, 22), (29, 31), (27, 10))):
        swell = math.sin(phase + 2.1 * number)
        pen.dot(ORANGE, x, y - swell, 7 + 2 * swell, 4 + swell)
        pen.dot(GOLD, x - 1, y - 1 - swell, 2.6 + 1.6 * swell, 1.5 + 0.8 * swell)
    if sides.top:
        for band in range(8):
            pen.patch((255, 190, 70, 10 + 13 * band), 0, -20 + 3 * band, 40, 9)
        crest = [(x, 4 + 2.2 * math.sin(x / 40 * math.tau + phase)) for x in range(0, 41, 4)]
        pen.shape(ORANGE, *crest, *((x, y + 9) for x, y in reversed(crest)), line=0)
        pen.shape("#ffe680", *crest, *((x, y + 4) for x, y in reversed(crest)), line=0)
    for is_open, x in ((sides.left, 2), (sides.right, 38)):  # a crust, where it has cooled
        for y in (6, 20, 34) if is_open else ():
            pen.oval("#5b3046", x, y, 4, 6.5).dot("#8f4450", x - 1, y - 2, 1.6, 2.6)


def _leaves(pen: Pen, dice: Dice, sides: Open) -> None:
    rims = (((10, 5), (30, 5)), ((35, 10), (35, 30)), ((10, 35), (30, 35)), ((5, 10), (5, 30)))
    puffs = [puff for is_open, rim in zip(sides, rims, strict=True) if is_open for puff in rim]
    for x, y in puffs:
        pen.oval(DARK_GREEN, x, y, 10.5)
    left, top = 5 * sides.left, 5 * sides.top
    pen.patch(DARK_GREEN, left, top, 40 - left - 5 * sides.right, 40 - top - 5 * sides.bottom)
    for x, y in puffs:
        pen.dot(DARK_GREEN, x, y, 10.5)
    if not sides.bottom:  # the underside stays in the shade
        pen.patch(FOLIAGE, left, top, 40 - left - 5 * sides.right, 40 - top)
    for x, y in puffs:
        if not sides.bottom or y < 20:
            pen.dot(GREEN if y < 10 else FOLIAGE, x, y, 10.5)
    if sides.bottom:
        pen.dot(FOLIAGE, 10, 2, 11, 12).dot(FOLIAGE, 30, 2, 11, 16)
    if sides.top:
        pen.dot(LIME, 8, 0, 5.5, 3.2).dot(LIME, 28, 0, 5.5, 3.2)
    for _tuft in range(2):
        x, y = dice.roll(10, 30), dice.roll(18, 32)
        scallop = (x - 6, y - 2), (x - 3, y + 1), (x, y - 1), (x + 3, y + 1), (x + 6, y - 2)
        pen.mark("#267a45" if sides.bottom else dice.pick((DARK_GREEN, GREEN)), 2, *scallop)
    if dice.chance(0.3):
        x, y = dice.roll(10, 30), dice.roll(14, 28)
        pen.oval(RED, x, y, 4.2, line=1.2).dot(WHITE, x - 1.3, y - 1.3, 1.1)


def _spikes(pen: Pen, sides: Open) -> None:
    """An iron block, with points on every side that can be touched."""
    left, top = 13 * sides.left, 15 * sides.top
    right, bottom = 40 - 13 * sides.right, 40 - 13 * sides.bottom
    for along in (7, 20, 33):
        points = (
            ((along - 6, top), (along, -1), (along + 6, top)),
            ((right, along - 6), (41, along), (right, along + 6)),
            ((along - 6, bottom), (along, 41), (along + 6, bottom)),
            ((left, along - 6), (-1, along), (left, along + 6)),
        )
        for side, (one, tip, other) in enumerate(points):
            start, end = (top, bottom) if side % 2 else (left, right)
            if sides[side] and start <= along <= end:
                middle = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
                pen.shape(WHITE, one, tip, other, line=1.3)
                pen.shape(DARK_STEEL, middle, tip, other, line=0)
    width, height = right - left, bottom - top
    pen.patch(INK, left, top, width, height)
    pen.patch("#b5334a", left + 1.5, top + 1.5, width - 3, height - 3, 2)
    pen.patch("#e8434f", left + 3, top + 3, width - 6, 3, 1.5)
    pen.oval(STEEL, (left + right) / 2, (top + bottom) / 2 + 1, 2.6, line=1)


def _door(pen: Pen, top: bool) -> None:
    y = 0 if top else -1
    pen.patch(INK, 1, y, 38, 41).patch(DARK_WOOD, 3, y + 2 * top, 34, 39)
    for x in (6, 15.6, 25.2):
        pen.patch(WOOD, x, 5 if top else y, 8.6, 36)
    pen.patch("#4d5675", 3, 30 if top else 22, 16, 4, 1)
    if top:
        pen.oval("#bfeaff", 20, 17, 6.5).mark(WHITE, 2, (17, 18), (21, 14))
    else:
        pen.oval(GOLD, 30, 6, 2.8, line=1.2)


def _stairs(pen: Pen, rising_right: bool, ramp: bool) -> None:
    def x(along: float) -> float:
        return along if rising_right else 40 - along

    if ramp:
        pen.shape(GOLD, (x(0), 39), (x(39), 0), (x(39), 39))
        pen.mark(WHITE, 2.4, (x(4), 37), (x(37), 4))
        pen.mark(INK, 3.4, (x(26), 23), (x(32), 29), (x(26), 35))
        return
    outline = ((1, 39), (1, 21), (20, 21), (20, 1), (39, 1), (39, 39))
    pen.shape(WOOD, *((x(along), y) for along, y in outline))
    pen.mark(DARK_WOOD, 2.4, (x(15), 36), (x(35), 14)).dot(DARK_WOOD, x(33), 33, 1.5)
    for along, y in ((10, 21), (29, 1)):
        pen.box(PALE_WOOD, x(along) - 10, y, 20, 4.5, 1)


@drawing(0, 0, 40, 40)
def cracks(pen: Pen, hits: int) -> None:
    forks = (
        ((20, 20), (14, 13), (15, 5)),
        ((20, 20), (28, 22), (34, 17)),
        ((20, 20), (17, 28), (9, 31)),
        ((28, 22), (29, 30), (35, 35)),
        ((14, 13), (8, 16), (3, 13)),
        ((20, 20), (25, 11), (32, 6)),
    )
    for fork in forks[: 3 * hits]:
        pen.mark(WHITE, 3.4, *fork).mark(INK, 2.2, *fork)
