"""Shells, rockets, bombs, missiles, torpedoes and grenades, from the muzzle to the bang."""

import math

from game.engine.clock import DT
from game.engine.geometry import approach, clamp, wrap_angle
from game.games.tanks.rules.aiming import SUBMERGED
from game.games.tanks.rules.ballistics import along, fall, lead
from game.games.tanks.rules.blasts import explode
from game.games.tanks.rules.events import Bounced
from game.games.tanks.rules.land import land
from game.games.tanks.rules.masonry import hit_roof, roof_at
from game.games.tanks.rules.sight import between, first_wall
from game.games.tanks.rules.state import Battle, Shot
from game.games.tanks.rules.units import Body
from game.games.tanks.rules.weapons import AIRCRAFT, Path, Projectile, Role
from game.world3d.rules.compass import Place, bearing

STRIDE = 8  # ticks that a shot flies at once: one beat
REBOUND, SLIDE, ROLLING = 0.32, 0.55, 6.0  # what a grenade keeps of its speed; m/s² as it rolls
UNDER_ROOFS = 2.0  # metres from the ground
AT_REST = (0, 0, 0)


def fly_shots(world: Battle) -> None:
    for shot in world.shots.copy():
        if not fly(world, shot):
            world.shots.remove(shot)


def fly(world: Battle, shot: Shot) -> bool:
    """Moves a shot on, and says whether it is still flying."""
    kind, start, seconds = world.projectile(shot.key), shot.at, STRIDE * DT
    shot.moved += STRIDE
    spent = (shot.moved - shot.born) * DT >= kind.life
    if kind.path is Path.THROWN:
        drowned = shot.velocity != AT_REST and bounce(world, shot, kind, seconds)
        if spent or drowned:
            explode(world, shot)
        return not (spent or drowned)

    if kind.homing and (target := world.target_of(shot)):
        home_in(shot, kind, target, seconds)
    shot.at, shot.velocity = fall(start, shot.velocity, kind.gravity, seconds)
    x, y, z = shot.at
    ground = land().height(x, z)
    floor = ground if shot.key == "torpedo" else max(ground, 0)
    struck, part = first_body(world, shot, kind, start)
    wall = first_wall(world, start, shot.at)
    if wall and wall.part < part:
        shot.at, struck = between(start, shot.at, max(0, wall.part - 0.02)), None
    elif struck:
        shot.at = between(start, shot.at, part)
    elif y <= floor:
        x, _y, z = between(start, shot.at, clamp((start[1] - floor) / (start[1] - y or 1), 0, 1))
        shot.at = x, floor, z
    elif not (kind.wall_points and y > ground + UNDER_ROOFS and meet_roof(world, shot, start)):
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


def bounce(world: Battle, shot: Shot, kind: Projectile, seconds: float) -> bool:
    """A grenade keeps a little of its speed into a surface, and more of its speed along it.

    Says whether it has fallen in the water.
    """
    start = shot.at
    shot.at, shot.velocity = fall(start, shot.velocity, kind.gravity, seconds)
    (x, y, z), (east, up, south) = shot.at, shot.velocity
    ground = land().height(x, z)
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
        kept = max(0, 1 - ROLLING * seconds / (math.hypot(east, south) or 1))
        shot.at, shot.velocity = (x, ground, z), (kept * east, 0, kept * south)
    return ground < -0.5 and y < 0
