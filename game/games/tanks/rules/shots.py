"""Shells, rockets, bombs, missiles, torpedoes and grenades, from the muzzle to the bang."""

import math

from game.engine.clock import DT, ticks
from game.engine.geometry import approach, clamp, wrap_angle
from game.games.tanks.rules.aiming import SUBMERGED
from game.games.tanks.rules.ballistics import along, fall, lead
from game.games.tanks.rules.events import Bounced, Exploded
from game.games.tanks.rules.harm import hurt
from game.games.tanks.rules.land import land
from game.games.tanks.rules.masonry import hit_roof, roof_at, shake_walls
from game.games.tanks.rules.sight import between, first_wall
from game.games.tanks.rules.state import Battle, Shot
from game.games.tanks.rules.units import Body
from game.games.tanks.rules.weapons import AIRCRAFT, PROJECTILES, Path, Projectile, Role
from game.world3d.rules.compass import Place, bearing

STRIDE = 8  # ticks that a shot flies at once
FATAL = 0.6  # of a blast's radius
WORST_BLAST = 10  # health that the player on foot loses there: one shell must not end the battle
REBOUND, SLIDE, ROLLING = 0.32, 0.55, 6.0  # what a grenade keeps of its speed; m/s² as it rolls
SOFT_SKINNED = (Role.CAR, Role.RIDER, Role.TRUCK)  # all that a grenade can damage
ABOVE_ROOFS = 18.0


def fly_shots(world: Battle) -> None:
    for shot in world.shots.copy():
        if world.tick >= shot.moved and not fly(world, shot):
            world.shots.remove(shot)


def fly(world: Battle, shot: Shot) -> bool:
    """Moves a shot on, and says whether it is still flying."""
    kind, start, seconds = world.projectile(shot.key), shot.at, STRIDE * DT
    if kind.homing and (target := world.target_of(shot)):
        home_in(shot, kind, target, seconds)
    shot.at, shot.velocity = fall(start, shot.velocity, kind.gravity, seconds)
    shot.moved += STRIDE
    spent = shot.moved - shot.born >= ticks(kind.life)
    x, y, z = shot.at
    ground = land().height(x, z)

    if kind.path is Path.THROWN:
        bounce(world, shot, start, ground)
        if spent or (ground < -0.5 and y < 0):
            explode(world, shot)
            return False
        return True
    struck, part = first_body(world, shot, kind, start)
    wall = first_wall(world, start, shot.at) if y < ground + ABOVE_ROOFS else None
    floor = ground if shot.key == "torpedo" else max(ground, 0)
    if wall and wall.part < part:
        shot.at, struck = between(start, shot.at, max(0, wall.part - 0.02)), None
    elif struck:
        shot.at = between(start, shot.at, part)
    elif y <= floor:
        x, _y, z = between(start, shot.at, clamp((start[1] - floor) / (start[1] - y or 1), 0, 1))
        shot.at = x, floor, z
    elif not (kind.wall_points and y < ground + ABOVE_ROOFS and meet_roof(world, shot, start)):
        return not spent
    explode(world, shot, struck)
    return False


def meet_roof(world: Battle, shot: Shot, start: Place) -> bool:
    """It is felt for at two points, since a whole stride could step over a house."""
    for at in (between(start, shot.at, 0.5), shot.at):
        if house := roof_at(world, at):
            shot.at = at
            hit_roof(world, house, shot.owner)
            return True
    return False


def home_in(shot: Shot, kind: Projectile, target: Body, seconds: float) -> None:
    """Turns toward the target, but only so fast: a tight turn can shake it off."""
    (x, y, z), (east, up, south), turn = shot.at, shot.velocity, kind.homing * seconds
    speed = math.hypot(east, up, south)
    to_x, to_y, to_z = lead(shot.at, target.middle, target.motion(0.6), speed)
    if shot.key == "torpedo":
        to_y = min(target.y, -0.4)
    heading, slope = bearing(east, south), math.asin(up / speed)
    heading += clamp(wrap_angle(bearing(to_x - x, to_z - z) - heading), -turn, turn)
    slope = approach(slope, math.atan2(to_y - y, math.hypot(to_x - x, to_z - z)), turn)
    shot.velocity = along(heading, slope, speed)


def first_body(
    world: Battle, shot: Shot, kind: Projectile, start: Place
) -> tuple[Body | None, float]:
    """What the last stretch of a flight meets, and how far along. Shots pass through friends."""
    x, _y, z = shot.at
    length = math.dist(start, shot.at) or 1e-6
    others: list[Body] = [*world.hulls_near(x, z, length + 7 + kind.fuse)]
    target = world.target_of(shot)  # soldiers are too small to be hit by chance
    if target and math.hypot(target.x - x, target.z - z) < length + 30:
        others.append(target)
    first, soonest = None, 1.1
    for body in others:
        friend = body.side == shot.side and (body.health > 0 or body.number == shot.owner)
        if friend or body.role is Role.GUNSHIP or (body.y < SUBMERGED and shot.key != "torpedo"):
            continue
        x, y, z, _heading = body.pose(shot.moved)
        middle = x, y + 0.5 * body.kind.height, z
        # The point of the stretch that is nearest to it, by the law of cosines:
        squares = math.dist(start, middle) ** 2 - math.dist(shot.at, middle) ** 2
        part = clamp(0.5 + squares / (2 * length**2), 0, 1)
        size = max(0.8 * body.kind.radius, 1.2, kind.fuse * (body.role in AIRCRAFT))
        if math.dist(between(start, shot.at, part), middle) < size and part < soonest:
            first, soonest = body, part
    return first, soonest


def bounce(world: Battle, shot: Shot, start: Place, ground: float) -> None:
    """A grenade keeps a little of its speed into a surface, and more of its speed along it."""
    (x, y, z), (east, up, south) = shot.at, shot.velocity
    if strike := first_wall(world, start, shot.at):
        wall = strike.building.wall_with(strike.piece)
        sliding = (east * wall.east + south * wall.south) * (SLIDE + REBOUND)
        east, south = sliding * wall.east - REBOUND * east, sliding * wall.south - REBOUND * south
        shot.at, shot.velocity = start, (east, SLIDE * up, south)
        world.emit(Bounced(start))
    elif y <= ground and up < -1.5:
        shot.at, shot.velocity = (x, ground, z), (SLIDE * east, -REBOUND * up, SLIDE * south)
        world.emit(Bounced(shot.at))
    elif y <= ground:
        kept = max(0, 1 - ROLLING * STRIDE * DT / (math.hypot(east, south) or 1))
        shot.at, shot.velocity = (x, ground, z), (kept * east, 0, kept * south)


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
