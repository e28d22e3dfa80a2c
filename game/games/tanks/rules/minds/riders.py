"""Bikes and quads circle round soldiers, and keep away from tanks."""

import math

from game.engine.clock import ticks
from game.engine.geometry import clamp, wrap_angle
from game.games.tanks.rules.aiming import nearest_enemies
from game.games.tanks.rules.firing import fire
from game.games.tanks.rules.grid import HULLS
from game.games.tanks.rules.minds.steering import heading_to, travel
from game.games.tanks.rules.sight import in_sight
from game.games.tanks.rules.state import NOBODY, Battle, Unit
from game.games.tanks.rules.weapons import EXPOSED, WEAPONS, Role

SIGHT, SCARED_WITHIN, LOOK_EVERY = 150.0, 70.0, 0.5
CIRCLES = {"bike": 45.0, "quad": 30.0}
BEAT = 330.0  # metres north and south of the village that a rider with nothing to do covers


def think(world: Battle, rider: Unit) -> None:
    if world.tick >= rider.look_at:
        rider.look_at = world.tick + ticks(LOOK_EVERY)
        look_around(world, rider)
    target = world.target_of(rider)
    if not target:
        goal = rider.lane, BEAT * (2 * (rider.side ^ rider.slot) - 1)
        rider.slot ^= abs(goal[1] - rider.z) < 30
        travel(world, rider, heading_to(rider, goal), 0.6)
    elif target.role is Role.TANK:
        travel(world, rider, target.bearing(rider))
    else:
        toward, distance = rider.bearing(target), rider.distance(target)
        around = clamp(2 - distance / CIRCLES[rider.key], 0, 1.4) * math.pi / 2
        travel(world, rider, toward + math.copysign(around, rider.lane), 0.55)
        weapon = WEAPONS[rider.weapon]
        if distance < weapon.range and abs(wrap_angle(toward - rider.heading)) < weapon.cone:
            fire(world, rider, weapon, target)


def look_around(world: Battle, rider: Unit) -> None:
    rider.target = NOBODY
    if tanks := nearest_enemies(world, rider, SCARED_WITHIN, HULLS, (Role.TANK,)):
        rider.target = tanks[0].number
        return
    for enemy in nearest_enemies(world, rider, SIGHT, 1 - rider.side, EXPOSED)[:2]:
        if in_sight(world, rider.eye, enemy.middle):
            rider.target = enemy.number
            return
