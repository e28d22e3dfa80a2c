"""Two tables: what is fired, and what fires it. Metres, seconds and radians."""

import math
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.locale import N_, Phrase


class Role(StrEnum):
    """The families of unit."""

    SOLDIER = auto()
    RIDER = auto()  # on a bike or a quad, in the open
    TANK = auto()
    CAR = auto()
    TRUCK = auto()
    GUN = auto()
    BOAT = auto()
    SUBMARINE = auto()
    HELICOPTER = auto()
    GUNSHIP = auto()  # the attack helicopter and the drone, which nothing can hit
    PLANE = auto()


EXPOSED = frozenset({Role.SOLDIER, Role.RIDER})  # bullets reach them
AFLOAT = frozenset({Role.BOAT, Role.SUBMARINE})
AIRCRAFT = frozenset({Role.HELICOPTER, Role.PLANE})
VEHICLES = AFLOAT | {Role.RIDER, Role.TANK, Role.CAR, Role.TRUCK, Role.GUN, Role.HELICOPTER}
SURFACE = VEHICLES | {Role.SOLDIER}


class Path(StrEnum):
    AIMED = auto()
    DROPPED = auto()
    THROWN = auto()
    HOMING = auto()


class Projectile(NamedTuple):
    path: Path
    speed: float
    gravity: float
    damage: int  # to a vehicle that it hits
    blast: float  # radius, for soldiers
    life: float
    wall_points: int
    wall_radius: float
    splash: float = 0.0  # vehicles this near lose a point
    homing: float = 0.0  # rad/s
    fuse: float = 0.0  # it bursts this near an aircraft, for one point


PROJECTILES = {
    "shell": Projectile(Path.AIMED, 160, 4.9, 1, 5, 4, 95, 3.1),
    "rocket": Projectile(Path.AIMED, 75, 0.6, 1, 5, 4, 85, 2.9),
    "flak": Projectile(Path.AIMED, 300, 4.9, 0, 0, 3, 0, 0, fuse=9),
    "bomb": Projectile(Path.DROPPED, 0, 9.8, 2, 11, 24, 240, 6.5, splash=4.5),
    "missile": Projectile(Path.HOMING, 110, 0, 2, 7, 7, 160, 4.6, splash=4.5, homing=1.6, fuse=5),
    "torpedo": Projectile(Path.HOMING, 26, 0, 2, 5, 14, 60, 2.5, splash=4.5, homing=0.5),
    "grenade": Projectile(Path.THROWN, 15, 9.8, 0, 7, 3, 60, 2.7, splash=3.2),
    "bomblet": Projectile(Path.DROPPED, 0, 9.8, 0, 7, 24, 60, 2.7, splash=3.2),
}


@lru_cache(4)
def shell_with(speed: float, gravity: float) -> Projectile:
    """The shell's row, with the two figures that the settings can change."""
    return PROJECTILES["shell"]._replace(speed=speed, gravity=gravity)


class Weapon(NamedTuple):
    name: Phrase
    interval: float  # between two shots
    range: float
    cone: float  # an enemy this near the line of fire is locked on
    prey: frozenset[Role]
    shot: str = ""  # one of the PROJECTILES, or nothing for bullets, which arrive at once
    accuracy: float = 1.0  # the chance that a bullet hits at point-blank range
    error: float = 0.0  # a shell leaves up to this far off its line
    stock: int = 0  # how many it holds, if it can run out...
    restock: float = math.inf  # ...and how long one takes to come back

    def chance[T: (float, np.ndarray)](self, distance: T) -> T:
        """That a bullet hits: at the end of its range, half as much as at point-blank."""
        chance: T = self.accuracy * (1 - distance / (2 * self.range))
        return chance


def gun(name: Phrase, interval: float, accuracy: float, reach: float, cone: float = 0.12) -> Weapon:
    return Weapon(name, interval, reach, cone, EXPOSED, accuracy=accuracy)


CANNON = Weapon(N_("Cannon"), 2, 450, 0.07, SURFACE, "shell")
ROCKETS = Weapon(N_("Rockets"), 3, 280, 0.12, SURFACE, "rocket")
BAZOOKA = ROCKETS._replace(range=120, prey=VEHICLES, error=0.05)
RIFLE = gun(N_("Rifle"), 0.6, 0.35, 140)
GRENADES = Weapon(N_("Grenades"), 1.1, 32, 0.16, SURFACE, "grenade", stock=4, restock=25)
BOMBS = Weapon(N_("Bombs"), 0.6, 0, 0, frozenset(), "bomb", stock=8, restock=5)
MISSILES = Weapon(
    N_("Missiles"), 0.8, 1200, 0.45, AIRCRAFT | {Role.TANK}, "missile", stock=6, restock=2.5
)
TORPEDOES = Weapon(N_("Torpedoes"), 4, 300, 0.35, AFLOAT, "torpedo")

WEAPONS = {
    "pistol": gun(N_("Pistol"), 0.35, 0.9, 70),
    "machine_gun": gun(N_("Machine gun"), 0.09, 0.6, 140),
    "rifle": RIFLE,
    "biker_pistol": gun(N_("Pistol"), 0.45, 0.5, 70, cone=1.2),
    "quad_gun": gun(N_("Machine gun"), 0.11, 0.42, 120, cone=0.14),
    "door_gun": gun(N_("Door guns"), 0.13, 0.38, 120, cone=math.radians(75)),
    "rockets": ROCKETS,
    "bazooka": BAZOOKA,
    "grenades": GRENADES,
    "quick_cannon": CANNON._replace(interval=1.6),
    "cannon": CANNON,
    "wedge_cannon": CANNON._replace(interval=1.8),
    "patrol_gun": CANNON._replace(interval=4, range=260, error=0.02),
    "flak": Weapon(N_("Twin gun"), 0.12, 850, 0.18, AIRCRAFT, "flak", error=0.012),
    "bombs": BOMBS,
    "bomblets": BOMBS._replace(name=GRENADES.name, shot="bomblet", stock=6, restock=3),
    "missiles": MISSILES,
    "red_missiles": MISSILES._replace(interval=6, range=600, cone=0.35, stock=0),
    "torpedoes": TORPEDOES,
    "red_torpedoes": TORPEDOES._replace(interval=7, range=220),
}
ON_FOOT = ("pistol", "machine_gun", "rockets", "grenades")  # keys 1 to 4
