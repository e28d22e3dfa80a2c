"""What the race adds to the sounds of every map."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import pluck, soften, square, tone, triangle
from game.engine.events import Event
from game.games.circuit.race.rules.state import (
    GreenLight,
    LapDone,
    PlaceChanged,
    Race,
    RaceOver,
    RedLight,
)
from game.games.circuit.sounds import DEFEAT, LAP, VICTORY
from game.world3d.sounds import hum_nearest

READY = Sound(lambda: 0.6 * soften(tone(440, 0.22, square)))
GO = Sound(lambda: 0.6 * pluck(tone(880, 0.8, square), 2))
OVERTAKE = Sound(lambda: 0.35 * melody("G4 D5", 0.07, triangle))


def hear(mixer: Mixer, event: Event, world: Race) -> None:
    match event:
        case RedLight():
            mixer.play(READY)
        case GreenLight():
            mixer.play(GO)
        case PlaceChanged(gained=True):
            mixer.play(OVERTAKE)
        case LapDone(number) if number < world.settings.laps:
            mixer.play(LAP)
        case RaceOver(place):
            mixer.play(VICTORY if place == 1 else DEFEAT)


def hum(mixer: Mixer, world: Race) -> None:
    hum_nearest(mixer, world.player, world.cars[1:], lambda _car: world.vehicle)
