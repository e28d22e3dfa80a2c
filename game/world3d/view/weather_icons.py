"""A small picture for each forecast, on a 48 by 48 grid."""

import math
from functools import cache

from pygame import Surface

from game.render.sketch import Sketch
from game.world3d.rules.compass import offset

GOLD, WHITE, GREY, WATER = "#ffc933", "#f4f6fb", "#9aa6c0", "#5ab8ff"


def _sun(art: Sketch, x: float, y: float, radius: float) -> None:
    art.circle(GOLD, x, y, radius)
    for ray in range(8):
        art.stroke(GOLD, [offset(x, y, ray * math.tau / 8, radius * r) for r in (1.45, 1.85)], 3)


def _cloud(art: Sketch, colour: str, y: float = 20) -> None:
    art.rect(colour, 5, y - 4, 38, 14, 7).circle(colour, 19, y - 4, 10).circle(
        colour, 31, y - 2, 7.5
    )


def _flake(art: Sketch, x: float, y: float, radius: float) -> None:
    for arm in range(3):
        art.stroke(
            WHITE,
            [offset(x, y, arm * math.tau / 6, r) for r in (-radius, radius)],
            radius / 4 + 0.7,
        )


@cache
def weather_icon(forecast: str) -> Surface:
    art = Sketch(48, 48, 1.1)
    match forecast:
        case "sun":
            _sun(art, 24, 24, 11)
        case "wind":
            for y, x, curl in ((17, 28, -1), (25, 38, -1), (33, 30, 1)):
                art.stroke(
                    WHITE,
                    [
                        (5, y),
                        (x, y),
                        (x + 4, y + 3 * curl),
                        (x + 3, y + 7 * curl),
                        (x - 1, y + 8 * curl),
                    ],
                    3,
                )
        case "fog":
            for y, x in ((12, 10), (20, 4), (28, 12), (36, 6)):
                art.stroke(GREY if y % 16 == 4 else WHITE, [(x, y), (x + 31, y)], 4)
        case "rain":
            _cloud(art, WHITE)
            for x in (15, 25, 35):
                art.stroke(WATER, [(x, 35), (x - 4, 44)], 3)
        case "storm":
            _cloud(art, GREY)
            art.polygon(
                GOLD, [(27, 20), (16, 35), (23, 35), (20, 47), (33, 30), (26, 30), (31, 20)]
            )
        case "snow":
            _flake(art, 24, 24, 17)
        case "blizzard":
            _flake(art, 33, 16, 11)
            _flake(art, 27, 37, 7)
            for y, x in ((11, 16), (21, 17), (33, 14), (41, 15)):
                art.stroke(WATER, [(3, y), (x, y)], 2.6)
        case _:
            _sun(art, 31, 17, 8)
            _cloud(art, WHITE, 31)
    return art.sprite()
