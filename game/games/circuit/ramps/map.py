"""The mega ramps, put together for the circuit."""

from game.audio.mixer import Mixer
from game.engine.events import Event
from game.engine.watch import Reading, Watch
from game.engine.world import Phase
from game.games.circuit import CircuitSave, Descent
from game.games.circuit.maps import Map
from game.games.circuit.ramps.pilot import Pilot
from game.games.circuit.ramps.rules import ramps
from game.games.circuit.ramps.rules.ramps import Finished, FlagPassed, Ramps, Wrecked
from game.games.circuit.ramps.rules.skyway import skyway
from game.games.circuit.ramps.rules.traffic import TRAFFIC
from game.games.circuit.ramps.view.heavens import heavens
from game.games.circuit.ramps.view.ramps import RampsView
from game.games.circuit.reports import coins_kept, course_readings
from game.games.circuit.rules.garage import OFFERS
from game.games.circuit.sounds import LAP, VICTORY
from game.games.circuit.view.preview import Preview
from game.games.circuit.view.scene import Scene
from game.locale import N_, _, ngettext, stopwatch
from game.world3d.rules.car import Car
from game.world3d.rules.vehicles import Vehicle
from game.world3d.sounds import hum_nearest, play_blow


def hear(mixer: Mixer, event: Event, _world: Ramps) -> None:
    match event:
        case FlagPassed():
            mixer.play(LAP)
        case Wrecked():
            play_blow(mixer, 40)
        case Finished():
            mixer.play(VICTORY)


def hum(mixer: Mixer, world: Ramps) -> None:
    def vehicle_of(car: Car) -> Vehicle:
        return OFFERS[TRAFFIC[world.cars.index(car) - 1].model].vehicle

    hum_nearest(mixer, world.player, world.cars[1:], vehicle_of)


def remember(save: CircuitSave, event: Event, _world: Ramps) -> None:
    save.descents += isinstance(event, Finished)


def records(world: Ramps) -> dict[str, Descent]:
    if world.phase is not Phase.WON:
        return {}
    return {"ramps": Descent(round(world.clock, 3), world.falls, world.wrecks)}


def outcome(world: Ramps) -> list[str]:
    lines = [_("Finish!"), _("Total: {time}", time=stopwatch(world.clock, 2))]
    if world.record:
        lines.append(_("Record to beat: {time}", time=stopwatch(world.record, 2)))
    return [
        *lines,
        ngettext("{n} fall", "{n} falls", world.falls),
        ngettext("{n} wreck", "{n} wrecks", world.wrecks),
        *coins_kept(world),
    ]


def watch(world: Ramps) -> Watch:
    return course_readings(
        world,
        Reading(N_("Time"), world.clock, "s"),
        Reading(N_("Flags"), world.flags),
        Reading(N_("Damage"), float(world.damage), "%"),
    )


def leap(world: Ramps) -> None:
    """On the way down to the widest gap."""
    world.flags = 4
    world.put_at(skyway().route.stretches("K")[-1][0] - 260, world.vehicle.top)


def traffic(world: Ramps) -> None:
    world.put_at(TRAFFIC[0].start, 25)


MAP = Map[Ramps](
    begin=ramps.begin,
    step=ramps.step,
    view=RampsView,
    preview=lambda world: Preview(world, Scene(world, heavens())),
    pilot=Pilot,
    outcome=outcome,
    records=records,
    watch=watch,
    hear=hear,
    hum=hum,
    remember=remember,
    situations={"leap": leap, "traffic": traffic},
)
