"""Choosing a target, and laying a gun on it."""

import math
from collections.abc import Container, Iterable

from game.engine.clock import DT
from game.engine.geometry import clamp, wrap_angle
from game.games.tanks.rules.ballistics import along, elevation_for, fall, lead, time_to_fall
from game.games.tanks.rules.infantry import Soldier
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import in_sight
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Body, Unit
from game.games.tanks.rules.weapons import (
    EXPOSED,
    PROJECTILES,
    WEAPONS,
    Path,
    Role,
    Weapon,
)
from game.world3d.rules.compass import Place, bearing

LOW_FLYING = 35.0  # metres: tanks and rockets leave higher helicopters alone
SUBMERGED = -1.5  # only torpedoes reach what is deeper
RANGED_AT = 150.0  # metres, when nothing is locked
LOWEST, HIGHEST = -0.12, 0.3  # a cannon's elevation
FEW = 4


def can_reach(weapon: Weapon, target: Body) -> bool:
    if target.role is Role.HELICOPTER and Role.PLANE not in weapon.prey:
        return target.y - land().height(target.x, target.z) < LOW_FLYING
    return target.role in weapon.prey and (target.y > SUBMERGED or weapon.shot == "torpedo")


def enemies_in_the_open(world: Battle, body: Body, reach: float) -> list[Body]:
    """The few nearest soldiers and riders, the nearest first."""
    x, z = body.x, body.z
    numbers = world.grid.closest(x, z, reach, 1 - body.side, FEW)
    return [enemy for enemy in world.nearest(x, z, reach, numbers, FEW) if enemy.active]


def enemy_hulls(world: Battle, body: Body, reach: float, roles: Container[Role]) -> list[Unit]:
    """The nearest first."""
    x, z = body.x, body.z
    near = [u for u in world.army(1 - body.side, roles) if math.hypot(u.x - x, u.z - z) <= reach]
    return sorted((unit for unit in near if unit.role not in EXPOSED), key=body.distance)


def enemies_of(world: Battle, unit: Unit, roles: Container[Role], reach: float) -> list[Body]:
    """Every unit in these roles and, if they include soldiers, the few nearest within reach."""
    enemies: list[Body] = [*world.army(1 - unit.side, roles)]
    if Role.SOLDIER in roles:
        enemies += [e for e in enemies_in_the_open(world, unit, reach) if isinstance(e, Soldier)]
    return enemies


def first_seen(world: Battle, body: Body, enemies: Iterable[Body]) -> Body | None:
    eye = body.eye
    for enemy in enemies:
        if in_sight(world, eye, enemy.middle):
            return enemy
    return None


def aim_point(world: Battle, body: Body, weapon: Weapon, target: Body, share: float) -> Place:
    """Where to shoot, given the share of the target's speed that the gunner allows for."""
    x, y, z, _heading = target.pose(world.tick)
    middle = x, y + 0.6 * target.kind.height, z
    if not weapon.shot or PROJECTILES[weapon.shot].path is not Path.AIMED:
        return middle
    return lead(body.eye, middle, target.motion(share), world.projectile(weapon.shot).speed)


def players_aim(world: Battle, target: Body) -> Place:
    me = world.player
    return aim_point(world, me, WEAPONS[me.weapon], target, world.settings.aim_ahead)


def off_line(unit: Unit, point: Place) -> float:
    """The angle from its gun to a point."""
    return wrap_angle(bearing(point[0] - unit.x, point[2] - unit.z) - unit.aim)


def swing_to(unit: Unit, angle: float) -> None:
    unit.swing = clamp(angle / (unit.kind.turret * unit.stride * DT), -1, 1)


def elevate(world: Battle, unit: Unit, point: Place | None) -> None:
    """Sets the range on a point, or else on the ground a fair way ahead."""
    shot = world.projectile(WEAPONS[unit.weapon].shot)
    if point is None:
        east, _up, south = along(unit.aim, 0, RANGED_AT)
        x, z = unit.x + east, unit.z + south
        point = x, max(land().height(x, z), 0) + 1, z
    angle = elevation_for(unit.eye, point, shot.speed, shot.gravity)
    unit.elevation = clamp(angle, LOWEST, HIGHEST) if unit.kind.turret else angle


def impact_point(at: Place, velocity: Place) -> Place:
    """Where a bomb will land."""
    gravity, ground = PROJECTILES["bomb"].gravity, 0.0
    for _guess in range(2):  # the ground there may be higher or lower
        (x, _y, z), _speed = fall(
            at, velocity, gravity, time_to_fall(at[1] - ground, velocity[1], gravity)
        )
        ground = max(land().height(x, z), 0)
    return x, ground, z
