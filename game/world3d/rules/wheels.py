"""How everything on wheels moves. `drive` reads downward: wheel, pedals, turn, roll and ground."""

import math
from dataclasses import dataclass

from game.engine.clock import DT, ticks
from game.engine.geometry import Point, approach, clamp, lerp
from game.world3d.rules.car import MOST_SLIP, Car, Floor, Landing, Pose
from game.world3d.rules.suspension import FEEL_EVERY, STEP, follow_ground, tilt
from game.world3d.rules.vehicles import ARCADE, DrivingSettings, Feel, Surface, Vehicle
from game.world3d.rules.weather import CALM

REVERSE_SPEED = 8.0
FULL_DRAG_FROM = 10.0  # m/s: slower cars feel less drag and wind, so anything can pull away
CENTRING = 1.7  # the wheel comes back this many times faster than it turns
CLOSING = 14.0  # per second: how fast the way a car goes catches up with the way it points

DRIFT_FROM, DRIFT_UNTIL = 0.7, 0.5  # parts of top speed
DRIFT_TURN, DRIFT_DRAG = 1.3, 3.0
DRIFT_SLIP = math.radians(30)
SWING_OUT, SWING_BACK = 1.8, 0.7  # rad/s, of the tail

SPIN_SPEED, SPIN_TIME = 9.0, 1.3  # tyres spin until either

NITRO_THRUST = 26.0  # m/s²
NITRO_GAIN, NITRO_MOST = 0.5, 16.0  # added to top speed: a share of it, up to so many m/s

WALL_BOUNCE = 0.25


@dataclass(slots=True)
class Conditions:
    """What a car meets, apart from its driver."""

    settings: DrivingSettings
    floor: Floor  # where roads are stacked, the highest one that is not over the car's head
    grip: float = 1.0  # what the weather leaves of it
    wind: Point = CALM  # m/s east and south at which it carries a car
    feel: Feel = ARCADE


def drive(
    car: Car, vehicle: Vehicle, surface: Surface, around: Conditions, tick: int
) -> Landing | None:
    """Moves a car on by its `stride` of ticks, the first of which is `tick`."""
    car.was, car.since = Pose(car.x, car.y, car.z, car.heading), tick - 1
    settings, seconds = around.settings, car.stride * DT
    turn_wheel(car, settings, seconds)
    if not car.flying:
        grip = grip_of(vehicle, surface) * around.grip * settings.tyres
        if vehicle.sport:
            spin_tyres(car)
        press_pedals(car, vehicle, surface, grip, around, seconds)
        if surface.drag or around.feel.slopes:
            feel_terrain(car, vehicle, surface, around, seconds)
        if car.drift or car.at_full_lock:
            decide_drift(car, vehicle.top * settings.top_speed, surface, settings)
        turn(car, turn_rate(car, vehicle, settings, around.feel), grip, seconds)
    if car.nitro:
        car.nitro = max(0, car.nitro - car.stride)
    roll(car, around.wind, seconds)

    floor = around.floor(car.x, car.z)
    if floor == car.y == car.ground and not (car.climb or car.pitch or car.roll):
        return None  # on level ground, there is nothing more to do
    if floor - car.y > STEP and floor - car.y > abs(car.speed) * seconds:
        car.x, car.z, car.speed, floor = car.was.x, car.was.z, -WALL_BOUNCE * car.speed, car.ground
    landing = follow_ground(car, vehicle, floor, settings.gravity, around.feel, tick)
    tilt(car, around.floor, seconds, afresh=landing is not None or tick % FEEL_EVERY < car.stride)
    return landing


def grip_of(vehicle: Vehicle, surface: Surface) -> float:
    """Traction wins back a part of the grip that a surface lacks."""
    if surface.grip >= 0.95:
        return surface.grip
    return min(0.95, surface.grip + 0.8 * (1 - surface.grip) * (vehicle.traction - 1))


