"""How everything on wheels moves. `drive` reads downward: wheel, pedals, turn, roll and fly."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.actions import DOWN, LEFT, RIGHT, UP, Axis, Button, Trigger
from game.engine.clock import DT, ticks
from game.engine.geometry import Point, approach, clamp, ease, lerp, wrap_angle
from game.engine.intents import Controls
from game.locale import N_
from game.world3d.rules.vehicles import ARCADE, HARD_FALL, DrivingSettings, Feel, Surface, Vehicle
from game.world3d.rules.weather import CALM

STEER = Axis("steer", N_("Steer"), LEFT, RIGHT)
GAS = Button("gas", N_("Accelerate"), Trigger(UP.keys, pad="rt a", touch=N_("Gas")))
BRAKE = Button("brake", N_("Brake, reverse"), Trigger(DOWN.keys, pad="lt b", touch=N_("Brake")))
CAMERA = Button("camera", N_("Camera"), Trigger("c", pad="y", touch=N_("Camera")))

REVERSE_SPEED = 8.0
FULL_DRAG_FROM = 10.0  # m/s: slower cars feel less drag and wind, so anything can pull away
CENTRING = 1.7  # the wheel comes back this many times faster than it turns
CLOSING = 14.0  # per second: how fast the way a car goes catches up with the way it points
MOST_SLIP = math.radians(43)

DRIFT_FROM, DRIFT_UNTIL = 0.7, 0.5  # parts of top speed
DRIFT_TURN, DRIFT_DRAG = 1.3, 3.0
DRIFT_SLIP = math.radians(30)
SWING_OUT, SWING_BACK = 1.8, 0.7  # rad/s, of the tail

SPIN_SPEED, SPIN_TIME = 9.0, 1.3  # tyres spin until either

NITRO_THRUST = 26.0  # m/s²
NITRO_GAIN, NITRO_MOST = 0.5, 16.0  # added to top speed: a share of it, up to so many m/s

STEP = 0.7  # metres: a lower rise is climbed, a taller one is a wall
WALL_BOUNCE = 0.25
TRAVEL = 0.2  # metres that the ground may drop before the wheels leave it
TAKE_OFF_SPEED = 6.0
SPRINGING, TILTING, NOSING = 0.06, 0.05, 0.3  # seconds to follow a rise, a slope, and a flight
WHEELBASE, TRACK = 1.4, 1.0  # metres from its middle to where a car feels the ground
FEEL_EVERY = 4  # ticks: it takes longer than that to tilt

type Floor = Callable[[float, float], float]  # the height of the ground at an x and a z


class Pose(NamedTuple):
    x: float
    y: float
    z: float
    heading: float


@dataclass(slots=True)
class Conditions:
    """What a car meets, apart from its driver."""

    settings: DrivingSettings
    floor: Floor  # where roads are stacked, the highest one that is not over the car's head
    grip: float = 1.0  # what the weather leaves of it
    wind: Point = CALM  # m/s east and south at which it carries a car
    feel: Feel = ARCADE


@dataclass(slots=True)
class Flight:
    """Where and when a car left the ground."""

    x: float
    y: float
    z: float
    tick: int
    peak: float = 0.0  # the most that it has been above the ground since


class Landing(NamedTuple):
    metres: float
    seconds: float
    height: float  # above the ground, at most
    drop: float  # how much lower it lands than it took off
    force: float  # m/s downward


@dataclass(slots=True, kw_only=True)
class Car:
    x: float
    z: float
    heading: float  # where its nose points
    y: float = 0.0
    speed: float = 0.0  # negative in reverse
    slip: float = 0.0  # how far the nose points to the right of where it really goes
    climb: float = 0.0  # m/s upward
    pitch: float = 0.0  # nose up
    roll: float = 0.0  # right side down
    lie: Point = (0.0, 0.0)  # the pitch and the roll of the ground, as last felt
    ground: float = 0.0  # the height of the floor under it
    flying: bool = False
    flight: Flight | None = None

    pedal: float = 0.0  # what the driver asks for: -1 brake, 1 accelerate
    steer: float = 0.0  # -1 left, 1 right
    wheel: float = 0.0  # where the steering wheel has got to
    boost: float = 1.0  # multiplies its top speed

    at_full_lock: int = 0  # ticks
    drift: int = 0  # -1 in a drift to the left, 1 to the right
    spinning: int = 0  # ticks of wheelspin left
    nitro: int = 0  # ticks left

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

    def due(self, tick: int) -> bool:
        """Whether its last stride is over."""
        return tick > self.since + self.stride

    def velocity(self) -> Point:
        course = self.heading - self.slip
        return self.speed * math.sin(course), -self.speed * math.cos(course)

    def put(self, x: float, y: float, z: float, heading: float) -> None:
        """Sets it down somewhere, stopped."""
        self.x, self.y, self.z, self.heading, self.ground = x, y, z, heading, y
        self.speed = self.slip = self.climb = self.pitch = self.roll = self.wheel = 0.0
        self.drift, self.nitro, self.lie = 0, 0, (0.0, 0.0)
        self.flying, self.flight, self.was = False, None, None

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
    landing = follow_ground(car, vehicle, floor, around, tick)
    tilt(car, around.floor, seconds, feel=landing is not None or tick % FEEL_EVERY < car.stride)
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


def follow_ground(
    car: Car, vehicle: Vehicle, floor: float, around: Conditions, tick: int
) -> Landing | None:
    """A car is always falling, and the ground stops it. It flies when the ground drops faster."""
    seconds = car.stride * DT
    # However sudden a step, it lifts a car no faster than a slope of one in two would.
    rise = clamp((floor - car.ground) / seconds, -abs(car.speed), abs(car.speed) / 2)
    falling = car.climb - around.settings.gravity * seconds
    gap = car.y + falling * seconds - floor
    car.y, car.ground = floor + max(gap, 0), floor
    if gap <= 0:
        car.climb = rise if rise <= 0 else ease(max(car.climb, 0), rise, seconds, SPRINGING)
        return land(car, car.flight, -falling, around.feel, tick) if car.flight else None

    car.climb = falling
    if car.flight:
        car.flight.peak = max(car.flight.peak, gap)
    elif gap > (TRAVEL if abs(car.speed) > TAKE_OFF_SPEED else STEP):
        car.flying, car.flight = True, Flight(car.x, car.y, car.z, tick, gap)
        car.climb *= vehicle.jump if falling > 0 else 1
    return None


def land(car: Car, flight: Flight, fall: float, feel: Feel, tick: int) -> Landing:
    car.flying, car.flight = False, None
    car.speed *= feel.hard_landing if fall > HARD_FALL else feel.soft_landing
    metres, seconds = math.hypot(car.x - flight.x, car.z - flight.z), (tick - flight.tick) * DT
    return Landing(metres, seconds, flight.peak, flight.y - car.y, max(fall, 0))


def tilt(car: Car, floor: Floor, seconds: float, feel: bool) -> None:
    """On the ground, a car lies as the ground does. In the air, its nose follows its path."""
    if car.flying:
        pitch, roll, time = 0.7 * math.atan(car.climb / max(abs(car.speed), 20)), 0.0, NOSING
        pitch *= math.copysign(1, car.speed)
    else:
        if feel:
            sine, cosine = math.sin(car.heading), math.cos(car.heading)
            ahead = slope(car, floor, WHEELBASE * sine, -WHEELBASE * cosine)
            car.lie = ahead, slope(car, floor, -TRACK * cosine, -TRACK * sine)
        (pitch, roll), time = car.lie, TILTING
    car.pitch, car.roll = ease(car.pitch, pitch, seconds, time), ease(car.roll, roll, seconds, time)
    if abs(car.pitch) + abs(car.roll) < 1e-5:
        car.pitch = car.roll = 0.0


def slope(car: Car, floor: Floor, east: float, south: float) -> float:
    """The angle at which the ground rises that way. A wheel over an edge is left out."""
    reach = math.hypot(east, south)
    ahead = floor(car.x + east, car.z + south) - car.ground
    behind = car.ground - floor(car.x - east, car.z - south)
    ahead, behind = (
        ahead if abs(ahead) < reach else behind,
        behind if abs(behind) < reach else ahead,
    )
    return math.atan((ahead + behind) / 2 / reach) if abs(ahead) < reach else 0.0


def steer_toward(car: Car, vehicle: Vehicle, settings: DrivingSettings, aim: Point) -> float:
    """The steering that takes a car through a point, on an arc. It stops short of a drift."""
    east, south = aim[0] - car.x, aim[1] - car.z
    error = wrap_angle(math.atan2(east, -south) - car.heading + car.slip * abs(car.drift))
    wanted = 2 * abs(car.speed) * clamp(error, -1, 1) / max(1, math.hypot(east, south))
    return clamp(wanted / (turn_rate(car, vehicle, settings) or 1), -0.95, 0.95)
