"""Bins: eight of them, in any order, against one clock."""

import math

from game.games.circuit.city.rules.jobs import shift as task
from game.games.circuit.city.rules.state import City, Mode, Shift
from game.locale import N_

COUNT, TIME = 8, 150.0
REACH, SLOW_ENOUGH = 5.0, 9.0
PAY, BONUS = 3, 15
APART = 45.0  # metres between two bins, at least


def equipped(world: City) -> bool:
    return world.mode is Mode.DRIVING and world.model in ("lorry", "van")


def begin(world: City, shift: Shift) -> None:
    """Each bin is put out down the street from the last, or round the corner."""
    trail = [world.here]
    for _bin in range(COUNT):
        free = [k for k in task.KERBS if all(math.dist(k, other) > APART for other in trail)]
        free.sort(key=lambda kerb: abs(kerb[0] - trail[-1][0]) + abs(kerb[1] - trail[-1][1]))
        trail.append(world.dice.pick(free[:4]))
    shift.bins = trail[1:]
    task.set_task(world, shift, shift.bins[0], TIME)


def step(world: City, shift: Shift) -> None:
    nearest = min(shift.bins, key=world.distance)
    slow = abs(world.player.speed) <= SLOW_ENOUGH
    if world.distance(nearest) <= REACH and slow and equipped(world):
        shift.bins.remove(nearest)
        shift.done += 1
        if shift.bins:
            shift.goal = shift.bins[0]
            task.pay(world, shift, PAY, N_("Bin emptied"))
        else:
            task.pay(world, shift, PAY + BONUS, N_("Every bin emptied"))
            task.end(world, shift, task.WELL_DONE)
    elif task.late(world, shift):
        task.end(world, shift, task.TOO_LATE)
