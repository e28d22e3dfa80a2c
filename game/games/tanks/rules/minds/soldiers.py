"""A soldier decides four times a second: obey, shoot at what he sees, or march on."""

import math

from game.engine.clock import ticks
from game.games.tanks.rules.aiming import can_reach, nearest_enemies
from game.games.tanks.rules.firing import fire
from game.games.tanks.rules.grid import HULLS
from game.games.tanks.rules.land import camp_z
from game.games.tanks.rules.minds.steering import face, heading_to, travel
from game.games.tanks.rules.moving import is_swimming
from game.games.tanks.rules.orders.obeying import is_prey, ordered_goal
from game.games.tanks.rules.orders.words import Move
from game.games.tanks.rules.sight import first_wall, in_sight
from game.games.tanks.rules.state import NOBODY, Battle, Unit
from game.games.tanks.rules.weapons import EXPOSED, GRENADES, WEAPONS, Role

RIFLE, BAZOOKA = WEAPONS["rifle"], WEAPONS["bazooka"]
LOOK_EVERY = (0.5, 1.5)  # seconds, at least and at most
GRENADE_CHANCE, GRENADE_EVERY, GRENADE_RANGE, HUDDLE = 0.3, 16.0, (9, 30), 6.0


def think(world: Battle, soldier: Unit) -> None:
    soldier.pedal = soldier.steer = 0.0
    if soldier.sink:
        return
    if soldier.move is not Move.ATTACK and (goal := ordered_goal(world, soldier)):
        soldier.target = NOBODY
        travel(world, soldier, heading_to(soldier, goal))
    elif not fight(world, soldier) and soldier.move is Move.ATTACK:
        march(world, soldier)


def march(world: Battle, soldier: Unit) -> None:
    """Along his lane to the village, then on to the enemy's camp."""
    far_camp = camp_z(1 - soldier.side)
    goal = soldier.lane, far_camp if soldier.z * math.copysign(1, far_camp) > -20 else 0
    if math.dist(goal, (soldier.x, soldier.z)) > 12:
        travel(world, soldier, heading_to(soldier, goal))


def fight(world: Battle, soldier: Unit) -> bool:
    """Says whether he has someone to shoot at. Looking around costs more than shooting, so he
    only does it now and then, and at once when his target falls."""
    target = world.target_of(soldier)
    if not soldier.may_fire or is_swimming(soldier):
        target = None
    elif world.tick >= soldier.look_at or (not target and soldier.target != NOBODY):
        target = spot_vehicle(world, soldier) or spot_soldier(world, soldier, target)
        soldier.look_at = world.tick + ticks(world.dice.uniform(*LOOK_EVERY))
    soldier.target = target.number if target else NOBODY
    if target:
        weapon = RIFLE if target.role in EXPOSED else BAZOOKA
        if abs(face(soldier, soldier.bearing(target))) < weapon.cone:
            soldier.steer = 0.0
            fire(world, soldier, weapon, target)
    return target is not None


def spot_vehicle(world: Battle, soldier: Unit) -> Unit | None:
    if soldier.key != "rocketeer" or soldier.prey == Role.SOLDIER:
        return None
    hulls = nearest_enemies(world, soldier, BAZOOKA.range, HULLS, BAZOOKA.prey)
    hulls.sort(key=lambda hull: not is_prey(soldier, hull))
    return first_seen(world, soldier, [hull for hull in hulls if can_reach(BAZOOKA, hull)][:1])


def spot_soldier(world: Battle, soldier: Unit, before: Unit | None) -> Unit | None:
    """Two looks at most: the nearest, then whoever he was shooting at or one of the next few."""
    enemies = nearest_enemies(world, soldier, RIFLE.range, 1 - soldier.side, EXPOSED)
    if not enemies:
        return None
    if soldier.stock and world.tick >= soldier.until:
        consider_grenade(world, soldier, enemies)
    nearest, *others = enemies
    if before and before is not nearest and before.role in EXPOSED:
        others = [before] if soldier.distance(before) < RIFLE.range else others
    return first_seen(world, soldier, [nearest, world.dice.pick(others)] if others else [nearest])


def first_seen(world: Battle, soldier: Unit, enemies: list[Unit]) -> Unit | None:
    return next((enemy for enemy in enemies if in_sight(world, soldier.eye, enemy.middle)), None)


def consider_grenade(world: Battle, soldier: Unit, enemies: list[Unit]) -> None:
    """It is worth one if they stand close together, or shelter behind a wall."""
    nearest, *others = enemies
    closest, farthest = GRENADE_RANGE
    if closest <= soldier.distance(nearest) <= farthest and world.dice.chance(GRENADE_CHANCE):
        huddled = any(nearest.distance(other) < HUDDLE for other in others)
        sheltered = first_wall(world, soldier.middle, (nearest.x, nearest.y + 0.5, nearest.z))
        if huddled or sheltered:
            soldier.loaded_at = world.tick
            fire(world, soldier, GRENADES, nearest)
            soldier.until = world.tick + ticks(GRENADE_EVERY)
