"""A chunk of the map, and the plan that it is drawn on. Columns count from the chunk's left."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.engine.dice import Dice
from game.games.platformer.rules.cells import GROUND_ROW, LAST_ROW, Cell, Place, read, written
from game.games.platformer.rules.species import Kind

CHUNK = 30  # columns
CROSSROADS, LAST_CHUNK = 4, 33
FLAG_COLUMN = 2  # in every chunk
SIGNPOST_COLUMN, CAR_COLUMN, FINISH_COLUMN = 124, 156, 1002  # in the whole world
CAVE_FLOOR = 18  # row

FLAT = Cell.DIRT * (LAST_ROW - GROUND_ROW) + Cell.GRASS


class Route(StrEnum):
    UNCHOSEN = ""
    TUNNEL = "tunnel"
    SKY = "sky"
    ROAD = "road"


class Chunk(NamedTuple):
    """Its places are in the whole world's columns, and name the cell that a thing stands on."""

    columns: tuple[str, ...]
    flag: Place
    creatures: tuple[tuple[Kind, Place], ...]
    cans: tuple[Place, ...]


@dataclass(slots=True)
class Plan:
    """It starts as flat grass."""

    number: int
    dice: Dice
    columns: list[str] = field(default_factory=lambda: [FLAT] * CHUNK)
    flag_row: int = GROUND_ROW
    creatures: list[tuple[Kind, Place]] = field(default_factory=list)
    cans: list[Place] = field(default_factory=list)
    taken: set[int] = field(default_factory=set)  # columns that hold something
    reserved: set[int] = field(default_factory=set)  # columns that must stay bare

    @property
    def left(self) -> int:
        return self.number * CHUNK

    def fill(self, cell: Cell, columns: Iterable[int], rows: Iterable[int]) -> None:
        rows = list(rows)
        for column in columns:
            for row in rows:
                self.columns[column] = written(self.columns[column], row, cell)

    def put(self, cell: Cell, column: int, row: int) -> None:
        self.fill(cell, [column], [row])

    def dig_hole(self, columns: Iterable[int]) -> None:
        for column in columns:
            self.columns[column] = ""

    def add(self, kind: Kind, column: int, row: int = GROUND_ROW) -> None:
        self.creatures.append((kind, (self.left + column, row)))

    def has_room(self, columns: range, margin: int) -> bool:
        """Whether these columns are free, with `margin` bare ones on each side."""
        around = range(columns.start - margin, columns.stop + margin)
        return self.reserved.isdisjoint(columns) and self.taken.isdisjoint(around)

    def is_bare(self, columns: range) -> bool:
        """Whether there is grass in all these columns, with room to walk on it."""
        return all(
            [read(self.columns[column], GROUND_ROW - up) for up in range(3)]
            == [Cell.GRASS, Cell.AIR, Cell.AIR]
            for column in columns
        )

    def claim(self, starts: Iterable[int], width: int, margin: int = 2) -> range:
        """Takes the first free run of columns among those offered. It is empty if none is."""
        for start in starts:
            columns = range(start, start + width)
            if start >= 0 and columns.stop <= CHUNK - 2 and self.has_room(columns, margin):
                self.taken.update(columns)
                return columns
        return range(0)

    def every(self, blocks: int) -> list[int]:
        """The columns of this chunk that hold a multiple of that many blocks."""
        first = self.left - FLAG_COLUMN
        return [c for c in range(CHUNK) if (first + c) % blocks == 0 and first + c > 0]

    def done(self) -> Chunk:
        flag = self.left + FLAG_COLUMN, self.flag_row
        return Chunk(tuple(self.columns), flag, tuple(self.creatures), tuple(self.cans))


def through(first: int, last: int) -> range:
    """From first to last, both included."""
    return range(first, last + 1)


def near(column: int, distance: int) -> list[int]:
    """The columns around one, nearest first."""
    return sorted(through(column - distance, column + distance), key=lambda c: abs(c - column))
