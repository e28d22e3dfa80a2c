"""Small pictures, each drawn on a 24 by 24 grid."""

import math
from functools import cache

from pygame import Surface

from game.render.sketch import ERASE, Sketch
from game.render.surfaces import Colour
from game.ui.theme import PAPER

CHEVRONS = {
    "left": [(15, 5), (8, 12), (15, 19)],
    "right": [(9, 5), (16, 12), (9, 19)],
    "up": [(5, 15), (12, 8), (19, 15)],
    "down": [(5, 9), (12, 16), (19, 9)],
}


@cache
def icon(name: str, size: int = 24, colour: Colour = PAPER) -> Surface:
    art = Sketch(24, 24, size / 24, fineness=4)
    match name:
        case "pause":
            art.rect(colour, 5.5, 4, 5, 16, 1.5).rect(colour, 13.5, 4, 5, 16, 1.5)
        case "play":
            art.polygon(colour, [(7, 4), (20, 12), (7, 20)])
        case "step":
            art.polygon(colour, [(4, 5), (15, 12), (4, 19)]).rect(colour, 16, 5, 4, 14, 1)
        case "xray":
            art.ellipse(colour, 12, 12, 11, 7).circle(ERASE, 12, 12, 5.2).circle(colour, 12, 12, 3)
        case "slow":  # a snail
            art.stroke(colour, [(2, 19), (19, 19), (20, 11), (22, 7)], 2.6)
            art.circle(colour, 10, 11, 7).circle(ERASE, 10, 11, 4.2).circle(colour, 10.6, 11.4, 2.2)
        case "heart":
            art.circle(colour, 7.4, 8.6, 5.6).circle(colour, 16.6, 8.6, 5.6)
            art.polygon(colour, [(3, 12), (12, 8), (21, 12), (12, 21.5)])
        case "star":
            turns = [(step * math.tau / 10, 5 if step % 2 else 11) for step in range(10)]
            art.polygon(colour, [(12 + r * math.sin(a), 13 - r * math.cos(a)) for a, r in turns])
        case "medal":
            art.polygon("#e5484d", [(5, 1), (19, 1), (12, 13)]).circle(colour, 12, 15, 8)
        case "flag":
            art.rect(colour, 4, 2, 2.4, 20, 1).polygon(colour, [(6, 3), (21, 8), (6, 13)])
        case "player":
            art.circle(colour, 12, 7.5, 4.8).rect(colour, 3.5, 14, 17, 8, 4)
        case _:
            art.stroke(colour, CHEVRONS[name], 3.4)
    return art.sprite()
