"""What the grand track and the mega ramps are both built with: pads, kickers and gaps."""

import math
from functools import cache

import numpy as np

from game.games.circuit.rules.course import PAD_LENGTH, PAD_WIDTH, Course
from game.games.circuit.view.scene import Set
from game.games.circuit.view.supplies import arrows, hazard, wall
from game.render.three.arrays import Array
from game.render.three.instances import TINT, place
from game.render.three.kit import lathe, sheet
from game.render.three.mesh import Mesh, Paint, Veil, join, rotation
from game.world3d.rules.route import SLAB, Route
from game.world3d.view import materials
from game.world3d.view.roads import Ribbon, beside
from game.world3d.view.rods import rod

LANDING = 14.0  # metres of it are painted


class CourseSet(Set):
    def __init__(self, course: Course) -> None:
        super().__init__()
        route, stage = course.route, self.stage
        turns = rotation(*np.array([(route.heading(a), route.slope(a)) for a in course.pads]).T)
        self._pads = place(stage.add(_pad(), reach=420), route.points(course.pads), turns)
        self.flame = stage.add(_flame())

    def pads(self, now: float) -> Array:
        """Their hoops throb."""
        glow = 0.5 + 0.5 * math.sin(9 * now)
        self._pads[:, TINT] = 20 + 60 * glow, 120 + 115 * glow, 255
        return self._pads


def outside(route: Route, stretches: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """The breaks of a ribbon that is only on these stretches."""
    ends = [-1.0, *(end for stretch in stretches for end in stretch), route.length + 1]
    return list(zip(ends[::2], ends[1::2], strict=True))


def jump_ribbons(route: Route, half: float) -> list[Ribbon]:
    """Arrows on each kicker, and on where to land."""
    landings = [(end, end + LANDING) for _lip, end in route.stretches("G")]
    marked = ("#ffd21f", "#dc3228", route.stretches("K")), ("#2fb85a", "#e8e6dc", landings)
    return [
        Ribbon(-half, half, arrows(paper, ink, materials.MARKING), -6, breaks=outside(route, where))
        for paper, ink, where in marked
    ]


def gap_ends(route: Route) -> list[Mesh]:
    """The cut ends of the road, each between two beacons."""
    x = route.edge
    face = wall((-x, -2 * SLAB, 0), (x, -2 * SLAB, 0), 2 * SLAB, hazard(), (4, 0.5)).two_sided()
    post = rod(hazard(), 0.35, (x + 0.3, -2 * SLAB, 0), (x + 0.3, 5, 0))
    lamp = lathe([(0, 4.8), (0.8, 5.6), (0, 6.4)], 4, Paint("#ff5030", glow=1)).moved(x + 0.3)
    end = face + (post + lamp).mirrored()
    return [beside(route, end, along) for gap in route.stretches("G") for along in gap]


@cache
def _pad() -> Mesh:
    x, z = PAD_WIDTH / 2, PAD_LENGTH / 2
    paint = arrows("#1560e0", "#8ef0ff", materials.MARKING)
    rows = [[(side, 0.03, end) for side in (-x, x)] for end in (-z, z)]
    plate = sheet(rows, paint, [[(0, v), (1, v)] for v in (0, 2)])
    bow = [
        (-(x + 0.9) * math.cos(n * math.pi / 7), 5.6 * math.sin(n * math.pi / 7) ** 0.7, 0.0)
        for n in range(7)
    ]
    return plate + rod(Paint(tinted=True, glow=1), 0.32, *bow, (x + 0.9, 0, 0), sides=3)


def _flame() -> Mesh:
    """It points south: a white heart in a blue blaze."""
    heart = lathe([(0.1, 0), (0.24, 0.3), (0, 1.2)], 5, Paint("#ffffff", glow=1))
    blaze = Paint("#27b8ff", glow=1, veil=Veil.HAZE, opacity=0.65)
    return join(heart, lathe([(0.12, 0), (0.2, 0.5), (0.3, 0.9), (0, 2)], 6, blaze)).turned(
        pitch=math.pi / 2
    )
