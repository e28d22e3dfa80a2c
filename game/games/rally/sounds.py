"""What the rally sounds like."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import mix, noise, shape, soften, triangle
from game.engine.events import Event
from game.engine.geometry import clamp
from game.games.rally.rules.state import (
    Crashed,
    Forded,
    Found,
    Landed,
    Rally,
    RecordBroken,
    Rescued,
    Splashed,
)
from game.games.rally.rules.tables import DEEP_WATER, DIRT, FORD, GRASS, MUD, SAND, STONES, TRACK
from game.world3d import sounds

GRAVEL = Sound(lambda: noise(1, 200, 3000, seed=6) * (3 * noise(1, 8, 45, seed=7)).clip(0.2, 1))
SLOSH = Sound(lambda: noise(1.5, 400, 3800, seed=8) * (0.6 + 0.4 * noise(1.5, 2, 7, seed=9)))
SPLASH = Sound(lambda: soften(shape(noise(0.9, 500, 6000, seed=10), (0.3, 1, 0.5, 0.3, 0.12, 0))))
RECORD = Sound(lambda: 0.5 * melody("D5 A5 D6 -", 0.08, triangle))
CHIME = Sound(lambda: 0.35 * melody("A4 D5", 0.08, triangle))
FOUND = Sound(
    lambda: mix(
        0.45 * melody("D5 Eb5 F#5 G5 A5 - D6 - - -", 0.1),
        0.45 * melody("D3 - - - A3 - D4 - - -", 0.1, triangle),
    )
)

# The noise of the wheels on each ground: its sound, its loudness and its pitch.
ROLLING = {
    TRACK: (GRAVEL, 0.25, 1.2),
    DIRT: (GRAVEL, 0.38, 0.95),
    STONES: (GRAVEL, 0.7, 0.65),
    GRASS: (sounds.HISS, 0.35, 1.1),
    SAND: (sounds.HISS, 0.45, 1.9),
    MUD: (SLOSH, 0.6, 0.4),
    FORD: (SLOSH, 0.7, 1.1),
    DEEP_WATER: (SLOSH, 0.9, 0.65),
}


def hear(mixer: Mixer, event: Event, _world: Rally) -> None:
    match event:
        case Crashed(force) | Landed(force) if force > 1.5:
            sounds.play_blow(mixer, force)
        case Splashed(speed):
            mixer.play(SPLASH, clamp(speed / 90, 0.1, 0.9))
        case RecordBroken():
            mixer.play(RECORD)
        case Forded() | Rescued():
            mixer.play(CHIME)
        case Found():
            mixer.play(FOUND)


def hum(mixer: Mixer, world: Rally) -> None:
    car = world.player
    rush = sounds.stepped(abs(car.speed) / car.vehicle.top)
    revs = sounds.engine_rate(car.vehicle, car.speed) * (1.15 if car.flying else 1)
    mixer.loop(sounds.ENGINE, 0.6 if car.pedal > 0 else 0.36, revs)
    sounds.hum_nearest(mixer, car, world.cars[1:], lambda rival: rival.vehicle)
    mixer.loop(sounds.WIND, 0.06 + (0.5 if car.flying else 0.12) * rush, 0.8 + rush)
    if not car.flying:
        sound, gain, pitch = ROLLING[world.surface(car)]
        mixer.loop(sound, gain * min(1, abs(car.speed) / 14), pitch * (0.8 + 0.4 * rush))
