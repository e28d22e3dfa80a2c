"""Fighters bomb tanks and chase the player's jet. Transports drop paratroopers."""

import math

from game.engine.geometry import wrap_angle
from game.games.tanks.rules.ballistics import time_to_fall
from game.games.tanks.rules.ferrying import unload
from game.games.tanks.rules.firing import fire, release
from game.games.tanks.rules.minds.steering import face, heading_to
from game.games.tanks.rules.muster import PLANES_FROM
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY, Task, Unit
from game.games.tanks.rules.weapons import PROJECTILES, SURFACE, WEAPONS, Role
from game.world3d.rules.flight import Airframe, hold_height

FIGHTER_HEIGHT, TRANSPORT_HEIGHT = 95.0, 110.0
CHASE_WITHIN, RUN_UP, SCATTER = 900.0, 850.0, 8.0
DROP_ZONE, DROP_LENGTH = 330.0, 250.0  # from the village; along which the six jump


def think(world: Battle, plane: Unit) -> None:
    frame = plane.kind.motion
    assert isinstance(frame, Airframe)
    plane.pedal, jet = 1.0, world.player
    if plane.key == "transport":
        hold_height(plane, frame, TRANSPORT_HEIGHT)
        drop_paratroopers(world, plane)
    elif jet.key == "jet" and jet.flying and plane.distance(jet) < CHASE_WITHIN:
        hold_height(plane, frame, jet.y)
        weapon = WEAPONS[plane.weapon]
        if (
            abs(face(plane, plane.bearing(jet))) < weapon.cone
            and plane.distance(jet) < weapon.range
        ):
            fire(world, plane, weapon, jet)
    else:
        hold_height(plane, frame, plane.ground + FIGHTER_HEIGHT)
        make_bombing_run(world, plane)


def to_the_drop(plane: Unit) -> float:
    """The metres that a transport has to go before the first soldier jumps."""
    return plane.z * (1 - 2 * plane.side) - DROP_ZONE - DROP_LENGTH / 2


def drop_paratroopers(world: Battle, plane: Unit) -> None:
    if plane.task is Task.OUT and to_the_drop(plane) < 0 and not unload(world, plane):
        plane.task = Task.HOME
    if abs(plane.z) > PLANES_FROM + 50:
        world.remove(plane)


def make_bombing_run(world: Battle, plane: Unit) -> None:
    """It flies at where its target will be, lets two bombs go, and goes far off to turn round."""
    target = world.target_of(plane)
    if not target:
        targets = world.army(1 - plane.side, (Role.TANK,))
        if world.player.role in SURFACE and world.player is not world.tank:
            targets.append(world.player)
        plane.target = world.dice.pick(targets).number if targets else NOBODY
        face(plane, heading_to(plane, (0, 0)))
        return
    if plane.task is Task.HOME:
        plane.steer = 0.0
        if plane.distance(target) > RUN_UP:
            plane.task, plane.target = Task.OUT, NOBODY
        return

    seconds = time_to_fall(plane.y - target.y, 0, PROJECTILES["bomb"].gravity) or 1
    east, _up, south = target.motion(seconds)
    x, z = target.x + east, target.z + south
    face(plane, heading := heading_to(plane, (x, z)))
    short = plane.speed * seconds - math.hypot(x - plane.x, z - plane.z)
    if short > 0:
        plane.task = Task.HOME
    if 0 < short < 30 and abs(wrap_angle(heading - plane.heading)) < 0.15:
        for _bomb in range(2):
            east, south = (
                gap + world.dice.uniform(-SCATTER, SCATTER) for gap in (x - plane.x, z - plane.z)
            )
            release(world, plane, "bomb", (east / seconds, 0, south / seconds), target)
