"""What a battle leaves: scorched ground, bullet holes, and the ruts of the player's tank."""

import math
import random
from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.engine.events import Event
from game.games.tanks.rules import events
from game.games.tanks.rules.buildings import THICKNESS
from game.games.tanks.rules.land import land
from game.games.tanks.rules.units import Unit
from game.games.tanks.rules.weapons import PROJECTILES
from game.games.tanks.view.machines import slope_under
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.kit import disc
from game.render.three.mesh import Paint, Veil
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place, bearing, offset
from game.world3d.view.marks import Marks
from game.world3d.view.particles import ParticleModels
from game.world3d.view.rigs import Angles, Rigs
from game.world3d.view.shadows import blob

SCORCH_SIGHT, HOLE_SIGHT = 100.0, 30.0  # metres
RUT = 2.5  # metres laid at once


class ScarModels:
    def __init__(self, stage: Stage) -> None:
        soot = blob(7).painted(Paint(veil=Veil.SHADOW, opacity=0.42, layer=4))
        self.scorch = stage.add(soot, reach=SCORCH_SIGHT, scenery=True)
        self.hole = stage.add(disc(0.08, 4, Paint("#2a2622")), reach=HOLE_SIGHT)


class Decal(NamedTuple):
    model: int
    at: Place
    angles: Angles
    size: float


class Scars:
    def __init__(self, models: ScarModels, particles: ParticleModels) -> None:
        self._models = models
        self._scorches: deque[Decal] = deque(maxlen=14)
        self._holes: deque[Decal] = deque(maxlen=20)
        self._placed: list[Array] | None = []  # None when they have changed
        self._ruts, self._rutted = Marks(particles, most=80, opacity=0.45), list[Place]()
        self._eye: Sequence[float] = (0, 0, 0)

    def react(self, event: Event) -> None:
        match event:
            case events.Bullet(start, end, "wall") if math.dist(end, self._eye) < 1.5 * HOLE_SIGHT:
                self._pierce(start, end)
            case events.Exploded(shot, at):
                self._scorch(at, 0.43 * PROJECTILES[shot].blast)
            case events.Destroyed(_, _, at):
                self._scorch(at, 4.4)
            case events.PieceFell(_, at) if self._holes:
                self._holes = deque((h for h in self._holes if math.dist(h.at, at) > 2), 20)
                self._placed = None

    def _scorch(self, at: Place, size: float) -> None:
        x, y, z = at
        ground = land().height(x, z)
        if abs(y - ground) < 2 and ground > 0 and math.dist(at, self._eye) < 2 * SCORCH_SIGHT:
            tilt = slope_under(x, z, random.uniform(0, math.tau))
            self._scorches.append(Decal(self._models.scorch, (x, ground + 0.15, z), tilt, size))
            self._placed = None

    def _pierce(self, start: Place, end: Place) -> None:
        x, y, z = end
        for plan in land().patch(x, z).buildings:
            for wall in plan.walls * (plan.style != "hedge"):
                if abs(wall.across(x, z)) < 0.01:
                    turn = math.copysign(math.pi / 2, wall.across(start[0], start[2]))
                    heading = bearing(wall.east, wall.south) + turn
                    out_x, out_z = offset(x, z, heading, -THICKNESS / 2 - 0.03)
                    hole = Decal(self._models.hole, (out_x, y, out_z), (heading, 0, 0), 1)
                    self._holes.append(hole)
                    self._placed = None

    def instances(self, tank: Unit, camera: Camera, quality: Quality) -> list[Array]:
        self._eye = camera.eye.tolist()
        if self._placed is None:
            rigs = Rigs()
            for model, at, angles, size in (*self._scorches, *self._holes):
                rigs.at(at, angles, scale=size)
                rigs.add(model)
            self._placed = rigs.instances()
        if not quality.fine:
            return self._placed
        self._dig(tank)
        return self._placed + self._ruts.instances(camera, fewer_ruts(quality))

    def _dig(self, tank: Unit) -> None:
        spots = (offset(tank.x, tank.z, tank.heading, -1, side) for side in (-1.5, 1.5))
        tracks = [(x, land().height(x, z) + 0.12, z) for x, z in spots]
        gap = min(map(math.dist, self._rutted, tracks, strict=False), default=math.inf)
        if RUT < gap < 8:
            for start, end in zip(self._rutted, tracks, strict=True):
                self._ruts.add(start, end, 0.5)
        if gap > RUT:
            self._rutted = tracks


@cache
def fewer_ruts(quality: Quality) -> Quality:
    return quality._replace(detail=quality.detail / 10)
