"""What Dodge sounds like. The music hurries as the balls add up."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import mix, noise, pluck, saw, shape, tone, triangle
from game.engine.events import Event
from game.games.dodge.rules import Announced, Bounced, Dodge, Entered, Grazed, Touched
from game.render.surfaces import WIDTH

BASS = """A2 . A2 A3 . A2 G3 A2 | A2 . A2 A3 . A2 C3 D3
          F2 . F2 F3 . F2 E3 F2 | G2 . G2 G3 . G2 B2 G2"""
LEAD = """E5 - . A4 . C5 . E5 | D5 - C5 - A4 - . . | C5 - . F4 . A4 . C5 | B4 - D5 - G4 - . ."""

MUSIC = Sound(
    lambda: mix(
        0.45 * melody(BASS, 0.22, triangle),
        0.16 * melody(LEAD, 0.22, sharpness=3),
        0.35 * melody("o ' x ' o o x ' " * 4, 0.22),
    )
)
WARNING = Sound(lambda: 0.35 * melody("A5 . A5 . A5", 0.07, triangle))
POP = Sound(lambda: 0.6 * pluck(tone((260, 780), 0.14)))
KNOCK = Sound(lambda: 0.22 * pluck(tone((330, 220), 0.08, triangle), 6))
WHOOSH = Sound(lambda: 0.5 * shape(noise(0.22, 900, 3500), (0, 1, 0.3, 0)))
CRASH = Sound(
    lambda: mix(pluck(noise(0.7, high=1800)), 0.6 * pluck(tone((440, 110, 50), 0.7, saw)))
)


def hear(mixer: Mixer, event: Event, world: Dodge) -> None:
    match event:
        case Announced():
            mixer.play(WARNING)
        case Entered():
            mixer.play(POP)
        case Bounced(x, y):
            mixer.play(KNOCK, rate=1.5 - y / 800, pan=1.6 * x / WIDTH - 0.8)
        case Grazed():
            mixer.play(WHOOSH)
        case Touched():
            mixer.play(CRASH)


def hum(mixer: Mixer, world: Dodge) -> None:
    mixer.music(MUSIC, rate=2 ** (min(len(world.balls) // 4, 5) / 12))
