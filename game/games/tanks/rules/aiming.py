"""Choosing a target, and laying a gun on it."""

import math
from collections.abc import Container

from game.engine.clock import DT
from game.engine.geometry import clamp, wrap_angle
from game.games.tanks.rules.ballistics import along, elevation_for, fall, lead, time_to_fall
from game.games.tanks.rules.grid import key_at, outward
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import in_sight
from game.games.tanks.rules.state import Battle, Unit
from game.games.tanks.rules.weapons import (
    AIRCRAFT,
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
MISSILE_GROUND_RANGE = 700.0
FEW = 4


def can_reach(weapon: Weapon, target: Unit) -> bool:
    if target.role is Role.HELICOPTER and Role.PLANE not in weapon.prey:
        return target.y - land().height(target.x, target.z) < LOW_FLYING
    return target.role in weapon.prey and (target.y > SUBMERGED or weapon.shot == "torpedo")


def nearest_enemies(
    world: Battle, unit: Unit, reach: float, layer: int, roles: Container[Role]
) -> list[Unit]:
    """The few nearest in one layer of the grid, which is searched outward until they are found."""
    x, z, squares = unit.x, unit.z, world.grid.squares
    here, found, ring = key_at(x, z, layer), list[tuple[float, int]](), 0.0
    for gap, step in outward(reach):
        if here + step in squares:
            if gap > ring and len(found) >= FEW:
                break
            ring = gap
            for number in squares[here + step]:
                other = world.units[number]
                if other.side != unit.side and other.active and other.role in roles:
                    found.append((math.hypot(other.x - x, other.z - z), number))
    return [world.units[number] for distance, number in sorted(found)[:FEW] if distance <= reach]


def velocity_of(unit: Unit, share: float = 1.0) -> Place:
    east, south = unit.velocity()
    return east * share, (unit.climb * unit.flying - unit.sink) * share, south * share


def aim_point(world: Battle, unit: Unit, target: Unit, share: float) -> Place:
    """Where to shoot, given the share of the target's speed that the gunner allows for."""
    shot, (x, y, z, _heading) = WEAPONS[unit.weapon].shot, target.pose(world.tick)
    middle = x, y + 0.6 * target.kind.height, z
    if not shot or PROJECTILES[shot].path is not Path.AIMED:
        return middle
    return lead(unit.eye, middle, velocity_of(target, share), world.projectile(shot).speed)


def off_line(unit: Unit, point: Place) -> float:
    """The angle from its gun to a point."""
    return wrap_angle(bearing(point[0] - unit.x, point[2] - unit.z) - unit.aim)


def swing_to(unit: Unit, angle: float, most: float = 1.0) -> None:
    unit.swing = clamp(angle / (unit.kind.turret * unit.stride * DT), -most, most)


def elevate(world: Battle, unit: Unit, point: Place | None) -> None:
    """Sets the range on a point, or else on the ground a fair way ahead."""
    shot = world.projectile(WEAPONS[unit.weapon].shot)
    if point is None:
        east, _up, south = along(unit.aim, 0, RANGED_AT)
        x, z = unit.x + east, unit.z + south
        point = x, max(land().height(x, z), 0) + 1, z
    angle = elevation_for(unit.eye, point, shot.speed, shot.gravity)
    unit.elevation = clamp(angle, LOWEST, HIGHEST) if unit.kind.turret else angle


def lock_on(world: Battle, unit: Unit) -> Unit | None:
    """The enemy that the player's weapon would go for: its own prey first, and soldiers last."""
    weapon = WEAPONS[unit.weapon]
    first = weapon.prey & (AIRCRAFT if Role.PLANE in weapon.prey else {Role.TANK})
    last = weapon.prey & ({Role.SOLDIER} if weapon.shot else EXPOSED)
    indirect = weapon.shot in ("missile", "torpedo", "grenade")
    for roles in filter(None, (first, weapon.prey - first - last, last)):
        enemies = world.army(1 - unit.side, roles)
        covered = [enemy for enemy in enemies if is_in_cone(world, unit, weapon, enemy)]
        for enemy in sorted(covered, key=unit.distance)[:FEW]:
            if can_reach(weapon, enemy) and (indirect or in_sight(world, unit.eye, enemy.middle)):
                return enemy
    return None


def is_in_cone(world: Battle, unit: Unit, weapon: Weapon, enemy: Unit) -> bool:
    """Whether the gun points near enough at an enemy, or at the point ahead of it."""
    distance, grounded = unit.distance(enemy), weapon.shot == "missile" and enemy.role is Role.TANK
    if distance > (MISSILE_GROUND_RANGE if grounded else weapon.range):
        return False
    cone = weapon.cone + enemy.kind.radius / (distance + 1)
    if enemy.role is Role.SOLDIER:
        return abs(wrap_angle(unit.bearing(enemy) - unit.aim)) < cone
    for point in (enemy.middle, aim_point(world, unit, enemy, world.settings.aim_ahead)):
        off = off_line(unit, point)
        if unit.role is Role.GUN:  # the only one whose height is set by hand
            too_low = elevation_for(unit.eye, point, 1, 0) - unit.elevation
            off = math.hypot(off * math.cos(unit.elevation), too_low)
        if abs(off) < cone:
            return True
    return False


def impact_point(at: Place, velocity: Place) -> Place:
    """Where a bomb will land."""
    gravity, ground = PROJECTILES["bomb"].gravity, 0.0
    for _guess in range(2):  # the ground there may be higher or lower
        (x, _y, z), _speed = fall(
            at, velocity, gravity, time_to_fall(at[1] - ground, velocity[1], gravity)
        )
        ground = max(land().height(x, z), 0)
    return x, ground, z
