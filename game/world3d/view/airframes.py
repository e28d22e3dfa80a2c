"""The aircraft kit: fuselages, wings, fins and rotors. An aircraft faces north, wheels at y = 0."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.render.three.kit import box, disc, loft, polygon, tidy
from game.render.three.mesh import Mesh, Paint, Veil, join
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place
from game.world3d.rules.flight import Aircraft
from game.world3d.view.rigs import WHITE, Angles, Rigs, Tint
from game.world3d.view.shadows import SHADE

SKIN = Paint(tinted=True, gloss=0.3, glow=0.2)
CANOPY = Paint("#2a6fb0", gloss=1, glow=0.25)
METAL = Paint("#2b2e36")
BLUR = Paint("#30343c", veil=Veil.HAZE, opacity=0.2)
LIFTING: Angles = (0, math.pi / 2, 0)  # the ways that a rotor can face
SIDEWAYS: Angles = (math.pi / 2, 0, 0)
PULLING: Angles = (0, 0, 0)
SPIN = 23.0  # rad/s: any faster, and blades would seem to stand still


class Hoop(NamedTuple):
    """An oval cut across a fuselage. With no size, it is a tip."""

    z: float
    y: float
    half_width: float = 0.0
    half_height: float = 0.0


class Chord(NamedTuple):
    """A cut along a wing or a fin: its front end, and its length."""

    x: float
    y: float
    z: float
    length: float


class Rotor(NamedTuple):
    hub: Place
    radius: float
    blades: int = 2
    facing: Angles = LIFTING


class Design(NamedTuple):
    body: Callable[[int], Mesh]  # given the sides of its round parts: 8 nearby, 4 far away
    rotors: Sequence[Rotor] = ()


def fuselage(hoops: Sequence[Hoop], sides: int, paint: Paint = SKIN) -> Mesh:
    """Also a canopy, an engine or a missile. Hoops go from nose to tail."""
    turns = (np.arange(sides) + 0.5) * math.tau / sides
    across, up = (wave(turns) / math.cos(math.pi / sides) for wave in (np.cos, np.sin))
    rings = [np.stack([w * across, y + h * up, z + 0 * up], 1) for z, y, w, h in hoops]
    return tidy(loft(rings, paint))


def fin(root: Chord, tip: Chord, paint: Paint = SKIN) -> Mesh:
    """A thin plate between two chords."""
    corners = [root[:3], tip[:3], *((x, y, z + length) for x, y, z, length in (tip, root))]
    return polygon(corners, paint).two_sided()


def wings(root: Chord, tip: Chord, paint: Paint = SKIN) -> Mesh:
    """A pair, from the right one. Each has a ridge on top, so that it shows from behind."""
    rings = [
        [(x, y, z), (x, y + min(0.07 * length, 0.3), z + 0.35 * length), (x, y, z + length)]
        for x, y, z, length in (root, tip)
    ]
    return loft(rings, paint, caps=False).mirrored()


def undercarriage(*wheels: Place, radius: float = 0.3) -> Mesh:
    """A leg and a wheel under each point of the body."""
    tyre = disc(radius, 6, METAL).turned(math.pi / 2).moved(y=radius).two_sided()
    tyre += box(0.7 * radius, 1.4 * radius, 1.4 * radius, METAL).moved(y=0.2 * radius)
    return join(*((tyre + box(0.12, y, 0.12, METAL)).moved(x, 0, z) for x, y, z in wheels))


def skids(x: float, front: float, back: float, height: float) -> Mesh:
    """What a light helicopter stands on."""
    rail = box(0.12, 0.1, back - front, METAL).moved(x, 0, (front + back) / 2)
    legs = (Chord(x, 0, front + part * (back - front), 0.16) for part in (0.22, 0.75))
    struts = (fin(leg, leg._replace(x=0.6 * x, y=height), METAL) for leg in legs)
    return join(rail, *struts).mirrored()


def _blades(radius: float, count: int) -> Mesh:
    half = 0.03 * radius + 0.04
    blade = polygon([(0, -half, 0), (radius, -half, 0), (radius, half, 0), (0, half, 0)], METAL)
    return join(*(blade.turned(roll=math.tau * n / count) for n in range(count))).two_sided()


class AircraftModel:
    """One design, on a stage."""

    def __init__(self, stage: Stage, design: Design) -> None:
        far = design.body(4)
        self.body = stage.add(design.body(8), far, changes=(70,))
        self._rotors = design.rotors
        self._shapes = {
            (radius, count): (
                stage.add(_blades(radius, count), reach=120 * radius),
                stage.add(disc(radius, 12, BLUR).two_sided().moved(z=0.05), reach=80 * radius),
            )
            for radius, count in {(rotor.radius, rotor.blades) for rotor in design.rotors}
        }
        upward = far.only(far.normals()[:, 1] > 0.5)
        self.shadow = stage.add(
            upward.scaled(1, 0, 1).painted(replace(SHADE, opacity=0.45)), reach=220
        )

    def show(
        self,
        rigs: Rigs,
        craft: Aircraft,
        tick: float,
        floor: float,
        running: float | None,
        tint: Tint = WHITE,
    ) -> None:
        """`running` is any clock in seconds, or None if the engines are off.

        `rigs` is left at its body, ready for more parts.
        """
        x, y, z, heading = craft.pose(tick)
        rigs.at((x, floor + 0.15, z), (heading, 0, 0))
        rigs.add(self.shadow)
        rigs.at((x, y, z), (heading, craft.pitch, craft.roll), tint)
        rigs.add(self.body)
        for number, (hub, radius, count, (yaw, pitch, _roll)) in enumerate(self._rotors):
            blades, blur = self._shapes[radius, count]
            rigs.add(blades, hub, (yaw, pitch, (running or 0) * SPIN % math.tau + 0.6 + number))
            if running is not None:
                rigs.add(blur, hub, (yaw, pitch, 0))
