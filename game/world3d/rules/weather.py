"""The weather: a table of kinds, and the state of one sky."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.actions import Button, Trigger
from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.geometry import Point, approach
from game.engine.world import World
from game.locale import N_, Phrase
from game.world3d.rules.compass import offset

NEXT_WEATHER = Button("weather", N_("Next weather"), Trigger("m", pad="x", touch=N_("Weather")))

CHANGE_EVERY = 90.0  # seconds
SOAKING, WHITENING = 8.0, 10.0  # seconds for the ground to be all wet, or all white
SPEED_OF_SOUND = 340.0
PREVAILING = 2.3  # the heading that the wind blows toward
CALM = (0.0, 0.0)


class Weather(NamedTuple):
    name: Phrase
    grip: float
    wind: float  # m/s, in a gust
    sight: float  # m
    cloud: float  # how much of the sky is covered
    light: float
    rain: float = 0.0
    snow: float = 0.0
    lightning: bool = False


WEATHERS = {
    "sun": Weather(N_("Sun"), 1.0, 0, 2200, 0.15, 1.0),
    "wind": Weather(N_("Wind"), 1.0, 9, 1800, 0.45, 0.85),
    "fog": Weather(N_("Fog"), 0.9, 1, 90, 0.9, 0.45),
    "rain": Weather(N_("Rain"), 0.7, 3, 450, 0.85, 0.45, rain=1),
    "storm": Weather(N_("Storm"), 0.6, 7, 320, 1.0, 0.25, rain=1.6, lightning=True),
    "snow": Weather(N_("Snow"), 0.4, 2, 380, 0.9, 0.6, snow=1),
    "blizzard": Weather(N_("Blizzard"), 0.3, 13, 110, 1.0, 0.4, snow=2.2),
}
CHANGING = "changing"
FORECASTS = {name: kind.name for name, kind in WEATHERS.items()} | {CHANGING: N_("Changing")}


class WeatherChanged(Event, says=N_("Weather: {name}"), notice=True):
    name: Phrase


class Lightning(Event, says=N_("Lightning strikes {distance:.0f} m away.")):
    distance: float
    heading: float


class Thunder(Event, says=N_("The thunder arrives {seconds:.1f} s later.")):
    seconds: float


@dataclass(slots=True)
class Sky:
    forecast: str = "sun"  # what was chosen: a weather, or CHANGING
    now: str = "sun"
    age: int = 0  # ticks since it last changed
    wet: float = 0.0  # of the ground, from 0 to 1
    white: float = 0.0
    next_bolt: int = ticks(2)  # ticks until then
    thunder: int = 0  # ticks until it is heard
    bolt_distance: float = 0.0

    @classmethod
    def settled(cls, forecast: str) -> Sky:
        """A sky that has been like this for a while."""
        now = "sun" if forecast == CHANGING else forecast
        kind = WEATHERS[now]
        return cls(forecast, now, wet=float(kind.rain > 0), white=float(kind.snow > 0))

    @property
    def weather(self) -> Weather:
        return WEATHERS[self.now]

    def wind(self, seconds: float, share: float = 1.0) -> Point:
        """Its speed east and south, gusting between half and full strength."""
        if not (strength := WEATHERS[self.now].wind):
            return CALM
        gust = 0.75 + 0.15 * math.sin(0.9 * seconds) + 0.1 * math.sin(2.3 * seconds)
        return offset(0, 0, PREVAILING, strength * gust * share)


def step_sky(world: World, sky: Sky) -> None:
    sky.age += 1
    if world.controls.pressed(NEXT_WEATHER):
        sky.forecast = _after(sky.forecast, list(FORECASTS))
        sky.now, sky.age = "sun" if sky.forecast == CHANGING else sky.forecast, 0
        world.emit(WeatherChanged(FORECASTS[sky.forecast]))
    elif sky.forecast == CHANGING and sky.age * DT >= CHANGE_EVERY:
        sky.now, sky.age = _after(sky.now, list(WEATHERS)), 0
        world.emit(WeatherChanged(sky.weather.name))

    weather = sky.weather
    if weather.rain or sky.wet:
        sky.wet = approach(sky.wet, weather.rain > 0, DT / SOAKING)
    if weather.snow or sky.white:
        sky.white = approach(sky.white, weather.snow > 0, DT / WHITENING)
    if sky.thunder:
        sky.thunder -= 1
        if sky.thunder == 0:
            world.emit(Thunder(sky.bolt_distance / SPEED_OF_SOUND))
    if weather.lightning:
        sky.next_bolt -= 1
        if sky.next_bolt <= 0 and not sky.thunder:
            _strike(world, sky)


def _strike(world: World, sky: Sky) -> None:
    sky.bolt_distance = world.dice.uniform(300, 1800)
    sky.thunder = ticks(sky.bolt_distance / SPEED_OF_SOUND)
    sky.next_bolt = ticks(world.dice.uniform(3, 9))
    world.emit(Lightning(sky.bolt_distance, world.dice.uniform(0, math.tau)))


def _after(name: str, names: list[str]) -> str:
    return names[(names.index(name) + 1) % len(names)]
