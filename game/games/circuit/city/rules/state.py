"""All that changes in the city."""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from typing import override

from game.engine.geometry import Point
from game.games.circuit.city.rules import land
from game.games.circuit.city.rules.events import Paid
from game.games.circuit.city.rules.hangar import CRAFT
from game.games.circuit.rules.coins import Coins
from game.games.circuit.rules.garage import OFFERS
from game.games.circuit.rules.outing import Outing
from game.locale import N_, Phrase
from game.world3d.rules.car import Car
from game.world3d.rules.compass import Place
from game.world3d.rules.flight import Aircraft
from game.world3d.rules.vehicles import Surface, Vehicle

FEET = Vehicle(N_("On foot"), 10, 0, 0, (0, 0), radius=0.45, reach=0)
GOLD = "#ffc21a"


class Mode(StrEnum):
    DRIVING = "driving"
    WALKING = "walking"
    SHOPPING = "shopping"
    FLYING = "flying"  # or rolling, in an aircraft


@dataclass(slots=True, kw_only=True)
class Motor(Car):
    """Any vehicle that the player is not in."""

    model: str
    colour: str = ""  # if not its own

    @property
    def vehicle(self) -> Vehicle:
        return OFFERS[self.model].vehicle


@dataclass(slots=True, kw_only=True)
class Loose(Motor):
    """One that nobody drives: it was left, or shoved."""

    kept: bool = False  # the player left it there


@dataclass(slots=True, kw_only=True)
class Commuter(Motor):
    """One of the traffic. It runs as if on rails."""

    to: Point  # the junction that it is coming to, or crossing
    way: int
    turn: int  # what it does there: -1 left, 0 straight on, 1 right
    along: float  # metres into the junction: negative before it
    cleared: bool = False  # it may cross


@dataclass(slots=True)
class Route:
    came: Point
    to: Point
    then: Point
    stuck: int = 0  # ticks without moving; negative while backing out


@dataclass(slots=True, kw_only=True)
class Runner(Motor):
    """A police car or a fugitive. It really drives, and minds no lights."""

    route: Route
    sees: bool = False


@dataclass(slots=True, kw_only=True)
class Plane(Aircraft):
    kind: str  # a key of CRAFT
    airport: int  # the last one whose runway or stand it was on


@dataclass(slots=True)
class Shot:
    place: Place
    velocity: Place
    dies: int  # on that tick
    missile: bool = False
    aim: Place | None = None  # where its target last was


@dataclass(slots=True)
class Wanted:
    stars: int = 0
    last_seen: Point = (0.0, 0.0)
    unseen: int = 0  # ticks
    held: int = 0  # ticks beside a police car
    excused_until: int = 0
    cars: list[Runner] = field(default_factory=list)
    helicopter: Aircraft | None = None
    helicopter_due: int = 0


class Stage(StrEnum):
    FETCH = "fetch"
    DELIVER = "deliver"


@dataclass(slots=True)
class Shift:
    """The job in hand."""

    job: str
    stage: Stage = Stage.DELIVER
    done: int = 0  # pizzas, fares, bins, customers or fugitives, the missed ones included
    missed: int = 0
    earned: int = 0
    since: int = 0  # the ticks on which the present task began and must end
    deadline: int = 0
    goal: Point | None = None
    fare: int = 0
    bins: list[Point] = field(default_factory=list)
    article: int = 0  # what the customer wants
    fugitive: Runner | None = None


@dataclass(slots=True, kw_only=True)
class City(Outing):
    cars: list[Car]  # just the player, at the wheel or on foot
    mode: Mode = Mode.DRIVING
    colour: str = ""
    siren: bool = False

    traffic: list[Commuter] = field(default_factory=list)
    loose: list[Loose] = field(default_factory=list)
    vacated: set[int] = field(default_factory=set)  # the parking spots whose cars have moved
    wanted: Wanted = field(default_factory=Wanted)

    shift: Shift | None = None
    jobs_done: int = 0
    wages: int = 0  # all the pay of this outing
    shop: int = 0  # the last one entered
    shelf: int = 0  # the article pointed at
    items: set[str] = field(default_factory=set)
    gilded: set[str] = field(default_factory=set)  # models
    ice_cream_until: int = 0

    planes: list[Plane] = field(default_factory=list)
    aboard: int = 0  # which of them, when flying
    shots: list[Shot] = field(default_factory=list)
    gun_ready: int = 0  # on that tick
    missile_ready: int = 0
    back_at: dict[int, int] = field(default_factory=dict)  # the tick for each target that was hit

    @property
    def plane(self) -> Plane:
        return self.planes[self.aboard]

    @property
    @override
    def player(self) -> Car:
        return self.plane if self.mode is Mode.FLYING else self.cars[0]

    @property
    @override
    def vehicle(self) -> Vehicle:
        if self.mode is Mode.DRIVING:
            return OFFERS[self.model].vehicle
        return CRAFT[self.plane.kind].vehicle if self.mode is Mode.FLYING else FEET

    @property
    @override
    def engine_on(self) -> bool:
        return self.mode in (Mode.DRIVING, Mode.FLYING)

    @property
    def here(self) -> Point:
        player = self.player
        return player.x, player.z

    @property
    def serving(self) -> bool:
        return self.shift is not None and self.shift.job == "clerk"

    @property
    def runners(self) -> list[Runner]:
        fugitive = self.shift and self.shift.fugitive
        return [*self.wanted.cars, fugitive] if fugitive else self.wanted.cars

    @property
    @override
    def coins(self) -> Coins:
        return land.coins()

    @override
    def floor(self, x: float, z: float) -> float:
        return land.floor(x, z)

    @override
    def surface(self, car: Car) -> Surface:
        return land.surface(car.x, car.z)

    def distance(self, to: Point | Car) -> float:
        """From the player, as seen from above."""
        player, (x, z) = self.player, to if isinstance(to, tuple) else (to.x, to.z)
        return math.hypot(x - player.x, z - player.z)

    def paint(self, model: str, colour: str) -> str:
        """The colour of one of the player's vehicles."""
        return GOLD if model in self.gilded else colour

    def pay(self, coins: int, reason: Phrase, source: str) -> None:
        self.wallet += coins
        self.wages += coins
        self.emit(Paid(coins, reason, source))


def near[C: Car](cars: list[C], x: float, z: float, reach: float) -> list[C]:
    """Those in a square around a point: a quick first sorting."""
    west, east, north, south = x - reach, x + reach, z - reach, z + reach
    return [car for car in cars if west < car.x < east and north < car.z < south]
