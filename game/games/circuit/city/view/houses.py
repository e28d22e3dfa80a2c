"""The buildings of a lot. It is built as the north-east one, with streets north and east of it."""

import math
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.games.circuit.city.rules.town import GROUND_FLOOR, LOT, STOREY, height
from game.games.circuit.city.view import facades
from game.games.circuit.city.view.panels import WHOLE, Cut, Panels, sides
from game.render.three.mesh import Mesh, Paint
from game.world3d.rules.compass import Place

NEAR, MIDDLE, FAR, DISTANT = range(4)  # levels of detail
CHANGES = (50.0, 130.0, 250.0)
HALF = LOT / 2
ALLEY_FOOT = height(1)  # from afar, the lot across an alley hides a wall up to here

WALLS = {
    "shutters": ("#ffd98a", "#ffb896", "#ffffff", "#ffc4c0", "#c6e2ff", "#d6f0c0", "#ffc070"),
    "stone": ("#ffffff", "#fff0d2", "#ffe2c8"),
    "brick": ("#ffffff", "#ffe8d8"),
    "glass": ("#ffffff", "#c8ffee", "#e0e8ff"),
    "office": ("#ffffff", "#ffd0a8", "#ffe6b4", "#ffc0b0"),
}
ROOFS = {"shutters": "#e0683c", "stone": "#66789c", "brick": "#a8503c"}
AWNINGS = ("#ff4a40", "#38b878", "#4a90ff", "#ffb830", "#ff78b0")
TRIM, IRON = Paint("#f4ecdc", glow=0.45), Paint("#444658", glow=0.2)
FLAT_ROOF, MACHINE = Paint("#b4aca4", exposed=1), Paint("#dde2e8", glow=0.2, exposed=1)


class House(NamedTuple):
    west: float
    east: float
    storeys: int
    style: str
    colour: str
    shop: int  # chooses its shopfront, its sign and its awning

    @property
    def top(self) -> float:
        return height(self.storeys)


def design(storeys: tuple[int, ...], variant: int) -> list[House]:
    dice, houses = Dice.at(variant, *storeys), []
    for number, count in enumerate(storeys):
        if len(storeys) == 1:
            style = ("glass", "office", "office")[variant % 3]
        else:
            style = dice.pick(
                ("shutters", "shutters", "stone" if count > 3 else "shutters", "brick")
            )
        west, east = (-HALF + LOT * n / len(storeys) for n in (number, number + 1))
        houses.append(House(west, east, count, style, dice.pick(WALLS[style]), dice.roll(0, 119)))
    return houses


def build(houses: list[House], level: int) -> Mesh:
    panels = Panels()
    if level == DISTANT:  # one box
        house = max(houses, key=lambda house: house.storeys)
        for number, (left, right) in enumerate(sides(-HALF, -HALF, HALF, HALF)):
            _wall(panels, house, left, right, 0 if number < 2 else ALLEY_FOOT + STOREY)
        lid = Paint(ROOFS[house.style], exposed=1) if house.style in ROOFS else FLAT_ROOF
        return panels.floor(lid, -HALF, -HALF, HALF, HALF, house.top).mesh()
    lowest = min(house.top for house in houses)
    for house in houses:
        north, east, south, west = sides(house.west, -HALF, house.east, HALF)
        on_corner, by_alley = house.east == HALF, house.west == -HALF
        for side in (north, east) if on_corner else (north,):
            _front(panels, house, *side, level)
        for side in (south, west) if by_alley else (south,):
            _wall(panels, house, *side, ALLEY_FOOT if level == FAR else 0)
        if house.top > lowest:  # the wall between two houses only shows above the lower one
            _wall(panels, house, *(west if on_corner else east), lowest)
        _roof(panels, house, level)
    return panels.mesh()


