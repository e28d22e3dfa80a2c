"""Getting somewhere over land: round obstacles, and out of dead ends."""

import math

from game.engine.clock import DT, ticks
from game.engine.geometry import Point, clamp, wrap_angle
from game.games.tanks.rules.geography import ISLANDS, LAKE, PORTAL_RADIUS, PORTALS
from game.games.tanks.rules.land import land
from game.games.tanks.rules.obstacles import FELLERS
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Unit
from game.games.tanks.rules.weapons import Role
from game.world3d.rules.compass import bearing, offset, relative

LOOK_AHEAD = 16.0
STUCK_AFTER, BACKING = 2.0, 1.4  # seconds
CRAWL = 0.8  # m/s: any slower with the pedal down is not getting anywhere


def heading_to(unit: Unit, goal: Point) -> float:
    return bearing(goal[0] - unit.x, goal[1] - unit.z)


def face(unit: Unit, heading: float) -> float:
    """Steers toward a heading, and returns the angle still to go."""
    error = wrap_angle(heading - unit.heading)
    seconds = max(unit.stride * DT, 0.2 if unit.role is not Role.PLANE else 0.5)
    unit.steer = clamp(error / (unit.kind.motion.turn * seconds), -1, 1)
    return error


def halt(unit: Unit) -> None:
    unit.steer, unit.stalled = 0.0, 0
    unit.pedal = -math.copysign(1, unit.speed) if abs(unit.speed) > 1.5 else 0.0


def travel(world: Battle, unit: Unit, heading: float, pace: float = 1.0) -> None:
    """Goes that way, as far as the ground allows."""
    if world.tick < unit.backing_until:
        face(unit, unit.detour)
        unit.pedal = -1.0
        unit.steer *= 1 if unit.role is Role.TANK else -1  # wheels, in reverse
        return
    notice_stall(world, unit)
    heading = unit.detour if world.tick < unit.detour_until else clear_way(world, unit, heading)
    wanted = unit.kind.top * pace * max(0.25, math.cos(face(unit, heading)))  # it slows to turn
    unit.pedal = 1.0 if unit.speed < wanted else -float(unit.speed > wanted + 4)


def notice_stall(world: Battle, unit: Unit) -> None:
    was = unit.was or (unit.x, unit.y, unit.z)
    slow = math.hypot(unit.x - was[0], unit.z - was[2]) < CRAWL * unit.stride * DT
    unit.stalled = unit.stalled + unit.stride if slow else max(0, unit.stalled - unit.stride)
    if unit.stalled > ticks(STUCK_AFTER):
        unit.stalled, unit.backing_until = 0, world.tick + ticks(BACKING)
        unit.detour = unit.heading + world.dice.pick((-1, 1)) * world.dice.uniform(1, 2.6)
        unit.detour_until = unit.backing_until + ticks(world.dice.uniform(1.5, 3))


def clear_way(world: Battle, unit: Unit, heading: float) -> float:
    """The nearest heading that passes what lies just ahead."""
    island_x, island_z, island_radius = ISLANDS[0]
    if math.hypot(unit.x - island_x, unit.z - island_z) < island_radius + 5:
        return heading_to(unit, PORTALS[-1][2:])  # the portal that brought it is the only way out
    x, z = offset(unit.x, unit.z, heading, LOOK_AHEAD)
    if x > LAKE[0] - 260 and land().height(x, z) < 0.5:
        inland = bearing(5.7 * (unit.x - LAKE[0]), unit.z - LAKE[1])
        return inland + math.copysign(1.3, wrap_angle(heading - inland))

    patch, tank = land().patch(x, z), unit.role is Role.TANK
    circles = [(b.x, b.z, b.radius) for b in patch.buildings if b.depth or not tank]
    circles += [(*PORTALS[number][2:], PORTAL_RADIUS) for number in patch.portals]
    circles += patch.props
    hulls = world.hulls_near(x, z, LOOK_AHEAD)
    circles += [(o.x, o.z, o.kind.radius) for o in hulls if o is not unit and not o.flying]
    if unit.role not in FELLERS:
        circles += [(*land().trees[number][:2], 0.5) for number in patch.trees]
    nearest, way, size = math.inf, heading, unit.kind.radius + 0.5
    for x, z, radius in circles:
        ahead, right = relative(unit.x, unit.z, heading, x, z)
        if abs(right) < radius + size and 0 < ahead < nearest + radius:  # it is in the way
            edge = math.asin(min(1, (radius + size) / math.hypot(ahead, right)))
            nearest = ahead - radius
            way = heading + math.atan2(right, ahead) - math.copysign(edge, right)
    return way
