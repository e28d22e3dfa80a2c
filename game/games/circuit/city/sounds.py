"""What the city adds to the sounds of every map."""

import math

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import (
    chain,
    mix,
    muffle,
    noise,
    pluck,
    saw,
    shape,
    soften,
    square,
    tone,
    triangle,
)
from game.engine.events import Event
from game.games.circuit.city.actions import HORN
from game.games.circuit.city.rules import events
from game.games.circuit.city.rules.state import City, Mode, Motor, near
from game.games.circuit.sounds import DEFEAT, LAP, PURCHASE, VICTORY
from game.world3d import sounds

PURSUERS_HEARD, HELICOPTER_HEARD = 250.0, 300.0  # metres

SIREN = Sound(
    lambda: muffle(chain(*(soften(tone(hertz, 0.5, square)) for hertz in (440, 587))), 2500)
)
WAIL = Sound(lambda: soften(tone((620, 980, 1150, 1180, 900, 620), 2.4, triangle)))
HOOT = Sound(lambda: muffle(0.5 * (tone(349, 1, saw) + tone(415, 1, saw)), 2400))
ROTOR = Sound(lambda: chain(*[pluck(noise(0.085, 60, 500), 3)] * 8))
JET = Sound(lambda: noise(1, 400, 3000, seed=8))
FOOTSTEPS = Sound(lambda: chain(*(pluck(noise(0.3, 100, high), 22) for high in (900, 700))))
DOOR = Sound(lambda: 0.6 * mix(pluck(noise(0.12, 80, 900), 7), pluck(tone((120, 70), 0.12))))
BELL = Sound(lambda: 0.4 * melody("E6 C6 - -", 0.13, triangle, 4))
TICK = Sound(lambda: 0.3 * pluck(tone(880, 0.05, triangle)))
PAY = Sound(lambda: 0.5 * melody("B5 E6 B6 - -", 0.06, triangle))
WRONG = Sound(lambda: 0.4 * melody("Eb4 C4 -", 0.09))
STAR = Sound(lambda: 0.5 * melody("A4 Eb5 A4 Eb5", 0.08))
STALL = Sound(lambda: 0.4 * melody("B5 . B5 . B5 .", 0.07))
GUN = Sound(lambda: 0.55 * mix(pluck(noise(0.08, 200, 4000), 6), pluck(tone((200, 80), 0.08))))
MISSILE = Sound(lambda: 0.6 * shape(noise(0.8, 500, 4000), (0, 1, 0.6, 0.3, 0)))
POP = Sound(lambda: 0.7 * pluck(noise(0.15, 400, 5000), 9))

CUES: dict[type[Event], Sound] = {
    events.GotIn: DOOR,
    events.GotOut: DOOR,
    events.Entered: BELL,
    events.Browsed: TICK,
    events.Bought: PURCHASE,
    events.Paid: PAY,
    events.JobBegan: LAP,
    events.StarsRose: STAR,
    events.Escaped: VICTORY,
    events.Arrested: DEFEAT,
    events.Stalled: STALL,
}


def hear(mixer: Mixer, event: Event, world: City) -> None:
    match event:
        case events.JobEnded(complete=complete):
            mixer.play(VICTORY if complete else DEFEAT)
        case events.Progress(good=good):
            mixer.play(DOOR if good else WRONG)
        case events.Fired(missile):
            mixer.play(MISSILE if missile else GUN)
        case events.Exploded(balloon=True):
            mixer.play(POP)
        case events.Exploded((x, _y, z)):
            mixer.play(sounds.BOOM, max(0.3, 1 - world.distance((x, z)) / 900), 0.55)
        case events.TouchedDown(fall):
            sounds.play_blow(mixer, fall)
        case _ if type(event) in CUES:
            mixer.play(CUES[type(event)])


def hum(mixer: Mixer, world: City) -> None:
    player, wanted = world.player, world.wanted
    if world.mode is not Mode.SHOPPING and player.y < 30:
        cars: list[Motor] = [*world.traffic, *world.runners]
        sounds.hum_nearest(mixer, player, near(cars, *world.here, 40), lambda car: car.vehicle)
    if wanted.cars:
        nearest = min(map(world.distance, wanted.cars))
        mixer.loop(WAIL, 0.4 * sounds.stepped(max(0, 1 - nearest / PURSUERS_HEARD)))
    rotor = world.distance(wanted.helicopter) if wanted.helicopter else math.inf
    match world.mode:
        case Mode.DRIVING:
            mixer.loop(SIREN, 0.3 * world.siren)
            mixer.loop(HOOT, 0.6 * (world.controls.held(HORN) and "horn" in world.items))
        case Mode.WALKING if abs(player.speed) > 1:
            mixer.loop(FOOTSTEPS, 0.35, 0.7 + abs(player.speed) / 12)
        case Mode.FLYING if world.plane.kind == "helicopter":
            rotor = 0
        case Mode.FLYING if world.plane.kind != "light":
            mixer.loop(JET, 0.25 + 0.15 * player.pedal, 0.7 + player.speed / world.vehicle.top)
    mixer.loop(ROTOR, 0.7 * sounds.stepped(max(0, 1 - rotor / HELICOPTER_HEARD)))
