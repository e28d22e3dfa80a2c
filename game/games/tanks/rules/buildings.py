"""The plans of houses, barns, low walls and hedges. All are rows of pieces, laid along walls."""

import math
from typing import NamedTuple

from game.engine.dice import Dice
from game.world3d.rules.compass import Place, offset

PIECE, STOREY, THICKNESS = 1.6, 2.8, 0.45
SILL, LINTEL = 1.0, 2.1  # a window's opening
DOOR_POINTS, DOOR_COLUMN = 10, 2
ROOF_PITCH = 0.42  # a roof's height, for each metre of a house's depth


class Style(NamedTuple):
    points: int  # that each piece can take
    height: float = STOREY  # of one row
    windows: bool = False  # in every other column


STYLES = {
    "stone": Style(36, windows=True),
    "brick": Style(26, windows=True),
    "wood": Style(14),
    "wall": Style(36, 1.1),
    "hedge": Style(18, 1.9),
}


class Wall(NamedTuple):
    x: float  # its left end, seen from outside
    z: float
    east: float  # one metre along it
    south: float
    columns: int
    first: int  # the number of its first piece: the next ones go up, then along

    def along(self, x: float, z: float) -> float:
        return (x - self.x) * self.east + (z - self.z) * self.south

    def across(self, x: float, z: float) -> float:
        """How far a point is from its line. The sign tells the two sides apart."""
        return (x - self.x) * self.south - (z - self.z) * self.east


class Building(NamedTuple):
    number: int
    x: float
    y: float
    z: float
    radius: float
    style: str
    heading: float
    width: int  # in pieces
    depth: int  # 0 for a single wall
    rows: int
    walls: tuple[Wall, ...]
    points: list[float]  # of each piece, when a battle begins
    roofed: bool
    eaves: float  # the height of the top of its walls

    @property
    def door(self) -> int:
        """The number of that piece."""
        return DOOR_COLUMN * self.rows if self.depth and self.width > 3 else -1

    def spot(self, wall: Wall, column: float, row: float) -> Place:
        along = column * PIECE
        y = self.y + row * STYLES[self.style].height
        return wall.x + wall.east * along, y, wall.z + wall.south * along

    def wall_with(self, piece: int) -> Wall:
        return next(wall for wall in reversed(self.walls) if wall.first <= piece)

    def covers(self, x: float, z: float) -> bool:
        """Whether a point is indoors."""
        right, back = offset(0, 0, -self.heading, self.z - z, x - self.x)
        return 2 * abs(right) < self.width * PIECE and 2 * abs(back) < self.depth * PIECE


def build(
    number: int,
    style: str,
    at: Place,
    heading: float,
    size: tuple[int, int, int],
    ruin: Dice | None,
) -> Building:
    """`size` is its width, depth and rows. Given dice, it starts in ruins."""
    (x, y, z), (width, depth, rows) = at, size
    walls, first = [], 0
    for side, (columns, other) in enumerate([(width, depth), (depth, width)] * 2):
        facing = heading + side * math.pi / 2
        start = offset(x, z, facing, other * PIECE / 2, columns * PIECE / 2)
        walls.append(Wall(*start, *offset(0, 0, facing, 0, -1), columns, first))
        first += columns * rows
        if not depth:
            break
    points = [float(STYLES[style].points)] * first
    radius = math.hypot(width, depth) * PIECE / 2 + THICKNESS
    roofed, eaves = depth > 0 and not ruin, y + rows * STYLES[style].height
    plan = Building(
        number, x, y, z, radius, style, heading, width, depth, rows, tuple(walls), points, roofed,
        eaves,
    )  # fmt: skip
    if plan.door >= 0:
        points[plan.door] = DOOR_POINTS
    if ruin:  # the walls dip toward one breach
        breach = ruin.roll(0, first // rows - 1)
        for column in range(first // rows):
            away = min((column - breach) % (first // rows), (breach - column) % (first // rows))
            for row in range(min(rows, (away + ruin.roll(0, 1)) // 3), rows):
                points[column * rows + row] = 0
    return plan
