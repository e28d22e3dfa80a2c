"""The city, put together for the circuit."""

from game.engine.clock import DT
from game.engine.watch import Reading, Watch
from game.games.circuit.city import keeping, situations, sounds
from game.games.circuit.city.pilot import Pilot
from game.games.circuit.city.rules import city
from game.games.circuit.city.rules.jobs.board import JOBS
from game.games.circuit.city.rules.state import City, Mode
from game.games.circuit.city.view import prompts
from game.games.circuit.city.view.city import CityPreview, CityView
from game.games.circuit.maps import Map
from game.locale import N_


def watch(world: City) -> Watch:
    wanted, shift = world.wanted, world.shift
    groups = {
        N_("Town"): [
            Reading(N_("Vehicle"), world.vehicle.name),
            Reading(N_("In a shop"), world.mode is Mode.SHOPPING),
            Reading(N_("Cars moving"), sum(car.speed > 0 for car in world.traffic)),
            Reading(N_("Cars waiting"), sum(car.speed == 0 for car in world.traffic)),
            Reading(N_("Pay so far"), world.wages),
        ],
        N_("Police"): [
            Reading(N_("Stars"), wanted.stars),
            Reading(N_("Cars that see you"), sum(car.sees for car in wanted.cars)),
            Reading(N_("Unseen for"), wanted.unseen * DT, "s"),
        ],
    }
    if shift:
        groups[N_("Job")] = [
            Reading(N_("Job"), JOBS[shift.job].name),
            Reading(N_("Tasks done"), shift.done),
            Reading(N_("Time left"), (shift.deadline - world.tick) * DT, "s"),
        ]
    if world.mode is Mode.FLYING:
        groups[N_("Aircraft")] = [
            Reading(N_("Height"), float(world.plane.y), "m"),
            Reading(N_("Climb rate"), float(world.plane.climb), "m/s"),
        ]
    return groups


MAP = Map[City](
    begin=city.begin,
    step=city.step,
    view=CityView,
    preview=CityPreview,
    pilot=Pilot,
    outcome=keeping.outcome,
    records=keeping.records,
    watch=watch,
    hear=sounds.hear,
    hum=sounds.hum,
    remember=keeping.remember,
    touch=prompts.touch,
    situations={
        "wanted": situations.wanted,
        "flight": situations.flight,
        "targets": situations.targets,
        "airport": situations.airport,
        "shop": situations.shop,
    },
)
