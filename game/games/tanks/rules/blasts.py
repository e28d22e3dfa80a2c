"""What an explosion does to vehicles, soldiers and walls."""

import math

from game.games.tanks.rules.aiming import SUBMERGED
from game.games.tanks.rules.events import Exploded
from game.games.tanks.rules.harm import hurt
from game.games.tanks.rules.land import land
from game.games.tanks.rules.masonry import shake_walls
from game.games.tanks.rules.sight import first_wall
from game.games.tanks.rules.state import Battle, Shot
from game.games.tanks.rules.units import Body
from game.games.tanks.rules.weapons import AIRCRAFT, PROJECTILES, Projectile, Role

FATAL = 0.6  # of a blast's radius
WORST_BLAST = 10  # health that the player on foot loses there: one shell must not end the battle
SOFT_SKINNED = (Role.CAR, Role.RIDER, Role.TRUCK)  # all that a grenade can damage


def explode(world: Battle, shot: Shot, struck: Body | None = None) -> None:
    kind, (x, y, z) = PROJECTILES[shot.key], shot.at
    in_water = y < 0.3 and land().height(x, z) < -0.3
    world.emit(Exploded(shot.key, shot.at, in_water))
    if in_water and not kind.damage:
        return
    landed = bool(struck and struck.health)
    if struck and struck.role is not Role.SOLDIER:
        damage = 1 if kind.fuse and struck.role in AIRCRAFT else kind.damage
        if damage:
            hurt(world, struck, damage, shot.owner)
        else:
            struck = None
    people = world.people_near(x, z, kind.blast, 1 - shot.side)
    for unit in [*world.hulls_near(x, z, kind.blast + 5), *people]:
        if unit.side != shot.side and (unit is not struck or unit.role is Role.SOLDIER):
            feel_blast(world, unit, shot, kind)
    if landed and shot.key == "shell" and world.is_players(shot.owner):
        world.count("shells_landed")
    if kind.wall_points:
        shake_walls(world, shot.at, kind.wall_points, kind.wall_radius, shot.owner)


def feel_blast(world: Battle, unit: Body, shot: Shot, kind: Projectile) -> None:
    x, y, z = shot.at
    distance = math.dist(shot.at, (unit.x, unit.y + 0.5, unit.z))
    if unit.role is not Role.SOLDIER:
        splash = kind.splash or FATAL * kind.blast * (unit.role is Role.RIDER)
        deep = unit.y < SUBMERGED and shot.key != "torpedo"
        near = splash and distance - unit.kind.radius / 2 < splash
        if near and not deep and (kind.damage or unit.role in SOFT_SKINNED):
            hurt(world, unit, 1, shot.owner)
    elif distance > kind.blast:
        return
    elif first_wall(world, (x, y + 0.3, z), (unit.x, unit.y + 0.8, unit.z)):
        hurt(world, unit, 1, shot.owner)
    elif distance > FATAL * kind.blast:
        hurt(world, unit, 2, shot.owner)
    else:
        hurt(world, unit, unit.health if unit.computer else WORST_BLAST, shot.owner)
