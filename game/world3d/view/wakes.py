"""What wheels leave behind them: black marks, smoke, dust and spray."""

import math
from collections.abc import Sequence

from game.world3d.rules.compass import Place, offset
from game.world3d.rules.vehicles import Surface
from game.world3d.rules.weather import Sky
from game.world3d.rules.wheels import Car, Pose
from game.world3d.view.particles import DUST, SMOKE, SPRAY, Marks, Particles

SKID = 0.12  # radians of slip from which tyres mark the road
MARK_LENGTH, MARK_WIDTH = 0.9, 0.3


class Wake:
    """That of one car."""

    def __init__(
        self, particles: Particles, marks: Marks, hub: Sequence[float], every: float
    ) -> None:
        """`hub` is its right rear wheel's, and `every` the seconds between two puffs."""
        self._particles, self._marks, self._every = particles, marks, every
        self._right, self._behind = hub[0], hub[2]
        self._marked: list[Place] = []
        self._wait, self._side = 0.0, 0

    def follow(self, car: Car, pose: Pose, surface: Surface, sky: Sky, seconds: float) -> None:
        skidding = surface.paved and (car.spinning or abs(car.slip) > SKID)
        spraying = car.speed > 20 and max(sky.wet, sky.white) > 0.3
        ploughing = not surface.paved and abs(car.speed) > 3
        if car.flying or not skidding:
            self._marked = []
        if car.flying or not (skidding or spraying or ploughing):
            return
        spots = (
            offset(pose.x, pose.z, pose.heading, -self._behind, s * self._right) for s in (1, -1)
        )
        tyres = [(x, pose.y, z) for x, z in spots]
        if skidding:
            self._mark(tyres)

        self._wait -= seconds
        while self._wait < 0:
            self._wait += self._every
            self._side = 1 - self._side
            (x, y, z), (vx, vz) = tyres[self._side], car.velocity()
            kind = DUST if ploughing else SMOKE if skidding else SPRAY
            colour = "#ffffff" if sky.white > 0.3 else surface.colour
            self._particles.add(kind, colour, (x, y + 0.15, z), (0.9 * vx, 0.9 * vz))

    def _mark(self, tyres: list[Place]) -> None:
        if not self._marked or math.dist(self._marked[0], tyres[0]) > 10:
            self._marked = tyres
        elif min(map(math.dist, self._marked, tyres, strict=True)) > MARK_LENGTH:
            for start, end in zip(self._marked, tyres, strict=True):
                self._marks.add(start, end, MARK_WIDTH)
            self._marked = tyres
