"""What a unit meets on the ground: walls, trees, tents, other units and portals."""

import math

from game.engine.clock import ticks
from game.engine.geometry import clamp
from game.games.tanks.rules.buildings import PIECE, THICKNESS, Building, Wall
from game.games.tanks.rules.events import Teleported, TreeFelled
from game.games.tanks.rules.geography import PORTAL_RADIUS, PORTALS
from game.games.tanks.rules.harm import hurt
from game.games.tanks.rules.land import land
from game.games.tanks.rules.masonry import chip
from game.games.tanks.rules.sight import points_of
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Body, Unit
from game.games.tanks.rules.weapons import AFLOAT, Role
from game.world3d.rules.compass import bearing, offset

TRUNK = 0.45
FELLING_SPEED, RAMMING_SPEED, RAMMING_POINTS = 2.5, 6.0, 60
RUNNING_OVER_SPEED, RUNNING_OVER = 3.0, 2.8
FELLERS = (Role.TANK, Role.TRUCK)
HEAVY = (Role.TANK, Role.CAR, Role.TRUCK)
BODY = 0.72  # of a vehicle's radius: what trees, walls and walkers run into
PORTAL_MOUTH, PORTAL_LOCKOUT = 2.6, 2.0


def meet_obstacles(world: Battle, unit: Body) -> Wall | None:
    """Returns the wall that stopped it, if one did."""
    x, z, role, radius = unit.x, unit.z, unit.role, unit.kind.radius
    patch, body, touched = land().patch(x, z), radius * (1 if role is Role.SOLDIER else BODY), None
    for building in patch.buildings:
        if math.hypot(building.x - x, building.z - z) < building.radius + body:
            for wall in building.walls:
                if abs(wall.across(x, z)) < body + THICKNESS / 2:
                    touched = wall if meet_wall(world, unit, body, building, wall) else touched
    for number in patch.trees:
        tree = land().trees[number]
        if math.hypot(tree.x - x, tree.z - z) < body + TRUNK and number not in world.felled:
            meet_tree(world, unit, body, number)
    for prop_x, prop_z, prop_radius in patch.props:
        push_out(unit, prop_x, prop_z, body + prop_radius)
    for other in world.hulls_near(x, z, radius + 4.5):
        if other is not unit and abs(other.y - unit.y) < 2.5:
            share = BODY if role is not Role.TANK or other.role is not Role.TANK else 1
            push_out(unit, other.x, other.z, share * (radius + other.kind.radius))
    if (role in HEAVY or unit.key == "quad") and abs(unit.speed) > RUNNING_OVER_SPEED:
        for enemy in world.people_near(x, z, RUNNING_OVER, 1 - unit.side):
            if enemy.role is Role.SOLDIER and not enemy.sink:
                hurt(world, enemy, enemy.health, unit.number)
    for number in patch.portals:
        meet_portal(world, unit, number)
    return touched


def push_out(unit: Body, x: float, z: float, room: float) -> None:
    """Keeps a unit so far from a point. The more squarely it came, the more speed it loses."""
    east, south = unit.x - x, unit.z - z
    gap = math.hypot(east, south)
    if gap < room:
        away = bearing(east, south)
        unit.x, unit.z = offset(x, z, away, room)
        stop_against(unit, away)


def stop_against(unit: Body, away: float) -> None:
    squarely = -math.cos(unit.heading - away) * math.copysign(1, unit.speed)
    if squarely > 0:
        unit.speed *= (1 - squarely**2) ** min(1, unit.stride / 12)


def meet_tree(world: Battle, unit: Body, body: float, number: int) -> None:
    x, z, _kind, _size = land().trees[number]
    # One that leans on a tree from rest pushes it over too, so that woods never trap it.
    pushing = isinstance(unit, Unit) and abs(unit.pedal) > 0.5
    if unit.role in FELLERS and (abs(unit.speed) > FELLING_SPEED or pushing):
        world.felled[number] = world.tick, bearing(x - unit.x, z - unit.z)
        world.emit(TreeFelled((x, unit.y, z)))
        unit.speed *= 0.9
    else:
        push_out(unit, x, z, body + TRUNK)


def meet_wall(world: Battle, unit: Body, body: float, building: Building, wall: Wall) -> bool:
    was, stopped = unit.was or unit, False
    across = wall.across(unit.x, unit.z)
    along = wall.along(unit.x, unit.z)
    first, last = int((along - body) // PIECE), int((along + body) // PIECE)
    for column in range(max(first, 0), min(last + 1, wall.columns)):
        piece = wall.first + column * building.rows
        if points_of(world, building)[piece] <= 0:
            continue
        if unit.role is Role.TANK and abs(unit.speed) > RAMMING_SPEED:
            chip(world, building, piece, RAMMING_POINTS, unit.number)
            unit.speed *= 0.97
            if points_of(world, building)[piece] <= 0:
                continue
        nearest = clamp(along, column * PIECE, (column + 1) * PIECE)
        x, z = wall.x + wall.east * nearest, wall.z + wall.south * nearest
        came_from = wall.across(was.x, was.z)
        if nearest == along and came_from * across <= 0:  # one long stride must not cross a wall
            back = math.copysign(0.01, came_from)
            unit.x, unit.z = x + wall.south * back, z - wall.east * back
        push_out(unit, x, z, body + THICKNESS / 2)
        stopped = True
    return stopped


def meet_portal(world: Battle, unit: Body, number: int) -> None:
    portal, twin = PORTALS[number], PORTALS[number ^ 1]
    inside = math.hypot(portal.x - unit.x, portal.z - unit.z) < PORTAL_MOUTH
    if inside and unit.role not in AFLOAT and world.tick - unit.portal_at > ticks(PORTAL_LOCKOUT):
        ahead = math.copysign(PORTAL_RADIUS + unit.kind.radius, unit.speed)
        x, z = offset(twin.x, twin.z, unit.heading, ahead)
        height, speed = unit.y - land().height(unit.x, unit.z), unit.speed
        unit.put(x, land().height(x, z) + height, z, unit.heading)
        unit.speed, unit.portal_at = speed, world.tick
        world.emit(Teleported(unit.label, unit.middle, unit.number == world.seat))
        if unit.number == world.seat:
            world.count("portal_trips")
