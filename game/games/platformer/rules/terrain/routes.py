"""The three routes that lead from the crossroads to the last dragon."""

from game.games.platformer.rules.cells import GROUND_ROW, LAST_ROW, Cell
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.terrain import meadow
from game.games.platformer.rules.terrain.plan import (
    CAVE_FLOOR,
    CHUNK,
    CROSSROADS,
    FINISH_COLUMN,
    FLAT,
    LAST_CHUNK,
    Plan,
    Route,
    through,
)

FIRST, LAST = CROSSROADS + 1, LAST_CHUNK - 1  # chunks
SKY_ROW = 2
WAY_OUT = 13  # the column of the last chunk at which a route starts back to the grass
# From the bottom up: a floor, five cells of air, and a mountain.
GALLERY = Cell.ROCK * (LAST_ROW + 1 - CAVE_FLOOR) + Cell.AIR * 5 + Cell.ROCK * 12


def tunnel(plan: Plan) -> None:
    inside = range(13 if plan.number == FIRST else 0, WAY_OUT if plan.number == LAST else CHUNK)
    for column in inside:  # spikes on the mountain, so that its top is no short cut
        plan.columns[column] = GALLERY + (Cell.SPIKES if column % 5 < 2 else "")
    if plan.number == FIRST:
        meadow.ledges(plan, through(6, 12), down=True)
    else:
        plan.flag_row = CAVE_FLOOR
    if plan.number == LAST:
        meadow.ledges(plan, range(WAY_OUT, WAY_OUT + 7), down=False)
    plan.reserved.update(set(range(CHUNK)) - set(inside[5:-2]))

    if plan.every(200):
        plan.fill(Cell.AIR, through(4, 28), through(9, 12))
        plan.add(Kind.DRAGON, 22, CAVE_FLOOR)
    else:
        column = inside.start + plan.dice.roll(5, 8)
        while pool := plan.claim([column], plan.dice.roll(2, 3)):
            plan.fill(Cell.LAVA, pool, [CAVE_FLOOR])
            column = pool.stop + plan.dice.roll(7, 11)
        if lair := plan.claim(reversed(inside), 3, margin=0):
            plan.add(Kind.CAVE_MONSTER, lair[1], CAVE_FLOOR)
    floor = [column for column in inside[3:] if column not in plan.taken]
    for ore in (Cell.COAL, Cell.COAL, Cell.IRON):
        plan.put(ore, floor.pop(plan.dice.roll(0, len(floor) - 1)), CAVE_FLOOR)


def sky(plan: Plan) -> None:
    """Planks high above the ordinary ground."""
    start, end = 0, CHUNK
    if plan.number == FIRST:
        start = 13
        plan.taken.update(range(start))
        for step in range(9):
            plan.put(Cell.STAIRS_RIGHT, start - 9 + step, GROUND_ROW - 1 - step)
    else:
        plan.flag_row = SKY_ROW
    if plan.number == LAST:
        end = WAY_OUT
        for step in range(9):
            plan.put(Cell.STAIRS_LEFT, end + step, SKY_ROW + step)
    else:
        meadow.lay_out(plan)

    planks = _planks(plan, start, end)
    for columns in planks:
        plan.fill(Cell.PLANK, columns, [SKY_ROW])
    plan.put(Cell.IRON, plan.dice.pick(planks[1:])[2], SKY_ROW - 1)


def _planks(plan: Plan, start: int, end: int) -> list[range]:
    """Draws lengths and gaps by chance, again and again, until they fit exactly."""
    while True:
        planks: list[range] = []
        column = start
        while column < end:
            planks.append(range(column, column + plan.dice.roll(4 if planks else 5, 7)))
            column = planks[-1].stop + plan.dice.roll(2, 3)
        if (planks[-1].stop if plan.number == LAST else column) == end:
            return planks


def road(plan: Plan) -> None:
    plan.columns = [FLAT[:-1] + Cell.ASPHALT] * CHUNK
    if plan.number % 2 == 0:
        plan.cans.append((plan.left + 4, GROUND_ROW))
    column = 14 if plan.number == FIRST else plan.dice.roll(6, 8)
    while column <= (WAY_OUT if plan.number == LAST else CHUNK - 7):
        plan.put(Cell.STAIRS_RIGHT, column, GROUND_ROW - 1)
        if plan.dice.chance(1 / 3):  # a bump
            plan.put(Cell.STAIRS_LEFT, column + 1, GROUND_ROW - 1)
            column += 2
        else:  # a ramp, then a hole
            plan.put(Cell.CRATE, column + 1, GROUND_ROW - 1)
            plan.put(Cell.STAIRS_RIGHT, column + 1, GROUND_ROW - 2)
            hole = range(column + 2, column + 2 + plan.dice.roll(3, 4))
            plan.dig_hole(hole)
            column = hole.stop
        column += plan.dice.roll(6, 10)


def finish(plan: Plan) -> None:
    plan.add(Kind.DRAGON, FINISH_COLUMN - 4 - plan.left)


BUILDERS = {Route.TUNNEL: tunnel, Route.SKY: sky, Route.ROAD: road}
