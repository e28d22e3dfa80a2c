"""Draws the grid. Each column's pictures are looked up once, and kept until it changes."""

from functools import lru_cache

from pygame import Surface

from game.engine.dice import Dice
from game.games.platformer.rules.cells import BLOCK, LAST_ROW, SOLID, STAIRS, Cell, read
from game.games.platformer.rules.state import Platformer
from game.games.platformer.view.camera import Camera
from game.games.platformer.view.pen import Cutout, cutout
from game.games.platformer.view.tile_art import FOSSIL, LAVA_FRAMES, Open, tile
from game.render.surfaces import opaque

FULL = SOLID - STAIRS - {Cell.DOOR}
# A side is hidden by these neighbours; for the other cells, by any full one.
JOINS = {
    Cell.LEAVES: {Cell.LEAVES, Cell.TRUNK},
    Cell.SPIKES: FULL | {Cell.SPIKES},
    Cell.LAVA: FULL | {Cell.LAVA},
    Cell.GRASS: FULL - {Cell.TRUNK, Cell.CRATE, Cell.IRON, Cell.STONE, Cell.BRICK},
}
PATTERNS = {Cell.GRASS: 8, Cell.DIRT: 4, Cell.ROCK: 9, Cell.LEAVES: 4, Cell.TRUNK: 2}


def draw_terrain(screen: Surface, camera: Camera, world: Platformer, seconds: float) -> None:
    zoom, columns, rows = camera.zoom, camera.columns, camera.rows
    size, top = round(BLOCK * zoom), camera.top
    heights = slice(max(0, LAST_ROW - rows.stop), max(0, LAST_ROW + 2 - rows.start))
    frame = int(seconds * 7) % LAVA_FRAMES
    cells = [world.column(max(0, c)) for c in range(columns.start - 2, columns.stop + 2)]
    pictures = []
    for index, column in enumerate(range(columns.start - 1, columns.stop + 1)):
        left, middle, right = cells[index : index + 3]
        tiles = _column(left, middle, right, column % 32, zoom, frame * (Cell.LAVA in middle))
        x = column * size - camera.left
        pictures += [(t[0], (x + t[1], t[2] - top)) for t in tiles[heights] if t]
    screen.fblits(pictures)


@lru_cache(512)
def _column(
    left: str, middle: str, right: str, column: int, zoom: float, frame: int
) -> list[Cutout | None]:
    """From the bottom up, like the column itself. Each top counts from row 0."""
    tiles: list[Cutout | None] = []
    for height in range(len(middle)):
        row = LAST_ROW - height
        if (cell := read(middle, row)) is Cell.AIR:
            tiles.append(None)
            continue
        below = read(middle, row + 1) if height else cell
        around = read(middle, row - 1), read(right, row), below, read(left, row)
        joins = JOINS.get(cell, FULL)
        if cell is Cell.LAVA:
            variant = frame
        elif cell is Cell.DOOR:
            variant = middle[:height].count(Cell.DOOR) % 2
        elif cell in STAIRS:
            variant = Cell.ASPHALT in middle
        else:
            luck = Dice.at(column, row).roll(0, 35)
            variant = FOSSIL if cell is Cell.ROCK and not luck else luck % PATTERNS.get(cell, 1)
        picture, x, y = tile_picture(cell, Open(*(c not in joins for c in around)), variant, zoom)
        tiles.append(Cutout(picture, x, y + round(row * BLOCK * zoom)))
    return tiles


@lru_cache(1024)
def tile_picture(cell: Cell, sides: Open, variant: int, zoom: float) -> Cutout:
    whole = cutout(tile(cell, sides, variant), zoom)
    if any(sides) or cell not in FULL:
        return whole
    # A buried cell is a plain square, which is quicker to draw.
    square = opaque((round(BLOCK * zoom),) * 2)
    square.blit(whole.picture, (whole.left, whole.top))
    return Cutout(square, 0, 0)
