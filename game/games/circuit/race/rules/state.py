"""All that changes during a race, and all that can be reported of it."""

from dataclasses import dataclass, field
from typing import cast, override

from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.games.circuit.race.rules.coins import Trail, trail
from game.games.circuit.race.rules.oval import oval
from game.games.circuit.rules.outing import Outing
from game.locale import N_, Phrase
from game.world3d.rules.car import Car
from game.world3d.rules.vehicles import Surface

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
class Race(Outing):
    """Everyone drives the player's model."""

    cars: list[Racer]
    lap_record: float | None = None  # from before this race
    green: int = COUNTDOWN  # the tick on which the lights go green
    laps: list[int] = field(default_factory=list)  # how many ticks each of the player's took
    place: int = 1
    off_track: bool = False

    @property
    @override
    def player(self) -> Racer:
        return self.cars[0]

    @property
    @override
    def coins(self) -> Trail:
        return trail(self.start.seed)

    @override
    def floor(self, x: float, z: float) -> float:
        return oval().floor(x, z)

    @override
    def surface(self, car: Car) -> Surface:
        return oval().surface(cast("Racer", car).aside, car.y)

    @override
    def whereabouts(self) -> dict[str, float]:
        return super().whereabouts() | {"aside": self.player.aside, "place": self.place}

    @property
    def clock(self) -> float:
        """Seconds since the green light."""
        return max(0, self.tick - self.green) * DT

    def standings(self) -> list[Racer]:
        return sorted(self.cars, key=lambda car: -car.progress)


class RedLight(Event, says="{seconds}…"):
    seconds: int


class GreenLight(Event, says=N_("Green light!")):
    pass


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


class RaceOver(Event, says=N_("The race is over: you are in place {place}."), saves=True):
    place: int
