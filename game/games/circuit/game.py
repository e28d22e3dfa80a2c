"""The circuit, put together for the shell."""

import math

from game.engine.actions import MUTE, RESTART
from game.engine.watch import Reading, Watch
from game.games.circuit import CARD, keeping, sounds
from game.games.circuit.pilot import Pilot
from game.games.circuit.rules import race
from game.games.circuit.rules.oval import oval
from game.games.circuit.rules.state import Race, RaceSettings
from game.games.circuit.situations import SITUATIONS
from game.games.circuit.view.lobby import CircuitLobby
from game.games.circuit.view.race import RaceView
from game.locale import N_
from game.ui.definition import Game
from game.world3d.rules.weather import NEXT_WEATHER
from game.world3d.rules.wheels import BRAKE, GAS, STEER


def watch(world: Race) -> Watch:
    car, sky = world.player, world.sky
    return {
        N_("Car"): [
            Reading(N_("Speed"), float(car.speed), "m/s"),
            Reading(N_("Steering wheel"), float(car.wheel)),
            Reading(N_("Heading"), math.degrees(car.heading) % 360, "°"),
            Reading(N_("Slip angle"), math.degrees(car.slip), "°"),
            Reading(N_("Drifting"), bool(car.drift)),
            Reading(N_("Slipstream"), 100.0 * car.tow, "%"),
            Reading(N_("Under the wheels"), oval().surface(car.aside, car.y).name),
        ],
        N_("Race"): [
            Reading(N_("Place"), world.place),
            Reading(N_("Distance covered"), car.progress, "m"),
            Reading(N_("From the middle of the road"), car.aside, "m"),
            Reading(N_("Gates passed"), car.gates),
            Reading(N_("Coins"), world.coins_taken),
        ],
        N_("Weather"): [
            Reading(N_("Sky"), sky.weather.name),
            Reading(N_("Grip"), 100 * sky.weather.grip * world.settings.tyres, "%"),
            Reading(N_("Wind"), math.hypot(*sky.wind(world.seconds)), "m/s"),
        ],
    }


GAME = Game[Race](
    card=CARD,
    actions=(STEER, GAS, BRAKE, race.CAMERA, NEXT_WEATHER, RESTART, MUTE),
    settings=RaceSettings,
    begin=race.begin,
    step=race.step,
    view=RaceView,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    pilot=Pilot,
    outcome=keeping.outcome,
    records=keeping.records,
    remember=keeping.remember,
    lobby=CircuitLobby,
    situations=SITUATIONS,
    end_delay=1.6,
    has_quality=True,
)
