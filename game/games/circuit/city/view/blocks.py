"""The ground of the town, its parks, and the fronts of the places that one can go to."""

import math
from itertools import pairwise

from game.games.circuit.city.rules import land
from game.games.circuit.city.rules.streets import BLOCK, EDGE, KERB, STREET
from game.games.circuit.city.rules.town import FRONT
from game.games.circuit.city.view import facades
from game.games.circuit.city.view.facades import WHITE_LINE
from game.games.circuit.city.view.panels import Panels, sides
from game.render.three.kit import disc, lathe
from game.render.three.mesh import Mesh, Paint, Veil, join
from game.world3d.view import materials, plants

OFFICES = ("TAXI", "DÉPÔT", "POLICE")  # they have nothing in their windows
HALF = BLOCK / 2
KERBSTONE = Paint("#e6e0d4", glow=0.45)
STONE = Paint("#ece2cc", glow=0.35, exposed=1)


def asphalt() -> Mesh:
    return (
        Panels().floor(facades.cracked_asphalt(), -EDGE - 4, -EDGE - 4, EDGE + 4, EDGE + 4).mesh()
    )


def pavement(near: bool) -> Mesh:
    """One slab under a whole block, alleys included."""
    panels = Panels().floor(facades.paving(), -HALF, -HALF, HALF, HALF, KERB)
    for side in sides(-HALF, -HALF, HALF, HALF) if near else ():
        panels.wall(KERBSTONE, *side, 0, KERB)
    return panels.mesh()


def markings(near: bool) -> Mesh:
    """Those of one street between two junctions, running north."""
    panels = Panels()
    for z in range(-25, 26, 10):
        panels.floor(WHITE_LINE, -0.13, z - 2, 0.13, z + 2)
    if not near:
        return panels.mesh()
    end = Panels().floor(WHITE_LINE, 0.2, -HALF + 4.2, STREET / 2 - 2.4, -HALF + 4.7)
    for x in range(-6, 7, 2):
        end.floor(WHITE_LINE, x - 0.5, -HALF + 0.4, x + 0.5, -HALF + 3.4)
    manhole = disc(0.6, 8, Paint("#55525a", layer=materials.MARKING)).turned(pitch=-math.pi / 2)
    return join(panels.mesh(), end.mesh(), end.mesh().turned(math.pi), manhole.moved(1.6, 0, 9))


def park(near: bool) -> Mesh:
    """Four lawns, and a fountain where the paths between them meet."""
    lawn, path, plaza = Panels(), land.PATH, 2 * land.FOUNTAIN
    grass = Paint(texture=materials.lawn().texture, metres=9, exposed=1, layer=2)
    lawn.floor(grass, path, plaza, FRONT, FRONT, KERB + 0.02)
    lawn.floor(grass, plaza, path, FRONT, plaza, KERB + 0.02)
    radius, count = land.FOUNTAIN, 10 if near else 6
    basin = lathe([(radius, 0), (radius, 0.9), (radius - 0.5, 0.9)], count, STONE)
    water = lathe([(radius - 0.5, 0.85), (0, 0.85)], count, Paint("#48b4f0", glow=0.5))
    bowl = lathe([(0.6, 0.8), (0.4, 2.6), (2, 3.2), (0, 3.2)], 6, STONE)
    spray = Paint("#dff4ff", glow=1, veil=Veil.HAZE, opacity=0.55)
    quarter, fountain = lawn.mesh(), basin + water + bowl
    if near:
        fountain += lathe([(2.9, 0.9), (2.3, 4), (1, 5.6), (0, 5)], 8, spray)
        for number, colour in enumerate(("#f0506a", "#ffc832")):
            bed = plants.lump(1.7, 1.5, 5, Paint(colour, glow=0.35, exposed=0.8), number)
            quarter += bed.moved(*(13, 0, 5.5)[:: 1 - 2 * number])
    return join(fountain, *(quarter.turned(way * math.pi / 2) for way in range(4)))


def storefront(text: str) -> Mesh:
    """It covers the ground floor around a door, and faces north like someone coming out."""
    (paint, cut), colour = facades.sign(text), facades.SIGNS[text]
    panels, frame = Panels(), Paint(colour, glow=0.7)
    panels.wall(frame, (5.5, -0.16), (-5.5, -0.16), 0, 4.2)
    display = Paint("#9cd0f0", glow=0.8) if text in OFFICES else facades.shopfront(0)
    for left, right in ((5, 1.6), (-1.6, -5)):
        panels.wall(display, (left, -0.2), (right, -0.2), 0.8, 3, (0.08, 0.17, 0.66, 0.42))
    panels.wall(Paint("#fff0b8", glow=1), (1.1, -0.2), (-1.1, -0.2), 0, 3)
    panels.wall(frame, (0.05, -0.22), (-0.05, -0.22), 0, 3)
    panels.wall(paint, (4.4, -0.95), (-4.4, -0.95), 4.2, 6.4, cut)
    for ends in (((5.6, -4.8), (5.6, -0.2)), ((5.6, -0.2), (5.6, -4.8))):  # seen along the street
        panels.wall(paint, *ends, 6.6, 7.8, cut)
    canvas = Paint(colour, facades.stripes(), glow=1)
    for (y, z), (low, out) in pairwise([(4.2, -0.2), (3.1, -1.3), (2.8, -1.3)]):
        panels.add(
            canvas, (5.5, y, z), (5.5, low, out), (-5.5, low, out), (-5.5, y, z), cut=(0, 0, 1.5, 1)
        )
    return panels.mesh()
