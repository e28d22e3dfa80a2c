"""Draws cars as they move: leaning bodies, turning wheels, brake lights and shadows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from pygame import Color

from game.render.surfaces import Colour
from game.render.three.arrays import F32, Array
from game.render.three.instances import place
from game.render.three.kit import box, lathe, polygon
from game.render.three.mesh import RGB, Mesh, Paint, Veil, join, rotation
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place, offset
from game.world3d.rules.wheels import Car, Pose
from game.world3d.view.coachwork import BLACK, CARBON, CHROME, Coachwork, wheel
from game.world3d.view.materials import SHADOW
from game.world3d.view.parts import TAIL_LAMP
from game.world3d.view.shadows import SHADE

SCALE = 1.15  # cars are drawn larger than life
CHANGES = (7.5, 16.0, 50.0)  # metres at which a body gives way to a simpler one
MOST_LEAN = math.radians(4)
SPRINGS, SETTLING = 0.08, 0.11  # metres of travel, and seconds
FULL_LOCK = 0.5  # radians that the front wheels turn
FASTEST_SPIN = 17.0  # rad/s: any faster, and spokes would seem to stand still or go backward
OTHER_SIDE = np.array([(1, 1, 1), (-1, 1, -1)] * 2, F32)[:, None]  # a half turn, for left wheels


class CarModel:
    """One coachwork, on a stage."""

    def __init__(self, stage: Stage, work: Coachwork) -> None:
        self.work = work
        levels = work.levels()
        nothing = levels[0].only(np.zeros(0, int))
        self.body = stage.add(*levels, changes=CHANGES)
        wheels = wheel(work.axles, 12), wheel(work.axles, 6), nothing
        self.wheel = stage.add(*wheels, changes=(CHANGES[0] + 2, CHANGES[1] + 5))
        self.hubs = np.array(work.hubs(), F32) * SCALE
        self.on_show = stage.add(join(levels[0], *(part(work) for part in work.showroom)))
        self.inside = stage.add(work.inside())
        self.steering_wheel = stage.add(_steering_wheel())

        lamps = levels[0].only((levels[0].looks[:, RGB] == Color(TAIL_LAMP.colour)[:3]).all(1))
        self.brake_lights = stage.add(
            lamps.painted(Paint("#ff5a48", glow=1)).moved(z=0.01), reach=90
        )
        self.gleam = stage.add(_gleam(lamps), reach=40)
        x, front, back = (
            float(self.hubs[:, 0].max()) + 0.28,
            work.hull[0].z * SCALE - 0.1,
            work.hull[-1].z * SCALE + 0.2,
        )
        half = [(0.7 * x, back), (x, back - 0.4), (x, front + 0.6), (0.6 * x, front)]
        outline = [(x, 0, z) for x, z in half] + [(-x, 0, z) for x, z in half[::-1]]
        self.shadow = stage.add(polygon(outline, replace(SHADE, opacity=0.55)), reach=200)

    def eyes(self) -> Place:
        _x, y, z = self.work.seat()
        return 0.0, (y + 0.12) * SCALE, z * SCALE


def _gleam(lamps: Mesh) -> Mesh:
    """The streaks that tail lamps make on a wet road."""
    x, _y, z = lamps.points.max(0).tolist()
    red = Paint("#ff3020", glow=1, veil=Veil.HAZE, opacity=0.16, layer=SHADOW)
    inner = max(x - 0.42, 0)
    corners = (inner, 0, z - 0.1), (inner, 0, z + 1), (x - 0.1, 0, z + 1.2), (x + 0.04, 0, z - 0.1)
    return polygon(corners, red).mirrored()


def _steering_wheel() -> Mesh:
    rim = lathe([(0.16, 0), (0.2, 0), (0.185, 0.03), (0.16, 0)], 14, BLACK)
    mark = box(0.035, 0.04, 0.045, Paint("#ffb627", glow=0.5)).moved(z=0.178)
    hub = lathe([(0.06, 0), (0.05, 0.03), (0, 0.03)], 8, CHROME)
    return join(rim, mark, box(0.34, 0.015, 0.04, CARBON), hub).turned(pitch=-math.pi / 2)


@dataclass(slots=True)
class Stance:
    """How a body sits on its springs, and how far its wheels have turned."""

    pitch: float = 0.0
    roll: float = 0.0
    squat: float = 0.0
    spin: float = 0.0
    speed: float = (
        0.0  # smoothed: it lags behind the car's by an amount that tells the acceleration
    )

    def follow(self, car: Car, radius: float, seconds: float) -> None:
        part = 1 - math.exp(-seconds / SETTLING)
        self.speed += (car.speed - self.speed) * part
        pitch = 0.7 * MOST_LEAN * math.tanh((car.speed - self.speed) / 3)
        roll = MOST_LEAN * math.tanh(-car.wheel * car.speed / 25 - car.slip)
        self.pitch += (pitch - self.pitch) * part
        self.roll += (roll - self.roll) * part
        self.squat += (SPRINGS * car.flying - self.squat) * part
        spin = FASTEST_SPIN if car.spinning else min(car.speed / radius, FASTEST_SPIN)
        self.spin = (self.spin + spin * seconds) % math.tau


class Fleet:
    """Cars of one model, each with its own paint."""

    def __init__(
        self, model: CarModel, colours: Sequence[Colour], floor: Callable[[float, float], float]
    ) -> None:
        self.model, self._floor = model, floor
        self._tints = np.array([Color(colour or model.work.colour)[:3] for colour in colours], F32)
        self.stances = [Stance() for _colour in colours]
        self.turns = np.zeros((len(colours), 3, 3), F32)  # of the bodies, as last drawn

    def instances(
        self,
        cars: Sequence[Car],
        poses: Sequence[Pose],
        seconds: float,
        seated: bool = False,
        on_show: bool = False,
        wet: float = 0.0,
    ) -> list[Array]:
        """`seated` shows the first car as its driver sees it."""
        model = self.model
        each = zip(cars, poses, self.stances, strict=True)
        table = np.array([self._row(*one, seconds) for one in each], F32)
        places = table[:, :3]
        heading, floor, pitch, roll, nod, lean, squat, spin, steer = table.T[3:]

        # One call turns everything: chassis, bodies, front wheels and rear wheels.
        none = 0 * spin
        chassis, self.turns, front, rear = rotation(
            np.array([heading, heading, steer, none]),
            np.array([pitch, pitch + nod, -spin, -spin]),
            np.array([roll, roll + lean, none, none]),
        )
        hubs = places[:, None] + model.hubs @ chassis.transpose(0, 2, 1)
        wheels = (chassis @ np.array([front, front, rear, rear])).transpose(1, 0, 2, 3) * OTHER_SIDE
        bodies, under = places.copy(), places.copy()
        bodies[:, 1] += squat
        under[:, 1] = floor

        shapes = [model.on_show if on_show else model.body] * len(cars)
        shapes[0] = model.inside if seated else shapes[0]
        batches = [
            place(shapes, bodies, self.turns, SCALE, self._tints),
            place(model.wheel, hubs, wheels, SCALE),
            place(model.shadow, under, chassis),
        ]
        if wet:
            batches.append(place(model.gleam, under, chassis, SCALE, opacity=wet))
        if braking := [n for n, car in enumerate(cars) if car.pedal < -0.1]:
            batches.append(place(model.brake_lights, bodies[braking], self.turns[braking], SCALE))
        if seated:
            column = bodies[0] + self.turns[0] @ np.add(model.eyes(), (0, -0.33, -0.56))
            batches.append(
                place(model.steering_wheel, column, self.turns[0] @ rotation(roll=cars[0].wheel))
            )
        return batches

    def _row(self, car: Car, pose: Pose, stance: Stance, seconds: float) -> tuple[float, ...]:
        stance.follow(car, self.model.work.axles.radius * SCALE, seconds)
        ground = self._ground(pose) if pose.y else (0.0, 0.0, 0.0)
        steer = FULL_LOCK * car.wheel / (1 + abs(car.speed) / 30) - car.slip
        return *pose, *ground, stance.pitch, stance.roll, stance.squat, stance.spin, steer

    def _ground(self, pose: Pose) -> tuple[float, float, float]:
        """The height of the ground under a car, and the pitch and roll that it gives it."""
        ahead, behind, right, left = (
            self._floor(*offset(pose.x, pose.z, pose.heading, *step))
            for step in ((1.4, 0), (-1.4, 0), (0, 1), (0, -1))
        )
        floor = self._floor(pose.x, pose.z)
        return floor + 0.03, math.atan2(ahead - behind, 2.8), math.atan2(left - right, 2)
