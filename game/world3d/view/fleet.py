"""Draws vehicles as they move: leaning bodies, turning wheels, lights and shadows."""

import math
from collections.abc import Iterable, Sequence

from pygame import Color

from game.render.surfaces import Colour
from game.render.three.camera import Camera
from game.world3d.rules.car import Car, Floor, Pose
from game.world3d.view.models import CarModel
from game.world3d.view.rigs import ZERO, Angles, Rigs
from game.world3d.view.stance import BIKE_LEAN, Stance

FULL_LOCK = 0.5  # radians that the front wheels turn
MARGIN = 6.0  # metres: more than any vehicle reaches from its middle, or a camera moves in a frame
SHADOWS_WITHIN, SHADOWLESS = 130.0, 40.0  # metres from the camera at quality 2; above the ground
FLASHES = ((70, 130, 255), (255, 50, 50))
FLASH_TIME = 0.25  # seconds


class Puppet:
    """One vehicle as it is drawn."""

    def __init__(
        self,
        model: CarModel,
        colour: Colour = "",
        floor: Floor | None = None,
        bike_lean: float = BIKE_LEAN,
    ) -> None:
        """An empty colour is the model's own.

        Given a `floor`, its shadow in flight lies on the slope below, not level.
        """
        red, green, blue, _alpha = Color(colour or model.work.colour)
        self.model, self.body, self.stance = model, model.body, Stance(model.work, bike_lean)
        self.flashing = False
        self.decal: int | None = None  # a model that lies on its body, such as a race number
        self.place = self.angles = ZERO  # of its body, as last drawn
        self._paint, self._floor, self._now = (red, green, blue), floor, 0.0

    def show_near(self, rigs: Rigs, car: Car, pose: Pose, seconds: float) -> None:
        model, work, stance, (x, y, z, heading) = self.model, self.model.work, self.stance, pose
        stance.follow(car, seconds)
        steer = FULL_LOCK * car.wheel / (1 + abs(car.speed) / 30) - car.slip
        chassis = heading, car.pitch, car.roll
        self.angles = heading, car.pitch + stance.pitch, car.roll + stance.roll
        if work.axles.single:  # it all leans as one, and rears up on its back wheel
            chassis = self.angles = heading, car.pitch + stance.pitch, stance.roll
            y, steer = y + work.axles.rear * work.scale * stance.pitch, 0.15 * steer
        rigs.at((x, y, z), chassis, scale=work.scale)
        for hub in model.hubs:
            yaw = steer if hub[2] < 0 else 0.0
            left = hub[0] < 0  # a wheel on that side is one from the right, turned round
            angles = (yaw + math.pi, stance.spin, 0.0) if left else (yaw, -stance.spin, 0.0)
            rigs.add(model.wheel, hub, angles)

        self.place = x, y + work.springs * stance.stretch, z
        self._show_body(rigs, car, seconds)
        if self.decal is not None:
            rigs.add(self.decal)

    def show_far(self, rigs: Rigs, car: Car, pose: Pose, seconds: float) -> None:
        """No spring or wheel could be seen to move."""
        roll = self.stance.lean(car) if self.model.work.axles.single else car.roll
        self.place, self.angles = pose[:3], (pose.heading, car.pitch, roll)
        self.stance.speed = car.speed
        self._show_body(rigs, car, seconds)

    def show_shadow(self, rigs: Rigs, car: Car, pose: Pose, wet: float = 0.0) -> None:
        """On a `wet` road, its tail lamps gleam too."""
        x, y, z, heading = pose
        # The ground tilts sooner than the car; but in a loop, only the car knows which way is up.
        pitch, roll = car.lie if abs(car.pitch - car.lie[0]) < 0.2 else (car.pitch, car.roll)
        ground, angles = y, (heading, pitch, roll)
        if car.flying:
            ground, angles = self._below(car, pose)
        if y - ground < SHADOWLESS:
            rigs.at((x, ground + 0.04 if ground else 0, z), angles, scale=self.model.work.scale)
            rigs.add(self.model.shadow)
            if wet:
                rigs.add(self.model.gleam, opacity=wet)

    def _show_body(self, rigs: Rigs, car: Car, seconds: float) -> None:
        """`rigs` is left at it, ready for more parts."""
        model, work = self.model, self.model.work
        if self.flashing and work.beacon and model.beacon is not None:  # two lamps, in turn
            self._now += seconds
            side, (x, y, z) = int(self._now / FLASH_TIME) % 2, work.beacon
            rigs.at(self.place, self.angles, FLASHES[side], work.scale)
            rigs.add(model.beacon, (-x if side else x, y, z))
        rigs.at(self.place, self.angles, self._paint, work.scale)
        rigs.add(self.body)
        if car.pedal < -0.1:
            rigs.add(model.brake_lights)

    def _below(self, car: Car, pose: Pose) -> tuple[float, Angles]:
        """The height and the angles of its shadow in flight."""
        if not self._floor:
            return car.ground, (pose.heading, 0, 0)
        x, _y, z, heading = pose
        sine, cosine, here = 2 * math.sin(heading), 2 * math.cos(heading), self._floor(x, z)
        ahead, left = self._floor(x + sine, z - cosine), self._floor(x - cosine, z - sine)
        return here + 0.05, (heading, math.atan2(ahead - here, 2), math.atan2(left - here, 2))


class Fleet:
    """The vehicle that the camera follows, and the others."""

    def __init__(self, first: Puppet, *others: Puppet) -> None:
        self.first, self.others, self.model = first, others, first.model
        first.flashing = True  # if it has a beacon

    def show(
        self,
        rigs: Rigs,
        cars: Sequence[Car],
        tick: float,
        seconds: float,
        *,
        camera: Camera | None = None,
        detail: float = 1.0,
        seated: bool = False,
        on_show: bool = False,
        wet: float = 0.0,
    ) -> None:
        """`seated` shows the first vehicle as its driver sees it. The others need a `camera`."""
        first, model, car = self.first, self.model, cars[0]
        first.body = model.inside if seated else model.on_show if on_show else model.body
        first.show_shadow(rigs, car, pose := car.pose(tick), wet)
        first.show_near(rigs, car, pose, seconds)
        if seated and model.steering_wheel is not None:
            _x, y, z = model.eyes()
            rigs.at(first.place, first.angles)
            rigs.add(model.steering_wheel, (0, y - 0.33, z - 0.56), (0, 0, car.wheel))
        if camera and self.others:
            others = zip(self.others, cars[1:], strict=True)
            show_crowd(rigs, others, tick, seconds, camera, detail, wet)


def show_crowd(
    rigs: Rigs,
    vehicles: Iterable[tuple[Puppet, Car]],
    tick: float,
    seconds: float,
    camera: Camera,
    detail: float,
    wet: float = 0.0,
) -> None:
    """No time goes into what the camera could not make out. That of the last frame will do."""
    (x, y, z), (east, up, south) = camera.eye.tolist(), camera.axes[2].tolist()
    for puppet, car in vehicles:
        depth = (car.x - x) * east + (car.y - y) * up + (car.z - z) * south
        if depth < -MARGIN:
            continue
        pose = car.pose(tick)
        if depth < SHADOWS_WITHIN * detail or up < -0.6:
            puppet.show_shadow(rigs, car, pose, wet)
        if depth < puppet.model.wheels_within * detail + 1.5 * MARGIN:
            puppet.show_near(rigs, car, pose, seconds)
        else:
            puppet.show_far(rigs, car, pose, seconds)
