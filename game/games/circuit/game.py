"""The circuit, put together for the shell: what all maps share, then what the chosen one adds."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.audio.mixer import Mixer
from game.engine.events import Event
from game.engine.intents import Wishes
from game.engine.watch import Reading, Watch
from game.games.circuit import CARD, CircuitSave, sounds
from game.games.circuit.maps import LISTINGS, load, step
from game.games.circuit.rules.events import CoinTaken, Travelled
from game.games.circuit.rules.outing import Outing
from game.games.circuit.rules.settings import CircuitSettings
from game.games.circuit.view.lobby import CircuitLobby
from game.locale import N_
from game.ui.definition import Game
from game.world3d.rules.weather import Sky


def hear(mixer: Mixer, event: Event, world: Outing) -> None:
    sounds.hear(mixer, event, world)
    load(world.start.map).hear(mixer, event, world)


def hum(mixer: Mixer, world: Outing) -> None:
    sounds.hum(mixer, world)
    load(world.start.map).hum(mixer, world)


def remember(save: CircuitSave, events: Sequence[Event], world: Outing) -> None:
    for event in events:
        match event:
            case CoinTaken():
                save.wallet += 1
                save.earned += 1
            case Travelled(metres):
                save.metres += metres
        load(world.start.map).remember(save, event, world)


def watch(world: Outing) -> Watch:
    car, sky = world.player, world.sky
    groups = {
        N_("Car"): [
            Reading(N_("Speed"), float(car.speed), "m/s"),
            Reading(N_("Steering wheel"), float(car.wheel)),
            Reading(N_("Heading"), math.degrees(car.heading) % 360, "°"),
            Reading(N_("Slip angle"), math.degrees(car.slip), "°"),
            Reading(N_("Drifting"), bool(car.drift)),
            Reading(N_("Under the wheels"), world.surface(car).name),
            Reading(N_("Coins"), len(world.taken)),
        ],
        **load(world.start.map).watch(world),
    }
    return groups | {
        N_("Weather"): [
            Reading(N_("Sky"), sky.weather.name),
            Reading(N_("Grip"), 100 * sky.weather.grip * world.settings.tyres, "%"),
            Reading(N_("Wind"), math.hypot(*sky.wind(world.seconds)), "m/s"),
        ]
    }


class Pilot:
    """That of the map, once it is known."""

    _own: Callable[[Outing], Wishes] | None = None

    def __call__(self, world: Outing) -> Wishes:
        self._own = self._own or load(world.start.map).pilot()
        return self._own(world)


def under(forecast: str, world: Outing) -> None:
    world.sky = Sky.settled(forecast)


def arrange(situation: str, world: Outing) -> None:
    load(world.start.map).situations[situation](world)


HOMES = {name: board for board, listing in LISTINGS.items() for name in listing.situations.split()}
LOCAL = {name for listing in LISTINGS.values() for name in listing.settings.split()}

GAME = Game[Outing](
    card=CARD,
    actions=tuple(dict.fromkeys(a for listing in LISTINGS.values() for a in listing.actions)),
    actions_on={board: listing.actions for board, listing in LISTINGS.items()},
    settings=CircuitSettings,
    unused_settings={board: LOCAL - set(own.settings.split()) for board, own in LISTINGS.items()},
    homes=HOMES,
    begin=lambda start, settings, save: load(start.map).begin(start, settings, save),
    step=step,
    view=lambda world: load(world.start.map).view(world),
    hear=hear,
    hum=hum,
    watch=watch,
    pilot=Pilot,
    outcome=lambda world: load(world.start.map).outcome(world),
    records=lambda world: load(world.start.map).records(world),
    remember=remember,
    lobby=CircuitLobby,
    touch=lambda world: load(world.start.map).touch(world),
    situations={name: partial(under, name) for name in ("storm", "blizzard")}
    | {name: partial(arrange, name) for name in HOMES},
    end_delay=1.6,
    has_quality=True,
)
