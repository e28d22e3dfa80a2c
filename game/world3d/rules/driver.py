"""Who holds the wheel: the player, through these controls, or a computer that aims at a point."""

import math

from game.engine.actions import DOWN, LEFT, RIGHT, UP, Axis, Button, Trigger
from game.engine.geometry import Point, clamp, wrap_angle
from game.engine.intents import Controls
from game.locale import N_
from game.world3d.rules.car import Car
from game.world3d.rules.vehicles import DrivingSettings, Vehicle
from game.world3d.rules.wheels import turn_rate

STEER = Axis("steer", N_("Steer"), LEFT, RIGHT)
GAS = Button("gas", N_("Accelerate"), Trigger(UP.keys, pad="rt a", touch=N_("Gas")))
BRAKE = Button("brake", N_("Brake, reverse"), Trigger(DOWN.keys, pad="lt b", touch=N_("Brake")))
CAMERA = Button("camera", N_("Camera"), Trigger("c", pad="y", touch=N_("Camera")))


def obey(car: Car, controls: Controls) -> None:
    """Hands a car to the player. With both pedals down, the brake wins."""
    car.steer = controls.axis(STEER)
    car.pedal = -1.0 if controls.held(BRAKE) else float(controls.held(GAS))


def steer_toward(car: Car, vehicle: Vehicle, settings: DrivingSettings, aim: Point) -> float:
    """The steering that takes a car through a point, on an arc. It stops short of a drift."""
    east, south = aim[0] - car.x, aim[1] - car.z
    error = wrap_angle(math.atan2(east, -south) - car.heading + car.slip * abs(car.drift))
    wanted = 2 * abs(car.speed) * clamp(error, -1, 1) / max(1, math.hypot(east, south))
    return clamp(wanted / (turn_rate(car, vehicle, settings) or 1), -0.95, 0.95)
