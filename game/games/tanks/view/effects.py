"""Fire, smoke, tracers, splashes and the marks that they leave."""

import math
import random
from collections import deque
from typing import NamedTuple

from game.engine.clock import DT
from game.engine.events import Event
from game.games.tanks.rules import events
from game.games.tanks.rules.aiming import impact_point
from game.games.tanks.rules.ballistics import fall
from game.games.tanks.rules.buildings import THICKNESS
from game.games.tanks.rules.ferrying import ROPE
from game.games.tanks.rules.infantry import STRIDE, Soldier
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import between
from game.games.tanks.rules.state import Battle, Shot
from game.games.tanks.rules.units import Body, Unit
from game.games.tanks.rules.weapons import AFLOAT, PROJECTILES, Role
from game.games.tanks.view.houses import COLOURS
from game.games.tanks.view.machines import slope_under
from game.games.tanks.view.models import aircraft, soldiers
from game.games.tanks.view.models.paints import IRON, MARKER_TINTS
from game.games.tanks.view.models.tanks import on_deck
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.kit import disc, lathe
from game.render.three.mesh import Paint, Veil
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place, bearing, offset
from game.world3d.rules.wheels import Pose
from game.world3d.view.airframes import Hoop, fuselage
from game.world3d.view.particles import BALL, CHUNK, Marks, ParticleModels, Particles, Puff
from game.world3d.view.rigs import Angles, Rigs
from game.world3d.view.rods import rod
from game.world3d.view.shadows import blob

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

BULLET_SPEED, TRACER_SIGHT = 260.0, 150.0  # as it is drawn
VOLLEY_TRACERS = 8
EMIT_EVERY = 0.07  # seconds between two looks at who smokes or raises dust
SMOKING = 40.0  # seconds for which a wreck does


def scaled(puff: Puff, size: float) -> Puff:
    return puff._replace(
        radius=puff.radius * size,
        final_radius=puff.final_radius * size,
        scatter=puff.scatter * size,
    )


class EffectModels:
    def __init__(self, stage: Stage) -> None:
        self.particles = ParticleModels(stage, reach=600)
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
        self.scorch = stage.add(blob(7).painted(Paint(veil=Veil.SHADOW, opacity=0.42, layer=4)))
        self.hole = stage.add(disc(0.08, 4, Paint("#2a2622")))
        bar = on_deck(Paint("#ff2a1e", glow=1, layer=6), (-0.35, 0.35), (-3, 3), 0.3)
        self.cross = stage.add(bar.turned(0.8) + bar.turned(-0.8))
        self.parachute = stage.add(soldiers.parachute())
        self.rope = stage.add(rod(IRON, 0.005, (0, 0, 0), (0, 1, 0), sides=3))


class Decal(NamedTuple):
    model: int
    at: Place
    angles: Angles
    size: float


