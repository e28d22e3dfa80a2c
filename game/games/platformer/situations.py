"""Moments that a link can start at, such as `start=dragon`."""

from collections.abc import Callable

from game.games.platformer.rules import journey
from game.games.platformer.rules.cells import BLOCK, Cell
from game.games.platformer.rules.lives import safe_spot
from game.games.platformer.rules.state import HERO_WIDTH, Platformer
from game.games.platformer.rules.terrain.plan import CHUNK, Route

type Situation = Callable[[Platformer], None]


def at(column: int, route: Route = Route.UNCHOSEN, zoom: float = 1.0) -> Situation:
    def travel(world: Platformer) -> None:
        world.hero.x, world.zoom = column * BLOCK, zoom
        if route:
            journey.choose(world, route)
        journey.make_chunks(world)
        world.flags = column // CHUNK + 1
        world.checkpoint = world.chunk(column // CHUNK).flag
        world.hero.place(*safe_spot(world, (column, world.checkpoint[1]), HERO_WIDTH))
        world.creatures = [c for c in world.creatures if c.home[0] > column - CHUNK]
        world.events.clear()

    return travel


def cave(world: Platformer) -> None:
    at(214, Route.SKY)(world)
    world.hero.y = 11 * BLOCK
    world.creatures = [creature for creature in world.creatures if creature.x > world.hero.x]


def bricks(world: Platformer) -> None:
    """5,000 bricks, in a roof over the road."""
    at(154, Route.ROAD)(world)
    here, world.hero.x = world.hero.x, 650 * BLOCK
    journey.make_chunks(world)
    world.hero.x = here
    for column in range(140, 640):
        for row in range(-5, 5):
            world.put(column, row, Cell.BRICK)
    world.events.clear()


SITUATIONS = {
    "lake": at(64),
    "dragon": at(91),
    "dragon-near": at(91, zoom=1.5),
    "dragon-nearer": at(91, zoom=2.0),
    "crossroads": at(121),
    "cave": cave,
    "tunnel": at(184, Route.TUNNEL),
    "sky": at(183, Route.SKY),
    "road": at(153, Route.ROAD),
    "bricks": bricks,
    "finish": at(985, Route.SKY),
}
