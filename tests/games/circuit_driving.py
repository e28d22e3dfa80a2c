"""What the tests of the circuit's maps share."""

import math
import random
from importlib import import_module
from itertools import pairwise

from game.engine.clock import ticks
from game.world3d.rules.driver import BRAKE, GAS, STEER
from tests.playing import Player


def outing(board, vehicle="", weather="sun", **options):
    return Player("circuit", 1, board, choices={"weather": weather, "vehicle": vehicle}, **options)


def rules(name):
    """Other tests load the game afresh, so its modules are fetched when they are needed."""
    return import_module(f"game.games.circuit.{name}")


def seen(player, name):
    return [event for event in player.events if type(event).__name__ == name]


def action(player, name):
    return next(action for action in player.game.actions if action.name == name)


def put(player, x, y, z, heading, speed=0.0):
    car = player.world.player
    car.put(x, y, z, heading)
    car.speed = speed
    return car


def drive_wildly(player, seconds, seed):
    """Yields the car after each tick of random keys, with a burst of nitro now and then."""
    dice, wishes, car = random.Random(seed), {}, player.world.player
    for tick in range(ticks(seconds)):
        if tick % 30 == 0:
            pedal = GAS if dice.random() < 0.85 else BRAKE
            wishes = {pedal: 1, STEER: dice.choice((-1, 0, 0, 0, 1))}
            car.nitro = max(car.nitro, 300 * (dice.random() < 0.1))
        player.tick(wishes)
        assert math.isfinite(car.x + car.y + car.z + car.speed + car.pitch + car.roll)
        yield car


def inside_a_block(car, blocks):
    for block in blocks.near(car.x, car.z):
        ahead, past_ends, past_sides = block.beyond(car.x, car.z)
        if not (past_ends or past_sides) and block.bottom <= car.y < block.top(ahead) - 0.75:
            return True
    return False


def pitches(player, seconds, wishes=None, until=lambda world: False):
    """The car's pitch on each tick, in degrees, under the pilot unless there are `wishes`."""
    found = []
    for _tick in range(ticks(seconds)):
        if until(player.world):
            break
        player.tick(wishes) if wishes else player.fly(1 / 120)
        found.append(math.degrees(player.world.player.pitch))
    return found


def shaking(angles):
    """The largest change in one tick, and the largest that is reversed on the very next."""
    changes = [after - before for before, after in pairwise(angles)]
    pairs = pairwise(changes)
    reversals = [min(abs(a), abs(b)) for a, b in pairs if a * b < 0]
    return max(map(abs, changes)), max(reversals, default=0)
