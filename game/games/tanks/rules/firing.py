"""Pulling a trigger: bullets arrive at once, and everything else becomes a shot in flight."""

import math

from game.engine.clock import DT, ticks
from game.engine.geometry import clamp
from game.games.tanks.rules.aiming import aim_point, enemies_in_the_open, enemy_hulls
from game.games.tanks.rules.ballistics import along, elevation_for
from game.games.tanks.rules.events import Bullet, Fired, Threat
from game.games.tanks.rules.geography import camp_z
from game.games.tanks.rules.harm import wound
from game.games.tanks.rules.masonry import chip
from game.games.tanks.rules.sight import between, first_wall, in_sight
from game.games.tanks.rules.state import Battle, Shot
from game.games.tanks.rules.units import NOBODY, Body, Unit
from game.games.tanks.rules.weapons import GRENADES, VEHICLES, WEAPONS, Path, Role, Weapon
from game.locale import N_
from game.world3d.rules.compass import Place, bearing

THROW_ANGLE, WEAKEST_THROW, STRONGEST_THROW = 0.62, 5.0, 21.0
ROLL_ON = 0.8  # a grenade is thrown this share of the way, and rolls the rest
OVERSHOOT = 10.0  # metres for which a bullet is followed beyond the target that it missed
SUPPLY_LINE = 90.0  # metres from the camp's line, where grenades are handed out
MUZZLES = {Role.TANK: 5.6, Role.BOAT: 4.5, Role.GUN: 3.2, Role.SUBMARINE: 7.0, Role.PLANE: 4.0}
WARNINGS = {
    "bomb": N_("Bombs! Move!"),
    "missile": N_("Missile! Turn!"),
    "torpedo": N_("Torpedo!"),
}


def fire(world: Battle, unit: Body, weapon: Weapon, target: Body | None) -> None:
    """Nothing happens unless the weapon is loaded."""
    if world.tick < unit.loaded_at or (weapon.stock and not unit.stock):
        return
    reload(world, unit, weapon)
    if isinstance(unit, Unit):
        unit.fired_at = world.tick
    unit.stock -= weapon.stock > 0
    if weapon.shot:
        release(world, unit, weapon.shot, launch_velocity(world, unit, weapon, target), target)
    else:
        shoot_bullets(world, unit, weapon, target)


def reload(world: Battle, unit: Body, weapon: Weapon) -> None:
    """Counted from when it was ready, so that a unit which thinks seldom keeps its rate of fire."""
    unit.loaded_at = max(unit.loaded_at, world.tick - unit.stride + 1) + ticks(weapon.interval)


def launch_velocity(world: Battle, unit: Body, weapon: Weapon, target: Body | None) -> Place:
    shot, heading = world.projectile(weapon.shot), unit.aim
    match shot.path:
        case Path.DROPPED:
            return unit.motion()
        case Path.HOMING if isinstance(unit, Unit):
            return along(heading, unit.pitch, shot.speed + unit.speed * unit.flying)
        case Path.THROWN if target:
            speed = math.sqrt(
                ROLL_ON * unit.distance(target) * shot.gravity / math.sin(2 * THROW_ANGLE)
            )
            speed = clamp(0.95 * speed, WEAKEST_THROW, STRONGEST_THROW)
            return along(unit.bearing(target), THROW_ANGLE, speed)
        case Path.THROWN:
            return along(heading, THROW_ANGLE, shot.speed)
    elevation = unit.elevation
    if target and unit.role in (Role.GUN, Role.SOLDIER):  # these have no fine adjustment
        share = 0.5 if unit.computer else world.settings.aim_ahead
        point = aim_point(world, unit, weapon, target, share)
        heading = bearing(point[0] - unit.x, point[2] - unit.z)
        elevation = elevation_for(unit.eye, point, shot.speed, shot.gravity)
    aside, up = (world.dice.uniform(-weapon.error, weapon.error) for _axis in range(2))
    return along(heading + aside, elevation + up / 2, shot.speed)


