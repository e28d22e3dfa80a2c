"""Clerk: each customer asks for an article, and does not wait long."""

from game.games.circuit.city.actions import CHOOSE
from game.games.circuit.city.rules.events import Progress
from game.games.circuit.city.rules.jobs import shift as task
from game.games.circuit.city.rules.shops import SHELF
from game.games.circuit.city.rules.state import City, Mode, Shift
from game.locale import N_

COUNT, PATIENCE, PAY = 8, 6.0, 3


def begin(world: City, shift: Shift) -> None:
    shift.article = world.dice.pick([n for n in range(len(SHELF)) if n != world.shelf])
    task.set_task(world, shift, None, PATIENCE)


def step(world: City, shift: Shift) -> None:
    handed = world.controls.pressed(CHOOSE)
    if world.mode is not Mode.SHOPPING:
        task.end(world, shift, N_("You quit."))
    elif handed and world.shelf == shift.article:
        task.pay(world, shift, PAY, N_("Thank you"))
        next_customer(world, shift)
    elif task.late(world, shift):
        shift.missed += 1
        world.emit(Progress(N_("The customer has left."), good=False))
        next_customer(world, shift)
    elif handed:
        world.emit(Progress(N_("Not that one!"), good=False))


def next_customer(world: City, shift: Shift) -> None:
    shift.done += 1
    if shift.done == COUNT:
        task.end(world, shift, task.WELL_DONE)
    else:
        begin(world, shift)
