"""Proves that the platformer can be won: its pilot plays all three routes of fresh seeds.

python -m benchmark.platformer_routes [--seeds 30] [--first SEED]
"""

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from game.engine.clock import ticks
from game.engine.world import LARGEST_SEED, Phase, Start
from game.games.platformer.pilot import Pilot
from game.games.platformer.rules.actions import ACTIONS
from game.games.platformer.rules.journey import CHOICES
from game.games.platformer.rules.state import Platformer
from game.games.platformer.rules.step import begin, step
from game.games.platformer.rules.terrain.plan import Route
from game.games.platformer.settings import PlatformerSettings

PATIENCE = ticks(90)  # without reaching a new block


def fly(seed: int, route: Route) -> Platformer:
    """The world as the pilot leaves it: won, lost or stuck."""
    world, pilot = begin(Start(seed), PlatformerSettings(), None), Pilot(route)
    score = deadline = -1
    while world.phase is Phase.PLAY and world.tick != deadline:
        if world.score > score:
            score, deadline = world.score, world.tick + PATIENCE
        intents = world.controls.intents_for(pilot(world), ACTIONS)
        world.controls.fresh.clear()
        world.events.clear()
        for intent in intents:
            world.controls.receive(intent)
        world.tick += 1
        step(world)
    return world


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30, help="how many")
    parser.add_argument("--first", type=int, default=random.randint(0, LARGEST_SEED - 1000))
    options = parser.parse_args()
    seeds, routes = zip(
        *product(range(options.first, options.first + options.seeds), CHOICES), strict=True
    )
    won = 0
    with ProcessPoolExecutor() as pool:
        for route, world in zip(routes, pool.map(fly, seeds, routes), strict=True):
            won += world.phase is Phase.WON
            print(
                f"seed {world.start.seed:6} {route:6} {world.phase:4} at block {world.block:4},"
                f" {world.lives} lives, {world.seconds:.0f} s",
                flush=True,
            )
    print(f"{won} of {len(seeds)} runs won")
    sys.exit(won < len(seeds))


if __name__ == "__main__":
    main()
