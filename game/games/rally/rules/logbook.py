"""Notes what the player does: distance, jumps, fords and sights."""

import math
from bisect import bisect

from game.engine.clock import DT
from game.games.rally import Jump
from game.games.rally.rules import relief
from game.games.rally.rules.state import (
    Forded,
    Found,
    Jumped,
    Landed,
    Milestone,
    Rally,
    RecordBroken,
    Splashed,
    Travelled,
)
from game.world3d.rules.car import Landing

SHORTEST_JUMP = 0.4  # seconds: anything less is a bounce
REPORT_EVERY, SAVE_EVERY = 10, 500  # metres
LOOK_ROUND = 12  # ticks


def keep(world: Rally, landing: Landing | None, was_dry: bool) -> None:
    car = world.player
    count_distance(world)
    if landing:
        world.emit(Landed(landing.force))
        if landing.seconds >= SHORTEST_JUMP:
            count_jump(world, landing)
    if was_dry and car.y < 0:
        world.emit(Splashed(abs(car.speed) * 3.6))
    if world.tick % LOOK_ROUND == 0:
        count_ford(world)
        find_sights(world)


def count_distance(world: Rally) -> None:
    before = world.metres
    world.metres += abs(world.player.speed) * DT
    if world.metres // REPORT_EVERY > before // REPORT_EVERY:
        world.emit(Travelled(REPORT_EVERY))
    if world.metres // SAVE_EVERY > before // SAVE_EVERY:
        world.emit(Milestone(world.metres / 1000))


def count_jump(world: Rally, landing: Landing) -> None:
    jump = Jump(round(landing.metres, 1), round(landing.seconds, 2), round(landing.height, 1))
    world.jumps, world.last_jump, world.landed = world.jumps + 1, jump, world.tick
    world.emit(Jumped(jump.metres, jump.seconds))
    if world.best_jump is None or jump.metres > world.best_jump.metres:
        world.best_jump = jump
    if jump.metres > world.record:
        world.record = jump.metres
        world.emit(RecordBroken())


def count_ford(world: Rally) -> None:
    """A crossing goes from one bank to the other, and never out of the ford."""
    car = world.player
    if abs(car.aside) > relief.FORD_WIDTH / 2:
        world.bank = 0
    elif car.ground >= 0:
        bank = (-1) ** bisect(world.land.fords, car.along)  # each ford leads to the other one
        if bank == -world.bank:
            world.fords += 1
            world.emit(Forded())
        world.bank = bank


def find_sights(world: Rally) -> None:
    car = world.player
    for key, site in world.land.sights.items():
        if key not in world.sights and math.hypot(car.x - site.x, car.z - site.z) < site.radius:
            world.sights.append(key)
            world.emit(Found(key, site.name))
