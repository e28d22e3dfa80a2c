"""What several maps say of themselves, in the live values and on the end screen."""

import math

from game.engine.clock import DT
from game.engine.watch import Reading, Watch
from game.games.circuit.rules.course import Ride
from game.games.circuit.rules.outing import Outing
from game.locale import N_, _, ngettext


def flight_readings(world: Outing) -> Watch:
    car = world.player
    return {
        N_("Jumps"): [
            Reading(N_("In the air"), car.flying),
            Reading(N_("Height"), float(car.y), "m"),
            Reading(N_("Upward speed"), float(car.climb), "m/s"),
            Reading(N_("Pitch"), math.degrees(car.pitch), "°"),
            Reading(N_("Longest jump"), float(world.longest_jump), "m"),
        ]
    }


def course_readings(world: Ride, *more: Reading) -> Watch:
    readings = [
        Reading(N_("Distance covered"), float(world.along), "m"),
        Reading(N_("From the middle of the road"), float(world.aside), "m"),
        Reading(N_("Nitro left"), world.player.nitro * DT, "s"),
        Reading(N_("Falls"), world.falls),
    ]
    return {**flight_readings(world), N_("Route"): [*readings, *more]}


def coins_kept(world: Outing) -> list[str]:
    count = len(world.taken)
    return [] if world.practice else [ngettext("You keep {n} coin.", "You keep {n} coins.", count)]


def roaming_outcome(world: Outing) -> list[str]:
    return [_("Jump: {metres:.0f} m", metres=world.longest_jump), *coins_kept(world)]
