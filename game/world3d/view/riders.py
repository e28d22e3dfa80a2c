"""Whoever sits on a bike, a quad or a kart, in full view."""

from functools import cache
from typing import NamedTuple

from game.render.three.kit import lathe, loft, polygon
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.rules.compass import Place
from game.world3d.view.rods import rod

VISOR, BOOTS = Paint("#16263c", gloss=1), Paint("#f0eee6", glow=0.15)


class Rider(NamedTuple):
    """A posture. Hands, knees and feet are those on the right."""

    hips: tuple[float, float]  # z and y
    shoulders: tuple[float, float]
    hands: Place
    knees: Place
    feet: Place
    jacket: str = "#f4f4f0"
    trousers: str = "#23283c"
    helmet: str = "#ffd23f"
    peak: bool = True  # against the sun and the mud

    def head(self) -> Place:
        z, y = self.shoulders
        return 0.0, y + 0.17, z - 0.07

    def levels(self) -> tuple[Mesh, Mesh, Mesh]:
        """From finest to coarsest."""
        jacket, trousers = Paint(self.jacket, glow=0.2), Paint(self.trousers, glow=0.15)
        paint, trunk = Paint(self.helmet, gloss=0.5, glow=0.3), self._trunk(jacket)
        hip = 0.1, self.hips[1] + 0.07, self.hips[0]
        x, y, z = self.feet
        leg = rod(trousers, 0.12, hip, self.knees, (x, y + 0.2, z + 0.02), taper=0.82)
        boot = rod(BOOTS, 0.085, (x, y + 0.24, z + 0.02), (x, y, z + 0.03), (x, y, z - 0.2))
        head = helmet(paint)
        if self.peak:
            corners = (-0.11, 0.08, -0.08), (0.11, 0.08, -0.08), (0.08, 0.11, -0.29)
            head += polygon([*corners, (-0.08, 0.11, -0.29)], paint).two_sided()
        knob = lathe([(0.17, -0.14), (0.18, 0.08), (0, 0.15)], 4, paint).moved(*self.head())
        stiff_leg = rod(trousers, 0.12, hip, self.feet, sides=3)
        return (
            join(trunk, head.moved(*self.head()), self.arms(), (leg + boot).mirrored()),
            join(trunk, knob, self.arms(3), stiff_leg.mirrored()),
            rod(jacket, 0.26, (0, hip[1], hip[2]), (0, self.head()[1] + 0.1, self.head()[2])),
        )

    def arms(self, sides: int = 4) -> Mesh:
        (z, y), (hand_x, hand_y, hand_z) = self.shoulders, self.hands
        elbow = max(hand_x, 0.26) + 0.07, (y + hand_y) / 2 - 0.05, (z + hand_z) / 2 + 0.06
        joints = (0.17, y - 0.06, z), elbow, self.hands
        sleeve = Paint(self.jacket, glow=0.2)
        return rod(sleeve, 0.085, *joints, taper=0.82, sides=sides).mirrored()

    def _trunk(self, paint: Paint) -> Mesh:
        """Its upper half takes the helmet's colour, like a team's jersey."""
        (hip_z, hip_y), (top_z, top_y) = self.hips, self.shoulders
        cuts = (0, 0.17, 0.12), (0.62, 0.2, 0.14), (1, 0.23, 0.09)
        rings = [
            [
                (side * half, hip_y + (top_y - hip_y) * part + back * depth / 2, z + back * depth)
                for side, back in ((-1, -1), (1, -1), (1, 1), (-1, 1))
            ]
            for part, half, depth in cuts
            for z in [hip_z + (top_z - hip_z) * part]
        ]
        return loft(rings, paint).painted(Paint(self.helmet, glow=0.2), slice(8, 16))


@cache
def helmet(paint: Paint) -> Mesh:
    """Its middle is at the origin."""
    shell = lathe([(0.1, -0.14), (0.155, -0.04), (0.15, 0.05), (0.09, 0.13), (0, 0.15)], 6, paint)
    _x, y, z = shell.centres().T
    return shell.painted(VISOR, (z < -0.03) & (abs(y) < 0.04))
