"""How everything on wheels moves. `drive` reads from top to bottom: wheel, pedals, turn, roll."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.actions import DOWN, LEFT, RIGHT, UP, Axis, Button, Trigger
from game.engine.clock import DT, ticks
from game.engine.geometry import Point, approach, clamp, lerp, wrap_angle
from game.engine.intents import Controls
from game.locale import N_
from game.world3d.rules.vehicles import DrivingSettings, Surface, Vehicle

STEER = Axis("steer", N_("Steer"), LEFT, RIGHT)
GAS = Button("gas", N_("Accelerate"), Trigger(UP.keys, pad="rt a", touch=N_("Gas")))
BRAKE = Button("brake", N_("Brake, reverse"), Trigger(DOWN.keys, pad="lt b", touch=N_("Brake")))

REVERSE_SPEED = 8.0
ROLLING_SPEED = 10.0  # below it, the slower a car goes, the less it turns
CENTRING = 1.7  # the wheel comes back this many times faster than it turns
CLOSING = 14.0  # per second: how fast the way a car goes catches up with the way it points
MOST_SLIP = math.radians(43)
EXCESS_DECAY = 9.0  # m/s² lost above top speed

DRIFT_FROM, DRIFT_UNTIL = 0.7, 0.5  # parts of top speed
DRIFT_TURN, DRIFT_DRAG = 1.3, 3.0
DRIFT_SLIP = math.radians(30)
SWING_OUT, SWING_BACK = 1.8, 0.7  # rad/s, of the tail

SPIN_SPEED, SPIN_TIME = 9.0, 1.3  # tyres spin until either


class Pose(NamedTuple):
    x: float
    y: float
    z: float
    heading: float


class Conditions(NamedTuple):
    """What a car meets, apart from its driver."""

    settings: DrivingSettings
    floor: Callable[[float, float], float]  # the height of the ground at an x and a z
    grip: float = 1.0  # what the weather leaves of it
    wind: Point = (0.0, 0.0)  # m/s east and south at which it carries a car


@dataclass(slots=True, kw_only=True)
class Car:
    x: float
    z: float
    heading: float  # where its nose points
    y: float = 0.0
    speed: float = 0.0  # negative in reverse
    slip: float = 0.0  # how far the nose points to the right of where it really goes
    climb: float = 0.0  # m/s upward
    flying: bool = False

    pedal: float = 0.0  # what the driver asks for: -1 brake, 1 accelerate
    steer: float = 0.0  # -1 left, 1 right
    wheel: float = 0.0  # where the steering wheel has got to
    boost: float = 1.0  # multiplies its top speed

    at_full_lock: int = 0  # ticks
    drift: int = 0  # -1 in a drift to the left, 1 to the right
    spinning: int = 0  # ticks of wheelspin left

    # A crowd is cheaper if each car moves several ticks at once. It then went from `was`, on tick
    # `since`, to where it is now, `stride` ticks later.
    was: Pose | None = None
    since: int = 0
    stride: int = 1

    def pose(self, tick: float) -> Pose:
        """Where it is at a moment, which may lie between two ticks."""
        x, y, z, heading = self.was or (self.x, self.y, self.z, self.heading)
        part = clamp((tick - self.since) / self.stride, 0, 1)
        return Pose(
            x + (self.x - x) * part,
            y + (self.y - y) * part,
            z + (self.z - z) * part,
            heading + (self.heading - heading) * part,
        )

    def velocity(self) -> Point:
        course = self.heading - self.slip
        return self.speed * math.sin(course), -self.speed * math.cos(course)

    def push(self, east: float, south: float) -> None:
        """Adds to its velocity. The tyres soak up whatever would send it too far sideways."""
        vx, vz = self.velocity()
        sine, cosine = math.sin(self.heading), math.cos(self.heading)
        ahead = (vx + east) * sine - (vz + south) * cosine
        right = (vx + east) * cosine + (vz + south) * sine
        self.slip = clamp(math.atan(-right / ahead), -MOST_SLIP, MOST_SLIP) if ahead else 0.0
        self.speed = ahead / math.cos(self.slip)


def obey(car: Car, controls: Controls) -> None:
    """Hands a car to the player. With both pedals down, the brake wins."""
    car.steer = controls.axis(STEER)
    car.pedal = -1.0 if controls.held(BRAKE) else float(controls.held(GAS))


def drive(car: Car, vehicle: Vehicle, surface: Surface, around: Conditions, tick: int) -> None:
    """Moves a car on by its `stride` of ticks, the first of which is `tick`."""
    car.was, car.since = Pose(car.x, car.y, car.z, car.heading), tick - 1
    settings, seconds = around.settings, car.stride * DT
    grip = surface.grip * around.grip * settings.tyres
    turn_wheel(car, settings, seconds)
    if not car.flying:
        spin_tyres(car, vehicle)
        press_pedals(car, vehicle, surface, grip, settings, seconds)
        decide_drift(car, vehicle.top * settings.top_speed, surface, settings)
        turn(car, turn_rate(car, vehicle, settings), grip, seconds)
    roll(car, around.wind, seconds)
    follow_ground(car, vehicle, around.floor(car.x, car.z), settings.gravity, seconds)


def turn_wheel(car: Car, settings: DrivingSettings, seconds: float) -> None:
    """A key is all or nothing, but the wheel takes time: a tap only turns it a little."""
    returning = (car.steer - car.wheel) * car.wheel < 0
    step = seconds / settings.steering_time * (CENTRING if returning else 1)
    car.wheel = approach(car.wheel, car.steer, step)
    car.at_full_lock = car.at_full_lock + car.stride if abs(car.wheel) > 0.97 else 0


def spin_tyres(car: Car, vehicle: Vehicle) -> None:
    if car.pedal <= 0 or car.speed >= SPIN_SPEED:
        car.spinning = 0
    elif vehicle.sport and car.speed == 0:
        car.spinning = ticks(SPIN_TIME)
    else:
        car.spinning = max(0, car.spinning - car.stride)


def press_pedals(
    car: Car,
    vehicle: Vehicle,
    surface: Surface,
    grip: float,
    settings: DrivingSettings,
    seconds: float,
) -> None:
    top = min(vehicle.top * settings.top_speed * car.boost, surface.limit)
    engine = vehicle.acceleration * settings.power
    if abs(car.speed) > surface.limit:
        goal, rate = math.copysign(surface.limit, car.speed), surface.slowing
    elif car.pedal * car.speed < 0:  # against the way it goes
        goal, rate = 0.0, settings.brakes * (0.35 + 0.65 * grip) * abs(car.pedal)
    elif car.speed > top:
        goal, rate = top if car.pedal else 0.0, EXCESS_DECAY
    elif car.pedal > 0:
        goal, rate = top, engine * (0.4 + 0.6 * grip) * car.pedal
    elif car.pedal < 0:
        goal, rate = -min(REVERSE_SPEED, top), 0.6 * engine * -car.pedal
    else:
        goal, rate = 0.0, settings.coasting
    car.speed = approach(car.speed, goal, rate * seconds)
    if car.drift:
        car.speed = approach(car.speed, 0, DRIFT_DRAG * seconds)


def decide_drift(car: Car, top: float, surface: Surface, settings: DrivingSettings) -> None:
    if car.drift:
        straight = car.slip * car.drift <= 0 and car.steer * car.drift <= 0
        if straight or car.speed < DRIFT_UNTIL * top or not surface.paved:
            car.drift = 0
    elif car.at_full_lock > ticks(settings.drift_delay):
        fast = car.speed > DRIFT_FROM * top
        car.drift = round(car.wheel) if fast and surface.paved else 0


def turn_rate(car: Car, vehicle: Vehicle, settings: DrivingSettings) -> float:
    """How many rad/s full lock gives. In reverse the nose goes the other way."""
    rolling = clamp(car.speed / ROLLING_SPEED, -1, 1)
    return vehicle.handling * rolling * settings.steady_from / max(settings.steady_from, car.speed)


def turn(car: Car, rate: float, grip: float, seconds: float) -> None:
    angle = rate * car.wheel * seconds
    if car.drift:
        # The path bends with the wheel, while the tail swings out for as long as one steers in.
        inward = car.steer * car.drift
        goal, swing = (DRIFT_SLIP, SWING_OUT) if inward > 0 else (0, SWING_BACK * (1 - 2 * inward))
        slip = approach(car.slip, goal * car.drift, swing * seconds)
        car.heading += angle * lerp(1, DRIFT_TURN, grip) + slip - car.slip
        car.slip = slip
    else:
        # The nose turns first, and the path follows as fast as the tyres can make it.
        car.heading += angle
        slip = (car.slip + angle) * math.exp(-CLOSING * grip * seconds)
        car.slip = clamp(slip, -MOST_SLIP, MOST_SLIP)


def roll(car: Car, wind: Point, seconds: float) -> None:
    vx, vz = car.velocity()
    exposed = min(1, abs(car.speed) / ROLLING_SPEED)  # a parked car is not blown away
    car.x += (vx + wind[0] * exposed) * seconds
    car.z += (vz + wind[1] * exposed) * seconds


def follow_ground(car: Car, vehicle: Vehicle, floor: float, gravity: float, seconds: float) -> None:
    """A car flies when the ground drops away faster than it can fall."""
    falling = car.climb - gravity * seconds
    if car.y + falling * seconds > floor + (0 if car.flying else 0.02):
        car.climb = falling * (vehicle.jump if falling > 0 and not car.flying else 1)
        car.y += car.climb * seconds
        car.flying = True
    else:
        # However sudden the step, it throws a car up no more than a slope of one in two would.
        slope = 0.0 if car.flying else (floor - car.y) / seconds
        car.climb, car.y, car.flying = min(slope, abs(car.speed) / 2), floor, False


def steer_toward(car: Car, vehicle: Vehicle, settings: DrivingSettings, aim: Point) -> float:
    """The steering that takes a car through a point, on an arc. It stops short of a drift."""
    east, south = aim[0] - car.x, aim[1] - car.z
    error = wrap_angle(math.atan2(east, -south) - car.heading + car.slip * abs(car.drift))
    wanted = 2 * abs(car.speed) * clamp(error, -1, 1) / max(1, math.hypot(east, south))
    return clamp(wanted / (turn_rate(car, vehicle, settings) or 1), -0.95, 0.95)
