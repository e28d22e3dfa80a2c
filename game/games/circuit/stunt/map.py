"""The stunt park, put together for the circuit."""

import math
from collections.abc import Callable

from game.audio.mixer import Mixer, Sound
from game.audio.synth import mix, noise, pluck, shape, tone, triangle
from game.engine.events import Event
from game.engine.watch import Reading, Watch
from game.games.circuit import CircuitSave, Leap
from game.games.circuit.maps import Map
from game.games.circuit.reports import flight_readings, roaming_outcome
from game.games.circuit.sounds import LAP
from game.games.circuit.stunt.pilot import Pilot
from game.games.circuit.stunt.rules import stunt
from game.games.circuit.stunt.rules.features import Feature, Kicker, Loop, Pile, Tunnel
from game.games.circuit.stunt.rules.park import TILE, park
from game.games.circuit.stunt.rules.state import BoxHit, LoopDone, LoopEntered, Stunt, TooSlow
from game.games.circuit.stunt.view.grounds import grounds
from game.games.circuit.stunt.view.stunt import StuntView
from game.games.circuit.view.preview import Preview
from game.games.circuit.view.scene import Scene
from game.locale import N_
from game.ui.gui import REFUSED

CRACK = Sound(
    lambda: mix(pluck(noise(0.25, 400, 3000, seed=8), 9), pluck(tone((240, 110), 0.16, triangle)))
)
WHOOSH = Sound(
    lambda: shape(0.5 * noise(1.3, 300, 1400) + 0.2 * tone((220, 660, 330), 1.3), (0, 1, 0))
)


def hear(mixer: Mixer, event: Event, world: Stunt) -> None:
    match event:
        case BoxHit(speed):
            mixer.play(CRACK, min(1, 0.4 + speed / 30), 0.8 + world.tick % 5 / 10)
        case LoopEntered():
            mixer.play(WHOOSH)
        case LoopDone():
            mixer.play(LAP)
        case TooSlow():
            mixer.play(REFUSED)


def remember(save: CircuitSave, event: Event, _world: Stunt) -> None:
    save.loops += isinstance(event, LoopDone)


def watch(world: Stunt) -> Watch:
    car, pull = world.player, 0.0
    if world.ride:
        pull = car.speed**2 / park().loops[world.ride.loop].radius
    return {
        **flight_readings(world),
        N_("Stunts"): [
            Reading(N_("Loops"), world.loops),
            Reading(
                N_("Angle round the loop"), math.degrees(car.pitch) if world.ride else 0.0, "°"
            ),
            Reading(N_("Pull toward its centre"), pull, "m/s²"),
            Reading(N_("Boxes on the move"), sum(box.moving for box in world.boxes)),
        ],
    }


def run_up(kind: type[Feature], metres: float) -> Callable[[Stunt], None]:
    """Starts at speed, so far before the first thing of a kind on the ring."""

    def situation(world: Stunt) -> None:
        on_ring = (
            t for t in TILE if isinstance(t, kind) and abs(park().ring.locate(t.x, t.z)[1]) < 9
        )
        thing = next(on_ring)
        world.player.put(*thing.at(-metres), thing.heading)
        world.player.speed = 0.9 * world.vehicle.top

    return situation


MAP = Map[Stunt](
    begin=stunt.begin,
    step=stunt.step,
    view=StuntView,
    preview=lambda world: Preview(world, Scene(world, grounds())),
    pilot=Pilot,
    outcome=roaming_outcome,
    records=lambda world: (
        {"stunt": Leap(round(world.longest_jump, 1))} if world.longest_jump else {}
    ),
    watch=watch,
    hear=hear,
    remember=remember,
    situations={
        "loop": run_up(Loop, 60),
        "kicker": run_up(Kicker, 55),
        "boxes": run_up(Pile, 50),
        "tunnel": run_up(Tunnel, 80),
    },
)
