"""Toy soldiers, in their side's colour from helmet to belt, and what they hang from."""

import math

import numpy as np

from game.games.tanks.view.models.paints import IRON, TEAM
from game.games.tanks.view.models.tanks import block
from game.render.three.kit import box, lathe
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.view.people import NECK, Outfit
from game.world3d.view.rods import rod

UNIFORM = Paint(tinted=True, glow=0.35)
KHAKI = Paint("#7d8352", glow=0.3)
CANOPY_HEIGHT = 6.0


def outfit(rockets: bool) -> Outfit:
    helmet = lathe(
        [(0.25, 0.23), (0.2, 0.38), (0, 0.46)], 6, Paint(tinted=True, gloss=0.4, glow=0.4)
    )
    pack = block(KHAKI, (0.34, 0.38, 0.16), 0, 0.98, 0.21)
    if rockets:
        tube = rod(KHAKI, 0.11, (0.08, 0.12, 0.8), (0.08, 0.12, -0.5))
        held = tube + rod(IRON, 0.16, (0.08, 0.12, -0.5), (0.08, 0.12, -0.9), taper=0.1)
    else:
        held = box(0.07, 0.12, 0.95, IRON).moved(z=-0.2)
    return Outfit(UNIFORM, KHAKI, hair=UNIFORM, worn=[helmet.moved(y=NECK), pack], held=held)


def parachute() -> Mesh:
    dome = lathe([(3, 0), (2.3, 1.3), (0, 2)], 8, TEAM)
    x, _y, z = dome.centres().T
    gore = np.floor(np.arctan2(z, x) / math.tau * 8 + 0.5) % 2 == 0
    dome = dome.painted(Paint("#f6f4ea", glow=0.6), gore).moved(y=CANOPY_HEIGHT)
    cord = rod(Paint("#f6f4ea", glow=0.5), 0.025, (0.2, 1.8, 0), (2, CANOPY_HEIGHT, 2), sides=3)
    return join(
        dome, dome.flipped().tinted(0.85), *(cord.turned(n * math.pi / 2) for n in range(4))
    )
