"""The way to block 1,000: new chunks, flags, treasure, the crossroads and the finish."""

from game.engine.clock import ticks
from game.engine.world import Phase
from game.games.platformer import ROUTE_NAMES
from game.games.platformer.rules import creatures, events, gear
from game.games.platformer.rules.actions import JUMP, SLOT, USE, WALK
from game.games.platformer.rules.cells import BLOCK, GROUND_ROW, Place, box_of, centre_of
from game.games.platformer.rules.state import Car, Platformer, Supply
from game.games.platformer.rules.terrain.plan import (
    CAR_COLUMN,
    CROSSROADS,
    FINISH_COLUMN,
    FLAG_COLUMN,
    LAST_CHUNK,
    SIGNPOST_COLUMN,
    Route,
)
from game.locale import N_

LOOK_AHEAD = 40  # columns
GOAL = FINISH_COLUMN - FLAG_COLUMN  # blocks
CHOICES = (Route.TUNNEL, Route.SKY, Route.ROAD)
READING = ticks(0.8)  # a jump this soon was meant for the game, not for the signpost
CHEST = {Supply.POTION: 1, Supply.IRON: 5}


def advance(world: Platformer) -> None:
    column = int(world.hero.x // BLOCK)
    world.score = min(max(world.score, world.block), GOAL)
    make_chunks(world)
    pass_flag(world, column)
    pick_up(world)
    if column >= SIGNPOST_COLUMN and world.route is Route.UNCHOSEN:
        world.signpost, world.hero.cooldown = 1, READING
    if column >= FINISH_COLUMN:
        world.phase = Phase.WON
        world.emit(events.Finished())


def make_chunks(world: Platformer) -> None:
    """Keeps the map ahead of the hero. Past the crossroads, it waits to know the route."""
    last = CROSSROADS if world.route is Route.UNCHOSEN else LAST_CHUNK
    while world.chunks <= last and world.columns < world.hero.x / BLOCK + LOOK_AHEAD:
        chunk = world.chunk(world.chunks)
        world.emit(events.ChunkMade(world.chunks, world.columns))
        world.chunks += 1
        world.cans += chunk.cans
        for kind, home in chunk.creatures:
            creatures.spawn(world, kind, home)


def pass_flag(world: Platformer, column: int) -> None:
    if world.flags < world.chunks and column >= (flag := world.chunk(world.flags).flag)[0]:
        world.flags += 1
        world.checkpoint = flag
        world.emit(events.FlagReached(world.block))


def pick_up(world: Platformer) -> None:
    for chest in touched(world, world.chests):
        world.chests.remove(chest)
        world.emit(events.ChestOpened(centre_of(chest[0], chest[1] - 1)))
        for supply, amount in CHEST.items():
            gear.gain(world, supply, amount)
    for can in touched(world, world.cans):
        world.cans.remove(can)
        gear.gain(world, Supply.FUEL)


def touched(world: Platformer, places: list[Place]) -> list[Place]:
    hero = world.hero.box()
    return [(column, row) for column, row in places if hero.overlaps(box_of(column, row - 1))]


def wait_at_signpost(world: Platformer, pointed: int) -> None:
    """A number chooses at once. Or else left and right point, and jump or use confirms."""
    controls, hero = world.controls, world.hero
    hero.cooldown, hero.vx = max(0, hero.cooldown - 1), 0
    number = controls.command(SLOT)
    if isinstance(number, int | float):
        if 0 <= number < len(CHOICES):
            choose(world, CHOICES[int(number)])
        else:
            world.refuse(N_("Choose route 1, 2 or 3."))
    elif (controls.pressed(JUMP) or controls.pressed(USE)) and not hero.cooldown:
        choose(world, CHOICES[pointed])
    elif controls.changed(WALK) and abs(push := controls.axis(WALK)) == 1:
        world.signpost = (pointed + int(push)) % len(CHOICES)


def choose(world: Platformer, route: Route) -> None:
    world.route, world.signpost = route, None
    world.emit(events.RouteChosen(ROUTE_NAMES[route]))
    make_chunks(world)
    if route is Route.ROAD:
        world.car = Car((CAR_COLUMN + 0.5) * BLOCK, GROUND_ROW * BLOCK)
