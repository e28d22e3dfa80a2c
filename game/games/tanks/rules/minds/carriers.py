"""Trucks and helicopters take soldiers to the front, and go home for more."""

import math

from game.engine.clock import ticks
from game.engine.geometry import Point, clamp
from game.games.tanks.rules.ferrying import STEADY, is_home, refill, unload
from game.games.tanks.rules.firing import man_door_guns
from game.games.tanks.rules.minds.steering import face, halt, heading_to, travel
from game.games.tanks.rules.muster import home_of
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Task, Unit
from game.games.tanks.rules.weapons import Role
from game.world3d.rules.flight import Airframe, hold_height

SHORT_OF_VILLAGE = 230.0
CRUISING, HOVERING = 55.0, 14.0  # metres up
PATIENCE, REST = 8.0, 18.0  # seconds: at the front if there is no room, and at home if still full


def destination(unit: Unit) -> Point:
    if unit.task in (Task.HOME, Task.WAIT):
        return home_of(unit)
    lane = unit.lane if unit.role is Role.TRUCK else unit.lane / 3
    return lane, SHORT_OF_VILLAGE * (1 - 2 * unit.side)


def next_task(world: Battle, unit: Unit, there: bool) -> None:
    refill(world, unit)
    match unit.task:
        case Task.WAIT if world.tick >= unit.until and unit.passengers == unit.kind.seats:
            unit.task = Task.OUT
        case Task.OUT if there:
            unit.task, unit.seen_at = Task.UNLOAD, world.tick
        case Task.UNLOAD if abs(unit.speed) < STEADY and not unload(world, unit):
            if not unit.passengers or world.tick - unit.seen_at > ticks(PATIENCE):
                unit.task = Task.HOME
        case Task.HOME if there and is_home(unit):
            unit.task, unit.until = Task.WAIT, world.tick + ticks(REST) * (unit.passengers > 0)


def drive_truck(world: Battle, truck: Unit) -> None:
    goal = destination(truck)
    distance = math.dist(goal, (truck.x, truck.z))
    attacked = truck.task is Task.OUT and world.tick - truck.hit_at < ticks(1)
    next_task(world, truck, distance < 30 or attacked)
    if truck.task in (Task.OUT, Task.HOME) and distance > 25:
        travel(world, truck, heading_to(truck, goal), clamp(distance / 80, 0.3, 0.9))
    else:
        halt(truck)


def fly_helicopter(world: Battle, craft: Unit) -> None:
    goal, frame = destination(craft), craft.kind.motion
    assert isinstance(frame, Airframe)
    distance = math.dist(goal, (craft.x, craft.z))
    low = craft.y - craft.ground < HOVERING + 3
    next_task(world, craft, distance < 20 and low and abs(craft.speed) < STEADY)
    craft.pedal = craft.steer = craft.lift = 0.0
    if craft.task is Task.WAIT:
        return
    if distance > 14 and craft.task is not Task.UNLOAD:
        error = face(craft, heading_to(craft, goal))
        stopping = math.sqrt(frame.acceleration * (distance - 10))  # the speed it can still lose
        craft.pedal = min(1, stopping / frame.top) * (abs(error) < 0.5 and craft.flying)
    arrival = -3.0 if craft.task is Task.HOME and distance < 20 else HOVERING
    hold_height(craft, frame, craft.ground + min(CRUISING, arrival + max(0, distance - 20) / 4))
    if craft.flying:
        man_door_guns(world, craft)
