"""What is built around the oval. Each model faces along the road (north), with x to its right."""

from itertools import pairwise

import numpy as np

from game.games.circuit.race.rules.oval import BRIDGE, EDGE, GRANDSTAND, PITS
from game.games.circuit.view.supplies import (
    BLUE,
    CONCRETE,
    RED,
    STEEL,
    WINDOW,
    Building,
    beam,
    crowd,
    patch,
    poster,
    wall,
)
from game.render.three.kit import box, copies, disc, lathe, loft, prism, sheet
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.view.materials import MARKING


def grandstand() -> Building:
    start, end, front, depth = GRANDSTAND
    north, south, back = -end, -start, front + depth
    seats = sheet(
        [[(x, y, z) for z in (north, south)] for x, y in ((back - 1, 9), (front + 0.6, 1.6))],
        crowd(),
        [[(u, v) for u in (0, (end - start) / 13)] for v in (0, 1.25)],
    )
    sides = [(front, 0), (front, 1.7), (back - 1, 9.2), (back, 9.2), (back, 0)]
    shell = loft([[(x, y, z) for x, y in sides] for z in (north, south)], CONCRETE)
    shell = shell.only(shell.normals()[:, 0] > -0.3)
    rear = box(0.4, 3, end - start, BLUE).moved(back - 0.6, 9, (north + south) / 2)
    bays = np.linspace(north, south, 13).tolist()
    awning = loft(
        [[(front + 1, 12.4, z), (front + 1, 13.3, z), (back, 12, z)] for z in bays], STEEL
    )
    awning = awning.painted(RED, awning.centres()[:, 2] // 12 % 2 == (north // 12 + 1) % 2)
    awning = awning.tinted(np.where(awning.normals()[:, 1:2] < -0.5, 1.5, 1))  # light from the road
    boards = [
        poster((front, 0, a), (front, 0, b), 1.7, n, 2) for n, (a, b) in enumerate(pairwise(bays))
    ]
    posts = [beam((front + 6, 5, z), (front + 4, 12.4, z), 0.3, STEEL) for z in bays[::2]]
    whole = join(seats, shell, rear, awning, *boards)
    return Building(join(whole, *posts), whole, [shell + awning])


def pits() -> Building:
    start, end, front, depth = PITS
    length, middle = end - start, front + depth / 2
    block = box(-depth, 4.6, length, Paint("#fff3dc", glow=0.55)).moved(middle)
    lounge = box(-depth - 2, 2.4, length - 4, WINDOW).moved(middle, 4.6)
    roof = box(-depth + 1.5, 0.5, length + 1, BLUE).moved(middle, 7)
    tower = lathe([(2.4, 7.5), (2.4, 12), (4.2, 12.6), (4.8, 15), (5.2, 15), (0, 16.4)], 8, STEEL)
    heights = tower.centres()[:, 1]
    tower = (
        tower.painted(WINDOW, (heights > 12.6) & (heights < 14.9))
        .painted(RED, heights > 15.1)
        .moved(middle, 0, -30)
    )
    doors = []
    for number, z in enumerate(np.arange(start + 2.5, end - 8, 12).tolist()):
        ends = (front + 0.05, 0, z + 7), (front + 0.05, 0, z)
        doors += [
            wall(*ends, 3.3, Paint("#4b5670")),
            poster(*ends, 1.2, number).moved(y=3.3),
        ]
    whole = join(block, lounge, roof, tower)
    return Building(join(whole, *doors), whole, [block + roof, tower])


def start_light() -> Mesh:
    """One of the three under the gantry, at x = -1.4, 0 and 1.4."""
    return disc(0.52, 8, Paint(tinted=True, glow=1)).moved(0, 6.3, 0.4)


def grid_marks(slots: list[tuple[float, float]]) -> Mesh:
    """The chequered line, and a bracket ahead of each (along, aside) place on the grid."""
    white, dark = (Paint(colour, exposed=0.3, layer=MARKING) for colour in ("#f4f4f0", "#1c1d24"))

    line = [
        patch(x - 7, z - 1.5, 1, 1, dark if (x + z) % 2 else white)
        for x in range(14)
        for z in range(3)
    ]
    bracket = patch(-1.7, -3.3, 3.4, 0.3, white) + patch(1.5, -3, 0.2, 1.6, white).mirrored()
    return join(*line, copies(bracket, [(aside, 0, -along) for along, aside in slots]))


def bridge() -> Building:
    """Two steel bows, braced overhead."""
    x, half = EDGE + 0.45, BRIDGE / 2
    joints = [(x, 0.6 + 11 * (1 - (n / 4) ** 2), n * half / 4) for n in range(-4, 5)]
    ring = np.array([(-0.45, -0.45, 0), (0.45, -0.45, 0), (0.45, 0.45, 0), (-0.45, 0.45, 0)])
    bow = [loft([ring + a, ring + b], RED, caps=False) for a, b in pairwise(joints)]
    hangers = [beam((x, 0, z), (x, y, z), 0.2, STEEL) for _x, y, z in joints[1:-1]]
    braces = [beam((-x, y, z), (x, y, z), 0.6, RED) for _x, y, z in joints[2:-2]]
    deck = box(2 * x + 0.8, 0.75, BRIDGE, CONCRETE).moved(y=-0.8)
    rail = prism([(-half, 0.75), (half, 0.75), (half, 1), (-half, 1)], 0.25, STEEL).moved(x)
    kerb = box(0.8, 0.4, BRIDGE, CONCRETE).moved(x, -0.05)
    piers = copies(box(1.7, 3.6, 2.2, CONCRETE), [(x + 0.6, -1.9, z) for z in (-half, half)])
    far = join(join(*bow).mirrored(), *braces, deck)
    shadows = [*braces, *bow, *(part.scaled(-1, 1, 1) for part in bow)]
    return Building(far + join(*hangers, rail, kerb, piers).mirrored(), far, shadows)
