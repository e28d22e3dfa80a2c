"""The sea, the river, the roads and their bridges, and the airports.

An airport's models face along its runway: x is to its right, and z is behind it.
"""

import math
from itertools import pairwise

import numpy as np

from game.games.circuit.city.rules import islands
from game.games.circuit.city.rules.islands import (
    APRON,
    BRIDGE,
    ISLAND,
    ROAD,
    ROAD_LINE,
    RUNWAY,
    SEA_LEVEL,
    SHORE,
    Area,
)
from game.games.circuit.city.view import facades
from game.games.circuit.city.view.facades import WHITE_LINE
from game.games.circuit.city.view.panels import Panels, sides
from game.games.circuit.view.supplies import CONCRETE, RED, STEEL, WINDOW
from game.render.three.arrays import Array
from game.render.three.kit import lathe, prism, sheet
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.view import materials
from game.world3d.view.rods import rod

HORIZON = 7000.0
SAND = Paint("#ecd9a0", glow=0.2, exposed=1)
YELLOW_LINE = Paint("#ffcf3a", glow=0.3, exposed=0.4, layer=materials.MARKING)


def tarmac(colour: str = "#ffffff", layer: int = 2) -> Paint:
    return Paint(colour, facades.cracked_asphalt().texture, 12, exposed=0.55, layer=layer)


def bounds(area: Area) -> tuple[float, float, float, float]:
    return area.left, -area.far, area.right, -area.near


def paint_land(points: Array, faces: Array) -> Mesh:
    land = Mesh.of(points, faces, materials.grass())
    x, y, z = land.centres().T
    land = land.tinted(1 - np.minimum(np.maximum(y, 0) / 20, 1)[:, None] * (0.05, 0.14, 0.1))
    return land.painted(SAND, (y < -0.4) | (np.maximum(abs(x), abs(z)) > SHORE - 20))


def sea() -> Mesh:
    """Four wide strips around the town's island: there is none under it."""
    water = Paint("#d0f0ff", materials.water().texture, 40, gloss=0.2)
    strip = Panels().floor(water, 10 - SHORE, -HORIZON, HORIZON, 10 - SHORE, SEA_LEVEL).mesh()
    return join(*(strip.turned(way * math.pi / 2) for way in range(4)))


def river() -> Mesh:
    banks = [[(x, SEA_LEVEL, z) for x, z in islands.river_course(side)] for side in (-22, 22)]
    return sheet(np.clip(np.stack(banks, 1), 9 - SHORE, SHORE - 9), materials.water())


def road(near: float, far: float, dashed: bool) -> Mesh:
    """A stretch of the road to an airport. Over the sea it has rails and a thickness."""
    panels, (_near, _far, left, right) = Panels(), ROAD
    over_sea = BRIDGE.near <= near < BRIDGE.far
    cuts = np.linspace(near, far, round((far - near) / 25) + 1 if over_sea else 2).tolist()

    def ribbon(
        paint: Paint, start: float, end: float, a: tuple[float, float], b: tuple[float, float]
    ) -> None:
        """Between two lines, each given as its x and its height above the road."""
        corners = (a, end), (a, start), (b, start), (b, end)
        places = [(x, islands.deck(ahead) + y, -ahead) for (x, y), ahead in corners]
        panels.add(paint, *places, cut=(0, -end / 12, 1.5, -start / 12))

    for start, end in pairwise(cuts):
        ribbon(tarmac(), start, end, (left, 0), (right, 0))
        for x in (left, right) if over_sea else ():
            outside, inside = [(x, -1.5), (x, 1.0)], [(x, 1.0), (x, 0.0)]
            if x == right:
                outside, inside = outside[::-1], inside[::-1]
            ribbon(CONCRETE, start, end, *outside)
            ribbon(STEEL, start, end, *inside)
    for start in np.arange(near + 3, far - 5, 12.5).tolist() if dashed else ():
        ribbon(WHITE_LINE, start, start + 5, (ROAD_LINE - 0.15, 0.02), (ROAD_LINE + 0.15, 0.02))
    return panels.mesh()


def pylon(ahead: float, cables: int) -> Mesh:
    """Two red masts, with stays that fan out to the deck."""
    panels, z, stays = Panels(), -ahead, []
    for x in (ROAD.left - 1.2, ROAD.right + 1.2):
        panels.block(RED, x - 1, z - 1.3, x + 1, z + 1.3, SEA_LEVEL, 58)
        for number in range(1, cables + 1):
            for reach in (-100 * number / cables, 100 * number / cables):
                foot = x, islands.deck(ahead + reach), z - reach
                stays.append(rod(STEEL, 0.25, (x, 56, z), foot, sides=3))
    for y in (32, 52):
        panels.block(RED, ROAD.left, z - 1, ROAD.right, z + 1, y, y + 3)
    return join(panels.mesh(), *stays)


