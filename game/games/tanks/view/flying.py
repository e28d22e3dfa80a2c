"""What flies through the air: shots, tracers, parachutes and ropes."""

import math
import random
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.clock import DT
from game.engine.events import Event
from game.engine.geometry import clamp
from game.games.tanks.rules import events
from game.games.tanks.rules.aiming import impact_point
from game.games.tanks.rules.ballistics import fall
from game.games.tanks.rules.ferrying import ROPE
from game.games.tanks.rules.infantry import STRIDE, Soldier
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import between
from game.games.tanks.rules.state import Battle, Shot
from game.games.tanks.rules.units import Body
from game.games.tanks.view.machines import slope_under
from game.games.tanks.view.models import aircraft, soldiers
from game.games.tanks.view.models.paints import IRON, MARKER_TINTS
from game.games.tanks.view.models.tanks import on_deck
from game.render.three.camera import Camera
from game.render.three.kit import lathe
from game.render.three.mesh import Paint
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place, bearing
from game.world3d.view.airframes import Hoop, fuselage
from game.world3d.view.rigs import Angles, Rigs
from game.world3d.view.rods import rod

BULLET_SPEED, TRACER_SIGHT = 260.0, 150.0  # as it is drawn
GRENADE_SIGHT = 70.0
MOST_TRACERS, VOLLEY_TRACERS = 14, 6


class FlyingModels:
    def __init__(self, stage: Stage) -> None:
        glow = Paint("#ffe680", glow=1)
        streak = fuselage([Hoop(-0.5, 0), Hoop(0, 0, 0.2, 0.2), Hoop(7, 0)], 4, glow)
        plump = [Hoop(-0.8, 0), Hoop(-0.3, 0, 0.3, 0.3), Hoop(0.8, 0, 0.1, 0.1)]
        rocket = aircraft.missile() + aircraft.afterburner().scaled(0.5).moved(z=1.3)
        egg = lathe([(0, 0), (0.17, 0.15), (0, 0.36)], 5, Paint("#2f4424", gloss=0.5))
        meshes = {
            "shell": streak, "flak": streak.scaled(0.7, 0.7, 1.5), "rocket": rocket.scaled(0.55),
            "missile": rocket, "bomb": fuselage(plump, 5, IRON), "torpedo": aircraft.missile(IRON),
            "grenade": egg, "bomblet": egg.scaled(1.5),
        }  # fmt: skip
        self.shots = {key: stage.add(mesh) for key, mesh in meshes.items()}
        self.tracer = stage.add(rod(glow, 0.05, (0, 0, 0), (0, 0, 3.5), taper=0, sides=3))
        bar = on_deck(Paint("#ff2a1e", glow=1, layer=6), (-0.35, 0.35), (-3, 3), 0.3)
        self.cross = stage.add(bar.turned(0.8) + bar.turned(-0.8))
        self.parachute = stage.add(soldiers.parachute())
        self.rope = stage.add(rod(IRON, 0.005, (0, 0, 0), (0, 1, 0), sides=3))


class Tracer(NamedTuple):
    fired_at: int
    start: Place
    end: Place
    length: float
    angles: Angles


class Flying:
    def __init__(self, models: FlyingModels) -> None:
        self._models = models
        self._tracers: deque[Tracer] = deque(maxlen=MOST_TRACERS)
        self._eye: Sequence[float] = (0, 0, 0)

    def react(self, event: Event, world: Battle) -> None:
        if isinstance(event, events.Bullet):
            self._trace(world.tick, event.start, event.end)
        elif isinstance(event, events.Volley):  # a few are drawn, over the time until the next
            pairs = list(zip(event.shooters, event.targets, strict=True))
            for pair in random.sample(pairs, min(len(pairs), VOLLEY_TRACERS)):
                shooter, target = (Soldier(world.infantry, row) for row in pair)
                self._trace(world.tick + random.randrange(STRIDE), shooter.eye, target.middle)

    def _trace(self, tick: int, start: Place, end: Place) -> None:
        if min(math.dist(start, self._eye), math.dist(end, self._eye)) < TRACER_SIGHT:
            way = end[0] - start[0], end[1] - start[1], end[2] - start[2]
            self._tracers.append(Tracer(tick, start, end, math.hypot(*way), pointing(way)))

    def show(self, rigs: Rigs, world: Battle, camera: Camera, tick: float) -> None:
        self._eye = camera.eye.tolist()
        for shot in world.shots:
            self._show_shot(rigs, world, shot, tick)
        for fired_at, start, end, length, angles in self._tracers:
            if 0 <= (flown := (tick - fired_at + 1) * DT * BULLET_SPEED) < length - 3:
                at = between(start, end, (flown + 3) / length)
                rigs.at(at, angles, scale=1 + math.dist(at, self._eye) / 35)
                rigs.add(self._models.tracer)

    def _show_shot(self, rigs: Rigs, world: Battle, shot: Shot, tick: float) -> None:
        at, velocity = fall(shot.at, shot.velocity, 0, (tick - shot.moved) * DT)
        distance = math.dist(at, self._eye)
        if shot.key != "grenade" or distance < GRENADE_SIGHT:
            size = clamp(0.3 + (tick - shot.born) / 8, 0.1, 1 + distance / 110)
            rigs.at(at, pointing(velocity), scale=size)
            rigs.add(self._models.shots[shot.key])
        if shot.key == "bomb" and shot.target == world.seat:
            at = impact_point(shot.at, shot.velocity)
            rigs.at(at, slope_under(at[0], at[2], 0), scale=1 + math.dist(at, self._eye) / 150)
            rigs.add(self._models.cross)

    def show_hanging(self, rigs: Rigs, soldier: Body, tick: float) -> None:
        x, y, z, heading = soldier.pose(tick)
        if soldier.sink == ROPE:
            rigs.at((x, land().height(x, z), z), (0, 0, 0), scale=15)
            rigs.add(self._models.rope)
        else:
            sway = 0.12 * math.sin(1.6 * tick * DT + soldier.number)
            size = min(1.1 + math.dist((x, y, z), self._eye) / 400, 2)
            rigs.at((x, y, z), (heading, 0, sway), MARKER_TINTS[soldier.side], size)
            rigs.add(self._models.parachute)


def pointing(way: Place) -> Angles:
    east, up, south = way
    return bearing(east, south), math.atan2(up, math.hypot(east, south)), 0
