"""Hands an order to the units that it names, and tells each of them where that sends it."""

import math
from typing import NamedTuple

from game.engine.events import Refused
from game.engine.geometry import Point
from game.games.tanks.rules.events import OrderGiven, OrderMissed, WordCorrected
from game.games.tanks.rules.geography import AIRFIELD, FARM, FLAK, HAMLET, PORTALS, VILLAGE
from game.games.tanks.rules.infantry import Soldier
from game.games.tanks.rules.orders.reading import LONGEST, Order, read
from game.games.tanks.rules.orders.words import COLOURS, Move
from game.games.tanks.rules.state import Battle, Radio
from game.games.tanks.rules.units import BLUE, NOBODY, Body, Unit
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
    everyone: list[Body] = [*world.army(BLUE, (Role.TANK,)), *world.soldiers(BLUE)]
    units = [unit for unit in everyone if unit.computer and is_named(unit, order)]
    if not units:
        world.emit(Refused(N_("Nobody is left to obey that order.")))
        return
    for role in DRILLS:
        for slot, unit in enumerate(unit for unit in units if unit.role is role):
            obey(world, unit, order, slot)
    world.radio.speaker = units[0].name or N_("Sergeant")
    world.emit(OrderGiven(text, len(units)))
    world.count("orders")


def is_named(unit: Body, order: Order) -> bool:
    return not order.who or not {"all", unit.role, unit.name}.isdisjoint(order.who)


def is_prey(unit: Body, enemy: Body) -> bool:
    return bool(unit.orders.prey) and unit.orders.prey in (enemy.role, enemy.name)


def obey(world: Battle, unit: Body, order: Order, slot: int) -> None:
    """An order changes only what it speaks of: the move, the target, or leave to fire."""
    orders = unit.orders
    if order.move:
        orders.move, orders.slot, orders.goal = order.move, slot, goal_for(world, unit, order)
    if order.move is Move.ATTACK:
        orders.prey, orders.may_fire = "", True
    if order.target:
        orders.prey = order.target
    if order.fire is not None:
        orders.may_fire = order.fire
    # It thinks again at once.
    if isinstance(unit, Soldier):
        unit.think_at, unit.target = world.tick, NOBODY
    elif isinstance(unit, Unit):
        unit.look_at = world.tick
        if order.move or order.target:
            unit.fight_to_the_end()


def goal_for(world: Battle, unit: Body, order: Order) -> Point | None:
    place = order.place or ("camp" if order.move is Move.RETREAT else "")
    if order.move is Move.SCATTER:
        way, far = world.dice.uniform(0, math.tau), world.dice.uniform(*SCATTERING)
        return offset(unit.x, unit.z, way, far)
    if place in PLACES:
        return PLACES[place][1]
    return (world.player.x, world.player.z) if order.move is Move.GO else None


def formation_slot(world: Battle, unit: Body) -> Point:
    """Behind the player, to the right and the left in turn."""
    orders = unit.orders
    drill, me, rank = DRILLS[unit.role], world.player, orders.slot // 2
    aside = drill.apart * (rank + 0.5) * (-1 if orders.slot % 2 else 1)
    if orders.move is Move.LINE:
        return offset(me.x, me.z, me.heading, -drill.line, aside)
    return offset(me.x, me.z, me.heading, -drill.follow - drill.apart * rank, aside)


def ordered_goal(world: Battle, unit: Body) -> Point | None:
    """Where its orders still send it, or None once it is there."""
    orders, arrival = unit.orders, DRILLS[unit.role].arrival
    if orders.move in (Move.FOLLOW, Move.LINE) and not orders.goal:
        slot = formation_slot(world, unit)
        return slot if math.dist(slot, (unit.x, unit.z)) > arrival / 2 else None
    if orders.goal and math.dist(orders.goal, (unit.x, unit.z)) < arrival:
        orders.goal, orders.move = None, Move.HOLD
    return orders.goal
