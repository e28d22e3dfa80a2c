"""People: a jointed figure, posed once for each step of a walk, so that a crowd is one array."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.render.three.arrays import Array
from game.render.three.instances import place
from game.render.three.kit import lathe, loft, polygon
from game.render.three.mesh import Mesh, Paint, join, rotation
from game.render.three.stage import Stage
from game.world3d.view.shadows import blob

HIP, SHOULDER, NECK = 0.88, 1.36, 1.42  # metres above the ground
THIGH, UPPER_ARM = 0.42, 0.27
STEPS, CYCLE = 8, 2.3  # poses in a walk, and the metres that it covers
CHANGES = (14.0, 48.0)
TINTED = Paint(tinted=True, glow=0.2)


class Outfit(NamedTuple):
    """Paints that are `tinted` take each person's own colour."""

    shirt: Paint = TINTED
    trousers: Paint = Paint("#34507c", glow=0.15)
    skin: Paint = Paint("#f0b98c", glow=0.3)
    hair: Paint = Paint("#4a2f1c")
    shoes: Paint = Paint("#2a2622")
    worn: Sequence[Mesh] = ()  # a hat, glasses or a pack, where they are on someone standing
    held: Mesh | None = None  # in both hands: it points north, with its grip at the origin


class Posture(IntEnum):
    STAND = 0
    AIM = 1
    KNEEL = 2
    SIT = 3
    HANG = 4  # from a rope or a parachute
    WALK = 5  # the first of its STEPS


class Joints(NamedTuple):
    """Angles for the left and the right limb: forward from hanging down, then the bend."""

    legs: tuple[tuple[float, float], tuple[float, float]] = ((0.06, 0), (-0.06, 0))
    arms: tuple[tuple[float, float], tuple[float, float]] = ((0, 0.2), (0, 0.2))
    drop: float = 0.0  # metres that the hips sink
    aiming: bool = False


AIMING_ARMS, CARRYING_ARMS = ((1.25, 0.3), (0.5, 1.4)), ((0.55, 1.1), (0, 1.3))
STILL = (
    Joints(),
    Joints(((0.3, -0.2), (-0.25, 0)), AIMING_ARMS, 0.03, aiming=True),
    Joints(((1.5, -1.5), (-0.1, -1.45)), AIMING_ARMS, 0.4, aiming=True),
    Joints(((1.25, -1.4), (1.25, -1.4)), ((1, 0.3), (1, 0.3)), 0.3),
    Joints(((0.3, -0.5), (0.1, -0.4)), ((2.8, 0.2), (2.8, 0.2))),
)


def _step(number: int) -> Joints:
    """Each leg swings like a pendulum, and bends while it comes forward."""
    phase = math.tau * number / STEPS
    swing, passing = 0.65 * math.sin(phase), math.cos(phase)
    legs = (swing + 0.15, -0.25 - max(0, passing)), (0.15 - swing, -0.25 - max(0, -passing))
    return Joints(legs, ((-swing, 0.7), (swing, 0.7)), 0.07 * abs(swing))


def _limb(paint: Paint, *cuts: tuple[float, float, float], caps: bool = False) -> Mesh:
    """A square tube through (y, half width, half depth) cuts."""
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return loft([[(x * w, y, z * d) for x, z in corners] for y, w, d in cuts], paint, caps)


class Figure:
    """The parts of a body, each with its joint at the origin."""

    def __init__(self, outfit: Outfit) -> None:
        self._outfit = outfit
        shirt, trousers, skin, hair, shoes, worn, _held = outfit
        chest = _limb(shirt, (HIP - 0.06, 0.19, 0.12), (NECK, 0.24, 0.14), caps=True)
        head = lathe([(0.1, 0), (0.175, 0.12), (0.17, 0.28), (0, 0.38)], 6, skin).turned(0.52)
        _x, y, z = head.centres().T
        head = head.painted(hair, (y > 0.28) | ((z > 0.03) & (y > 0.12))).moved(y=NECK)
        eye = polygon([(0.035, 0, 0), (0.035, 0.06, 0), (0.08, 0.06, 0.02), (0.08, 0, 0.02)], shoes)
        self._trunk = join(chest, head, eye.moved(0, NECK + 0.15, -0.17).mirrored(), *worn)
        plain_head = _limb(skin, (NECK, 0.13, 0.13), (NECK + 0.33, 0.15, 0.15), caps=True)
        top = plain_head.normals()[:, 1] > 0.5
        self._plain_trunk = join(chest, plain_head.painted(hair, top), *worn[:1])
        self._thigh = _limb(trousers, (0, 0.1, 0.11), (-THIGH - 0.03, 0.085, 0.09))
        boot = _limb(shoes, (-0.33, 0.08, 0.1), (THIGH - HIP, 0.085, 0.15)).moved(z=-0.03)
        self._shin = _limb(trousers, (0, 0.085, 0.09), (-0.34, 0.075, 0.08)) + boot
        self._arm = _limb(shirt, (0.04, 0.065, 0.075), (-UPPER_ARM - 0.03, 0.06, 0.06))
        hand = _limb(skin, (-0.22, 0.055, 0.055), (-0.33, 0.04, 0.04))
        self._forearm = _limb(shirt, (0, 0.06, 0.06), (-0.22, 0.05, 0.05)) + hand
        self._leg = _limb(trousers, (0, 0.11, 0.11), (-HIP, 0.08, 0.09))

    def posed(self, joints: Joints, fine: bool = True) -> Mesh:
        held, parts = self._outfit.held, [self._trunk if fine else self._plain_trunk]
        carrying = held is not None and max(joints.arms)[0] < 0.9
        arms = CARRYING_ARMS if carrying else joints.arms
        for side, leg, arm in zip((-1, 1), joints.legs, arms, strict=True):
            if fine:
                parts.append(_bent(self._thigh, self._shin, THIGH, *leg).moved(0.11 * side, HIP))
                limb = _bent(self._arm, self._forearm, UPPER_ARM, *arm)
                inward = limb.turned((0.6 if side < 0 else -0.25) * (carrying or joints.aiming))
                parts.append(inward.moved(0.29 * side, SHOULDER))
            else:
                parts.append(self._leg.turned(pitch=leg[0] + leg[1] / 2).moved(0.11 * side, HIP))
        if held and joints.aiming:
            parts.append(held.moved(0.14, SHOULDER - 0.02, -0.32))
        elif held and carrying:
            parts.append(held.turned(-0.8, 0.3).moved(0.16, HIP + 0.2, -0.28))
        return join(*parts).moved(y=-joints.drop)

    def distant(self) -> Mesh:
        """Three faces of a post for the body, and a point for the head."""
        body = lathe([(0.2, 0), (0.38, NECK)], 3, self._outfit.shirt)
        return body + lathe([(0.26, NECK), (0, NECK + 0.5)], 3, self._outfit.skin)