def _front(panels: Panels, house: House, left: Point, right: Point, level: int) -> None:
    _wall(panels, house, left, right, 0 if level == FAR else GROUND_FLOOR)
    if level < FAR:
        row, bays = house.shop % 2 / 2, math.dist(left, right) / facades.BAY
        cut = 0, row + 0.005, bays / 2, row + 0.495
        panels.wall(facades.shopfront(house.shop % 4), left, right, 0, GROUND_FLOOR, cut)
    if level == NEAR:
        _trimmings(panels, house, left, right)


def _wall(panels: Panels, house: House, left: Point, right: Point, foot: float) -> None:
    count = facades.STYLES[house.style][1]
    paint = facades.walls(house.style, house.colour)
    across, down = math.dist(left, right) / facades.BAY, (house.top - foot) / STOREY
    panels.wall(paint, left, right, foot, house.top, (0, 0, across / count, down / count))


def _trimmings(panels: Panels, house: House, left: Point, right: Point) -> None:
    """What sticks out over a street: a cornice, a balcony, a sign and an awning."""
    length, top = math.dist(left, right), house.top
    east, south = (left[1] - right[1]) / length, (right[0] - left[0]) / length

    def at(along: float, y: float, out: float) -> Place:
        return left[0] + south * along + east * out, y, left[1] - east * along + south * out

    def strip(
        paint: Paint, start: float, end: float, high: Point, low: Point, cut: Cut = WHOLE
    ) -> None:
        corners = at(start, *high), at(start, *low), at(end, *low), at(end, *high)
        panels.add(paint, *corners, cut=cut)

    if house.style in ROOFS:
        strip(TRIM, 0, length, (top + 0.1, 0.7), (top - 0.5, 0))
    if house.style == "stone":
        floor = GROUND_FLOOR + STOREY
        strip(TRIM, 1, length - 1, (floor, 0.9), (floor - 0.35, 0))
        strip(IRON, 1, length - 1, (floor + 0.8, 0.9), (floor, 0.9))
    # Awnings keep to the corner of the block: the doors that matter are at the other end.
    for start in (0.4, length - 7.1):
        x, _y, z = at(start + 3.3, 0, 0)
        if x > 7.5 and z < -7.5:
            trade = list(facades.TRADES)[(house.shop + round(x)) % len(facades.TRADES)]
            paint, cut = facades.sign(trade)
            strip(paint, start + 1, start + 5.7, (4.4, 0.12), (3.2, 0.12), cut)
            canvas = Paint(AWNINGS[house.shop % 5], facades.stripes(), glow=0.7)
            strip(canvas, start, start + 6.7, (3.1, 0), (2.6, 1.1))
            strip(canvas, start, start + 6.7, (2.6, 1.1), (2.35, 1.1))


def _roof(panels: Panels, house: House, level: int) -> None:
    west, east, top = house.west, house.east, house.top
    if house.style not in ROOFS:
        panels.floor(FLAT_ROOF, west, -HALF, east, HALF, top)
        x, z = house.shop % 7 - 6, house.shop % 5 - 6
        panels.block(MACHINE, x - 3, z - 2, x + 6, z + 5, top, top + 3.5)
        if level < FAR:
            panels.block(Paint(AWNINGS[house.shop % 5]), 5, 6, 11, 10, top, top + 1.8, MACHINE)
        return
    tiles, middle = Paint(ROOFS[house.style], glow=0.25, exposed=1), (west + east) / 2
    north, south = ((middle, top + 4.5, z) for z in (4 - HALF, HALF - 4))
    ridges = (north, north), (south, north), (south, south), (north, south)
    for (left, right), ridge in zip(sides(west, -HALF, east, HALF), ridges, strict=True):
        panels.add(tiles, ridge[0], (left[0], top, left[1]), (right[0], top, right[1]), ridge[1])
    if level == NEAR:
        panels.block(
            Paint("#c4785a", glow=0.3), middle + 2, -11, middle + 4, -10, top + 2, top + 5.6
        )
