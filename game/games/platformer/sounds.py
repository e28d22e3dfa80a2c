"""What the platformer sounds like."""

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import (
    Curve,
    Samples,
    Wave,
    mix,
    noise,
    pluck,
    saw,
    shape,
    sine,
    square,
    tone,
    triangle,
)
from game.engine.events import Event
from game.games.platformer.rules import events
from game.games.platformer.rules.cells import Cell
from game.games.platformer.rules.items import TOOLS, Item
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Condition, Platformer
from game.locale import N_, Phrase

TEMPO = 132  # beats a minute
QUAVER = 30 / TEMPO  # seconds
LEAD = """G4 C5 E5 G5 - E5 G5 -   | A5 - G5 E5 - C5 D5 E5
          F5 - A5 F5 - C5 F5 A5   | G5 - - D5 - B4 D5 .
          G4 C5 E5 G5 - E5 C6 -   | B5 A5 - E5 - A5 G5 E5
          F5 A5 F5 D5 G5 - B4 D5  | C5 - E5 - C5 - . ."""
BASS = """C3 . G3 . C3 C3 G3 .    | A2 . E3 . A2 A2 E3 .
          F2 . C3 . F2 F2 C3 .    | G2 . D3 . G2 A2 B2 .
          C3 . G3 . C3 C3 G3 .    | A2 . E3 . A2 A2 E3 .
          D3 . A2 . G2 . D3 .     | C3 . G2 . C3 - . ."""
MUSIC = Sound(
    lambda: mix(
        0.17 * melody(LEAD, QUAVER, square),
        0.42 * melody(BASS, QUAVER, triangle),
        0.2 * melody("o ' x ' o o x ' " * 8, QUAVER),
    )
)
DRUM_SOLO = Sound(lambda: 0.8 * melody("o ' x ' o o x ' x x o x", 1 / 12))
ENGINE = Sound(lambda: 0.2 * mix(tone(60, 0.5, saw), 0.6 * tone(30, 0.5, square)))


def blip(gain: float, hertz: Curve, seconds: float, wave: Wave = sine) -> Sound:
    return Sound(lambda: gain * pluck(tone(hertz, seconds, wave), 3))


def bang(gain: float, hertz: Curve, seconds: float, low: float, high: float) -> Sound:
    """A thump, with a hiss between two pitches."""
    return Sound(lambda: gain * pluck(mix(tone(hertz, seconds), noise(seconds, low, high)), 6))


def whoosh(gain: float, seconds: float, low: float, high: float) -> Sound:
    return Sound(lambda: gain * shape(noise(seconds, low, high), (0, 1, 0.5, 0)))


def jingle(score: str, step: float = 0.07, wave: Wave = triangle) -> Sound:
    return Sound(lambda: 0.5 * melody(score, step, wave))


def growl(hertz: Curve, seconds: float) -> Sound:
    def recipe() -> Samples:
        throat = mix(tone(hertz, seconds, saw), 0.6 * noise(seconds, 80, 900))
        return 0.6 * shape(throat * (0.7 + 0.3 * tone(27, seconds)), (0, 1, 0.8, 0.5, 0))

    return Sound(recipe)


