"""The pilot: up the north street and through its loop, then round and round the ring."""

import math
from typing import override

from game.engine.geometry import Point
from game.engine.intents import Wishes
from game.games.circuit.rules.helm import Helm, keys_for
from game.games.circuit.rules.outing import RETURN
from game.games.circuit.stunt.rules.features import Kicker
from game.games.circuit.stunt.rules.park import CORNER, LANE, RING, TILE, WIDTH, park
from game.games.circuit.stunt.rules.state import Stunt

TURNING_SPEED = 15.0


class Pilot(Helm[Stunt]):
    @override
    def think(self, world: Stunt) -> Wishes:
        return {RETURN: 1.0} if self.stuck(world) else keys_for(world, *plan(world))


def plan(world: Stunt) -> tuple[Point, float]:
    """The point to aim at, and the speed to go."""
    car, ring = world.player, park().ring
    along, aside = ring.locate(car.x, car.z)
    reach, grip = max(12, 0.5 * car.speed), world.sky.weather.grip
    if aside > 2 * WIDTH and abs(car.x) < WIDTH:  # still on the street
        braking = math.sqrt(TURNING_SPEED**2 + 30 * grip * (aside - 2 * WIDTH))
        return (0, car.z - reach), braking
    if aside > WIDTH / 2 or (along < 20 and car.z > 3 - RING):
        return ring.point(
            max(16, ring.gap(0, along) + 12) if abs(car.x) < 30 else along + 12
        ), TURNING_SPEED
    kickers = (ring.locate(thing.x, thing.z) for thing in TILE if isinstance(thing, Kicker))
    lane = any(abs(side) < WIDTH and -70 < ring.gap(along, lip) < 90 for lip, side in kickers)
    bend = ring.radius(along + car.speed) < 2 * CORNER
    return ring.point(along + reach, LANE * lane), 42 * math.sqrt(grip) if bend else math.inf
