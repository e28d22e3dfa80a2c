"""How planes and helicopters fly. `fly` reads from top to bottom: throttle, turn, climb, move."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.geometry import Point, approach, clamp, ease
from game.world3d.rules.car import Car
from game.world3d.rules.compass import offset
from game.world3d.rules.walking import set_off

STALL = 0.75  # of the take-off speed: any slower, and wings no longer carry
STALL_GRAVITY = 12.0
GENTLE = 2.0  # m/s: a descent eases to this just above the ground
REVERSE_SPEED, TAXI_REVERSE = 10.0, 3.0
GROUND_DRAG = 4.0  # m/s², on a plane that rolls with no throttle
TILTING = 0.3  # seconds that the body takes to follow the controls


class Airframe(NamedTuple):
    top: float  # m/s
    acceleration: float  # m/s²
    turn: float  # rad/s
    climb: float  # m/s, up or down
    ceiling: float  # m
    take_off: float = 0.0  # m/s that its wings need; with 0 it has rotors, and hovers
    agility: float = 14.0  # m/s²: how fast its climb changes
    lowest: float = 0.0  # m above the ground: with more than 0, it never lands


@dataclass(slots=True, kw_only=True)
class Aircraft(Car):
    """`pedal` is its throttle, and `flying` says that it has left the ground."""

    lift: float = 0.0  # what the pilot asks for: -1 descend, 1 climb


def stalled(craft: Aircraft, frame: Airframe) -> bool:
    return craft.flying and 0 <= craft.speed < STALL * frame.take_off


def fly(craft: Aircraft, frame: Airframe, floor: float, tick: int, wind: Point = (0, 0)) -> float:
    """Moves it on by its `stride` of ticks, over ground that is `floor` high.

    Returns the speed at which it touched down, or 0 if it did not.
    """
    seconds = set_off(craft, tick)
    throttle(craft, frame, seconds)
    craft.wheel = approach(craft.wheel, craft.steer, 5 * seconds)
    rolling = clamp(craft.speed / 6, -1, 1)  # on the ground, only what rolls can turn
    craft.heading += frame.turn * craft.wheel * (1 if craft.flying else rolling) * seconds
    rise(craft, frame, floor + frame.lowest, seconds)
    tilt(craft, frame, seconds)

    level_speed = craft.speed * (math.cos(craft.pitch) if frame.take_off else 1)
    craft.x, craft.z = offset(craft.x, craft.z, craft.heading, level_speed * seconds)
    craft.y += craft.climb * seconds
    if craft.flying:
        craft.x, craft.z = craft.x + wind[0] * seconds, craft.z + wind[1] * seconds
    if frame.lowest or craft.y > floor + (0 if craft.flying or craft.climb > 0 else 1):
        craft.flying = True
        return 0.0
    impact = max(-craft.climb, 0.01) if craft.flying else 0.0
    craft.y, craft.climb, craft.flying = floor, 0.0, False
    return impact


def throttle(craft: Aircraft, frame: Airframe, seconds: float) -> None:
    """A helicopter slows to a hover when left alone, while a plane in the air keeps its speed."""
    rate = frame.acceleration
    if not frame.take_off:
        goal = craft.flying * craft.pedal * (frame.top if craft.pedal > 0 else REVERSE_SPEED)
        rate *= 2 if craft.pedal * craft.speed < 0 or not craft.flying else 1
    elif craft.pedal > 0:
        goal = frame.top
    elif craft.pedal < 0:
        goal, rate = (0.0, rate) if craft.flying else (-TAXI_REVERSE, 2 * rate)
    else:
        goal, rate = craft.speed if craft.flying else 0.0, GROUND_DRAG
    craft.speed = approach(craft.speed, goal, rate * seconds)


def rise(craft: Aircraft, frame: Airframe, lowest: float, seconds: float) -> None:
    if stalled(craft, frame):
        craft.climb -= STALL_GRAVITY * seconds
    elif craft.flying or abs(craft.speed) >= frame.take_off:
        # The nearer the ground or the ceiling, the slower it may go toward them.
        steepest = lowest - craft.y - (0 if frame.lowest else GENTLE)
        wanted = max(min(craft.lift * frame.climb, frame.ceiling - craft.y), steepest)
        craft.climb = approach(craft.climb, min(wanted, frame.climb), frame.agility * seconds)


def tilt(craft: Aircraft, frame: Airframe, seconds: float) -> None:
    """A plane points along its path and banks; a helicopter dips its nose to go forward."""
    if frame.take_off:
        pitch, roll = math.asin(clamp(craft.climb / max(craft.speed, 20), -0.8, 0.8)), 0.75
    else:
        pitch, roll = -0.12 * (craft.pedal + craft.speed / frame.top), 0.3
    craft.pitch = ease(craft.pitch, craft.flying * pitch, seconds, TILTING / 2)
    craft.roll = ease(craft.roll, craft.flying * roll * craft.wheel, seconds, TILTING)


def hold_height(craft: Aircraft, frame: Airframe, height: float) -> None:
    """What a computer pilot does with the lift to reach a height and stay there."""
    craft.lift = clamp((height - craft.y) / frame.climb, -1, 1)