def parapets(crossing: Area) -> Mesh:
    panels, (left, north, right, south) = Panels(), bounds(crossing)
    for x in (left, right):
        panels.block(CONCRETE, x - 0.4, north, x + 0.4, south, -2, 1)
    return panels.mesh()


def signpost(text: str) -> Mesh:
    """A gantry over a road that goes north."""
    (paint, cut), panels = facades.sign(text), Panels()
    for x in (-10, 10):
        panels.block(STEEL, x - 0.25, -0.25, x + 0.25, 0.25, 0, 8)
    panels.block(STEEL, -10, -0.2, 10, 0.2, 7.5, 8)
    panels.wall(STEEL, (6, 0.25), (-6, 0.25), 6.2, 9.2)
    return panels.wall(paint, (-6, 0.3), (6, 0.3), 6.2, 9.2, cut).mesh()


def airfield() -> Mesh:
    panels, inner = Panels(), Area(*(side - math.copysign(10, side) for side in ISLAND))
    panels.floor(materials.grass(), *bounds(inner))
    outer = Area(*(side + math.copysign(6, side) for side in ISLAND))
    for high, low in zip(sides(*bounds(inner)), sides(*bounds(outer)), strict=True):
        (a, b), (c, d) = ([(x, y, z) for x, z in ends] for ends, y in ((high, 0), (low, SEA_LEVEL)))
        panels.add(SAND, a, c, d, b)
    panels.floor(tarmac("#c4c4cc"), *bounds(RUNWAY))
    panels.floor(
        Paint("#e4e8f0", facades.paving().texture, 28, exposed=0.8, layer=1), *bounds(APRON)
    )
    return panels.mesh()


def runway_paint() -> Mesh:
    panels, (left, north, right, south) = Panels(), bounds(RUNWAY)
    middle = (left + right) / 2
    for z in range(int(north) + 70, int(south) - 70, 45):
        panels.floor(WHITE_LINE, middle - 0.8, z, middle + 0.8, z + 24)
    for x in (left + 1, right - 2):
        panels.floor(WHITE_LINE, x, north, x + 1, south)
    for x in range(int(left) + 6, int(right) - 6, 7):
        panels.floor(WHITE_LINE, x, north + 8, x + 3, north + 40)
        panels.floor(WHITE_LINE, x, south - 40, x + 3, south - 8)
    return panels.mesh()


def apron_paint() -> Mesh:
    """The road, the parking bays, a line from the stands to the runway, and the helipad."""
    panels, (ahead, x) = Panels(), islands.HELIPAD
    panels.floor(tarmac(), ROAD.left, -APRON.far, ROAD.right, -APRON.near)
    panels.floor(tarmac(), 63, 176, 73, 276)
    for z in range(178, 275, 8):
        panels.floor(WHITE_LINE, 63, z - 0.1, 73, z + 0.1)
    for stand in (-14, -38, -78):
        panels.floor(YELLOW_LINE, stand - 0.3, 40, stand + 0.3, 320)
    panels.floor(tarmac("#90e0b0"), x - 10, -ahead - 10, x + 10, -ahead + 10)
    for left, right, half in ((-4, -2.6, 5), (2.6, 4, 5), (-2.6, 2.6, 0.7)):
        panels.floor(WHITE_LINE, x + left, -ahead - half, x + right, -ahead + half)
    return panels.mesh()


def airport_buildings() -> Mesh:
    panels, (left, north, right, south) = Panels(), bounds(islands.TERMINAL)
    panels.block(facades.walls("glass"), left, north, right, south, 0, 10.5)
    panels.block(STEEL, left - 1, north - 1, right + 0.1, south + 1, 10.5, 12)
    paint, cut = facades.sign("AÉROPORT")
    for ends in (
        ((left + 1, south + 1), (right - 1, south + 1)),
        ((right, south - 4), (right, south - 28)),
    ):
        panels.wall(paint, *ends, 12, 18, cut).wall(STEEL, *ends[::-1], 12, 18)

    profile = [(4, 0), (3, 31), (7, 34), (8, 38), (8.4, 38.6), (0, 42)]
    tower = lathe(profile, 8, STEEL)
    heights = tower.centres()[:, 1]
    tower = tower.painted(WINDOW, (heights > 34) & (heights < 38)).painted(RED, heights > 38)
    ahead, x = islands.TOWER.middle
    parts = [tower.moved(x, 0, -ahead)]
    for hangar, colour in zip(islands.HANGARS, ("#4a90e0", "#f0a030"), strict=True):
        arch = [(-20, 0), (-20, 7), (-11, 12), (0, 13), (11, 12), (20, 7), (20, 0)]
        ahead, x = hangar.middle
        parts.append(prism(arch, 30, Paint(colour, glow=0.35, exposed=1)).moved(x, 0, -ahead))
        west, north, _east, south = bounds(hangar)
        panels.wall(Paint("#3a4256"), (west - 0.1, north + 4), (west - 0.1, south - 4), 0, 7.5)
    return join(panels.mesh(), *parts)
