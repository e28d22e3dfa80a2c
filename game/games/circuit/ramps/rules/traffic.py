"""Traffic: each vehicle drops out of the sky, drives one stretch, leaps off, and starts again."""

from typing import NamedTuple

from game.games.circuit.ramps.rules.skyway import skyway
from game.world3d.rules.car import Car, Pose

DROP, LEAP = 1.3, 2.6  # seconds that it takes to arrive, and to leave
FALLING = 10.0  # m/s²: half of gravity


class Commuter(NamedTuple):
    model: str  # a key of OFFERS
    colour: str
    speed: float
    lane: float
    start: float  # along
    end: float


TRAFFIC = (
    Commuter("sports_bike", "#1fbf4a", 14, 2.5, 510, 900),
    Commuter("family", "#1f6bff", 15, -2.5, 1280, 1900),
    Commuter("sports_bike", "#ff6fb8", 19, 2.5, 1850, 2400),
    Commuter("family", "#ffd21f", 16, 2.5, 3020, 3600),
    Commuter("sports_bike", "#9147f0", 20, -2.5, 4480, 5100),
)


def move(car: Car, commuter: Commuter, clock: float, tick: int) -> None:
    """Its place depends on the clock alone: so nothing can push it, and every run is the same."""
    route, period = skyway().route, (commuter.end - commuter.start) / commuter.speed
    seconds = (clock + 4) % period
    along = commuter.start + commuter.speed * seconds
    early, late = max(0, DROP - seconds), max(0, seconds + LEAP - period)
    before = Pose(car.x, car.y, car.z, car.heading)

    car.x, car.z = route.point(along, commuter.lane * (1 + 3 * late))
    car.ground, car.heading = route.height(along), route.heading(along)
    dropping = FALLING * (DROP**2 - seconds**2) if early else 0
    car.y = car.ground + dropping + 1.5 * FALLING * late * (1.2 - late)
    car.speed, car.pedal, car.pitch = commuter.speed, 1, route.slope(along)
    car.flying = bool(early or late)
    started_again = abs(before.x - car.x) + abs(before.z - car.z) > 20
    car.was, car.since = None if started_again else before, tick - 1
