"""The map, made 30 columns at a time. The same seed and route always give the same map.

Saved runs hold only the columns that were changed, and rely on this to make the others again.
"""

from functools import lru_cache

from game.engine.dice import Dice
from game.games.platformer.rules.terrain import meadow, routes
from game.games.platformer.rules.terrain.plan import CROSSROADS, LAST_CHUNK, Chunk, Plan, Route


@lru_cache(128)
def chunk(seed: int, route: Route, number: int) -> Chunk:
    plan = Plan(number, Dice.at(seed, number))
    if number < CROSSROADS:
        meadow.lay_out(plan)
    elif number == LAST_CHUNK:
        routes.finish(plan)
    elif number > CROSSROADS:
        routes.BUILDERS[route](plan)
    return plan.done()
