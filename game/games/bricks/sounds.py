"""What Bricks sounds like: a calypso, and bricks that climb the scale while a combo lasts."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import mix, noise, pluck, sine, tone, triangle
from game.engine.events import Event
from game.games.bricks.rules import Batted, Bounced, Bricks, Broke, Caught, Cleared, Cracked, Missed
from game.games.bricks.walls import BOMB

BASS = """C3 - . G2 - . C3 . | F2 - . C3 - . F2 . | G2 - . D3 - . G2 . | C3 - . G2 - A2 B2 . """
LEAD = """
    E5 G5 . E5 . C5 D5 E5 | F5 A5 . F5 . C5 . . | D5 G5 . F5 . D5 B4 D5 | C5 - . E5 - . . .
    G5 . G5 E5 . G5 A5 G5 | A5 . F5 C5 . F5 . . | B4 D5 . G5 . F5 E5 D5 | C5 - G4 . C5 - . .
"""
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)  # semitones

MUSIC = Sound(
    lambda: mix(
        0.4 * melody(BASS * 2, 0.2, triangle),
        0.24 * melody(LEAD, 0.2, sine, 4),
        0.22 * melody("o . ' x ' . x ' " * 8, 0.2),
    )
)
TAP = Sound(lambda: 0.25 * pluck(tone((420, 300), 0.06, triangle), 6))
BOING = Sound(lambda: 0.6 * pluck(tone((170, 340, 300), 0.16, triangle)))
CHIME = Sound(lambda: 0.5 * pluck(mix(tone(523, 0.3), 0.3 * tone(1568, 0.3)), 6))
CRACK = Sound(lambda: 0.5 * pluck(mix(noise(0.1, 1200), 0.5 * tone(240, 0.1)), 7))
BOOM = Sound(lambda: mix(pluck(noise(0.7, high=700)), pluck(tone((130, 40), 0.5))))
BONUS = Sound(lambda: 0.5 * melody("G5 C6 E6 G6", 0.055, triangle))
SINK = Sound(lambda: 0.5 * melody("G4 E4 C4 G3 - -", 0.11, triangle))
FANFARE = Sound(lambda: 0.4 * melody("C5 E5 G5 C6 . G5 C6 - - -", 0.1))


def hear(mixer: Mixer, event: Event, world: Bricks) -> None:
    match event:
        case Bounced(x):
            mixer.play(TAP, pan=(x - 480) / 500)
        case Batted():
            mixer.play(BOING, pan=(world.paddle.x - 480) / 500)
        case Cracked():
            mixer.play(CRACK)
        case Broke(letter=letter) if letter == BOMB:
            mixer.play(BOOM)
        case Broke(points=points):
            mixer.play(CHIME, rate=2 ** (SCALE[min(points // 10, len(SCALE)) - 1] / 12))
        case Caught():
            mixer.play(BONUS)
        case Missed():
            mixer.play(SINK)
        case Cleared():
            mixer.play(FANFARE)


def hum(mixer: Mixer, world: Bricks) -> None:
    mixer.music(MUSIC)
