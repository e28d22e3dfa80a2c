"""The camera: behind the gun of whatever the player is in, and never inside a house or a hill."""

import math
from typing import NamedTuple

from game.engine.geometry import ease, lerp, wrap_angle
from game.engine.world import Phase
from game.games.tanks.rules.aiming import impact_point
from game.games.tanks.rules.ballistics import along
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import first_wall
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Unit
from game.games.tanks.rules.weapons import Role
from game.games.tanks.view.machines import turret_at
from game.render.three.camera import Camera
from game.world3d.rules.compass import Place, offset

FIELD_OF_VIEW, ZOOMED = 60.0, 44.0  # degrees: it narrows on a far enemy that is locked
FARTHER, HIGHER = 1.7, 2.4  # the other view
OVER_WINDOWS = 2.45  # metres: the height at which it feels for walls


class Framing(NamedTuple):
    back: float
    up: float
    tilt: float  # rad; below 0 it looks down
    right: float = 0.0


FRAMINGS = {
    Role.TANK: Framing(15, 6.5, -0.21),
    Role.SOLDIER: Framing(4.6, 2.5, -0.13, 0.9),
    Role.RIDER: Framing(7, 3.4, -0.2),
    Role.CAR: Framing(10, 4.6, -0.2),
    Role.TRUCK: Framing(14, 6.5, -0.22),
    Role.GUN: Framing(7.5, 3.4, 0, 2.2),
    Role.BOAT: Framing(20, 8.5, -0.22),
    Role.SUBMARINE: Framing(21, 8.5, -0.22),
    Role.HELICOPTER: Framing(26, 10, -0.3),
    Role.GUNSHIP: Framing(17, 7, -0.25),
    Role.PLANE: Framing(23, 7.5, -0.2),
}
DRONE = Framing(7, 3, -0.25)
PARACHUTE = Framing(13, 7, -0.25)


class Filming:
    def __init__(self, world: Battle) -> None:
        self.shake = 0.0
        self._field, self._room, self._since_end, self._clock = FIELD_OF_VIEW, 1.0, 0.0, 0.0
        self._framing, self._place = framing_of(world, world.player), world.player.eye
        self._heading, self._height = world.player.aim, world.player.y

    def film(self, world: Battle, tick: float, seconds: float, calm: bool) -> Camera:
        me = world.player
        x, y, z, heading = me.pose(tick)
        self._clock += seconds
        self._since_end += seconds * (world.phase is not Phase.PLAY)
        heading += turret_at(me, tick) + 0.5 * self._since_end**2
        if math.dist(self._place, (x, y, z)) > 25:  # through a portal: no sweep across the map
            self._heading, self._height = heading, y
        self._place = x, y, z
        behind = self._heading + wrap_angle(heading - self._heading)
        self._heading = ease(self._heading, behind, seconds, 0.25 if me.flying else 0.07)
        self._height = ease(self._height, max(y, 0), seconds, 0.08)
        if math.dist(wanted := framing_of(world, me), self._framing) > 0.002:
            pairs = zip(self._framing, wanted, strict=True)
            self._framing = Framing(*(ease(now, goal, seconds, 0.18) for now, goal in pairs))
        target = world.target_of(me)
        zoomed = target and me.role is not Role.PLANE and me.distance(target) > 60
        self._field = ease(self._field, ZOOMED if zoomed else FIELD_OF_VIEW, seconds, 0.7)
        self.shake *= math.exp(-7 * seconds)

        back, up, tilt, right = self._framing
        narrowed = self._field / FIELD_OF_VIEW  # it steps back as it zooms, so the player fits
        back, tilt = back / narrowed**0.8, tilt * narrowed if tilt < 0 else tilt
        room = free_share(world, (x, y, z), offset(x, z, self._heading, -back - 1, right))
        self._room = min(room, ease(self._room, room, seconds, 0.4))
        eye_x, eye_z = offset(x, z, self._heading, -back * self._room, right * self._room)
        eye_y = max(self._height + up * lerp(0.8, 1, self._room), land().height(eye_x, eye_z) + 1.2)
        jolt = 0 if calm else self.shake * math.sin(55 * self._clock)
        east, rise, south = along(self._heading, tilt + 0.03 * jolt, 10)
        return Camera(
            (eye_x, eye_y, eye_z), (eye_x + east, eye_y + rise, eye_z + south), self._field
        )


def framing_of(world: Battle, unit: Unit) -> Framing:
    back, up, tilt, right = (
        DRONE if unit.key == "drone" else PARACHUTE if unit.sink else FRAMINGS[unit.role]
    )
    if unit.role is Role.GUN:
        tilt = max(0, unit.elevation - 0.15)
        back, up = back * math.cos(0.8 * tilt), up - 2 * math.sin(tilt)
    elif unit.role is Role.PLANE:
        tilt, up = tilt + 0.8 * unit.pitch, up - 0.8 * back * math.sin(unit.pitch)
    elif unit.role is Role.GUNSHIP:  # both the craft and where its bombs would land stay in view
        x, y, z = impact_point((unit.x, unit.y, unit.z), unit.motion())
        steep = math.atan2(unit.y + up - y, back + math.hypot(x - unit.x, z - unit.z))
        up = max(up, back * math.tan(steep - 0.45))
        tilt = min(tilt, 0.2 - steep)
    if world.camera:
        return Framing(back * FARTHER, up * HIGHER, tilt - 0.13, 0)
    return Framing(back, up, tilt, right)


def free_share(world: Battle, player: Place, behind: tuple[float, float]) -> float:
    """How much of the way back from the player is clear of walls."""
    x, y, z = player
    if y > land().height(x, z) + 8:
        return 1.0
    strike = first_wall(world, (x, y + OVER_WINDOWS, z), (behind[0], y + OVER_WINDOWS, behind[1]))
    return max(strike.part - 0.12, 0.12) if strike else 1.0
