"""Bikes and quads circle round soldiers, and keep away from tanks."""

import math

from game.engine.clock import ticks
from game.engine.geometry import clamp, wrap_angle
from game.games.tanks.rules.aiming import enemies_in_the_open, enemy_hulls, first_seen
from game.games.tanks.rules.firing import fire
from game.games.tanks.rules.minds.steering import heading_to, travel
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY, Unit
from game.games.tanks.rules.weapons import WEAPONS, Role

SIGHT, SCARED_WITHIN, LOOK_EVERY = 150.0, 70.0, 0.8
CIRCLES = {"bike": 45.0, "quad": 30.0}
BEAT = 330.0  # metres north and south of the village that a rider with nothing to do covers


def think(world: Battle, rider: Unit) -> None:
    if world.tick >= rider.look_at:
        rider.look_at = world.tick + ticks(LOOK_EVERY)
        look_around(world, rider)
    target = world.target_of(rider)
    if not target:
        goal = rider.lane, BEAT * (2 * (rider.side ^ rider.waypoint) - 1)
        rider.waypoint ^= abs(goal[1] - rider.z) < 30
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
    if tanks := enemy_hulls(world, rider, SCARED_WITHIN, (Role.TANK,)):
        rider.target = tanks[0].number
    else:
        seen = first_seen(world, rider, enemies_in_the_open(world, rider, SIGHT)[:2])
        rider.target = seen.number if seen else NOBODY
