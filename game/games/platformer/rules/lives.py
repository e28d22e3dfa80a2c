"""Losing a life, and coming back somewhere safe."""

from collections.abc import Iterable, Iterator

from game.engine.clock import ticks
from game.engine.geometry import Box, Point
from game.engine.world import Phase
from game.games.platformer.rules import events
from game.games.platformer.rules.cells import (
    BLOCK,
    DEADLY,
    GROUND_ROW,
    LAST_ROW,
    SOLID,
    STOPS_HERO,
    Cell,
    Place,
    place_of,
    span,
)
from game.games.platformer.rules.physics import ABYSS, touches
from game.games.platformer.rules.state import (
    FULL_HEALTH,
    HERO_WIDTH,
    Condition,
    Hero,
    Platformer,
)
from game.games.platformer.rules.terrain.plan import near
from game.locale import N_

MERCY = 4  # px: a hazard may come this far into his sides and head
SAFE_TIME = ticks(2)
LAVA = frozenset({Cell.LAVA})
DEATHS = {  # what the player is told, and for how many seconds it is shown
    Condition.FALLING: (N_("You fell into a hole."), 0.7),
    Condition.BURNING: (N_("You fell into lava."), 1.0),
    Condition.SKELETON: (N_("You touched the spikes."), 3.0),
    Condition.KNOCKED_OUT: (N_("A monster knocked you out."), 1.0),
}


def hazard_box(hero: Hero) -> Box:
    left, top, right, bottom = hero.box()
    return Box(left + MERCY, top + MERCY, right - MERCY, bottom)


def check_dangers(world: Platformer) -> None:
    hero = world.hero
    if hero.y > ABYSS:
        world.falls += 1
        die(world, Condition.FALLING)
    elif touches(world, box := hazard_box(hero), DEADLY):
        die(world, Condition.BURNING if touches(world, box, LAVA) else Condition.SKELETON)
    elif hero.health == 0:
        die(world, Condition.KNOCKED_OUT)


def die(world: Platformer, how: Condition) -> None:
    hero, (cause, seconds) = world.hero, DEATHS[how]
    hero.condition, hero.dying = how, ticks(seconds)
    hero.vx = hero.vy = 0
    hero.driving = False
    world.lives -= 1
    world.emit(events.Died(how, cause, world.lives))


def come_back(world: Platformer) -> None:
    old = world.hero
    if world.lives == 0:
        world.phase = Phase.LOST
        return
    column, row = world.checkpoint
    car_fell_too = world.car is not None and world.car.y > ABYSS  # both go back to the flag
    if old.condition is Condition.FALLING and not car_fell_too:
        column, row = place_of(old.x, old.y)[0] - 1, GROUND_ROW
    x, y = safe_spot(world, (column, row), HERO_WIDTH)
    world.hero = Hero(x, y, health=old.health or FULL_HEALTH, held=old.held, safe=SAFE_TIME)
    world.emit(events.Returned(world.block))


def safe_spot(world: Platformer, wish: Place, width: int) -> Point:
    """Somewhere to stand, at the wished place or to its left: it may have been dug or built on."""
    column, row = wish
    columns = [*range(column, 0, -1), *range(column + 1, world.columns)]
    for x, y in _spots(world, columns, near(row, 4), width):
        floor = [world.cell(c, y // BLOCK) for c in span(x - width / 2, x + width / 2)]
        if STOPS_HERO.issuperset(floor):
            return x, y
    # No level floor is left near that height, so take the top of whatever is there.
    tallest = max(len(world.column(c)) for c in range(world.columns))
    return next(_spots(world, columns, range(LAST_ROW - tallest, LAST_ROW + 1), width))


def _spots(
    world: Platformer, columns: list[int], rows: Iterable[int], width: int
) -> Iterator[tuple[int, int]]:
    """The corners of cells where there is something to stand on, and two free cells above it."""
    for x, y in ((column * BLOCK, row * BLOCK) for column in columns for row in rows):
        room = Box(x - width / 2, y - 2 * BLOCK, x + width / 2, y)
        if (
            room.left >= 0
            and room.right <= world.columns * BLOCK
            and touches(world, room._replace(top=y, bottom=y + 1), STOPS_HERO)
            and not touches(world, room, SOLID | DEADLY)
        ):
            yield x, y
