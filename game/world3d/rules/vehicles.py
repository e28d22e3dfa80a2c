"""The tables that drive the wheels: what a vehicle can do, and what the ground allows."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.settings import Settings, setting
from game.locale import N_, Phrase


class Vehicle(NamedTuple):
    name: Phrase
    top: float  # m/s
    acceleration: float  # m/s²
    handling: float  # rad/s, at full lock
    hertz: tuple[float, float]  # the engine's pitch at rest and at top speed
    sport: bool = False  # it spins its tyres from rest
    jump: float = 1.0  # multiplies its upward speed at take-off
    traction: float = 1.0  # above 1, loose ground troubles it less
    crush: bool = False  # boxes do not slow it
    radius: float = 1.05  # it collides as two circles of this size...
    reach: float = 1.3  # ...this far ahead of its middle, and this far behind


class Surface(NamedTuple):
    name: Phrase
    colour: str  # of what the wheels throw up
    grip: float = 1.0
    limit: float = math.inf  # m/s: anything faster...
    slowing: float = 30.0  # ...loses this many m/s each second
    paved: bool = False  # tyres can drift on it, squeal and leave marks
    pace: float = 1.0  # multiplies top speed
    drag: float = 0.0  # m/s² that it takes from whatever rolls on it
    rough: float = 0.0  # how much it shakes a car, from 0 to 1


class Feel(NamedTuple):
    """What sets one game's driving apart from another's."""

    least_thrust: float = 0.4  # the share of the engine's push that is left with no grip at all
    least_braking: float = 0.35
    rolling_speed: float = 10.0  # m/s: below it, the slower a car goes, the less it turns
    excess_decay: float = 9.0  # m/s² lost above top speed
    slopes: float = 0.0  # the share of gravity that pulls a car downhill
    soft_landing: float = 1.0  # the share of its speed that a car keeps when it lands...
    hard_landing: float = 1.0  # ...and when it falls faster than HARD_FALL


ARCADE = Feel()
OFF_ROAD = Feel(0.45, 0.4, 8, 6, slopes=1, soft_landing=0.95, hard_landing=0.75)
HARD_FALL = 9.0  # m/s

ASPHALT = Surface(N_("Asphalt"), "#f2f2f2", paved=True)
GRASS = Surface(N_("Grass"), "#9a8a4e", limit=14, rough=1)
WATER = Surface(N_("Water"), "#dff4ff", limit=5, slowing=45)


@dataclass(slots=True)
class DrivingSettings(Settings):
    """The base of a driving game's settings. They hold for every car, not only the player's."""

    top_speed: float = setting(1.0, "×", 0.2, 3, N_("Multiplies the top speed of every car."))
    power: float = setting(1.0, "×", 0.1, 5, N_("Multiplies the acceleration of every car."))
    brakes: float = setting(28.0, "m/s²", 1, 100, N_("How hard the brakes slow a car."))
    coasting: float = setting(5.0, "m/s²", 0, 30, N_("How fast a car slows with no pedal down."))
    tyres: float = setting(1.0, "×", 0.05, 1, N_("Multiplies the grip of the tyres."))
    steering_time: float = setting(
        0.2, "s", 0.01, 1.5, N_("How long the steering wheel takes to reach full lock.")
    )
    steady_from: float = setting(
        13.0, "m/s", 5, 60, N_("Above this speed, the faster a car goes, the less it turns.")
    )
    drift_delay: float = setting(0.35, "s", 0, 5, N_("How long at full lock starts a drift."))
    bounce: float = setting(0.3, "", 0, 1, N_("How much two cars bounce off each other."))
    gravity: float = setting(20.0, "m/s²", 1, 60, N_("How hard the ground pulls."))
