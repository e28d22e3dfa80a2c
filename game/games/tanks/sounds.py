"""What the battle sounds like. Everything fades with distance, and comes from its side."""

import math

import numpy as np

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import RATE, Samples, mix, noise, pluck, shape, soften, square, tone, triangle
from game.engine.events import Event
from game.engine.geometry import lerp
from game.games.tanks.rules import events
from game.games.tanks.rules.infantry import Soldier
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Unit
from game.games.tanks.rules.weapons import AFLOAT, PROJECTILES, Role
from game.world3d.rules.compass import Place, bearing
from game.world3d.sounds import ENGINE, HISS, OTHER_ENGINE, RECORDED_AT, WIND, stepped

EARSHOT, FAINTEST = 600.0, 0.05
ENGINES_WITHIN = {Role.PLANE: 500.0, Role.HELICOPTER: 250.0}  # and 70 m for the others
BULLETS_WITHIN = 200.0


def _beating(sound: Samples, beats: int, sharpness: float) -> Samples:
    """One second of a sound, chopped into beats."""
    phase = np.arange(len(sound), dtype=np.float32) * beats / RATE % 1
    attack, decay = (phase * 25).clip(0, 1), np.exp(-sharpness * phase)
    beaten: Samples = sound * attack * decay
    return beaten


def _ring(seconds: float, *pitches: float) -> Samples:
    """Metal: overtones that are not in tune with each other."""
    return mix(*(pluck(tone(pitch, seconds), 5 + n) / (n + 2) for n, pitch in enumerate(pitches)))


CANNON = Sound(lambda: mix(pluck(noise(0.7, high=1600), 7), pluck(tone((150, 48, 32), 0.6), 3)))
EXPLOSION = Sound(
    lambda: mix(pluck(noise(1.3, high=420, seed=2), 4), 0.5 * pluck(noise(0.3, 300, 3000), 6))
)
SPLASH = Sound(lambda: soften(shape(noise(0.8, 400, 4000, seed=3), (1, 0.5, 0.6, 0.2, 0))))
CLANG = Sound(lambda: mix(_ring(0.5, 310, 745, 1290, 2110), 0.4 * pluck(noise(0.08, 800), 5)))
GUNSHOT = Sound(lambda: mix(pluck(noise(0.11, 300, 3500), 6), 0.5 * pluck(tone((220, 90), 0.07))))
RICOCHET = Sound(lambda: 0.4 * pluck(tone((3100, 1700), 0.16)))
ROCKET = Sound(lambda: soften(shape(noise(0.8, 700, 5000, seed=4), (0.6, 1, 0.5, 0.2, 0))))
WHISTLE = Sound(lambda: 0.3 * soften(shape(tone((1700, 750), 1.3), (0, 1, 0.8, 0))))
CLINK = Sound(lambda: _ring(0.15, 1900, 3050))
MASONRY = Sound(lambda: pluck(_beating(noise(1, 90, 1300, seed=5), 13, 2), 3))
TIMBER = Sound(lambda: pluck(_beating(noise(0.45, 300, 2200, seed=6), 30, 3), 3))
TOPPLE = Sound(lambda: 0.5 * pluck(tone((620, 260), 0.12, triangle)))
PORTAL = Sound(lambda: 0.6 * soften(shape(tone((180, 500, 1900), 0.6, triangle), (0.3, 1, 0))))
SONAR = Sound(lambda: 0.4 * pluck(tone(1180, 1.2), 5))
HATCH = Sound(lambda: 0.7 * _ring(0.2, 150, 380, 610))
ROGER = Sound(lambda: 0.4 * melody("A5 D6", 0.08, square))
REFUSAL = Sound(lambda: 0.4 * soften(tone(140, 0.3, square)))
ALARM = Sound(lambda: 0.3 * melody("B5 F5 B5 F5", 0.09, square))
CHEER = Sound(lambda: 0.45 * melody("C5 G5 C6 -", 0.07, triangle))
VICTORY = Sound(lambda: 0.55 * melody("G4 G4 C5 - G4 C5 E5 - C5 E5 G5 - - -", 0.11))
DEFEAT = Sound(lambda: 0.55 * melody("C5 - G4 - Eb4 - C4 - - -", 0.14, triangle))
ROTORS = Sound(lambda: _beating(noise(1, 50, 700, seed=7), 14, 2.5))
JET = Sound(lambda: mix(0.8 * noise(1, 150, 2400, seed=8), 0.06 * tone(1500, 1)))
TRACKS = Sound(lambda: _beating(noise(1, 900, 3200, seed=9), 16, 7))
LAUNCHES = {
    "shell": CANNON, "flak": GUNSHOT, "rocket": ROCKET, "missile": ROCKET, "torpedo": SPLASH,
    "bomb": WHISTLE, "bomblet": CLINK, "grenade": CLINK,
}  # fmt: skip


