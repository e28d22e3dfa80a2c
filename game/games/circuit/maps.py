"""The maps. Each is a folder, whose `map.py` fills in one `Map` and is loaded on demand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, cast

from game.audio.mixer import Mixer
from game.engine.actions import GARAGE, LEAVE, MUTE, RESTART, Action
from game.engine.card import Record
from game.engine.events import Event
from game.engine.intents import Wishes
from game.engine.watch import Watch
from game.engine.world import Start
from game.games.circuit import CircuitSave
from game.games.circuit.city.actions import IN_TOWN
from game.games.circuit.rules.outing import RETURN, Outing
from game.games.circuit.rules.settings import CircuitSettings
from game.games.circuit.view.preview import Preview
from game.locale import N_, Phrase
from game.ui.definition import View
from game.world3d.rules.driver import BRAKE, CAMERA, GAS, STEER
from game.world3d.rules.weather import NEXT_WEATHER

DRIVING = (STEER, GAS, BRAKE, CAMERA, NEXT_WEATHER, MUTE)


class Listing(NamedTuple):
    """What is known of a map without loading it."""

    blurb: Phrase
    actions: tuple[Action, ...]
    situations: str  # their names, for `start=` in a link
    settings: str = ""  # the names of those that only the maps which list them use


LISTINGS = {
    "race": Listing(
        N_("Twelve cars, three laps. Only first place wins!"),
        (*DRIVING, LEAVE, RESTART),
        situations="drift bridge",
        settings="laps rivals slowest_rival fastest_rival look_ahead slipstream straightening",
    ),
    "stunt": Listing(
        N_("Loops, kickers and boxes to smash. How far can you jump?"),
        (*DRIVING, GARAGE, RETURN),
        situations="loop kicker boxes tunnel",
        settings="loop_speed box_cost",
    ),
    "track": Listing(
        N_("Five kilometres on pillars, with nitro, holes and a 50 m gap."),
        (*DRIVING, GARAGE, RETURN),
        situations="nitro holes gap",
        settings="nitro_time straightening",
    ),
    "ramps": Listing(
        N_("A wooden track above the clouds. Beat the clock, and don't fall!"),
        (*DRIVING, LEAVE, RESTART),
        situations="leap traffic",
        settings="nitro_time straightening fragility",
    ),
    "city": Listing(
        N_("Find a job, go shopping, outrun the police or take a plane."),
        (STEER, GAS, BRAKE, *IN_TOWN, CAMERA, NEXT_WEATHER, MUTE, RESTART),
        situations="wanted flight targets airport shop",
        settings="traffic traffic_speed green_time police_sight",
    ),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Map[W: Outing]:
    """The fields mean what they do in `Game`.

    `watch`, `hear`, `hum` and `remember` only add to what is done on every map.
    """

    begin: Callable[[Start, CircuitSettings, CircuitSave], W]
    step: Callable[[W], None]
    view: Callable[[W], View[W]]
    preview: Callable[[W], Preview[W]]  # the picture behind the menus
    pilot: Callable[[], Callable[[W], Wishes]]
    outcome: Callable[[W], Sequence[str]]
    records: Callable[[W], Mapping[str, Record]]
    watch: Callable[[W], Watch]
    hear: Callable[[Mixer, Event, W], None] = lambda _mixer, _event, _world: None
    hum: Callable[[Mixer, W], None] = lambda _mixer, _world: None
    remember: Callable[[CircuitSave, Event, W], None] = lambda _save, _event, _world: None
    situations: Mapping[str, Callable[[W], None]] = field(default_factory=dict)
    touch: Callable[[W], tuple[Action, ...]] = lambda world: LISTINGS[world.start.map].actions


@cache
def load(name: str) -> Map[Any]:
    return cast("Map[Any]", import_module(f"{__package__}.{name}.map").MAP)


def step(world: Outing) -> None:
    load(world.start.map).step(world)
