"""Trucks, helicopters and planes that carry soldiers."""

import math

from game.engine.clock import ticks
from game.games.tanks.rules.muster import enlist_soldier, has_room, home_of
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Task, Unit
from game.games.tanks.rules.weapons import Role
from game.locale import N_, Phrase
from game.world3d.rules.compass import offset

ROPE_HEIGHT, STEADY = 25.0, 3.0  # m, and m/s
ROPE, PARACHUTE = 6.0, 5.5  # m/s downward
EVERY = {Role.TRUCK: 0.4, Role.HELICOPTER: 0.55, Role.PLANE: 0.7}  # seconds between two soldiers
REFILLS = {Role.TRUCK: (45, 15), Role.HELICOPTER: (40, 18)}  # metres from home, and seconds there


def why_not_unload(world: Battle, unit: Unit) -> Phrase | None:
    if not unit.kind.seats:
        return N_("Only the truck and the two big helicopters carry soldiers.")
    if not unit.passengers:
        return N_("Nobody is on board: stop at the camp to take more soldiers.")
    if unit.role is not Role.PLANE and abs(unit.speed) >= STEADY:
        return N_("Slow down to let the soldiers out.")
    if unit.role is Role.HELICOPTER and unit.y - unit.ground >= ROPE_HEIGHT:
        return N_("The ropes are too short: go below 25 m.")
    if not has_room(world, unit.side):
        return N_("Your side already has 60 soldiers.")
    return None


def unload(world: Battle, unit: Unit) -> bool:
    """Lets the next soldier out when his turn comes. Says whether there are more to come."""
    if world.tick < unit.until:
        return True
    if why_not_unload(world, unit):
        return False
    unit.until = max(unit.until, world.tick - unit.stride + 1) + ticks(EVERY[unit.role])
    unit.passengers -= 1
    side = 1 - 2 * (unit.passengers % 2)
    behind = 0 if unit.role is Role.HELICOPTER and unit.flying else unit.kind.radius + 1
    at = offset(unit.x, unit.z, unit.heading, -behind, 1.7 * side)
    soldier = enlist_soldier(world, unit.side, at, rockets=unit.passengers % 6 == 1)
    if unit.flying:
        soldier.put(soldier.x, unit.y - 1, soldier.z, unit.heading)
        soldier.sink = PARACHUTE if unit.role is Role.PLANE else ROPE
        if not unit.computer:
            world.count("soldiers_roped")
    return unit.passengers > 0


def is_home(unit: Unit) -> bool:
    near = math.dist((unit.x, unit.z), home_of(unit)) < REFILLS[unit.role][0]
    return near and abs(unit.speed) < 0.5 and not unit.flying


def refill(world: Battle, unit: Unit) -> None:
    """Empty seats are taken again after a long enough stop at home."""
    if unit.passengers == unit.kind.seats or unit.task is Task.UNLOAD or not is_home(unit):
        unit.restock_at = world.tick + ticks(REFILLS[unit.role][1])
    elif world.tick >= unit.restock_at:
        unit.passengers = unit.kind.seats
