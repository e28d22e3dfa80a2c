"""Fire, smoke, dust and splashes."""

import math
import random

from game.engine.clock import DT
from game.engine.events import Event
from game.games.tanks.rules import events
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import between
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Unit
from game.games.tanks.rules.weapons import AFLOAT, PROJECTILES
from game.games.tanks.view.models.houses import COLOURS
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.quality import Quality
from game.world3d.rules.compass import Place, offset
from game.world3d.view.particles import BALL, CHUNK, ParticleModels, Particles, Puff

FLAME = Puff(0.5, 0.9, 2.0, 1, rise=6, scatter=7, glows=True, solid=BALL)
FLASH = Puff(0.13, 1.1, 1.7, 1, scatter=3, glows=True, solid=BALL)
SOOT = Puff(1.3, 0.6, 2.2, 0.8, rise=4, scatter=3.5)
PLUME = Puff(3.0, 0.9, 3.0, 0.9, rise=5.5, scatter=0.9)
CLOD = Puff(0.9, 0.22, 0.2, 1, rise=-16, scatter=10, solid=CHUNK)
STONE = Puff(0.8, 0.42, 0.36, 1, rise=-15, scatter=4, solid=CHUNK)
DUST = Puff(0.7, 0.3, 1.0, 0.4, rise=2)
CLOUD = Puff(1.9, 1.3, 3.2, 0.7, rise=0.8, scatter=4)
SPOUT = Puff(1.0, 0.6, 1.0, 1, rise=-12, scatter=3, solid=BALL)
FOAM = Puff(1.5, 0.35, 0.8, 1, rise=-0.3, scatter=0.5, solid=BALL)
TRAIL = Puff(0.8, 0.3, 0.7, 1, scatter=0.3, solid=BALL)
SPARK = Puff(0.35, 0.13, 0.08, 1, rise=-9, scatter=9, glows=True, solid=BALL)
PUFF = Puff(0.35, 0.15, 0.4, 1, rise=2, solid=BALL)

EMIT_EVERY = 0.08  # seconds between two looks at who smokes or raises dust
SMOKING = 40.0  # seconds for which a wreck does


def scaled(puff: Puff, size: float) -> Puff:
    life, radius, final_radius, opacity, rise, scatter, glows, solid = puff
    return Puff(
        life, radius * size, final_radius * size, opacity, rise, scatter * size, glows, solid
    )


