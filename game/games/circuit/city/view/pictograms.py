"""Small pictures of jobs, places and articles, each drawn on a 24 by 24 grid."""

import math
from functools import cache

from pygame import Surface

from game.render.sketch import Sketch
from game.render.surfaces import Colour
from game.ui.theme import NIGHT, PAPER
from game.world3d.rules.compass import offset

COLOURS = {
    "pizza": "#ff5a3c",
    "taxi": "#ffc61f",
    "bins": "#3fd070",
    "officer": "#4a8cff",
    "clerk": "#ff62b8",
    "shop": "#ff62b8",
    "airport": "#35d0e8",
}


@cache
def badge(name: str, size: int) -> Surface:
    """Each has a shape of its own, as well as a colour."""
    colour = COLOURS[name]
    art = (
        Sketch(24, 24, size / 24, fineness=4).circle(NIGHT, 12, 12, 12).circle(colour, 12, 12, 10.6)
    )
    match name:
        case "pizza":
            art.polygon("#ffe9a0", [(5.5, 7), (18.5, 7), (12, 21)]).stroke(
                "#8a4416", [(6, 6.5), (18, 6.5)], 2.6
            )
            art.circle("#c02418", 10, 10.5, 1.5).circle("#c02418", 14, 11, 1.4).circle(
                "#c02418", 12, 15, 1.4
            )
        case "taxi":
            art.rect(NIGHT, 4.5, 11, 15, 6, 2).polygon(NIGHT, [(6, 12), (8, 7), (16, 7), (18, 12)])
            art.rect(NIGHT, 10, 4.5, 4, 3).rect(NIGHT, 5.5, 16, 3, 3, 1).rect(
                NIGHT, 15.5, 16, 3, 3, 1
            )
            art.rect(colour, 8.6, 8.4, 6.8, 3).circle(PAPER, 7.5, 14, 1.2).circle(
                PAPER, 16.5, 14, 1.2
            )
        case "bins":
            art.polygon(NIGHT, [(7, 9.5), (17, 9.5), (16, 19), (8, 19)]).rect(
                NIGHT, 5.5, 6.4, 13, 2.2, 1
            )
            art.rect(NIGHT, 10, 4.6, 4, 2).rect(colour, 9.8, 11, 1.2, 6).rect(
                colour, 13, 11, 1.2, 6
            )
        case "officer":
            art.polygon(PAPER, [(6, 6.5), (12, 4.5), (18, 6.5), (17.5, 14), (12, 20), (6.5, 14)])
            art.circle(colour, 12, 11.4, 3)
        case "airport":
            art.stroke(NIGHT, [(12, 4.5), (12, 18)], 2.8).polygon(
                NIGHT, [(12, 8), (21, 14.5), (3, 14.5)]
            )
            art.polygon(NIGHT, [(12, 16), (16, 20), (8, 20)])
        case _:
            art.circle(PAPER, 12, 9, 4.2).circle(colour, 12, 9, 2.6).rect(PAPER, 6, 9, 12, 10, 1.6)
    return art.sprite()


@cache
def pointer(turns: int, size: int, colour: Colour) -> Surface:
    """An arrow, turned by so many 48ths of a circle."""
    heading, art = turns * math.tau / 48, Sketch(24, 24, size / 24, fineness=2)
    for ink, reach in ((NIGHT, 12.0), (colour, 9.0)):
        points = (1, 0), (-0.65, 0.72), (-0.3, 0), (-0.65, -0.72)
        art.polygon(ink, [offset(12, 12, heading, a * reach, r * reach) for a, r in points])
    return art.sprite()


def arrow(angle: float, size: int, colour: Colour) -> Surface:
    return pointer(round(angle / math.tau * 48) % 48, size, colour)


@cache
def article(key: str, size: int) -> Surface:
    art, gold = Sketch(24, 24, size / 24), "#ffc21a"
    match key:
        case "ice_cream":
            art.polygon("#d8923c", [(7, 12), (17, 12), (12, 23.5)])
            art.circle("#8a5230", 9, 10.5, 3.8).circle("#fff2d0", 15, 10.5, 3.8)
            art.circle("#ff7aa8", 12, 6, 4.2).circle("#e0242c", 12.5, 1.8, 1.4)
        case "horn":
            art.polygon(gold, [(7, 11), (15, 10), (21, 5), (21, 19), (15, 14), (7, 13)])
            art.ellipse("#b8780c", 21, 12, 1.8, 7).circle("#d8342c", 5, 12, 4.4)
            art.circle("#ff8a7a", 3.8, 10.6, 1.2)
        case "cap":
            art.circle(gold, 10, 14, 8.5).rect((0, 0, 0, 0), 0, 16, 24, 8)
            art.stroke("#d8920c", [(3, 16), (14, 16), (22, 17.5)], 2.6)
            art.circle("#d8920c", 10, 5.4, 1.2).circle("#fff3b8", 13, 11, 2)
        case "sunglasses":
            art.stroke("#d8342c", [(1, 9), (23, 9)], 1.8)
            for x in (2, 13):
                art.rect("#d8342c", x - 0.6, 8, 10.2, 8.6, 3.4).rect(
                    "#1c2030", x + 0.4, 9, 8.2, 6.6, 2.8
                )
                art.stroke("#7ab8f0", [(x + 2.4, 13), (x + 4.6, 10.8)], 0.9)
        case "trainers":
            art.polygon(
                "#ff4a30", [(2, 7), (5, 9), (10, 6.5), (15, 12), (22, 14.5), (22, 17), (2, 17)]
            )
            art.rect(PAPER, 1.4, 16, 21.4, 3, 1.4)
            for x in (9, 11, 13):
                art.stroke(PAPER, [(x, x + 1), (x + 1.6, x - 0.4)], 0.9)
        case _:
            art.rect("#aab3c4", 5, 7, 14, 15, 1.6).rect("#34589c", 5, 13, 14, 6)
            art.ellipse(gold, 12, 7, 7, 2.6).rect(gold, 7, 7, 3, 9, 1.5).rect(
                gold, 13, 7, 2.6, 6, 1.3
            )
    return art.sprite()
