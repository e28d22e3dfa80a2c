"""What wheels leave behind them: black marks, smoke, dust and spray."""

import math
from collections.abc import Sequence

from game.render.surfaces import Colour
from game.world3d.rules.car import Car, Pose
from game.world3d.rules.compass import Place, offset
from game.world3d.rules.vehicles import Surface
from game.world3d.rules.weather import Sky
from game.world3d.view.marks import Marks
from game.world3d.view.particles import DUST, SMOKE, SPRAY, Particles, Puff

SKID = 0.12  # radians of slip from which tyres mark the road
MARK_LENGTH, MARK_WIDTH = 0.9, 0.3
RUT_LENGTH, RUT_WIDTH, RUT_LIFT = 1.6, 0.36, 0.04


class Wake:
    """That of one car."""

    def __init__(
        self,
        particles: Particles,
        marks: Marks,
        hub: Sequence[float],
        every: float,
        carry: float = 0.9,
    ) -> None:
        """`hub` is its right rear wheel's, and `every` the seconds between two puffs, which
        `carry` a share of its speed away with them."""
        self._particles, self._marks, self._every = particles, marks, every
        self._right, self._behind = hub[0], hub[2]
        self._carry = carry
        self._marked: list[Place] = []
        self._wait, self._side = 0.0, 0

    def follow(
        self, car: Car, tick: float, surface: Surface, sky: Sky, seconds: float, fine: bool
    ) -> None:
        """Spray is so faint that it only shows in a `fine` picture."""
        skidding = surface.paved and (car.spinning or abs(car.slip) > SKID)
        spraying = fine and car.speed > 20 and max(sky.wet, sky.white) > 0.3
        ploughing = not surface.paved and abs(car.speed) > 3
        if car.flying or not skidding:
            self._marked = []
        if car.flying or not (skidding or spraying or ploughing):
            return
        tyres = self._tyres(car.pose(tick))
        if skidding:
            self._mark(tyres, MARK_LENGTH, MARK_WIDTH)
        kind = DUST if ploughing else SMOKE if skidding else SPRAY
        self._puff(car, tyres, kind, "#ffffff" if sky.white > 0.3 else surface.colour, seconds)

    def plough(self, car: Car, tick: float, kind: Puff, colour: Colour, seconds: float) -> None:
        """Off the road, wheels always leave ruts, and throw up more the faster they go."""
        if car.flying:
            self._marked = []
        elif abs(car.speed) > 1:
            tyres = self._tyres(car.pose(tick), car.pitch, car.roll, RUT_LIFT)
            self._mark(tyres, RUT_LENGTH, RUT_WIDTH)
            self._puff(car, tyres, kind, colour, seconds * min(abs(car.speed) / 20, 1))

    def _tyres(self, pose: Pose, pitch: float = 0, roll: float = 0, lift: float = 0) -> list[Place]:
        tyres = []
        for right in (self._right, -self._right) if self._right else (0,):
            x, z = offset(pose.x, pose.z, pose.heading, -self._behind, right)
            tyres.append((x, pose.y + lift - self._behind * pitch - right * roll, z))
        return tyres

    def _puff(
        self, car: Car, tyres: list[Place], kind: Puff, colour: Colour, seconds: float
    ) -> None:
        self._wait -= seconds
        while self._wait < 0:
            self._wait += self._every
            self._side = (self._side + 1) % len(tyres)
            (x, y, z), (vx, vz) = tyres[self._side], car.velocity()
            self._particles.add(
                kind, colour, (x, y + 0.15, z), (self._carry * vx, self._carry * vz)
            )

    def _mark(self, tyres: list[Place], length: float, width: float) -> None:
        if not self._marked or math.dist(self._marked[0], tyres[0]) > 10:
            self._marked = tyres
        elif min(map(math.dist, self._marked, tyres, strict=True)) > length:
            for start, end in zip(self._marked, tyres, strict=True):
                self._marks.add(start, end, width)
            self._marked = tyres
