"""The grand track, put together for the circuit."""

from game.audio.mixer import Mixer
from game.engine.events import Event
from game.games.circuit import CircuitSave, Haul
from game.games.circuit.maps import Map
from game.games.circuit.reports import course_readings, roaming_outcome
from game.games.circuit.sounds import VICTORY
from game.games.circuit.track.pilot import Pilot
from game.games.circuit.track.rules import track
from game.games.circuit.track.rules.layout import layout
from game.games.circuit.track.rules.track import Toured, Track
from game.games.circuit.track.view.track import TrackView
from game.games.circuit.track.view.viaduct import viaduct
from game.games.circuit.view.preview import Preview
from game.games.circuit.view.scene import Scene


def hear(mixer: Mixer, event: Event, _world: Track) -> None:
    if isinstance(event, Toured):
        mixer.play(VICTORY)


def remember(save: CircuitSave, event: Event, _world: Track) -> None:
    save.tours += isinstance(event, Toured)


def nitro(world: Track) -> None:
    world.put_at(layout().pads[1] - 60, 0.9 * world.vehicle.top)


def holes(world: Track) -> None:
    world.put_at(layout().route.stretches("D")[0][0] - 70, 25)


def gap(world: Track) -> None:
    world.put_at(layout().route.stretches("K")[0][0] - 130, world.vehicle.top)


MAP = Map[Track](
    begin=track.begin,
    step=track.step,
    view=TrackView,
    preview=lambda world: Preview(world, Scene(world, viaduct())),
    pilot=Pilot,
    outcome=roaming_outcome,
    records=lambda world: {"track": Haul(len(world.taken))} if world.taken else {},
    watch=course_readings,
    hear=hear,
    remember=remember,
    situations={"nitro": nitro, "holes": holes, "gap": gap},
)