class Effects:
    def __init__(self, models: ParticleModels) -> None:
        self._particles = Particles(models, drawn=40, most=128, widest=0.17)
        self._eye: Place = (0, 0, 0)
        self._wait, self._beat = 0.0, 0

    def react(self, event: Event, world: Battle) -> None:
        add = self._particles.add
        match event:
            case events.Bullet(start, end, met, mine):
                self._bullet(world, start, end, met, mine)
            case events.Fired(unit, "shell" | "rocket" | "flak" as shot, at):
                size, count = (
                    self._size(at) * (1 if shot == "shell" else 0.4),
                    1 + (shot == "shell"),
                )
                moving = world.units[unit].velocity() if unit in world.units else (0, 0)
                add(scaled(FLASH, size), "#ffe070", at, moving, count)
                add(scaled(PUFF, 2.2 * size), "#e4e0d8", at, moving, count * (shot != "flak"))
            case events.Exploded("flak", at):
                add(scaled(SOOT, self._size(at)), "#4a4648", at, count=2)
            case events.Exploded(_, at, in_water=True):
                for lift in range(5):
                    spout = scaled(SPOUT, self._size(at) * (1.5 - 0.2 * lift))
                    add(spout, "#e8f8ff", (at[0], 1.4 * lift, at[2]), count=2)
            case events.Exploded(shot, at):
                self._explosion(at, PROJECTILES[shot].blast / 6)
            case events.Destroyed(_, _, at):
                self._explosion(at, 1.7)
            case events.VehicleHit(_, _, at):
                add(scaled(SPARK, self._size(at)), "#fff0a0", at, count=6)
            case events.SoldierFell(at) if math.dist(at, self._eye) < 120:
                add(scaled(PUFF, 1.5), "#ffffff", at, count=2)
            case events.PieceFell(number, at):
                if math.dist(at, self._eye) < 200:
                    add(STONE, COLOURS[land().buildings[number].style], at, count=2)
            case events.RoofFell(number):
                plan = land().buildings[number]
                for turn in range(9):
                    x, z = offset(plan.x, plan.z, turn * 0.7, 0.7 * plan.radius)
                    add(CLOUD, "#d8ccb4", (x, plan.y + 1, z))
                    add(STONE, "#c05c3a", (x, plan.eaves + 1, z))
            case events.TreeFelled((x, y, z)):
                add(STONE, "#4fae35", (x, y + 4, z), count=5)
            case events.Teleported(_, at):
                add(scaled(SPARK, 1.6), "#ffffff", at, count=10)

    def _size(self, at: Place) -> float:
        """Far bangs are made larger, to be seen."""
        return min(1 + math.dist(at, self._eye) / 260, 2.4)

    def _explosion(self, at: Place, size: float) -> None:
        add, near = self._particles.add, math.dist(at, self._eye) < 140
        if near:
            add(scaled(CLOD, size), "#5e4a30", at, count=4)
        size *= self._size(at)
        add(scaled(SOOT, size), "#57504c", at, count=2)
        add(scaled(FLAME, size), "#ff7a1e", at, count=2)
        add(scaled(FLAME, 0.8 * size), "#ffd23f", at, count=1 + near)
        add(scaled(FLASH, 1.8 * size), "#fff6c8", at)

    def _bullet(self, world: Battle, start: Place, end: Place, met: str, mine: bool) -> None:
        if mine:
            muzzle = between(start, end, 1.3 / (math.dist(start, end) + 1))
            self._particles.add(scaled(FLASH, 0.14), "#ffe070", muzzle, world.player.velocity())
        if met == "armour":
            self._particles.add(SPARK, "#fff0a0", end, count=2)
        elif met == "wall" and math.dist(end, self._eye) < 50:
            self._particles.add(PUFF, "#d8ccb4", end)

    def instances(
        self, world: Battle, seen: list[Unit], camera: Camera, quality: Quality, seconds: float
    ) -> list[Array]:
        """`seen` are the vehicles that may be in the picture."""
        x, y, z = camera.eye.tolist()
        self._eye, self._wait = (x, y, z), self._wait - seconds
        if self._wait < 0:
            self._wait, self._beat = EMIT_EVERY, self._beat + 1
            self._leave_trails(world, seen)
        return self._particles.instances(camera, quality, seconds, (1.5, 0.6))

    def _leave_trails(self, world: Battle, seen: list[Unit]) -> None:
        add, beat = self._particles.add, self._beat
        for shot in world.shots:
            if shot.key == "missile" or (shot.key == "rocket" and (beat + shot.owner) % 2):
                add(scaled(TRAIL, self._size(shot.at)), "#f4f4f4", shot.at)
            elif shot.key == "torpedo":
                add(FOAM, "#e8f8ff", (shot.at[0], 0, shot.at[2]))
        for unit in seen:
            if unit.health == unit.full_health and (unit.flying or not unit.speed):
                continue
            x, y, z, heading = unit.pose(world.tick)
            away, turn = abs(x - self._eye[0]) + abs(z - self._eye[2]), beat + unit.number
            if not unit.health and y > -1 and (world.tick - unit.fell_at) * DT < SMOKING:
                if turn % (1 if unit.flying else 6) == 0 and away < 600:
                    add(scaled(PLUME, self._size((x, y, z))), "#45403f", (x, y + 2.4, z))
                elif turn % 3 == 1 and away < 150:
                    add(scaled(FLAME, 0.45), "#ff8a1e", (x, y + 2.3, z))
            elif 0 < unit.health <= unit.full_health / 4 and turn % 4 == 0 and away < 250:
                add(scaled(PLUME, 0.4), "#77716f", (x, y + 2, z), unit.velocity())
            elif abs(unit.speed) > 3 and away < 110 and not unit.flying and turn % 2 == 0:
                x, z = offset(
                    x, z, heading, -unit.kind.radius, random.choice((-0.4, 0.4)) * unit.kind.radius
                )
                if unit.role in AFLOAT:
                    add(FOAM, "#e8f8ff", (x, 0, z), count=2)
                else:
                    east, south = unit.velocity()
                    add(DUST, "#d8c49c", (x, y + 0.3, z), (0.7 * east, 0.7 * south))
