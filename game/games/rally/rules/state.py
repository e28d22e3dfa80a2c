"""All that changes during a drive, and all that can be reported of it."""

from dataclasses import dataclass, field

from game.engine.events import Event
from game.engine.settings import setting
from game.engine.world import World
from game.games.rally import Jump
from game.games.rally.rules.desert import Desert, desert
from game.games.rally.rules.tables import VEHICLES
from game.locale import N_, Phrase
from game.world3d.rules.car import Car
from game.world3d.rules.vehicles import DrivingSettings, Surface, Vehicle


@dataclass(slots=True)
class RallySettings(DrivingSettings):
    brakes: float = DrivingSettings.starting_at("brakes", 14.0)
    coasting: float = DrivingSettings.starting_at("coasting", 2.2)
    steering_time: float = DrivingSettings.starting_at("steering_time", 0.125)
    steady_from: float = DrivingSettings.starting_at("steady_from", 20.0)
    gravity: float = DrivingSettings.starting_at("gravity", 9.8)
    relief: float = setting(
        1.0, "×", 0, 2, N_("Multiplies the height of the dunes and the hills."), restart=True
    )
    rivals: int = setting(10, "", 0, 30, N_("How many rivals drive round."), restart=True)
    slowest_rival: float = setting(
        55.0, "%", 10, 100, N_("The slowest rival's share of top speed.")
    )
    fastest_rival: float = setting(
        85.0, "%", 10, 100, N_("The fastest rival's share of top speed.")
    )
    look_ahead: float = setting(18.0, "m", 3, 120, N_("How far ahead a rival aims."))


@dataclass(slots=True, kw_only=True)
class Entrant(Car):
    number: int  # 0 for the player
    model: str  # a key of VEHICLES
    along: float = 0.0  # where it is on the track, or beside it
    aside: float = 0.0
    bumped: int = 0  # the tick until which another bump costs it no speed

    # A computer driver's mind.
    talent: float = 1.0  # 0 is the slowest of the rivals, 1 the fastest
    lane: float = 0.0  # how far aside it aims
    stuck: int = 0  # thoughts for which it has been off the track and hardly moving

    @property
    def vehicle(self) -> Vehicle:
        return VEHICLES[self.model]


@dataclass(slots=True, kw_only=True)
class Rally(World):
    settings: RallySettings
    relief: float  # the setting, as it was when the land was made
    cars: list[Entrant]  # the player's is first
    camera: int = 0
    metres: float = 0.0  # with those of earlier drives
    record: float = 0.0  # the longest jump, on this drive or an earlier one
    best_jump: Jump | None = None  # of this drive
    last_jump: Jump | None = None
    landed: int = 0  # the tick of that jump's landing
    jumps: int = 0
    fords: int = 0
    bank: int = 0  # the side of the river that the player last drove on: 1 or -1
    sights: list[str] = field(default_factory=list)  # those found, on earlier drives too

    def whereabouts(self) -> dict[str, float]:
        car = self.player
        return {"x": car.x, "y": car.z, "height": car.y, "speed": car.speed, "aside": car.aside}

    @property
    def player(self) -> Entrant:
        return self.cars[0]

    @property
    def land(self) -> Desert:
        return desert(self.relief)

    def surface(self, car: Entrant) -> Surface:
        return self.land.surface(car.x, car.z, car.aside, car.ground)


class Landed(Event):
    force: float  # m/s downward


class Jumped(Event, says=N_("A jump of {metres:.1f} m, in {seconds:.1f} s.")):
    metres: float
    seconds: float


class RecordBroken(Event, says=N_("That is your longest jump!"), saves=True):
    pass


class Splashed(Event, says=N_("Into the water at {speed:.0f} km/h.")):
    speed: float


class Forded(Event, says=N_("You have crossed the ford.")):
    pass


class Crashed(Event, says=N_("A blow at {force:.1f} m/s.")):
    force: float


class Rescued(Event, says=N_("Back on the track.")):
    pass


class Found(Event, says=N_("Found: {name}."), saves=True):
    key: str
    name: Phrase


class Travelled(Event):
    metres: int


class Milestone(Event, says=N_("{kilometres:.1f} km driven in all."), saves=True):
    kilometres: float