SOIL, TIMBER, STONE = (
    bang(0.3, (110, 60), 0.09, 60, 700),
    bang(0.3, (310, 240), 0.07, 300, 1200),
    bang(0.22, (900, 700), 0.05, 1500, 6000),
)
WEAPON_SOUNDS = {
    Item.SWORD: whoosh(0.5, 0.14, 1200, 5000),
    Item.GOLDEN_SWORD: Sound(lambda: 0.3 * pluck(mix(noise(0.25, 2000), tone((1500, 1900), 0.25)))),
    Item.AXE: whoosh(0.6, 0.2, 300, 1600),
    Item.PISTOL: bang(0.45, (420, 120), 0.13, 500, 5000),
    Item.HEAVY_PISTOL: bang(0.6, (260, 70), 0.24, 200, 3500),
    Item.MACHINE_GUN: bang(0.3, (330, 140), 0.07, 600, 4500),
    Item.MAGNUM: bang(0.8, (190, 45), 0.42, 100, 3000),
    Item.BAZOOKA: whoosh(0.8, 0.5, 100, 1300),
    Item.SHOTGUN: bang(0.75, (130, 50), 0.33, 200, 7000),
    Item.SNIPER: bang(0.7, (1100, 120, 70, 50), 0.6, 900, 9000),
    Item.LASER: blip(0.4, (2100, 700, 300), 0.18, saw),
    Item.FLAMETHROWER: whoosh(0.45, 0.2, 120, 900),
    Item.WATER_PISTOL: blip(0.35, (500, 1300, 900), 0.09),
}
DEATH_SOUNDS = {
    Condition.FALLING: Sound(
        lambda: 0.4 * shape(tone((330, 880, 420), 0.7, triangle), (0, 1, 1, 1, 0))
    ),
    Condition.BURNING: bang(0.8, (200, 60), 1.0, 1500, 9000),
    Condition.SKELETON: jingle("C6 G5 Eb5 C5", 0.04),
    Condition.KNOCKED_OUT: jingle("E4 Eb4 D4 Db4 - -", 0.14, square),
}
VOICES = {
    Kind.DRAGON: growl((70, 125, 95, 50), 0.9),
    Kind.CAVE_MONSTER: growl((130, 170, 90), 0.4),
    Kind.PIG: blip(0.35, (300, 620, 380, 560, 260), 0.25, saw),
}
HIT, VICTORY = bang(0.35, (240, 110), 0.08, 300, 2500), jingle("C5 E5 G5 C6 - G5 C6 - -", 0.09)
SIMPLE: dict[type[Event], Sound] = {
    events.Jumped: blip(0.6, (160, 55), 0.18, square),
    events.Landed: bang(0.4, (120, 45), 0.12, 40, 500),
    events.DoorOpened: blip(0.2, (180, 260, 210, 340), 0.3, saw),
    events.FlagReached: jingle("G5 C6 E6 G6 -"),
    events.CaveCleared: VICTORY,
    events.RouteChosen: jingle("C5 G5 C6 -"),
    events.Finished: jingle("G4 C5 E5 G5 - E5 G5 - C6 - - -", 0.11, square),
    events.Returned: blip(0.35, (300, 900), 0.2, triangle),
    events.Picked: blip(0.2, 880, 0.04, triangle),
    events.Reloading: blip(0.15, 1400, 0.02, square),
    events.Exploded: bang(1.0, (110, 30), 0.8, 30, 1200),
    events.Struck: bang(0.7, (300, 70), 0.25, 100, 1800),
    events.Blocked: Sound(
        lambda: 0.3 * pluck(mix(tone(820, 0.4), tone(1310, 0.4), tone(2170, 0.3)))
    ),
    events.WornOut: jingle("G4 Db4 -", 0.09, square),
    events.Built: bang(0.5, (220, 150), 0.09, 200, 2000),
    events.Gained: jingle("B5 E6 -", 0.05),
    events.ChestOpened: jingle("E5 G5 B5 E6 G6 B6 -", 0.055),
    events.Healed: blip(0.45, (300, 500, 380, 650, 520, 900), 0.35),
    events.Repaired: jingle("A6 . A6 . E7 -", 0.05),
    events.Boarded: growl((40, 55, 45, 110, 70), 0.5),
    events.Alighted: bang(0.5, (170, 90), 0.1, 100, 1500),
    events.Launched: blip(0.3, (180, 520), 0.2, triangle),
    events.RanDry: growl((90, 50, 70, 25), 0.6),
    events.Refuelled: blip(0.45, (200, 320, 220, 380, 260, 460), 0.45),
}


def material(cell: Cell) -> Sound:
    if cell in TOOLS[Item.SHOVEL]:
        return SOIL
    return TIMBER if cell in TOOLS[Item.AXE] else STONE


def hear(mixer: Mixer, event: Event, world: Platformer) -> None:
    match event:
        case events.Stepped(floor):
            mixer.play(material(floor), 0.7, rate=1 + world.tick % 4 * 0.04)
        case events.Dug(cell=cell):
            mixer.play(material(cell), 2.2, rate=0.7)
        case events.Attacked(item):
            mixer.play(WEAPON_SOUNDS[item])
        case events.Died(how):
            mixer.play(DEATH_SOUNDS[how])
        case events.Alerted(creature):
            mixer.play(VOICES[creature.kind])
        case events.Wounded(creature):
            mixer.play(HIT if creature.hostile else VOICES[Kind.PIG])
        case events.Slain(creature) if creature.hostile:
            mixer.play(VOICES[creature.kind], rate=0.7)
            mixer.play(VICTORY, 0.6)
        case _ if type(event) in SIMPLE:
            mixer.play(SIMPLE[type(event)])


def tune(world: Platformer) -> tuple[Sound, Phrase]:
    if world.hero.condition is Condition.SKELETON:
        return DRUM_SOLO, N_("drum solo")
    return MUSIC, N_("main theme")


def hum(mixer: Mixer, world: Platformer) -> None:
    if (sound := tune(world)[0]) is DRUM_SOLO:
        mixer.loop(sound)
    elif world.signpost is None:
        mixer.music(sound)
    if (car := world.car) and world.hero.driving and car.fuel:
        mixer.loop(ENGINE, rate=(1.9 if car.grounded else 2.3) if car.vx else 1)
