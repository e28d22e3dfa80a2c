"""What the race sounds like."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import mix, pluck, soften, square, tone, triangle
from game.engine.events import Event
from game.games.circuit.rules.coins import RUN
from game.games.circuit.rules.oval import oval
from game.games.circuit.rules.state import (
    AllCoins,
    CoinTaken,
    Crashed,
    GreenLight,
    LapDone,
    PlaceChanged,
    Race,
    RaceOver,
    RedLight,
)
from game.world3d import sounds
from game.world3d.rules.weather import Thunder

READY = Sound(lambda: 0.6 * soften(tone(440, 0.22, square)))
GO = Sound(lambda: 0.6 * pluck(tone(880, 0.8, square), 2))
COIN = Sound(lambda: 0.45 * mix(pluck(tone(1320, 0.18, triangle)), 0.4 * pluck(tone(1980, 0.25))))
OVERTAKE = Sound(lambda: 0.35 * melody("G4 D5", 0.07, triangle))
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


def hear(mixer: Mixer, event: Event, world: Race) -> None:
    match event:
        case RedLight():
            mixer.play(READY)
        case GreenLight():
            mixer.play(GO)
        case CoinTaken(number):
            mixer.play(COIN, rate=2 ** (SCALE[number % RUN] / 12))
        case AllCoins():
            mixer.play(PURCHASE)
        case PlaceChanged(gained=True):
            mixer.play(OVERTAKE)
        case LapDone(number) if number < world.settings.laps:
            mixer.play(LAP)
        case RaceOver(place):
            mixer.play(VICTORY if place == 1 else DEFEAT)
        case Crashed(force):
            sounds.play_blow(mixer, force)
        case Thunder(seconds):
            mixer.play(sounds.THUNDER, 1.1 - seconds / 9, 1.2 - seconds / 12)


def hum(mixer: Mixer, world: Race) -> None:
    player, vehicle = world.player, world.vehicle
    sounds.hum_car(mixer, player, vehicle, oval().surface(player.aside, player.y))
    sounds.hum_nearest(mixer, player, ((car, vehicle) for car in world.cars[1:]))
    sounds.hum_sky(mixer, world.sky, world.seconds, player.speed / 300 + 0.35 * player.tow)
