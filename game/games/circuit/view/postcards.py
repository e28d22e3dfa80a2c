"""A drawing of each map, so that the menu can show them all without loading any."""

import math
from collections.abc import Callable
from functools import cache

from pygame import Surface, Vector2

from game.engine.geometry import Point
from game.render.sketch import Sketch
from game.render.surfaces import channels, gradient, sprite

SIZE = WIDTH, HEIGHT = 164, 190
GREEN, FAR_GREEN, TARMAC, WOOD = "#5cb43c", "#7fc98a", "#555a6a", "#c98f4e"
RED, WHITE, GOLD, INK = "#e8261f", "#ffffff", "#ffd23f", "#1c2030"


def _car(art: Sketch, at: Point, colour: str, degrees: float = 0, size: float = 1) -> None:
    """Seen from the side, with its wheels on a point."""

    def placed(*points: Point) -> list[Point]:
        turned = (Vector2(point).rotate(degrees) * size + at for point in points)
        return [(point.x, point.y) for point in turned]

    hull = (-21, -4), (-22, -13), (-15, -21), (3, -21), (11, -13), (21, -11), (22, -4)
    art.polygon(colour, placed(*hull))
    art.polygon("#bfe6ff", placed((-17, -14), (-13, -19), (2, -19), (7, -14)))
    for x, y in placed((-12, -5), (13, -5)):
        art.circle(INK, x, y, 5.5 * size).circle("#d9dde6", x, y, 2.4 * size)


def _cloud(art: Sketch, x: float, y: float, size: float, colour: str = WHITE) -> None:
    for east, up, radius in ((-1.1, 0, 0.7), (0, 0.35, 1), (1.1, 0, 0.75)):
        art.circle(colour, x + east * size, y - up * size, radius * size)


def _meadow(art: Sketch, horizon: float) -> None:
    _cloud(art, 128, 30, 12)
    art.ellipse(FAR_GREEN, 25, horizon + 8, 70, 34).ellipse(FAR_GREEN, 140, horizon + 8, 60, 24)
    art.rect(GREEN, 0, horizon, WIDTH, HEIGHT)


def _coins(art: Sketch, *places: Point) -> None:
    for x, y in places:
        art.circle("#e08e0b", x, y, 5.5).circle(GOLD, x - 0.5, y - 0.5, 4.3)


def _race(art: Sketch) -> None:
    _meadow(art, 100)
    art.rect(TARMAC, 0, 116, WIDTH, 62)
    for n in range(12):
        for y in (111, 178):
            art.rect(RED if n % 2 else WHITE, 14 * n, y, 14, 5)
    for row in range(9):
        for column in range(2):
            art.rect(INK if (row + column) % 2 else WHITE, 138 + 7 * column, 116 + 6.9 * row, 7, 7)
    art.rect("#e9edf2", 58, 34, 3, 78)
    for row in range(4):
        for column in range(6):
            wave = 3 * math.sin(column)
            colour = INK if (row + column) % 2 else WHITE
            art.rect(colour, 10 + 8 * column, 36 + 8 * row + wave, 8, 8)
    _car(art, (66, 132), "#ffd21f", size=0.85)
    _car(art, (26, 148), "#1f6bff")
    _car(art, (98, 172), RED, size=1.45)


def _stunt(art: Sketch) -> None:
    _meadow(art, 146)
    rim = [(82 + 54 * math.sin(n * math.tau / 32), 102 + 54 * math.cos(n * math.tau / 32))
           for n in range(33)]  # fmt: skip
    art.stroke("#e9edf2", [(34, 128), (22, 160)], 4).stroke("#e9edf2", [(130, 128), (142, 160)], 4)
    art.stroke(RED, rim, 11).stroke(GOLD, rim, 4).rect(TARMAC, 0, 156, WIDTH, 10)
    _car(art, (107, 60), "#1f6bff", -150, 1.15)
    _coins(art, (56, 76), (45, 102), (54, 127))
    for x, y in ((108, 172), (124, 172), (140, 172), (116, 158), (132, 158), (124, 144)):
        art.rect("#8a5a30", x, y, 15, 14).rect("#e0a75e", x + 2, y + 2, 11, 10)


def _track(art: Sketch) -> None:
    _meadow(art, 150)
    art.rect("#3b97e0", 0, 166, WIDTH, 14)
    for x, top in ((8, 116), (36, 106), (132, 126)):
        art.rect("#d9d4c8", x, top, 10, 162 - top)
    art.stroke(TARMAC, [(-4, 118), (30, 110), (52, 99)], 9).stroke(
        TARMAC, [(122, 122), (168, 130)], 9
    )
    art.stroke(GOLD, [(34, 104), (51, 95)], 3)
    art.polygon("#39c8ff", [(66, 72), (70, 80), (34, 88)])
    art.polygon(WHITE, [(66, 74), (69, 79), (50, 83)])
    _car(art, (90, 79), "#ff8a14", -12, 1.1)
    _coins(art, (126, 68), (142, 78), (154, 94))


def _ramps(art: Sketch) -> None:
    _cloud(art, 126, 28, 10)
    for colour, y in (("#d5e4fa", 164), (WHITE, 186)):
        for x in (12, 62, 112, 160):
            _cloud(art, x + y % 9, y, 19, colour)
    slide = [(x, 58 + 74 * math.sin(x / 58) ** 2) for x in range(-6, 126, 8)]
    art.stroke("#8a5a30", [(x, y + 3) for x, y in slide], 12).stroke(WOOD, slide, 8)
    art.stroke("#8a5a30", [(150, 123), (170, 127)], 12).stroke(WOOD, [(150, 120), (170, 124)], 8)
    art.rect("#e9edf2", 155, 78, 2.5, 40).polygon("#2fd060", [(155, 78), (132, 86), (155, 95)])
    _car(art, (50, 94), "#9147f0", 50, 1.1)
    _coins(art, (80, 112), (98, 113), (114, 104))


def _city(art: Sketch) -> None:
    _cloud(art, 30, 26, 11)
    towers = (0, 70, "#e8a06a"), (34, 44, "#7d9cd6"), (68, 84, "#f0d9a8"), (98, 30, "#5f77b8")
    for x, top, colour in (*towers, (132, 66, "#d9776a")):
        art.rect(colour, x, top, 33, 150 - top)
        for y in range(top + 7, 138, 14):
            for column in range(3):
                lit = (x + y + 5 * column) % 3
                art.rect("#fff0b0" if lit else "#33406b", x + 4 + 9.5 * column, y, 6, 8)
    art.rect("#d9d4c8", 0, 146, WIDTH, 8).rect(TARMAC, 0, 154, WIDTH, 40)
    _car(art, (34, 168), "#f4f4f0", size=0.9)
    art.rect("#1f6bff", 25, 145, 8, 4).rect(WHITE, 97, 149, 13, 6)
    _car(art, (110, 183), "#ffd21f", size=1.35)


DRAWINGS: dict[str, Callable[[Sketch], None]] = {
    "race": _race,
    "stunt": _stunt,
    "track": _track,
    "ramps": _ramps,
    "city": _city,
}


@cache
def postcard(board: str) -> Surface:
    art = Sketch(*SIZE, fineness=2)
    DRAWINGS[board](art)
    frame = Sketch(*SIZE, fineness=2).rect(WHITE, 0, 0, *SIZE, 13).picture()
    picture = frame.copy()
    picture.blit(gradient(SIZE, "#1f6fe0", "#6db4ff", "#d6ebf7"))
    picture.blit(art.picture())
    channels(picture)[..., 3] = channels(frame)[..., 3]
    return sprite(picture)
