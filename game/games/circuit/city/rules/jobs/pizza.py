"""Pizza: three doors, one after the other. A hot pizza earns a tip."""

import math

from game.engine.clock import ticks
from game.games.circuit.city.rules.jobs import shift as task
from game.games.circuit.city.rules.state import City, Shift
from game.locale import N_

COUNT, TIME, STILL_HOT = 3, 50.0, 25.0
PAY, TIP = 10, 5


def begin(world: City, shift: Shift) -> None:
    task.set_task(world, shift, task.address(world, 120, 340), TIME)


def step(world: City, shift: Shift) -> None:
    if task.arrived(world, shift, math.inf):
        if world.tick - shift.since <= ticks(STILL_HOT):
            task.pay(world, shift, PAY + TIP, N_("Still hot"))
        else:
            task.pay(world, shift, PAY, N_("Pizza delivered"))
        shift.done += 1
        if shift.done == COUNT:
            task.end(world, shift, task.WELL_DONE)
        else:
            begin(world, shift)
    elif task.late(world, shift):
        task.end(world, shift, task.TOO_LATE)
