"""What a straight line meets: hills and walls stop eyes, bullets and shells alike."""

import math
from typing import NamedTuple

from game.games.tanks.rules.buildings import LINTEL, PIECE, SILL, STYLES, Building
from game.games.tanks.rules.land import land
from game.games.tanks.rules.state import Battle
from game.world3d.rules.compass import Place

RUBBLE = 0.55  # metres high, for each row that has fallen
HILL_STEP = 28.0  # metres between two looks at the ground


class Strike(NamedTuple):
    part: float  # how far along the line, from 0 to 1
    building: Building
    piece: int


def between(start: Place, end: Place, part: float) -> Place:
    (x, y, z), (to_x, to_y, to_z) = start, end
    return x + (to_x - x) * part, y + (to_y - y) * part, z + (to_z - z) * part


def in_sight(world: Battle, eye: Place, target: Place) -> bool:
    """Follows the line from the eye to the target, and looks for a hill or a wall in the way."""
    steps = int(math.dist(eye, target) / HILL_STEP) + 1
    for step in range(1, steps):
        x, y, z = between(eye, target, step / steps)
        if land().height(x, z) > y:
            return False
    return not first_wall(world, eye, target)


def points_of(world: Battle, building: Building) -> list[float]:
    ruin = world.ruins.get(building.number)
    return ruin.points if ruin else building.points


def is_roofed(world: Battle, building: Building) -> bool:
    return (world.ruins.get(building.number) or building).roofed


def first_wall(world: Battle, start: Place, end: Place) -> Strike | None:
    """The nearest piece of wall on a line. Only the buildings that it passes are looked at."""
    (x, y, z), (to_x, to_y, to_z) = start, end
    buildings = land().buildings_along(x, z, to_x, to_z)
    if not buildings:
        return None
    length, lowest = math.hypot(to_x - x, to_z - z) or 1e-6, min(y, to_y)
    east, south, nearest = (to_x - x) / length, (to_z - z) / length, None
    for middle_x, middle_z, radius, building in buildings:
        aside = (middle_x - x) * south - (middle_z - z) * east
        if -radius < aside < radius and building.eaves > lowest:
            ahead = (middle_x - x) * east + (middle_z - z) * south
            if -radius < ahead < radius + length * (nearest.part if nearest else 1):
                strike = wall_of(world, building, start, end)
                if strike and (not nearest or strike.part < nearest.part):
                    nearest = strike
    return nearest


def wall_of(world: Battle, building: Building, start: Place, end: Place) -> Strike | None:
    x, y, z = start
    east, south, nearest = end[0] - x, end[2] - z, None
    for wall_x, wall_z, wall_east, wall_south, columns, first in building.walls:
        slant = east * wall_south - south * wall_east
        part = ((wall_x - x) * wall_south - (wall_z - z) * wall_east) / slant if slant else -1
        if 0 <= part < (nearest.part if nearest else 1):
            column = ((wall_x - x) * south - (wall_z - z) * east) / slant / PIECE
            if 0 <= column < columns:
                height = y + (end[1] - y) * part - building.y
                piece = solid_piece(world, building, first, int(column), max(height, 0))
                if piece is not None:
                    nearest = Strike(part, building, piece)
    return nearest


def solid_piece(
    world: Battle, building: Building, first: int, column: int, height: float
) -> int | None:
    """The piece at a height of a column, unless there is a hole or a window there."""
    style, points, rows = STYLES[building.style], points_of(world, building), building.rows
    row, above = divmod(height, style.height)
    foot = first + column * rows
    if row >= rows:
        return None
    if points[piece := foot + int(row)] <= 0:
        return foot if height < RUBBLE * points[foot : foot + rows].count(0) else None
    return None if style.windows and column % 2 and SILL < above < LINTEL else piece