def _card(outfit: Outfit, joints: Joints) -> tuple[Mesh, Mesh, Mesh]:
    """Flat, and facing south. A bent leg is a shorter one, so it still seems to walk.

    The other meshes are for farther off.
    """

    def patch(paint: Paint, *rungs: tuple[float, float, float]) -> Mesh:
        """Between a lower and an upper (left, right, y)."""
        (left, right, low), (top_left, top_right, high) = rungs
        corners = (left, low), (right, low), (top_right, high), (top_left, high)
        return polygon([(x, y - joints.drop * (y > 0.5), -0.1 * y) for x, y in corners], paint)

    lifts = [min(0.4, -0.35 * bend) * (not joints.drop > 0.2) for _swing, bend in joints.legs]
    parts = [
        patch(outfit.trousers, (-0.24, -0.07, lifts[0]), (-0.22, 0, HIP)),
        patch(outfit.trousers, (0.07, 0.24, lifts[1]), (0, 0.22, HIP)),
        patch(outfit.shirt, (-0.25, 0.25, HIP), (-0.34, 0.34, NECK)),
        patch(outfit.skin, (-0.12, 0.12, NECK), (-0.17, 0.17, NECK + 0.22)),
        patch(outfit.hair, (-0.24, 0.24, NECK + 0.22), (-0.11, 0.11, NECK + 0.45)),
    ]
    if outfit.held:
        y = SHOULDER - 0.4 * (not joints.aiming)
        parts.append(patch(outfit.shoes, (-0.1, 0.65, y - 0.1), (-0.1, 0.65, y)).moved(z=0.03))
    legs = patch(outfit.trousers, (-0.2, 0.2, 0), (-0.22, 0.22, HIP))
    head = patch(outfit.hair, (-0.2, 0.2, NECK), (-0.13, 0.13, 1.85))
    speck = patch(outfit.shirt, (-0.3, 0.3, 0), (-0.2, 0.2, 1.85))
    return join(*parts), join(legs, parts[2], head), speck


def add_cards(stage: Stage, outfit: Outfit) -> int:
    """Like `People.first`, but flat. Given the camera's heading, they cost a third as much."""
    cards = [_card(outfit, joints) for joints in [*STILL, *map(_step, range(STEPS))]]
    return min(stage.add(*card, changes=(55, 170)) for card in cards)


def _bent(upper: Mesh, lower: Mesh, length: float, swing: float, bend: float) -> Mesh:
    return (upper + lower.turned(pitch=bend).moved(y=-length)).turned(pitch=swing)


class People:
    """One outfit, in every posture, on a stage."""

    def __init__(self, stage: Stage, outfit: Outfit, reach: float = 400.0) -> None:
        figure, shadow = Figure(outfit), blob(6).scaled(0.5).moved(y=0.06)
        far, models = figure.distant(), []
        for number, joints in enumerate([*STILL, *map(_step, range(STEPS))]):
            near = [figure.posed(joints, fine) for fine in (True, False)]
            if number not in (Posture.SIT, Posture.HANG):
                near = [mesh + shadow for mesh in near]
            models.append(stage.add(*near, far, changes=CHANGES, reach=reach))
        self.first = models[0]  # add a posture to get its model


def walking(metres: ArrayLike) -> Array:
    """The postures of people who have walked so far."""
    steps: Array = np.asarray(metres) * (STEPS / CYCLE) // 1 % STEPS
    return steps + int(Posture.WALK)


def place_people(
    models: ArrayLike,
    places: ArrayLike,
    headings: ArrayLike,
    tints: ArrayLike,
    scale: ArrayLike = 1.0,
    fallen: ArrayLike = 0.0,
) -> Array:
    """`fallen` goes from 0, upright, to 1, flat on their back like a toy."""
    return place(models, places, rotation(headings, np.asarray(fallen) * 1.5), scale, tints)