def play_at(
    mixer: Mixer, sound: Sound, at: Place, me: Unit, gain: float = 1, rate: float = 1
) -> None:
    distance = math.dist(at, me.eye)
    pan = 0.8 * math.sin(bearing(at[0] - me.x, at[2] - me.z) - me.aim) * min(distance / 20, 1)
    mixer.play(sound, gain * max(FAINTEST, 1 - distance / EARSHOT), rate, pan)


def hear(mixer: Mixer, event: Event, world: Battle) -> None:
    me, varied = world.player, 0.92 + world.tick % 7 / 40
    match event:
        case events.Bullet(start, end, met, mine):
            if mine or (world.tick % 3 == 0 and math.dist(start, me.eye) < BULLETS_WITHIN):
                play_at(mixer, GUNSHOT, start, me, 0.5 if mine else 0.16, varied)
            if met == "armour":
                play_at(mixer, RICOCHET, end, me, rate=varied)
        case events.Volley(shooters):
            for row in shooters[:2]:
                at = Soldier(world.infantry, row).eye
                if math.dist(at, me.eye) < BULLETS_WITHIN:
                    play_at(mixer, GUNSHOT, at, me, 0.18, varied + row % 5 / 20)
        case events.Fired(_, shot, at, mine):
            play_at(
                mixer, LAUNCHES[shot], at, me, 1 if mine else 0.6, 0.6 if shot == "flak" else varied
            )
        case events.Exploded(shot, at, in_water):
            rate = varied * (1.6 - PROJECTILES[shot].blast / 14)
            play_at(mixer, SPLASH if in_water else EXPLOSION, at, me, 0.7, rate)
        case events.VehicleHit(_, _, at):
            play_at(mixer, CLANG, at, me, rate=varied)
        case events.Destroyed(_, _, at, mine):
            play_at(mixer, EXPLOSION, at, me, rate=0.7)
            mixer.play(CHEER, mine)
        case events.SoldierFell(by_player=True):
            mixer.play(TOPPLE)
        case events.PlayerHit() if me is world.hero:
            mixer.play(TOPPLE, rate=0.5)
        case events.Bounced(at):
            play_at(mixer, CLINK, at, me, 0.5, varied)
        case events.PieceFell(_, at):
            play_at(mixer, MASONRY, at, me, 0.7, varied)
        case events.TreeFelled(at):
            play_at(mixer, TIMBER, at, me, 0.7, varied)
        case events.Teleported(_, at):
            play_at(mixer, PORTAL, at, me)
        case events.BattleOver(won):
            mixer.play(VICTORY if won else DEFEAT)
        case _ if type(event) in CUES:
            mixer.play(CUES[type(event)])


CUES: dict[type[Event], Sound] = {
    events.Boarded: HATCH,
    events.Left: HATCH,
    events.Ejected: ROCKET,
    events.Threat: ALARM,
    events.Ping: SONAR,
    events.OrderGiven: ROGER,
    events.OrderMissed: REFUSAL,
}


def hum_engine(mixer: Mixer, unit: Unit, piston: Sound, gain: float, pan: float = 0) -> None:
    pitch = lerp(*unit.kind.hertz, min(abs(unit.speed) / unit.kind.top, 1)) / RECORDED_AT
    if unit.key in ("jet", "fighter"):
        mixer.loop(JET, gain, pitch, pan)
    elif unit.role in (Role.HELICOPTER, Role.GUNSHIP):
        mixer.loop(ROTORS, 1.5 * gain, pitch, pan)
    else:
        mixer.loop(piston, gain, pitch, pan)


def hum(mixer: Mixer, world: Battle) -> None:
    """The player's engine, and the loudest other one."""
    me = world.player
    loudness, other = 0.0, None
    for unit in world.units.values():
        if unit.speed and unit.computer and unit.active:
            earshot = ENGINES_WITHIN.get(unit.role, 70)
            if abs(unit.z - me.z) < earshot:
                heard = 1 - math.hypot(unit.x - me.x, unit.y - me.y, unit.z - me.z) / earshot
                loudness, other = (heard, unit) if heard > loudness else (loudness, other)
    if other:
        pan = round(0.8 * math.sin(me.bearing(other) - me.aim), 1)
        hum_engine(mixer, other, OTHER_ENGINE, 0.45 * stepped(loudness) ** 2, pan)
    if any(me.kind.hertz):
        hum_engine(mixer, me, ENGINE, 0.5 if me.pedal else 0.32)
    pace = stepped(min(abs(me.speed) / 15, 1))
    if me.role is Role.TANK:
        mixer.loop(TRACKS, 0.3 * max(pace, abs(me.steer) / 2), 0.6 + 0.7 * pace)
    elif me.role in AFLOAT:
        mixer.loop(HISS, 0.35 * pace)
    mixer.loop(WIND, 0.5 if me.sink else 0.08)
