"""The ordinary ground. Large things are placed first, and small ones take the room that is left."""

from game.games.platformer.rules.cells import GROUND_ROW, LAST_ROW, Cell
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.terrain.plan import (
    CAVE_FLOOR,
    CHUNK,
    FLAG_COLUMN,
    Plan,
    near,
    through,
)


def _chunks_of(blocks: range | tuple[int, ...]) -> set[int]:
    return {(block + FLAG_COLUMN) // CHUNK for block in blocks}


CAVES = _chunks_of((220, 430, 640, 850))
LAKES = _chunks_of(range(75, 900, 100))
# A dragon needs room, so it stands just before the chunk's lava or well after it.
DRAGONS = {3: 12, 6: 27, 9: 27, 13: 12, 16: 27, 19: 27, 23: 12, 26: 27, 29: 27}  # chunk: column
PIT, LAKE, ROOM = through(16, 18), through(10, 17), through(13, 22)
FIRST_TOWER = 60  # column


def lay_out(plan: Plan) -> None:
    if plan.number in CAVES:
        cave(plan)
        return
    plan.reserved.update(range(10 if plan.number == 0 else 5))
    if plan.number in LAKES:
        lake(plan)
    else:
        pit(plan)
    if plan.number in DRAGONS:
        dragon(plan, DRAGONS[plan.number])
    if plan.number in LAKES:  # only trees grow near it
        trees(plan)
        plan.reserved.update(through(LAKE[0] - 7, LAKE[-1] + 7))
    spike_walls(plan)
    waiting = [holes, obstacles, trees]
    while waiting:  # there is seldom room for them all, so they go in a different order each time
        waiting.pop(plan.dice.roll(0, len(waiting) - 1))(plan)
    if plan.number not in LAKES:
        platforms(plan)
    iron(plan)
    pigs(plan)


def above_ground(height: int) -> range:
    return range(GROUND_ROW - height, GROUND_ROW)


def pit(plan: Plan) -> None:
    plan.fill(Cell.LAVA, PIT, range(GROUND_ROW, LAST_ROW))
    plan.taken.update(PIT)
    plan.reserved.update(through(PIT[0] - 2, PIT[-1] + 2))


def lake(plan: Plan) -> None:
    """Too wide to jump, under a platform too high to reach: the hero has to build."""
    plan.fill(Cell.LAVA, LAKE, through(9, GROUND_ROW))
    plan.fill(Cell.PLANK, LAKE, [GROUND_ROW - 5])
    plan.taken.update(through(LAKE[0] - 2, LAKE[-1] + 2))


def dragon(plan: Plan, column: int) -> None:
    plan.add(Kind.DRAGON, column)
    arena = through(column - 8, column + 3)
    plan.reserved.update(arena)
    plan.taken.update(arena[2:-2])


def spike_walls(plan: Plan) -> None:
    for column in plan.every(50):
        plan.fill(Cell.SPIKES, plan.claim(near(column, 8), 2), above_ground(2))


def holes(plan: Plan) -> None:
    column = plan.dice.roll(5, 11)
    while column < CHUNK:
        hole = plan.claim([column], plan.dice.roll(2, 3))
        plan.dig_hole(hole)
        column = hole.stop + plan.dice.roll(6, 9) if hole else column + 1


def obstacles(plan: Plan) -> None:
    column = plan.dice.roll(5, 11)
    while column < CHUNK:
        kinds = [(Cell.CRATE, 1, above_ground(2)), (Cell.LAVA, plan.dice.roll(2, 3), [GROUND_ROW])]
        if plan.left + column >= FIRST_TOWER:
            kinds.append((Cell.STONE, 1, above_ground(4)))
        cell, width, rows = plan.dice.pick(kinds)
        columns = plan.claim([column], width)
        plan.fill(cell, columns, rows)
        column = columns.stop + plan.dice.roll(8, 14) if columns else column + 1


def platforms(plan: Plan) -> None:
    """Never near a hole or an obstacle, where the hero would knock his head as he jumps."""
    for _platform in range(plan.dice.roll(1, 2)):
        runs = [range(c, c + length) for length in (3, 4, 5) for c in range(CHUNK - length - 1)]
        free = [run for run in runs if plan.taken.isdisjoint(range(run.start - 2, run.stop + 2))]
        if free:
            columns = plan.dice.pick(free)
            height = 4 if columns.start <= FLAG_COLUMN + 1 else plan.dice.roll(3, 4)
            plan.fill(Cell.PLANK, columns, [GROUND_ROW - height])
            plan.taken.update(columns)


def trees(plan: Plan) -> None:
    column = plan.dice.roll(5, 11)
    while trunks := plan.claim(range(column, CHUNK), 1):
        trunk, height = trunks[0], plan.dice.roll(5, 8)
        top = GROUND_ROW - height
        plan.fill(Cell.LEAVES, through(trunk - 2, trunk + 2), through(top - 2, top))
        plan.fill(Cell.LEAVES, through(trunk - 1, trunk + 1), [top - 3])
        plan.fill(Cell.TRUNK, trunks, above_ground(height))
        column = trunk + plan.dice.roll(5, 11)


def iron(plan: Plan) -> None:
    """Anywhere but under a platform, at a flag or before a dragon."""
    free = set(range(4, CHUNK - 1)) - {c + side for c in plan.taken for side in (-1, 0, 1)}
    for column in plan.every(20):
        for spot in near(column, 6):
            if spot in free and plan.is_bare(through(spot - 1, spot + 1)):
                plan.put(Cell.IRON, spot, GROUND_ROW - 1)
                break


def pigs(plan: Plan) -> None:
    lair = DRAGONS.get(plan.number, -CHUNK)
    meadow = [column for column in range(1, CHUNK - 1) if abs(column - lair) > 14]
    for column in plan.every(33):  # some find no room, which leaves about one in 40 blocks
        for home in near(column, CHUNK):
            if home in meadow and plan.is_bare(through(home - 1, home + 1)):
                plan.add(Kind.PIG, home)
                break


def cave(plan: Plan) -> None:
    plan.fill(Cell.ROCK, range(5, CHUNK), through(GROUND_ROW + 1, LAST_ROW))
    plan.fill(Cell.AIR, ROOM, range(13, CAVE_FLOOR))
    ledges(plan, through(6, 12), down=True)
    ledges(plan, through(23, 29), down=False)
    for first in (13, 16, 19):
        plan.put(Cell.COAL, first + plan.dice.roll(0, 2), CAVE_FLOOR)
    plan.add(Kind.CAVE_MONSTER, 16, CAVE_FLOOR)
    plan.add(Kind.CAVE_MONSTER, 20, CAVE_FLOOR)


def ledges(plan: Plan, columns: range, down: bool) -> None:
    """Seven steps of rock between the grass and the floor of a cave, open to the sky."""
    for step, column in enumerate(columns, 1):
        top = GROUND_ROW + step if down else CAVE_FLOOR - step
        plan.columns[column] = Cell.ROCK * (LAST_ROW + 1 - top)