def top_speed(car: Car, vehicle: Vehicle, surface: Surface, settings: DrivingSettings) -> float:
    top = vehicle.top * settings.top_speed * car.boost
    if car.nitro:
        top += min(NITRO_GAIN * top, NITRO_MOST)
    return min(top, top * surface.pace * (1 + 0.6 * (vehicle.traction - 1)), surface.limit)


def turn_wheel(car: Car, settings: DrivingSettings, seconds: float) -> None:
    """A key is all or nothing, but the wheel takes time: a tap only turns it a little."""
    returning = (car.steer - car.wheel) * car.wheel < 0
    step = seconds / settings.steering_time * (CENTRING if returning else 1)
    car.wheel = approach(car.wheel, car.steer, step)
    car.at_full_lock = car.at_full_lock + car.stride if abs(car.wheel) > 0.97 else 0


def spin_tyres(car: Car) -> None:
    if car.pedal <= 0 or car.speed >= SPIN_SPEED:
        car.spinning = 0
    elif car.speed == 0:
        car.spinning = ticks(SPIN_TIME)
    else:
        car.spinning = max(0, car.spinning - car.stride)


def press_pedals(
    car: Car, vehicle: Vehicle, surface: Surface, grip: float, around: Conditions, seconds: float
) -> None:
    settings, feel = around.settings, around.feel
    top = top_speed(car, vehicle, surface, settings)
    engine = vehicle.acceleration * settings.power
    if abs(car.speed) > surface.limit:
        goal, rate = math.copysign(surface.limit, car.speed), surface.slowing
    elif car.pedal * car.speed < 0:  # against the way it goes
        goal, rate = 0.0, settings.brakes * lerp(feel.least_braking, 1, grip) * abs(car.pedal)
    elif car.speed > top:
        goal, rate = top if car.pedal else 0.0, feel.excess_decay
    elif car.pedal > 0:
        goal, rate = top, engine * lerp(feel.least_thrust, 1, grip) * car.pedal
    elif car.pedal < 0:
        goal, rate = -min(REVERSE_SPEED, top), 0.6 * engine * -car.pedal
    else:
        goal, rate = 0.0, settings.coasting
    car.speed = approach(car.speed, goal, rate * seconds)
    if car.nitro and car.speed < top and car.pedal >= 0:  # only the brake stops it
        car.speed = approach(car.speed, top, NITRO_THRUST * seconds)
    if car.drift:
        car.speed = approach(car.speed, 0, DRIFT_DRAG * seconds)


def feel_terrain(
    car: Car, vehicle: Vehicle, surface: Surface, around: Conditions, seconds: float
) -> None:
    """Loose ground holds a car back, and a slope pulls it down."""
    drag = surface.drag * min(1, abs(car.speed) / FULL_DRAG_FROM) / (0.6 + 0.4 * vehicle.traction)
    car.speed = approach(car.speed, 0, drag * seconds)
    pull = around.feel.slopes * around.settings.gravity * math.sin(car.pitch)
    if car.speed or abs(pull) > around.settings.coasting:  # a gentle slope leaves it parked
        car.speed -= pull * seconds


def decide_drift(car: Car, top: float, surface: Surface, settings: DrivingSettings) -> None:
    if car.drift:
        straight = car.slip * car.drift <= 0 and car.steer * car.drift <= 0
        if straight or car.speed < DRIFT_UNTIL * top or not surface.paved:
            car.drift = 0
    elif car.at_full_lock > ticks(settings.drift_delay):
        fast = car.speed > DRIFT_FROM * top
        car.drift = round(car.wheel) if fast and surface.paved else 0


def turn_rate(car: Car, vehicle: Vehicle, settings: DrivingSettings, feel: Feel = ARCADE) -> float:
    """How many rad/s full lock gives. In reverse the nose goes the other way."""
    rolling = clamp(car.speed / feel.rolling_speed, -1, 1)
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
    if wind != CALM:
        exposed = min(1, abs(car.speed) / FULL_DRAG_FROM)  # a parked car is not blown away
        vx, vz = vx + wind[0] * exposed, vz + wind[1] * exposed
    car.x += vx * seconds
    car.z += vz * seconds