def release(world: Battle, unit: Body, key: str, velocity: Place, target: Body | None) -> None:
    at = unit.eye if key in ("shell", "rocket", "flak", "grenade") else (unit.x, unit.y, unit.z)
    aimed_at = target.number if target else NOBODY
    world.shots.append(
        Shot(key, unit.number, unit.side, at, velocity, world.tick, world.tick, aimed_at)
    )
    east, up, south = along(unit.aim, unit.elevation, MUZZLES.get(unit.role, 1.0))
    world.emit(
        Fired(unit.number, key, (at[0] + east, at[1] + up, at[2] + south), not unit.computer)
    )
    if not unit.computer and key in ("shell", "grenade", "bomblet"):
        world.count("shells_fired" if key == "shell" else "grenades")
    if aimed_at == world.seat and key in WARNINGS:
        world.emit(Threat(WARNINGS[key]))


def shoot_bullets(world: Battle, unit: Body, weapon: Weapon, target: Body | None) -> None:
    """A quick gun has time for several in one of the computer's strides."""
    hits = 0
    if target:
        chance = weapon.chance(unit.distance(target))
        for _bullet in range(max(1, round(unit.stride * DT / weapon.interval))):
            if world.dice.chance(chance):
                wound(world, target, unit.number)
                hits += 1
    if target and hits:
        world.emit(Bullet(unit.eye, target.middle, "soldier", unit.number == world.seat))
    else:
        miss(world, unit, weapon, target)


def miss(world: Battle, unit: Body, weapon: Weapon, target: Body | None) -> None:
    """The bullet flies on, and may chip a wall or bounce off armour."""
    start, dice = unit.eye, world.dice
    length = unit.distance(target) + OVERSHOOT if target else weapon.range
    heading = (unit.bearing(target) if target else unit.aim) + dice.uniform(-0.025, 0.025)
    slope = (target.middle[1] - start[1]) / length if target else 0.0
    east, up, south = along(heading, slope + dice.uniform(-0.015, 0.015), length)
    end, met = (start[0] + east, start[1] + up, start[2] + south), ""
    clear_until = between(start, end, 1 - OVERSHOOT / length) if target else start
    if strike := first_wall(world, clear_until, end):
        end, met = between(clear_until, end, strike.part), "wall"
        chip(world, strike.building, strike.piece, 1, unit.number)
    elif not target:
        for hull in enemy_hulls(world, unit, length, VEHICLES):
            if math.dist(between(start, end, unit.distance(hull) / length), hull.middle) < 3:
                end, met = between(start, end, (unit.distance(hull) - 2) / length), "armour"
                break
    world.emit(Bullet(start, end, met, unit.number == world.seat))


def man_door_guns(world: Battle, unit: Unit) -> None:
    """Each door's gunner fires by himself at whoever is on his side."""
    weapon = WEAPONS["door_gun"]
    if world.tick < unit.loaded_at:
        return
    reload(world, unit, weapon)
    doors = {}
    for enemy in reversed(enemies_in_the_open(world, unit, weapon.range)):
        aside = math.sin(unit.bearing(enemy) - unit.heading)
        if abs(aside) > math.cos(weapon.cone):
            doors[aside > 0] = enemy
    for enemy in doors.values():
        if in_sight(world, unit.eye, enemy.middle):
            shoot_bullets(world, unit, weapon, enemy)


def restock(world: Battle, unit: Unit) -> None:
    """Bombs, missiles and grenades come back one at a time."""
    on_foot = unit.role is Role.SOLDIER
    weapon = GRENADES if on_foot else WEAPONS.get(unit.weapon)
    if not weapon or not weapon.stock:
        return
    if on_foot and abs(unit.z - camp_z(unit.side)) < SUPPLY_LINE:
        unit.stock = weapon.stock
    if unit.stock < weapon.stock and world.tick < unit.restock_at:
        return
    unit.stock = min(unit.stock + 1, weapon.stock)
    unit.restock_at = world.tick + ticks(weapon.restock)
