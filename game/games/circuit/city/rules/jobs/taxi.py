"""Taxi: fetch a passenger, deliver them, and again. A longer ride pays more."""

from game.engine.geometry import Point
from game.games.circuit.city.rules.events import Progress
from game.games.circuit.city.rules.islands import BRIDGED
from game.games.circuit.city.rules.jobs import shift as task
from game.games.circuit.city.rules.state import City, Mode, Shift, Stage
from game.locale import N_

COUNT, SLOW_ENOUGH = 3, 2.0
LEAST_TIME, TIME_PER_METRE = 30.0, 0.12
LEAST_PAY, PAY_PER_METRE = 8, 0.04
TERMINALS = [airport.door.out(9) for airport in BRIDGED]


def begin(world: City, shift: Shift) -> None:
    shift.stage = Stage.FETCH
    send_to(world, shift, task.address(world, 60, 180))


def send_to(world: City, shift: Shift, goal: Point) -> None:
    task.set_task(world, shift, goal, max(LEAST_TIME, TIME_PER_METRE * world.distance(goal)))


def step(world: City, shift: Shift) -> None:
    stopped = world.mode is Mode.DRIVING and task.arrived(world, shift, SLOW_ENOUGH)
    match shift.stage:
        case Stage.FETCH if stopped:
            flying = world.dice.chance(1 / 3)
            goal = world.dice.pick(TERMINALS) if flying else task.address(world, 150, 380)
            shift.stage = Stage.DELIVER
            shift.fare = max(LEAST_PAY, round(PAY_PER_METRE * world.distance(goal)))
            send_to(world, shift, goal)
            world.emit(Progress(N_("To the airport!") if flying else N_("Off we go!"), good=True))
        case Stage.DELIVER if stopped:
            task.pay(world, shift, shift.fare * (2 if world.model == "taxi" else 1), N_("Fare"))
            shift.done += 1
            if shift.done == COUNT:
                task.end(world, shift, task.WELL_DONE)
            else:
                begin(world, shift)
        case _ if task.late(world, shift):
            task.end(world, shift, task.TOO_LATE)
