"""The world is a grid of cells. A column of it is a string, one character a cell, bottom first.

So "222222222222" + "1" + "44" is twelve cells of dirt, then grass, then a crate, then open sky.
"""

import math
from enum import StrEnum

from game.engine.geometry import Box, Point
from game.locale import N_

BLOCK = 40  # px
GROUND_ROW = 11
LAST_ROW = 23

type Place = tuple[int, int]  # column, row


class Cell(StrEnum):
    """The digits go on with letters after 9, so that every number takes one character."""

    AIR = "0"
    GRASS = "1"
    DIRT = "2"
    PLANK = "3"
    CRATE = "4"
    STONE = "5"
    LAVA = "6"
    SPIKES = "7"
    BRICK = "8"
    IRON = "9"
    ROCK = "a"
    COAL = "b"
    TRUNK = "c"
    LEAVES = "d"
    DOOR = "e"
    STAIRS_RIGHT = "f"  # they rise toward the right
    STAIRS_LEFT = "g"
    ASPHALT = "h"

    @property
    def number(self) -> int:
        return int(self, 36)


EMPTY = frozenset({Cell.AIR, Cell.LEAVES})
DEADLY = frozenset({Cell.LAVA, Cell.SPIKES})
SOLID = frozenset(Cell) - EMPTY - DEADLY
STOPS_HERO = SOLID - {Cell.DOOR}
STAIRS = frozenset({Cell.STAIRS_RIGHT, Cell.STAIRS_LEFT})
ORES = frozenset({Cell.IRON, Cell.COAL})

CELL_NAMES = {
    Cell.AIR: N_("air"),
    Cell.GRASS: N_("grass"),
    Cell.DIRT: N_("dirt"),
    Cell.PLANK: N_("plank"),
    Cell.CRATE: N_("crate"),
    Cell.STONE: N_("stone"),
    Cell.LAVA: N_("lava"),
    Cell.SPIKES: N_("spikes"),
    Cell.BRICK: N_("brick"),
    Cell.IRON: N_("iron"),
    Cell.ROCK: N_("rock"),
    Cell.COAL: N_("coal"),
    Cell.TRUNK: N_("trunk"),
    Cell.LEAVES: N_("leaves"),
    Cell.DOOR: N_("door"),
    Cell.STAIRS_RIGHT: N_("stairs to the right"),
    Cell.STAIRS_LEFT: N_("stairs to the left"),
    Cell.ASPHALT: N_("asphalt"),
}
_BY_DIGIT = {cell.value: cell for cell in Cell}


def read(column: str, row: int) -> Cell:
    height = LAST_ROW - row
    return _BY_DIGIT[column[height]] if 0 <= height < len(column) else Cell.AIR


def written(column: str, row: int, cell: Cell) -> str:
    """The same column, with one cell changed."""
    height = LAST_ROW - row
    return (column[:height].ljust(height, Cell.AIR) + cell + column[height + 1 :]).rstrip(Cell.AIR)


def place_of(x: float, y: float) -> Place:
    return int(x // BLOCK), int(y // BLOCK)


def centre_of(column: int, row: int) -> Point:
    return (column + 0.5) * BLOCK, (row + 0.5) * BLOCK


def box_of(column: int, row: int) -> Box:
    return Box(column * BLOCK, row * BLOCK, (column + 1) * BLOCK, (row + 1) * BLOCK)


def span(start: float, end: float) -> range:
    """The columns, or the rows, that lie between two lengths. Touching an edge does not count."""
    return range(math.floor(start / BLOCK), math.ceil(end / BLOCK))
