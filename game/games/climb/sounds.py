"""What Climb sounds like. The lava rumbles louder as it nears."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import mix, noise, pluck, saw, shape, square, tone, triangle
from game.engine.events import Event
from game.engine.world import Phase
from game.games.climb import rules
from game.games.climb.level import CRUMBLY
from game.games.climb.rules import Climb

BASS = """
    D2 D3 D2 D3 D2 D3 C3 D3 | Bb1 Bb2 Bb1 Bb2 Bb1 Bb2 A2 Bb2
    C2 C3 C2 C3 C2 C3 G2 C3 | A1 A2 A1 A2 A1 A2 C#3 E3
"""
LEAD = """
    D5 - A4 D5 F5 - E5 D5 | F5 - D5 F5 Bb5 - A5 F5 | G5 - E5 C5 G5 - F5 E5 | E5 - C#5 - A4 - . .
    A5 . A5 G5 F5 . D5 . | Bb5 . Bb5 A5 G5 . F5 . | E5 F5 G5 - C6 - G5 E5 | A5 - - - E5 - C#5 -
"""

MUSIC = Sound(
    lambda: mix(
        0.4 * melody(BASS * 2, 0.17, triangle),
        0.12 * melody(LEAD, 0.17),
        0.3 * melody("o ' x ' o o x ' " * 8, 0.17),
    )
)
RUMBLE = Sound(lambda: noise(2, 30, 220))
MOVES = {
    rules.FIRST_JUMP: Sound(lambda: 0.4 * pluck(tone((280, 620), 0.13, square), 3)),
    rules.AIR_JUMP: Sound(lambda: 0.4 * pluck(tone((420, 980), 0.15, square), 3)),
    rules.SPRUNG: Sound(
        lambda: 0.6 * pluck(tone((130, 520, 380, 700, 560, 820), 0.4, triangle), 2)
    ),
    rules.DASH.label: Sound(lambda: 0.7 * shape(noise(0.25, 900, 5000), (0, 1, 0.4, 0.1, 0))),
    rules.BOOST.label: Sound(
        lambda: mix(pluck(noise(0.8, 100, 1500), 3), 0.3 * pluck(tone((90, 520), 0.7, saw), 2))
    ),
}
THUD = Sound(lambda: 0.5 * pluck(tone((150, 70), 0.09)))
GRIT = Sound(lambda: 0.4 * shape(noise(0.8, 200, 1400), (0, 0.6, 0.2, 0.7, 0.3, 1, 0)))
GEM = Sound(lambda: 0.5 * melody("A5 D6 A6 -", 0.06, triangle))
OUCH = Sound(lambda: 0.6 * pluck(tone((700, 200, 320, 120), 0.3, saw), 2))
SIZZLE = Sound(lambda: mix(0.7 * pluck(noise(1.4, 2500), 2), 0.4 * melody("D4 C4 A3 - -", 0.16)))
FANFARE = Sound(lambda: 0.4 * melody("D5 F#5 A5 D6 . B5 D6 - F#6 - - -", 0.11))


def hear(mixer: Mixer, event: Event, world: Climb) -> None:
    match event:
        case rules.Moved(move):
            mixer.play(MOVES[move])
        case rules.Landed(speed, ledge):
            mixer.play(THUD, min(1, speed / 500))
            mixer.play(GRIT, ledge.kind == CRUMBLY)
        case rules.Collected():
            mixer.play(GEM)
        case rules.Stung():
            mixer.play(OUCH)
        case rules.Ended():
            mixer.play(FANFARE if world.phase is Phase.WON else SIZZLE)


def hum(mixer: Mixer, world: Climb) -> None:
    mixer.music(MUSIC)
    mixer.loop(RUMBLE, round(min(1, max(0, 1 - (world.lava - world.hero.y) / 400)), 1))
