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
from game.games.tanks.rules.weapons import EXPOSED, GRENADES, WEAPONS, Role, Weapon

RIFLE, BAZOOKA = WEAPONS["rifle"], WEAPONS["bazooka"]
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
    """Says whether he has someone to shoot at."""
    before, soldier.target = world.target_of(soldier), NOBODY
    if not soldier.may_fire or is_swimming(soldier):
        return False
    if soldier.key == "rocketeer" and soldier.prey != Role.SOLDIER:
        hulls = nearest_enemies(world, soldier, BAZOOKA.range, HULLS, BAZOOKA.prey)
        hulls = [hull for hull in hulls if can_reach(BAZOOKA, hull)]
        hulls.sort(key=lambda hull: not is_prey(soldier, hull))
        if engage(world, soldier, BAZOOKA, hulls[:1]):
            return True
    enemies = nearest_enemies(world, soldier, RIFLE.range, 1 - soldier.side, EXPOSED)
    if not enemies:
        return False
    if soldier.stock and world.tick >= soldier.until:
        consider_grenade(world, soldier, enemies)
    # Two looks at most: the nearest, then whoever he was shooting at or one of the next few.
    other = enemies[-1 - world.tick // soldier.stride % len(enemies)]
    if before and before.role in EXPOSED and soldier.distance(before) < RIFLE.range:
        other = before
    return engage(
        world, soldier, RIFLE, enemies[:1] if other is enemies[0] else [enemies[0], other]
    )


def engage(world: Battle, soldier: Unit, weapon: Weapon, enemies: list[Unit]) -> bool:
    """Turns to the first of these that he can see, and fires once he faces him."""
    for enemy in enemies:
        if in_sight(world, soldier.eye, enemy.middle):
            soldier.target = enemy.number
            if abs(face(soldier, soldier.bearing(enemy))) < weapon.cone:
                soldier.steer = 0.0
                fire(world, soldier, weapon, enemy)
            return True
    return False


def consider_grenade(world: Battle, soldier: Unit, enemies: list[Unit]) -> None:
    """It is worth one if they stand close together, or shelter behind a wall."""
    nearest, *others = enemies
    closest, farthest = GRENADE_RANGE
    if closest <= soldier.distance(nearest) <= farthest and world.dice.chance(GRENADE_CHANCE):
        huddled = any(nearest.distance(other) < HUDDLE for other in others)
        sheltered = first_wall(world, soldier.middle, (nearest.x, nearest.y + 0.5, nearest.z))
        if (huddled or sheltered) and fire(world, soldier, GRENADES, nearest):
            soldier.until = world.tick + ticks(GRENADE_EVERY)
