"""From a unit's controls to its new place, on legs, tracks, wheels, water or wings."""

import math

from game.engine.clock import DT, ticks
from game.engine.events import Refused
from game.engine.geometry import approach, clamp, wrap_angle
from game.games.tanks.rules.events import Exploded
from game.games.tanks.rules.geography import EDGE
from game.games.tanks.rules.kinds import SWIMMING, TAKING_OFF, Tracks, Wheels
from game.games.tanks.rules.land import land
from game.games.tanks.rules.obstacles import meet_obstacles
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import CLEARED_AFTER, Body, Unit
from game.games.tanks.rules.weapons import AFLOAT, EXPOSED, Role
from game.locale import N_
from game.world3d.rules.compass import offset
from game.world3d.rules.flight import Airframe, fly
from game.world3d.rules.vehicles import Surface
from game.world3d.rules.walking import Gait, set_off, walk
from game.world3d.rules.wheels import Conditions, drive

FIELDS = Surface(N_("Grass"), "#9a8a4e")
SWIMMING_DEPTH, WADING_DEPTH, DRAUGHT = 1.1, 0.2, 1.0  # metres of water
DEEPEST, DIVING = 4.5, 1.2  # a submarine's: m, and m/s
TREETOPS = 7.0  # a helicopter any higher meets nothing


def move(world: Battle, unit: Unit) -> None:
    kind, tick = unit.kind, world.tick
    if kind.turret:
        unit.turret_was = unit.turret = wrap_angle(unit.turret)
        unit.turret += (unit.swing * kind.turret or unit.pull) * unit.stride * DT
    if not (unit.speed or unit.pedal or unit.steer or unit.lift or unit.flying or unit.sink):
        unit.was, unit.since = None, tick - 1
        return
    match kind.motion:
        case Gait() as gait:
            go_on_foot(unit, gait, tick)
        case Tracks() as tracks:
            crawl(unit, tracks, tick)
        case Wheels(vehicle, settings, feel):
            drive(unit, vehicle, FIELDS, Conditions(settings, land().height, feel=feel), tick)
        case Airframe() as frame:
            unit.ground = max(land().height(unit.x, unit.z), 0)
            rolling = unit.key == "jet" and unit.y < unit.ground + 4 and unit.speed < frame.top
            fly(unit, TAKING_OFF if rolling else frame, unit.ground, tick)
    unit.travelled += unit.speed * unit.stride * DT
    if unit.role is not Role.PLANE:
        if abs(unit.x) > EDGE or abs(unit.z) > EDGE:
            unit.x, unit.z = clamp(unit.x, -EDGE, EDGE), clamp(unit.z, -EDGE, EDGE)
            if unit.number == world.seat and tick % ticks(2) < unit.stride:
                world.emit(Refused(N_("The battlefield ends here: turn round.")))
        keep_to_element(unit)
        if unit.y < unit.ground + TREETOPS:
            meet_obstacles(world, unit)
    world.file(unit)


def is_swimming(unit: Body) -> bool:
    return unit.y <= -SWIMMING_DEPTH and unit.role is Role.SOLDIER


def go_on_foot(unit: Unit, gait: Gait, tick: int) -> None:
    height = unit.y - unit.sink * unit.stride * DT
    walk(unit, SWIMMING if is_swimming(unit) else gait, land().height, tick)
    unit.y = unit.ground = max(unit.y, -SWIMMING_DEPTH)
    if unit.sink and height > unit.y:
        unit.y = height
    else:
        unit.sink = 0.0


def crawl(unit: Unit, tracks: Tracks, tick: int) -> None:
    """A tank or a boat."""
    seconds = set_off(unit, tick)
    if unit.pedal * unit.speed < 0:
        goal, rate = 0.0, tracks.brake
    elif unit.pedal:
        goal = unit.pedal * (tracks.top if unit.pedal > 0 else tracks.reverse)
        rate = tracks.acceleration
    else:
        goal, rate = 0.0, tracks.coast
    unit.speed = approach(unit.speed, goal, rate * seconds)
    unit.heading += unit.steer * tracks.turn * seconds
    unit.x, unit.z = offset(unit.x, unit.z, unit.heading, unit.speed * seconds)
    unit.ground = land().height(unit.x, unit.z)
    if unit.role is Role.SUBMARINE:
        lowest = min(max(-DEEPEST, unit.ground + DRAUGHT), 0)
        unit.y = clamp(unit.y + unit.lift * DIVING * seconds, lowest, 0)
    elif unit.role is not Role.BOAT:
        unit.y = unit.ground


def keep_to_element(unit: Unit) -> None:
    """Land vehicles stop at the shore, and so do boats. Either may always go back."""
    if unit.role is Role.SOLDIER or not unit.was:
        return
    afloat = unit.role in AFLOAT
    if unit.ground > -DRAUGHT if afloat else unit.ground < -WADING_DEPTH:
        before = land().height(unit.was.x, unit.was.z)
        if (unit.ground > before) == afloat:
            unit.x, unit.y, unit.z, _heading = unit.was
            unit.speed, unit.ground = 0.0, before


def settle_wreck(world: Battle, unit: Unit) -> None:
    """What is out of the battle falls, sinks or rolls to a stop, and is cleared away later."""
    seconds = set_off(unit, world.tick)
    if unit.speed or unit.y != unit.ground:
        airborne = unit.y > max(unit.ground, 0) + 1.5
        unit.speed = approach(unit.speed, 0, (12 if airborne else 30) * seconds)
        unit.x, unit.z = offset(unit.x, unit.z, unit.heading, unit.speed * seconds)
        unit.ground = land().height(unit.x, unit.z)
        unit.climb = -0.7 if unit.y <= 0 else -unit.sink or unit.climb - 9.8 * seconds
        unit.y = max(unit.y + unit.climb * seconds, unit.ground)
        if unit.flying and unit.y <= max(unit.ground, 0):
            unit.flying, unit.pitch, unit.roll = False, 0.0, 0.3
            world.emit(Exploded("bomb", unit.middle, unit.ground < 0))
        elif unit.flying:
            unit.pitch = -math.atan2(-unit.climb, unit.speed + 20)
            unit.roll += 1.5 * seconds
        if unit.role not in EXPOSED:
            world.file(unit)
    else:
        unit.stride, unit.sink = 240, 0.0
    if unit.role is not Role.TANK and world.tick - unit.fell_at > ticks(CLEARED_AFTER):
        world.remove(unit)
