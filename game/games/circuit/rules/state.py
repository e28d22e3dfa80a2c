"""All that changes during a race, and all that can be reported of it."""

from dataclasses import dataclass, field

from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.settings import setting
from game.engine.world import World
from game.games.circuit.rules.garage import OFFERS
from game.locale import N_, Phrase
from game.world3d.rules.vehicles import DrivingSettings, Vehicle
from game.world3d.rules.weather import Sky
from game.world3d.rules.wheels import Car

COUNTDOWN = ticks(3)
GATES = 4  # in a lap: three hidden ones, then the line

# Rivals go by their colour. There is one too many: nobody takes that of the player's car.
LIVERIES = {
    "blue": (N_("Blue"), "#1f6bff"),
    "yellow": (N_("Yellow"), "#ffd21f"),
    "green": (N_("Green"), "#1fbf4a"),
    "orange": (N_("Orange"), "#ff8a14"),
    "purple": (N_("Purple"), "#9147f0"),
    "white": (N_("White"), "#f4f4f0"),
    "red": (N_("Red"), "#e8261f"),
    "pink": (N_("Pink"), "#ff6fb8"),
    "turquoise": (N_("Turquoise"), "#17d3d0"),
    "lime": (N_("Lime"), "#aee61e"),
    "navy": (N_("Navy"), "#223a8f"),
    "brown": (N_("Brown"), "#96562a"),
}


@dataclass(slots=True)
class RaceSettings(DrivingSettings):
    laps: int = setting(3, "", 1, 10, N_("How many laps a race has."))
    rivals: int = setting(11, "", 0, 11, N_("How many rivals line up at the start."))
    slowest_rival: float = setting(
        85.0, "%", 10, 100, N_("The slowest rival's share of top speed.")
    )
    fastest_rival: float = setting(
        97.0, "%", 10, 100, N_("The fastest rival's share of top speed.")
    )
    look_ahead: float = setting(18.0, "m", 3, 120, N_("How far ahead a rival aims."))
    slipstream: float = setting(6.0, "%", 0, 50, N_("The speed gained by following a car closely."))
    straightening: float = setting(
        0.9, "/s", 0, 10, N_("How much a car lines up with the road when nobody steers.")
    )
    coin_reach: float = setting(2.4, "m", 0.5, 15, N_("How near a coin must be to be picked up."))


@dataclass(slots=True, kw_only=True)
class Racer(Car):
    number: int  # 0 for the player
    livery: str
    along: float  # where it is on the road
    aside: float
    progress: float  # metres since the start, as far as the gates vouch for them
    gates: int = 0  # how many it has passed
    tow: float = 0.0  # how much it is in a slipstream, from 0 to 1

    # A computer driver's mind.
    talent: float = 1.0  # 0 is the slowest of the rivals, 1 the fastest
    home: float = 0.0  # the lane that it keeps to, unless it is overtaking
    lane: float = 0.0  # the one that it wants now
    line: float = 0.0  # how far aside it aims for now, on its way there

    @property
    def name(self) -> Phrase:
        return LIVERIES[self.livery][0]

    @property
    def colour(self) -> str:
        """The player's car has none of its own: it keeps its model's paint."""
        return LIVERIES[self.livery][1] if self.number else ""


@dataclass(slots=True, kw_only=True)
class Race(World):
    settings: RaceSettings
    model: str  # everyone drives the same: a key of OFFERS
    sky: Sky
    cars: list[Racer]  # the player's is first
    coins: list[float | None]  # how far aside each one floats, until it is taken
    wallet: int = 0  # with those of this race
    lap_record: float | None = None  # from before this race
    green: int = COUNTDOWN  # the tick on which the lights go green
    laps: list[int] = field(default_factory=list)  # how many ticks each of the player's took
    place: int = 1
    off_track: bool = False
    odometer: float = 0.0  # metres not yet reported
    camera: int = 0

    def whereabouts(self) -> dict[str, float]:
        car = self.player
        return {"x": car.x, "y": car.z, "speed": car.speed, "aside": car.aside, "place": self.place}

    @property
    def player(self) -> Racer:
        return self.cars[0]

    @property
    def vehicle(self) -> Vehicle:
        return OFFERS[self.model].vehicle

    @property
    def clock(self) -> float:
        """Seconds since the green light."""
        return max(0, self.tick - self.green) * DT

    @property
    def coins_taken(self) -> int:
        return self.coins.count(None)

    def standings(self) -> list[Racer]:
        return sorted(self.cars, key=lambda car: -car.progress)


class RedLight(Event, says="{seconds}…"):
    seconds: int


class GreenLight(Event, says=N_("Green light!")):
    pass


class CoinTaken(Event, says=N_("Coin {number} picked up.")):
    number: int


class AllCoins(Event, says=N_("You found all {count} coins!"), notice=True):
    count: int


class Crashed(Event, says=N_("A blow at {force:.1f} m/s.")):
    force: float


class DriftBegan(Event, says=N_("Drift at {speed:.0f} km/h!")):
    speed: float


class LeftTrack(Event, says=N_("Off the track!")):
    pass


class PlaceChanged(Event, says=N_("You are now in place {place}.")):
    place: int
    gained: bool


class GatePassed(Event, says=N_("Hidden gate {number} passed.")):
    number: int


class LapDone(Event, says=N_("Lap {number} in {seconds:.2f} s."), saves=True):
    number: int
    seconds: float


class Travelled(Event):
    metres: int


class RaceOver(Event, says=N_("The race is over: you are in place {place}."), saves=True):
    place: int
