"""Bins: eight of them, in any order, against one clock."""

import math

from game.engine.geometry import Point
from game.games.circuit.city.rules import routes
from game.games.circuit.city.rules.jobs import shift as task
from game.games.circuit.city.rules.state import City, Mode, Shift
from game.games.circuit.city.rules.streets import PITCH, STREET, in_town
from game.locale import N_
from game.world3d.rules.compass import bearing, offset

COUNT, TIME = 8, 150.0
REACH, SLOW_ENOUGH = 5.0, 9.0
PAY, BONUS = 3, 15


def equipped(world: City) -> bool:
    return world.mode is Mode.DRIVING and world.model in ("lorry", "van")


def begin(world: City, shift: Shift) -> None:
    """The round wanders from street to street, and each has one bin, on the right."""

    def choose(came: Point, at: Point) -> Point:
        return world.dice.pick([to for to in routes.onward(came, at) if in_town(*to)])

    route = routes.join(world.player, choose)
    came, to = route.to, route.then
    while len(shift.bins) < COUNT:
        beside = offset(*came, bearing(to[0] - came[0], to[1] - came[1]), PITCH / 2, STREET / 2)
        kerb = min(task.KERBS, key=lambda kerb: math.dist(kerb, beside))
        if math.dist(kerb, beside) < STREET - 4 and kerb not in shift.bins:  # a park has none
            shift.bins.append(kerb)
        came, to = to, choose(came, to)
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
