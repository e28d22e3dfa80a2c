"""Hands an order to the units that it names, and tells each of them where that sends it."""

import math
from typing import NamedTuple

from game.engine.events import Refused
from game.engine.geometry import Point
from game.games.tanks.rules.events import OrderGiven, OrderMissed, WordCorrected
from game.games.tanks.rules.land import AIRFIELD, FARM, FLAK, HAMLET, PORTALS, VILLAGE
from game.games.tanks.rules.orders.reading import LONGEST, Order, read
from game.games.tanks.rules.orders.words import COLOURS, Move
from game.games.tanks.rules.state import BLUE, Battle, Radio, Task, Unit
from game.games.tanks.rules.weapons import Role
from game.locale import N_, Phrase
from game.world3d.rules.compass import offset

SCATTERING = (18, 45)
BEFORE_PORTAL = 14.0
PLACES: dict[str, tuple[Phrase, Point]] = {
    "village": (N_("the village"), VILLAGE),
    "lake": (N_("the lake"), (395, 30)),
    "camp": (N_("our camp"), (0, 645)),
    "airfield": (N_("the airfield"), AIRFIELD),
    "enemy": (N_("the enemy camp"), (0, -630)),
    "north": (N_("the north"), (0, -450)),
    "south": (N_("the south"), (0, 450)),
    "east": (N_("the east"), (330, 0)),
    "west": (N_("the west"), (-500, 0)),
    "flak": (N_("the anti-aircraft gun"), FLAK),
    "hamlet": (N_("the hamlet"), HAMLET),
    "farm": (N_("the farm"), FARM),
    **{
        colour: (portal.name, (portal.x, portal.z + BEFORE_PORTAL))
        for colour, portal in zip(COLOURS, PORTALS, strict=True)
    },
}


class Drill(NamedTuple):
    """Metres."""

    arrival: float
    apart: float
    line: float  # behind the player
    follow: float


DRILLS = {Role.TANK: Drill(12, 16, 18, 20), Role.SOLDIER: Drill(6, 5, 9, 8)}


def give_order(world: Battle, text: str) -> None:
    if len(text) > LONGEST:
        world.emit(Refused(N_("An order has 120 characters at most.")))
        return
    order = read(text, world.settings.typos)
    world.radio = Radio(world.tick, order)
    if not order.understood:
        world.emit(OrderMissed(text))
        return
    for typed, word in order.corrected:
        world.emit(WordCorrected(typed, word))
    if order.place == "portal":
        me = world.player
        order.place = min(COLOURS, key=lambda name: math.dist(PLACES[name][1], (me.x, me.z)))
    units = [unit for unit in world.army(BLUE, DRILLS) if unit.computer and is_named(unit, order)]
    if not units:
        world.emit(Refused(N_("Nobody is left to obey that order.")))
        return
    for role in DRILLS:
        for slot, unit in enumerate(unit for unit in units if unit.role is role):
            obey(world, unit, order, slot)
    world.radio.speaker = units[0].name or N_("Sergeant")
    world.emit(OrderGiven(text, len(units)))
    world.count("orders")


def is_named(unit: Unit, order: Order) -> bool:
    return not order.who or not {"all", unit.role, unit.name}.isdisjoint(order.who)


def is_prey(unit: Unit, enemy: Unit) -> bool:
    return bool(unit.prey) and unit.prey in (enemy.role, enemy.name)


def obey(world: Battle, unit: Unit, order: Order, slot: int) -> None:
    """An order changes only what it speaks of: the move, the target, or leave to fire."""
    if order.move:
        unit.move, unit.slot, unit.goal = order.move, slot, goal_for(world, unit, order)
        unit.task = Task.WAIT  # a tank leaves its lane
    if order.move is Move.ATTACK:
        unit.prey, unit.may_fire = "", True
    if order.target:
        unit.prey = order.target
    if order.fire is not None:
        unit.may_fire = order.fire
    unit.look_at = world.tick  # it chooses its target again at once


def goal_for(world: Battle, unit: Unit, order: Order) -> Point | None:
    place = order.place or ("camp" if order.move is Move.RETREAT else "")
    if order.move is Move.SCATTER:
        way, far = world.dice.uniform(0, math.tau), world.dice.uniform(*SCATTERING)
        return offset(unit.x, unit.z, way, far)
    if place in PLACES:
        return PLACES[place][1]
    return (world.player.x, world.player.z) if order.move is Move.GO else None


def formation_slot(world: Battle, unit: Unit) -> Point:
    """Behind the player, to the right and the left in turn."""
    drill, me, rank = DRILLS[unit.role], world.player, unit.slot // 2
    aside = drill.apart * (rank + 0.5) * (-1 if unit.slot % 2 else 1)
    if unit.move is Move.LINE:
        return offset(me.x, me.z, me.heading, -drill.line, aside)
    return offset(me.x, me.z, me.heading, -drill.follow - drill.apart * rank, aside)


def ordered_goal(world: Battle, unit: Unit) -> Point | None:
    """Where its orders still send it, or None once it is there."""
    arrival = DRILLS[unit.role].arrival
    if unit.move in (Move.FOLLOW, Move.LINE) and not unit.goal:
        slot = formation_slot(world, unit)
        return slot if math.dist(slot, (unit.x, unit.z)) > arrival / 2 else None
    if unit.goal and math.dist(unit.goal, (unit.x, unit.z)) < arrival:
        unit.goal, unit.move = None, Move.HOLD
    return unit.goal
