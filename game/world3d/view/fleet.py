"""Draws vehicles as they move: leaning bodies, turning wheels, lights and shadows."""

import math
from collections.abc import Sequence

import numpy as np
from pygame import Color

from game.render.surfaces import Colour
from game.render.three.arrays import F32, Array, rows
from game.render.three.instances import place
from game.render.three.mesh import rotation
from game.world3d.rules.wheels import Car, Floor, Pose
from game.world3d.view.models import CarModel
from game.world3d.view.stance import BIKE_LEAN, Stance

FULL_LOCK = 0.5  # radians that the front wheels turn
STIFF_BEYOND = 150.0  # metres from the first vehicle: no spring or wheel could be seen to move
SHADOWLESS = 40.0  # metres above the ground
FLASHES = ((70, 130, 255), (255, 50, 50))
FLASH_TIME = 0.25  # seconds


class Fleet:
    """Vehicles, each with its own paint. Twelve take as few array operations as one."""

    def __init__(
        self,
        models: CarModel | Sequence[CarModel],
        colours: Sequence[Colour],
        floor: Floor | None = None,
        bike_lean: float = BIKE_LEAN,
    ) -> None:
        """One model for all, or one for each. An empty colour is the model's own.

        Given a `floor`, the shadow of a vehicle in flight lies on the slope below, not level.
        """
        self.models = [models] * len(colours) if isinstance(models, CarModel) else list(models)
        self.model, self._floor, self._now = self.models[0], floor, 0.0
        self.stances = [Stance(model.work, bike_lean) for model in self.models]
        self.flashing = [model.beacon is not None for model in self.models]
        # The bodies, as last drawn:
        self.turns = np.zeros((len(colours), 3, 3), F32)
        self.places = np.zeros((len(colours), 3), F32)

        paints = zip(colours, self.models, strict=True)
        self._tints = np.array([Color(colour or m.work.colour)[:3] for colour, m in paints], F32)
        self._scales = np.array([model.work.scale for model in self.models], F32)
        self._shapes = np.array(
            [(m.body, m.shadow, m.gleam, m.brake_lights) for m in self.models]
        ).T
        # One row for each wheel:
        self._hubs = np.concatenate([model.hubs for model in self.models])[..., None]
        self._owners = np.array([n for n, m in enumerate(self.models) for _hub in m.hubs], np.int32)
        self._wheels = np.array([self.models[n].wheel for n in self._owners])
        self._axles = self._owners + len(colours) * (self._hubs[:, 2, 0] > 0)
        half_turn = np.where(self._hubs[:, :1] < 0, (-1, 1, -1), 1)  # for those on the left
        self._sides = (half_turn * self._scales[self._owners, None, None]).astype(F32)

    def instances(
        self,
        cars: Sequence[Car],
        poses: Sequence[Pose],
        seconds: float,
        seated: bool = False,
        on_show: bool = False,
        wet: float = 0.0,
    ) -> list[Array]:
        """`seated` shows the first vehicle as its driver sees it."""
        self._now += seconds
        each = zip(cars, poses, self.stances, strict=True)
        table = np.array([self._row(*one, poses[0], seconds) for one in each], F32)
        places, angles = table[:, :3], table[:, 6:].reshape(-1, 5, 3).T
        # One call turns everything.
        turns = rotation(*angles)
        chassis, self.turns, flat = turns[:3]
        up = chassis[:, :, 1]
        self.places = places + up * table[:, 3:4]
        under = places.copy()
        under[:, 1] = table[:, 4]

        carriers = rows(chassis.reshape(-1, 9), self._owners).reshape(-1, 3, 3)
        hubs = rows(places, self._owners) + (carriers @ self._hubs)[..., 0]
        wheels = carriers @ turns[3:].reshape(-1, 3, 3)[self._axles] * self._sides

        bodies, shadows, gleams, brake_lights = self._shapes
        bodies[0] = (
            self.model.inside if seated else self.model.on_show if on_show else self.model.body
        )
        batches = [
            place(bodies, self.places, self.turns, self._scales, self._tints),
            place(self._wheels, hubs, wheels),
            place(shadows, under, flat, self._scales, opacity=table[:, 5]),
        ]
        if wet:
            batches.append(place(gleams, under, flat, self._scales, opacity=wet * table[:, 5]))
        if braking := [n for n, car in enumerate(cars) if car.pedal < -0.1]:
            batches.append(self.carried(brake_lights, braking))
        if seated and (steering_wheel := self.model.steering_wheel) is not None:
            column = self.places[0] + self.turns[0] @ np.add(self.model.eyes(), (0, -0.33, -0.56))
            turn = self.turns[0] @ rotation(roll=cars[0].wheel)
            batches.append(place(steering_wheel, column, turn))
        return batches + [self._beacon(n) for n, on in enumerate(self.flashing) if on]

    def carried(self, models: Array, chosen: Sequence[int]) -> Array:
        """Places models[n] on the body of each chosen vehicle n, as it was last drawn."""
        n = np.array(chosen, np.int32)
        return place(models[n], self.places[n], self.turns[n], self._scales[n])

    def _row(
        self, car: Car, pose: Pose, stance: Stance, first: Pose, seconds: float
    ) -> tuple[float, ...]:
        """Its place, springs and shadow; then the angles of chassis, body, shadow and axles."""
        if abs(pose.x - first.x) + abs(pose.z - first.z) > STIFF_BEYOND:
            return *pose[:3], 0, car.ground, 1, *(pose.heading, car.pitch, car.roll) * 3, *(0,) * 6
        stance.follow(car, seconds)
        work, (x, y, z, heading), spin = stance.work, pose, -stance.spin
        steer = FULL_LOCK * car.wheel / (1 + abs(car.speed) / 30) - car.slip
        chassis = flat = heading, car.pitch, car.roll
        body = heading, car.pitch + stance.pitch, car.roll + stance.roll
        ground = y
        if car.flying:
            ground, flat = self._below(car, pose)
        shadow = ground + (0.04 if ground else 0), float(y - ground < SHADOWLESS)
        if work.axles.single:  # it all leans as one, and rears up on its back wheel
            chassis = body = heading, body[1], stance.roll
            y, steer = y + work.axles.rear * work.scale * stance.pitch, 0.15 * steer
        springs = work.springs * stance.stretch
        return x, y, z, springs, *shadow, *chassis, *body, *flat, steer, spin, 0, 0, spin, 0

    def _below(self, car: Car, pose: Pose) -> tuple[float, tuple[float, float, float]]:
        """The height and the angles of the shadow of a vehicle in flight."""
        if not self._floor:
            return car.ground, (pose.heading, 0, 0)
        x, _y, z, heading = pose
        sine, cosine, here = 2 * math.sin(heading), 2 * math.cos(heading), self._floor(x, z)
        ahead, left = self._floor(x + sine, z - cosine), self._floor(x - cosine, z - sine)
        return here + 0.05, (heading, math.atan2(ahead - here, 2), math.atan2(left - here, 2))

    def _beacon(self, number: int) -> Array:
        """Its two lamps flash in turn."""
        model, side = self.models[number], int(self._now / FLASH_TIME) % 2
        spot = np.multiply(model.work.beacon or 0, (1 - 2 * side, 1, 1)) * model.work.scale
        turn = self.turns[number]
        where = self.places[number] + turn @ spot
        return place(model.beacon or 0, where, turn, model.work.scale, FLASHES[side])
