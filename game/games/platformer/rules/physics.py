"""Boxes against the grid. Everything moves across first, then up or down."""

import math

from game.engine.clock import DT
from game.engine.geometry import Box, clamp
from game.games.platformer.rules.cells import BLOCK, LAST_ROW, STAIRS, Cell, span
from game.games.platformer.rules.state import Platformer, Walker

ABYSS = 980  # whatever falls below this y is lost


def touches(world: Platformer, box: Box, cells: frozenset[Cell]) -> bool:
    """Whether any of these kinds of cell is in the box."""
    rows = span(box.top, box.bottom)
    heights = slice(max(0, LAST_ROW + 1 - rows.stop), max(0, LAST_ROW + 1 - rows.start))
    for column in span(box.left, box.right):
        if not cells.isdisjoint(world.column(column)[heights]):
            return True
    return False


def slide(world: Platformer, body: Walker, dx: float, walls: frozenset[Cell]) -> None:
    """Moves sideways by less than a block, and stops against a wall or an end of the world."""
    half = body.size[0] / 2
    body.x = clamp(body.x + dx, half, world.columns * BLOCK - half)
    if dx and touches(world, box := body.box(), walls):
        if dx > 0:
            body.x = math.floor(box.right / BLOCK) * BLOCK - half
        else:
            body.x = math.ceil(box.left / BLOCK) * BLOCK + half


def climb(world: Platformer, body: Walker, dx: float, walls: frozenset[Cell]) -> bool:
    """Lifts a body onto the stairs that its feet are about to meet, if there is room above."""
    ahead = body.box(dx)
    top = (math.ceil(body.y / BLOCK) - 1) * BLOCK  # of the row that its feet are in
    if not touches(world, ahead._replace(top=top), STAIRS):
        return False
    if touches(world, body.box(0, top - body.y), walls):
        return False
    if touches(world, body.box(dx, top - body.y), walls):
        return False
    body.y = top
    return True


def fall(world: Platformer, body: Walker, walls: frozenset[Cell]) -> float:
    """One tick of gravity. Returns the speed at which the body landed, or 0 if it did not."""
    before = body.vy
    body.vy = min(body.vy + world.settings.gravity * DT, world.settings.fall_speed)
    dy = (before + body.vy) / 2 * DT  # the average speed makes the path an exact parabola
    body.y += dy
    was_in_the_air, body.grounded = not body.grounded, False
    if not touches(world, box := body.box(), walls):
        return 0
    speed, body.vy = body.vy, 0
    if dy < 0:
        body.y = math.ceil(box.top / BLOCK) * BLOCK + body.size[1]
        return 0
    body.y, body.grounded = math.floor(box.bottom / BLOCK) * BLOCK, True
    return speed if was_in_the_air else 0
