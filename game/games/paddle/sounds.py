"""What Paddle sounds like: sleigh bells, and hits that rise in pitch as the ball speeds up."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import mix, noise, pluck, shape, sine, tone, triangle
from game.engine.clock import ticks
from game.engine.events import Event
from game.games.paddle.rules import LENGTH, Batted, Bounced, Passed, Table, WallHit

BASS = "F2 . C3 . F2 . C3 . | D2 . A2 . D2 . A2 . | Bb2 . F2 . Bb2 . F2 . | C3 . G2 . C3 Bb2 A2 G2 "
LEAD = """
    A5 . C6 A5 F5 . G5 A5 | D6 - A5 . F5 - . . | Bb5 . D6 Bb5 F5 . G5 A5 | G5 - E5 . C5 - . .
    F5 A5 C6 F6 . C6 A5 . | D5 F5 A5 D6 . A5 F5 . | G5 Bb5 D6 . C6 Bb5 A5 G5 | E5 G5 C6 - F5 - . .
"""

MUSIC = Sound(
    lambda: mix(
        0.38 * melody(BASS * 2, 0.18, triangle),
        0.18 * melody(LEAD, 0.18, sine, 5),
        0.3 * melody("o ' ' ' x ' ' ' " * 8, 0.18),
    )
)
CLACK = Sound(lambda: 0.7 * pluck(mix(tone((520, 430), 0.1, triangle), 0.5 * noise(0.03, 1500)), 6))
KNOCK = Sound(lambda: 0.4 * pluck(tone((260, 190), 0.08, triangle), 6))
CLINK = Sound(lambda: 0.4 * pluck(mix(tone(1047, 0.25), 0.5 * tone(1580, 0.25)), 6))
BULLSEYE = Sound(lambda: 0.5 * melody("F5 A5 C6 F6 -", 0.06, triangle))
CHEER = Sound(
    lambda: mix(
        0.4 * shape(noise(1.1, 600, 2600), (0, 1, 0.8, 0.4, 0)), 0.3 * melody("C5 F5 A5 - -", 0.09)
    )
)
GROAN = Sound(lambda: 0.5 * melody("C4 A3 F3 - -", 0.13, triangle))
WHISTLE = Sound(lambda: 0.2 * shape(tone((2100, 2300, 2100, 2300, 2100), 0.18), (0, 1, 1, 1, 0)))


def hear(mixer: Mixer, event: Event, world: Table) -> None:
    pan = 0 if world.mode == "squash" else 1.2 * world.ball.x / LENGTH - 0.6
    match event:
        case Bounced():
            mixer.play(KNOCK, pan=pan)
        case Batted():
            mixer.play(CLACK, rate=world.pace**0.6, pan=pan)
        case WallHit(bullseye=bullseye):
            mixer.play(BULLSEYE if bullseye else CLINK, pan=pan)
        case Passed(number):
            mixer.play(CHEER if number == 2 or world.mode == "two" else GROAN)


def hum(mixer: Mixer, world: Table) -> None:
    mixer.music(MUSIC)
    if 0 < world.wait <= ticks(0.2):
        mixer.loop(WHISTLE)
