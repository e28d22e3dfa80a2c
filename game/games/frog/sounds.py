"""What Frog sounds like: a country tune that hurries with each round."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import chain, mix, noise, pluck, saw, shape, silence, square, tone, triangle
from game.engine.events import Event
from game.games.frog.rules import RIVER, Arrived, Blocked, Died, Fate, Hopped, Pond, RoundWon

BASS = "G2 . D3 . G2 . D3 . | C3 . G2 . C3 . G2 . | D3 . A2 . D3 . F#2 . | G2 . D3 . G2 A2 B2 . "
LEAD = """
    B4 D5 G5 . D5 . B4 D5 | E5 - G5 E5 C5 - . . | A4 D5 F#5 . E5 D5 C5 A4 | B4 - G4 . D5 - . .
    G5 . G5 F#5 G5 . D5 . | E5 . E5 D5 E5 . C5 . | D5 E5 F#5 A5 . F#5 E5 F#5 | G5 - D5 . G4 - . .
"""

MUSIC = Sound(
    lambda: mix(
        0.4 * melody(BASS * 2, 0.19, triangle),
        0.13 * melody(LEAD, 0.19, saw, 4),
        0.2 * melody("o ' x ' " * 16, 0.19),
    )
)
HOP = Sound(lambda: 0.45 * pluck(tone((260, 640), 0.09, triangle), 2))
PLOP = Sound(lambda: 0.5 * pluck(tone((520, 240, 700), 0.11), 3))
BUMP = Sound(lambda: 0.5 * pluck(tone((150, 90), 0.12, square)))
HOME = Sound(
    lambda: (
        0.45
        * chain(
            pluck(tone((95, 130), 0.09, saw), 1),
            silence(0.03),
            pluck(tone((120, 190), 0.12, saw), 1),
            melody("G5 B5 D6 G6 -", 0.06, triangle),
        )
    )
)
FANFARE = Sound(lambda: 0.4 * melody(". . . . G4 B4 D5 G5 . D5 G5 - B5 - - -", 0.11))
DEATHS = {
    Fate.SQUASHED: Sound(  # a thud and a horn
        lambda: mix(
            pluck(noise(0.2, high=900)),
            0.3 * melody(". F4 . F4 - -", 0.08, saw, 0.5),
            0.3 * melody(". A4 . A4 - -", 0.08, saw, 0.5),
        )
    ),
    Fate.DROWNED: Sound(  # a splash and bubbles
        lambda: mix(
            0.8 * pluck(noise(0.5, 500, 4000)), 0.4 * melody(". . E5 C5 D5 A4 F4", 0.1, triangle, 6)
        )
    ),
    Fate.SWEPT: Sound(lambda: 0.5 * shape(tone((700, 1000, 600, 180), 0.9), (0, 1, 1, 0.6, 0))),
}


def hear(mixer: Mixer, event: Event, world: Pond) -> None:
    match event:
        case Hopped():
            mixer.play(PLOP if world.row in RIVER else HOP, rate=1.4 - world.row / 30)
        case Blocked():
            mixer.play(BUMP)
        case Died(fate):
            mixer.play(DEATHS[fate])
        case Arrived():
            mixer.play(HOME)
        case RoundWon():
            mixer.play(FANFARE)


def hum(mixer: Mixer, world: Pond) -> None:
    mixer.music(MUSIC, rate=2 ** (min(world.round - 1, 5) / 12))
