"""Which enemy the player's weapon goes for."""

import math
from collections.abc import Sequence

from game.games.tanks.rules.aiming import FEW, can_reach, first_seen, off_line, players_aim
from game.games.tanks.rules.ballistics import elevation_for
from game.games.tanks.rules.infantry import FIRST_SOLDIER, rows_where
from game.games.tanks.rules.kinds import SOLDIER
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import RED, Body, Unit
from game.games.tanks.rules.weapons import AIRCRAFT, WEAPONS, Role, Weapon

MISSILE_GROUND_RANGE = 700.0


def lock_on(world: Battle, me: Unit) -> Body | None:
    """The nearest in its line of fire: its own prey first, and soldiers last."""
    weapon = WEAPONS[me.weapon]
    prey = AIRCRAFT if Role.PLANE in weapon.prey else {Role.TANK}
    ahead = [u for u in world.army(RED, weapon.prey) if is_in_cone(world, me, weapon, u)]
    ahead.sort(key=lambda enemy: (enemy.role not in prey, me.distance(enemy)))
    if weapon.shot and (locked := first_within_reach(world, me, weapon, ahead)):
        return locked
    people = soldiers_ahead(world, me, weapon) if Role.SOLDIER in weapon.prey else []
    if not weapon.shot:  # to a bullet, a rider is as good as a soldier
        people = sorted([*ahead, *people], key=me.distance)
    return first_within_reach(world, me, weapon, people)


def first_within_reach(
    world: Battle, me: Unit, weapon: Weapon, enemies: Sequence[Body]
) -> Body | None:
    enemies = [enemy for enemy in enemies if can_reach(weapon, enemy)][:FEW]
    if enemies and weapon.shot in ("missile", "torpedo", "grenade"):  # these need no sight
        return enemies[0]
    return first_seen(world, me, enemies)


def is_in_cone(world: Battle, me: Unit, weapon: Weapon, enemy: Unit) -> bool:
    """Whether the gun points near enough at an enemy, or at the point ahead of it."""
    distance, grounded = me.distance(enemy), weapon.shot == "missile" and enemy.role is Role.TANK
    if distance > (MISSILE_GROUND_RANGE if grounded else weapon.range):
        return False
    cone = weapon.cone + enemy.kind.radius / (distance + 1)
    if math.cos(me.bearing(enemy) - me.aim) < math.cos(cone + 0.6):  # nowhere near
        return False
    for point in (enemy.middle, players_aim(world, enemy)):
        off = off_line(me, point)
        if me.role is Role.GUN:  # the only one whose height is set by hand
            too_low = elevation_for(me.eye, point, 1, 0) - me.elevation
            off = math.hypot(off * math.cos(me.elevation), too_low)
        if abs(off) < cone:
            return True
    return False


def soldiers_ahead(world: Battle, me: Unit, weapon: Weapon) -> list[Body]:
    """The few nearest of those in the cone."""
    men = world.infantry.table
    east, south = men["x"] - me.x, men["z"] - me.z
    sine, cosine = math.sin(me.aim), math.cos(me.aim)
    ahead, aside = east * sine - south * cosine, east * cosine + south * sine
    covered = abs(aside) < ahead * math.tan(weapon.cone) + SOLDIER.radius
    rows = rows_where(covered & (men["side"] == RED) & (men["health"] > 0))
    return world.nearest(me.x, me.z, weapon.range, [FIRST_SOLDIER + row for row in rows], FEW)
