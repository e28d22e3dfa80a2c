"""The rally, put together for the shell."""

import math

from game.engine.actions import GARAGE, MUTE
from game.engine.watch import Reading, Watch
from game.games.rally import CARD, keeping, sounds
from game.games.rally.pilot import Pilot
from game.games.rally.rules import rally
from game.games.rally.rules.state import Rally, RallySettings
from game.games.rally.situations import SITUATIONS
from game.games.rally.view.film import RallyView
from game.games.rally.view.garage import Garage
from game.locale import N_
from game.ui.definition import Game
from game.world3d.rules.driver import BRAKE, CAMERA, GAS, STEER
from game.world3d.rules.wheels import grip_of, top_speed


def watch(world: Rally) -> Watch:
    car, surface, settings = world.player, world.surface(world.player), world.settings
    return {
        N_("Vehicle"): [
            Reading(N_("Speed"), float(car.speed), "m/s"),
            Reading(N_("Upward speed"), float(car.climb), "m/s"),
            Reading(N_("Above the ground"), car.y - car.ground, "m"),
            Reading(N_("Heading"), math.degrees(car.heading) % 360, "°"),
            Reading(N_("Slip angle"), math.degrees(car.slip), "°"),
        ],
        N_("Ground"): [
            Reading(N_("Under the wheels"), surface.name),
            Reading(N_("Grip"), 100 * grip_of(car.vehicle, surface) * settings.tyres, "%"),
            Reading(N_("Top speed here"), top_speed(car, car.vehicle, surface, settings), "m/s"),
            Reading(N_("Altitude"), float(car.ground), "m"),
            Reading(N_("Slope"), math.degrees(car.pitch), "°"),
        ],
        N_("Logbook"): [
            Reading(N_("Distance"), float(world.metres), "m"),
            Reading(N_("Jumps"), world.jumps),
            Reading(N_("Record jump"), world.record, "m"),
            Reading(N_("Fords crossed"), world.fords),
            Reading(N_("Sights"), len(world.sights)),
        ],
    }


GAME = Game[Rally](
    card=CARD,
    actions=(STEER, GAS, BRAKE, CAMERA, rally.RESCUE, GARAGE, MUTE),
    settings=RallySettings,
    begin=rally.begin,
    step=rally.step,
    view=RallyView,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    pilot=Pilot,
    outcome=keeping.outcome,
    records=keeping.records,
    remember=keeping.remember,
    lobby=Garage,
    situations=SITUATIONS,
    unused_settings={"": {"drift_delay"}},
    has_quality=True,
)
