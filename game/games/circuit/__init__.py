"""Circuit: race, loop and jump, pick up coins, and buy faster cars."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Record, Save, Timed
from game.engine.world import Start
from game.locale import N_, _, ngettext, stopwatch


@dataclass(slots=True)
class Time(Timed):
    best_lap: float

    @override
    def details(self) -> str:
        return _("best lap {time}", time=stopwatch(self.best_lap, 2))


@dataclass(slots=True)
class Leap(Record):
    metres: float

    @override
    def rank(self) -> tuple[float, ...]:
        return (self.metres,)

    @override
    def summary(self) -> str:
        return f"{self.metres:.0f} m"


@dataclass(slots=True)
class Haul(Record):
    """The coins found in one outing."""

    coins: int

    @override
    def rank(self) -> tuple[float, ...]:
        return (self.coins,)

    @override
    def summary(self) -> str:
        return ngettext("{n} coin", "{n} coins", self.coins)


@dataclass(slots=True)
class Descent(Timed):
    falls: int
    wrecks: int

    @override
    def details(self) -> str:
        return ngettext("{n} fall", "{n} falls", self.falls)


@dataclass(slots=True)
class Takings(Record):
    """What one outing in the city brought in."""

    coins: int
    jobs: int

    @override
    def rank(self) -> tuple[float, ...]:
        return self.coins, self.jobs

    @override
    def summary(self) -> str:
        return ngettext("{n} coin earned", "{n} coins earned", self.coins)

    @override
    def details(self) -> str:
        return ngettext("{n} job done", "{n} jobs done", self.jobs)


@dataclass(slots=True)
class PastRace:
    place: int
    seconds: float
    vehicle: str
    weather: str


@dataclass(slots=True, kw_only=True)
class CircuitSave(Save):
    records: dict[str, Time | Leap | Haul | Descent | Takings] = field(default_factory=dict)
    wallet: int = 0
    earned: int = 0  # all the coins ever picked up
    bought: list[str] = field(default_factory=list)  # vehicles; the free ones are not listed
    chosen: dict[str, str] = field(default_factory=dict)  # the vehicle last driven on each map
    last_map: str = ""
    last_weather: str = "sun"
    best_lap: float | None = None
    wins: int = 0
    losses: int = 0
    laps: int = 0
    off_tracks: int = 0
    metres: int = 0
    loops: int = 0
    tours: int = 0  # laps of the grand track
    descents: int = 0  # of the mega ramps
    last_races: list[PastRace] = field(default_factory=list)  # the latest is last
    items: list[str] = field(default_factory=list)  # from the city's shops
    gilded: list[str] = field(default_factory=list)  # the vehicles that are painted gold
    city: dict[str, int] = field(default_factory=dict)  # counts of jobs, pay, flights and arrests


CARD = Card(
    "circuit",
    N_("Circuit"),
    N_("Race, loop, leap and roam the city: five maps, 38 vehicles."),
    CircuitSave,
    poster=(Start(3, "race"), 8.5),
    maps={
        "race": N_("The race"),
        "stunt": N_("Stunt park"),
        "track": N_("Grand track"),
        "ramps": N_("Mega ramps"),
        "city": N_("The city"),
    },
)
