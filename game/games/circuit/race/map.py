"""The race, put together for the circuit."""

from game.engine.watch import Reading, Watch
from game.games.circuit.maps import Map
from game.games.circuit.race import keeping, situations, sounds
from game.games.circuit.race.pilot import Pilot
from game.games.circuit.race.rules import race
from game.games.circuit.race.rules.state import Race
from game.games.circuit.race.view.preview import Parade
from game.games.circuit.race.view.race import RaceView
from game.locale import N_


def watch(world: Race) -> Watch:
    car = world.player
    return {
        N_("Race"): [
            Reading(N_("Place"), world.place),
            Reading(N_("Distance covered"), car.progress, "m"),
            Reading(N_("From the middle of the road"), car.aside, "m"),
            Reading(N_("Gates passed"), car.gates),
            Reading(N_("Slipstream"), 100.0 * car.tow, "%"),
        ]
    }


MAP = Map[Race](
    begin=race.begin,
    step=race.step,
    view=RaceView,
    preview=Parade,
    pilot=Pilot,
    outcome=keeping.outcome,
    records=keeping.records,
    watch=watch,
    hear=sounds.hear,
    hum=sounds.hum,
    remember=keeping.remember,
    situations={"drift": situations.drift, "bridge": situations.bridge},
)
