"""What a soldier decides: to obey, to shoot at what he sees, or to march on.

Looking around is the dearest thing that he does, so soldiers take turns at it.
"""

import math

from game.engine.clock import ticks
from game.engine.geometry import Point
from game.games.tanks.rules.aiming import can_reach, enemies_in_the_open, enemy_hulls, first_seen
from game.games.tanks.rules.firing import fire
from game.games.tanks.rules.geography import camp_z
from game.games.tanks.rules.infantry import Soldier
from game.games.tanks.rules.moving import is_swimming
from game.games.tanks.rules.orders.obeying import is_prey, ordered_goal
from game.games.tanks.rules.orders.words import Move
from game.games.tanks.rules.sight import first_wall
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY, Body
from game.games.tanks.rules.weapons import BAZOOKA, EXPOSED, GRENADES, RIFLE, Role

TURNS = 2  # on each beat
OBEYING, SEARCHING, FIGHTING = 0.5, 1.0, 3.0  # seconds until he next thinks
GRENADE_CHANCE, GRENADE_EVERY, GRENADE_RANGE, HUDDLE = 0.3, 16.0, (9, 30), 6.0


def take_turns(world: Battle) -> None:
    """A turn goes to whoever has waited longest. Obeying is quick, and does not use one up."""
    times, turns = world.infantry.table["think_at"], TURNS
    while turns and len(times) and times.item(row := int(times.argmin())) <= world.tick:
        soldier = Soldier(world.infantry, row)
        seconds = think(world, soldier)
        soldier.think_at = world.tick + ticks(seconds)
        turns -= seconds > OBEYING


def think(world: Battle, soldier: Soldier) -> float:
    """Returns the seconds for which his decision holds."""
    before, orders = world.target_of(soldier), soldier.orders
    soldier.target, soldier.walking = NOBODY, False
    if soldier.sink:
        return SEARCHING
    if goal := ordered_goal(world, soldier):
        soldier.goal_x, soldier.goal_z, soldier.walking = *goal, True
        return OBEYING
    armed = orders.may_fire and not is_swimming(soldier)
    if target := armed and (spot_vehicle(world, soldier) or spot_soldier(world, soldier, before)):
        soldier.goal_x, soldier.goal_z, soldier.target = target.x, target.z, target.number
        return FIGHTING if isinstance(target, Soldier) and not target.walking else SEARCHING
    if orders.move is Move.ATTACK:  # along his lane to the village, then to the enemy's camp
        soldier.goal_x, soldier.goal_z, soldier.walking = *next_stop(soldier), True
    return SEARCHING


def next_stop(soldier: Soldier) -> Point:
    far_camp = camp_z(1 - soldier.side)
    return soldier.lane, far_camp if soldier.z * math.copysign(1, far_camp) > -20 else 0


def spot_vehicle(world: Battle, soldier: Soldier) -> Body | None:
    if not soldier.rockets or soldier.orders.prey == Role.SOLDIER:
        return None
    hulls = enemy_hulls(world, soldier, BAZOOKA.range, BAZOOKA.prey)
    hulls.sort(key=lambda hull: not is_prey(soldier, hull))
    return first_seen(world, soldier, [hull for hull in hulls if can_reach(BAZOOKA, hull)][:2])


def spot_soldier(world: Battle, soldier: Soldier, before: Body | None) -> Body | None:
    """Two looks at most: the nearest, then whoever he was shooting at or one of the next few."""
    enemies = enemies_in_the_open(world, soldier, RIFLE.range)
    if not enemies:
        return None
    nearest, *others = enemies
    if soldier.stock and world.tick >= soldier.throw_at:
        consider_grenade(world, soldier, nearest, others)
    if before and before.number != nearest.number and before.role in EXPOSED:
        others = [before] if soldier.distance(before) < RIFLE.range else others
    return first_seen(world, soldier, [nearest, world.dice.pick(others)] if others else [nearest])


def consider_grenade(world: Battle, soldier: Soldier, enemy: Body, others: list[Body]) -> None:
    """It is worth one if they stand close together, or shelter behind a wall."""
    closest, farthest = GRENADE_RANGE
    if closest <= soldier.distance(enemy) <= farthest and world.dice.chance(GRENADE_CHANCE):
        huddled = any(enemy.distance(other) < HUDDLE for other in others)
        if huddled or first_wall(world, soldier.middle, (enemy.x, enemy.y + 0.5, enemy.z)):
            soldier.loaded_at, soldier.throw_at = world.tick, world.tick + ticks(GRENADE_EVERY)
            fire(world, soldier, GRENADES, enemy)
