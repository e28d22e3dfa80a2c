"""All that changes in the stunt park, and all that can be reported of it."""

from dataclasses import dataclass, field
from typing import override

from game.engine.events import Event
from game.games.circuit.rules.coins import Coins
from game.games.circuit.rules.outing import Outing
from game.games.circuit.stunt.rules.park import park
from game.locale import N_
from game.world3d.rules.car import Car
from game.world3d.rules.vehicles import Surface


@dataclass(slots=True)
class LoopRide:
    """A car's way round a loop."""

    loop: int  # its number in the park
    metres: float  # from the foot of the loop: negative just before it
    aside: float  # how far off the middle the car still is
    carried: bool  # fast enough to go all the way round


@dataclass(slots=True)
class Box:
    """One that has left its pile."""

    x: float
    y: float  # of its middle
    z: float
    heading: float
    east: float = 0.0  # m/s
    up: float = 0.0
    south: float = 0.0
    tumble: float = 0.0  # radians, head over heels
    spin: float = 0.0  # rad/s
    hit_on: int = -1000  # tick
    moving: bool = False


@dataclass(slots=True, kw_only=True)
class Stunt(Outing):
    cars: list[Car]
    ride: LoopRide | None = None
    broken: set[int] = field(default_factory=set)  # the numbers of piles
    boxes: list[Box] = field(default_factory=list)  # those of the latest piles
    loops: int = 0

    @property
    @override
    def coins(self) -> Coins:
        return park().coins

    @override
    def floor(self, x: float, z: float) -> float:
        return park().floor(x, self.player.y, z)

    @override
    def surface(self, car: Car) -> Surface:
        return park().surface(car.x, car.y, car.z)


class LoopEntered(Event):
    pass


class LoopDone(Event, says=N_("Round the loop at {speed:.0f} km/h!")):
    speed: float


class TooSlow(Event, says=N_("Too slow! A loop needs {speed:.0f} km/h."), notice=True):
    speed: float


class BoxHit(Event, says=N_("A box flies off at {speed:.0f} m/s.")):
    speed: float