class Effects:
    def __init__(self, models: EffectModels) -> None:
        self._models = models
        self._particles, self._marks = (
            Particles(models.particles, drawn=54, widest=0.25),
            Marks(models.particles, most=120, opacity=0.45),
        )
        self._tracers: deque[tuple[int, Place, Place, Angles]] = deque(maxlen=14)
        self._scorches: deque[Decal] = deque(maxlen=14)
        self._holes: deque[Decal] = deque(maxlen=20)
        self._eye: Place = (0, 0, 0)
        self._wait, self._beat = 0.0, 0
        self._rutted: list[Place] = []

    def react(self, event: Event, world: Battle) -> None:
        add = self._particles.add
        match event:
            case events.Bullet(start, end, met, mine):
                if math.dist(end, self._eye) < TRACER_SIGHT:
                    self._bullet(world, start, end, met, mine)
            case events.Volley(shooters, targets):
                self._volley(world, shooters, targets)
            case events.Fired(unit, "shell" | "rocket" | "flak" as shot, at):
                size, moving = (
                    self._size(at) * (1 if shot == "shell" else 0.4),
                    world.units[unit].velocity() if unit in world.units else (0, 0),
                )
                add(scaled(FLASH, size), "#ffe070", at, moving, 2)
                add(scaled(PUFF, 2.2 * size), "#e4e0d8", at, moving, 3 * (shot != "flak"))
            case events.Exploded("flak", at):
                add(scaled(SOOT, self._size(at)), "#4a4648", at, count=2)
            case events.Exploded(_, at, in_water=True):
                for lift in range(5):
                    add(
                        scaled(SPOUT, self._size(at) * (1.5 - 0.2 * lift)),
                        "#e8f8ff",
                        (at[0], 1.4 * lift, at[2]),
                        count=2,
                    )
            case events.Exploded(shot, at):
                self._explosion(at, PROJECTILES[shot].blast / 6)
            case events.Destroyed(_, _, at):
                self._explosion(at, 1.7)
            case events.VehicleHit(_, _, at):
                add(scaled(SPARK, self._size(at)), "#fff0a0", at, count=6)
            case events.SoldierFell(at) if math.dist(at, self._eye) < 120:
                add(scaled(PUFF, 1.5), "#ffffff", at, count=2)
            case events.PieceFell(number, at):
                self._holes = deque((h for h in self._holes if math.dist(h.at, at) > 2), 20)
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
        add, (x, y, z), near = self._particles.add, at, math.dist(at, self._eye) < 140
        ground = land().height(x, z)
        if abs(y - ground) < 2 and ground > 0:
            tilt = slope_under(Pose(x, y, z, random.uniform(0, 6)))
            self._scorches.append(
                Decal(self._models.scorch, (x, ground + 0.15, z), tilt, 2.6 * size)
            )
        add(scaled(CLOD, size), "#5e4a30", at, count=5 * near)
        size *= self._size(at)
        add(scaled(SOOT, size), "#57504c", at, count=2 + near)
        add(scaled(FLAME, size), "#ff7a1e", at, count=2 + near)
        add(scaled(FLAME, 0.8 * size), "#ffd23f", at, count=2)
        add(scaled(FLASH, 1.8 * size), "#fff6c8", at)

    def _volley(self, world: Battle, shooters: list[int], targets: list[int]) -> None:
        """A few of its bullets are drawn, spread over the time until the next."""
        for number in random.sample(range(len(shooters)), min(len(shooters), VOLLEY_TRACERS)):
            start = Soldier(world.infantry, shooters[number]).eye
            if math.dist(start, self._eye) < TRACER_SIGHT:
                end = Soldier(world.infantry, targets[number]).middle
                self._trace(world.tick + random.randrange(STRIDE), start, end)

    def _trace(self, tick: int, start: Place, end: Place) -> None:
        way = end[0] - start[0], end[1] - start[1], end[2] - start[2]
        self._tracers.append((tick, start, end, pointing(way)))

    def _bullet(self, world: Battle, start: Place, end: Place, met: str, mine: bool) -> None:
        self._trace(world.tick, start, end)
        if mine:
            muzzle = between(start, end, 1.3 / (math.dist(start, end) + 1))
            self._particles.add(scaled(FLASH, 0.14), "#ffe070", muzzle, world.player.velocity())
        if met == "armour":
            self._particles.add(SPARK, "#fff0a0", end, count=2)
        elif met == "wall" and math.dist(end, self._eye) < 50:
            self._particles.add(PUFF, "#d8ccb4", end)
            x, y, z = end
            for plan in land().patch(x, z).buildings:
                for wall in plan.walls * (plan.style != "hedge"):
                    if abs((x - wall.x) * wall.south - (z - wall.z) * wall.east) < 0.01:
                        front = (start[0] - x) * wall.south - (start[2] - z) * wall.east > 0
                        heading = bearing(wall.east, wall.south) + (1.57 if front else -1.57)
                        out_x, out_z = offset(x, z, heading, -THICKNESS / 2 - 0.03)
                        self._holes.append(
                            Decal(self._models.hole, (out_x, y, out_z), (heading, 0, 0), 1)
                        )

    def show(
        self, rigs: Rigs, world: Battle, camera: Camera, quality: Quality, tick: float
    ) -> None:
        x, y, z = camera.eye.tolist()
        self._eye = x, y, z
        for shot in world.shots:
            self._show_shot(rigs, world, shot, tick)
        for born, start, end, angles in self._tracers:
            part = (3 + (tick - born + 1) * DT * BULLET_SPEED) / (math.dist(start, end) + 0.01)
            if tick + 1 >= born and part < 1:
                at = between(start, end, part)
                rigs.at(at, angles, scale=1 + math.dist(at, self._eye) / 35)
                rigs.add(self._models.tracer)
        for decals, sight in ((self._scorches, 100 * quality.detail), (self._holes, 30)):
            for model, at, angles, size in decals:
                if abs(at[0] - x) + abs(at[2] - z) < sight:
                    rigs.at(at, angles, scale=size)
                    rigs.add(model)

    def _show_shot(self, rigs: Rigs, world: Battle, shot: Shot, tick: float) -> None:
        at, velocity = fall(shot.at, shot.velocity, 0, (tick - shot.moved) * DT)
        size = 1 + math.dist(at, self._eye) / 110
        rigs.at(at, pointing(velocity), scale=min(size, 0.3 + (tick - shot.born) / 8))
        rigs.add(self._models.shots[shot.key])
        if shot.key == "bomb" and shot.target == world.seat:
            self._show_cross(rigs, impact_point(shot.at, shot.velocity))

    def _show_cross(self, rigs: Rigs, at: Place) -> None:
        rigs.at(at, slope_under(Pose(*at, 0)), scale=1 + math.dist(at, self._eye) / 150)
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

    def instances(
        self, world: Battle, camera: Camera, quality: Quality, seconds: float
    ) -> list[Array]:
        self._wait -= seconds
        if self._wait < 0:
            self._wait, self._beat = EMIT_EVERY, self._beat + 1
            self._leave_trails(world)
        batches = self._particles.instances(camera, quality, seconds, (1.5, 0.6))
        if quality.detail > 0.5:
            batches += self._marks.instances(camera, quality._replace(detail=quality.detail / 8))
        return batches

    def _leave_trails(self, world: Battle) -> None:
        add, beat = self._particles.add, self._beat
        for shot in world.shots:
            if shot.key in ("rocket", "missile"):
                add(scaled(TRAIL, self._size(shot.at)), "#f4f4f4", shot.at)
            elif shot.key == "torpedo":
                add(FOAM, "#e8f8ff", (shot.at[0], 0, shot.at[2]))
        for unit in world.units.values():
            if unit.role is Role.SOLDIER or unit.role is Role.GUNSHIP:
                continue
            x, y, z, heading = (
                (unit.x, unit.y, unit.z, unit.heading)
                if unit.stride == 1 or not unit.was
                else unit.was
            )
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
        self._leave_ruts(world.tank)

    def _leave_ruts(self, tank: Unit) -> None:
        spots = (offset(tank.x, tank.z, tank.heading, -1, side) for side in (-1.5, 1.5))
        tracks = [(x, land().height(x, z) + 0.12, z) for x, z in spots]
        gap = min(map(math.dist, self._rutted, tracks, strict=False), default=math.inf)
        if 1.5 < gap < 8:
            for start, end in zip(self._rutted, tracks, strict=True):
                self._marks.add(start, end, 0.5)
        if gap > 1.5:
            self._rutted = tracks


def pointing(way: Place) -> Angles:
    east, up, south = way
    return bearing(east, south), math.atan2(up, math.hypot(east, south)), 0
