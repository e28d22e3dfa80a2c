"""What every map sounds like."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import mix, noise, pluck, saw, tone, triangle
from game.engine.events import Event
from game.games.circuit.rules.events import (
    AllCoins,
    CoinTaken,
    Crashed,
    Fell,
    Landed,
    NitroLit,
    SentBack,
)
from game.games.circuit.rules.outing import Outing
from game.world3d import sounds
from game.world3d.rules.weather import Thunder

COIN = Sound(lambda: 0.45 * mix(pluck(tone(1320, 0.18, triangle)), 0.4 * pluck(tone(1980, 0.25))))
POP = Sound(lambda: 0.5 * pluck(tone((200, 900), 0.25, triangle), 3))
IGNITION = Sound(
    lambda: mix(0.5 * pluck(tone((90, 420), 0.6, saw), 3), pluck(noise(0.6, 300, 4000), 4))
)
ROAR = Sound(lambda: noise(1, 90, 1600, seed=6))
SLIDE = Sound(lambda: 0.5 * pluck(tone((700, 140), 0.6, triangle), 2))
LAP = Sound(lambda: 0.55 * melody("C5 E5 G5 -", 0.09))
PURCHASE = Sound(lambda: 0.55 * melody("E5 G5 C6 E6 G6 - -", 0.07, triangle))
VICTORY = Sound(
    lambda: mix(
        0.5 * melody("G4 C5 E5 G5 - E5 G5 - C6 - - -", 0.12),
        0.5 * melody("C3 - - E3 - - G3 - C3 - - -", 0.12, triangle),
    )
)
DEFEAT = Sound(lambda: 0.5 * melody("G4 - E4 - Eb4 - D4 - - -", 0.12, triangle))
SCALE = (0, 2, 4, 5, 7, 9)  # semitones: a row of coins plays a rising tune


def hear(mixer: Mixer, event: Event, world: Outing) -> None:
    match event:
        case CoinTaken(number):
            mixer.play(COIN, rate=2 ** (SCALE[number % len(SCALE)] / 12))
        case AllCoins():
            mixer.play(PURCHASE)
        case SentBack():
            mixer.play(POP)
        case NitroLit():
            mixer.play(IGNITION)
        case Fell():
            mixer.play(SLIDE)
        case Crashed(force):
            sounds.play_blow(mixer, force)
        case Landed(force) if force > 2:
            sounds.play_blow(mixer, force / 3)
        case Thunder(seconds):
            mixer.play(sounds.THUNDER, 1.1 - seconds / 9, 1.2 - seconds / 12)


def hum(mixer: Mixer, world: Outing) -> None:
    car = world.player
    if world.engine_on:
        sounds.hum_car(mixer, car, world.vehicle, world.surface(car))
    mixer.loop(ROAR, 0.6 * min(1, car.nitro / 40), 0.8 + car.speed / 120)
    rush = car.speed / (120 if car.flying else 300) + 6 * (car.boost - 1)
    sounds.hum_sky(mixer, world.sky, world.seconds, rush)
