"""What stands in the desert: six sights to find, the camp, and towers of rock."""

from itertools import pairwise
from typing import NamedTuple

from game.engine.geometry import Point
from game.locale import N_, Phrase
from game.world3d.rules.collisions import Wall
from game.world3d.rules.compass import offset


class Site(NamedTuple):
    name: Phrase
    x: float
    z: float
    radius: float  # the ground is level this far out, and whoever comes this near has found it
    solids: tuple[Wall, ...] = ()  # as if it stood at (0, 0) and faced north
    heading: float = 0.0
    on_track: bool = False  # it is moved to the nearest point of the track, and turned along it

    def walls(self) -> list[Wall]:
        def placed(point: Point) -> Point:
            return offset(self.x, self.z, self.heading, -point[1], point[0])

        return [w._replace(start=placed(w.start), end=placed(w.end)) for w in self.solids]


def post(x: float, z: float, radius: float) -> Wall:
    return Wall((x, z), (x, z), radius)


def fence(radius: float, *corners: Point) -> tuple[Wall, ...]:
    return tuple(Wall(start, end, radius, tall=True) for start, end in pairwise(corners))


def square(x: float, z: float, half: float) -> tuple[Wall, ...]:
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)
    return fence(2, *((x + (half - 2) * east, z + (half - 2) * south) for east, south in corners))


PYRAMIDS = (0, 0, 46), (-78, 28, 26), (66, -34, 20)  # x, z, and half the side
RIBS = (-18, -9, 0, 9, 18)  # z
RIB_SPAN, ARCH_SPAN, GATE_SPAN = 10.0, 19.0, 8.5  # from the middle of the track
FORT, FORT_GATE = 30.0, 7.0  # half its side, and half the width of its two gates
TENTS = (-19, 10), (-21, -6), (-19, -22), (20, 4), (22, -14)
NOMADS = (4, -14), (8, 2)  # their tents, at the oasis
CAMELS = (-9, 10, -2.4), (-5, 19, -0.6), (-10, -4, -1.5)  # x, z and heading

# The keys are written in saves: never rename one.
# fmt: off
SIGHTS = {
    "oasis": Site(N_("The oasis"), 118, -130, 36, tuple(post(*tent, 3.6) for tent in NOMADS)),
    "arch": Site(N_("The stone arch"), 655, 20, 30, on_track=True,
                 solids=(post(-ARCH_SPAN, 0, 7), post(ARCH_SPAN, 0, 7))),
    "pyramids": Site(N_("The pyramids"), 330, -665, 100, heading=0.5,
                     solids=tuple(wall for pyramid in PYRAMIDS for wall in square(*pyramid))),
    "bones": Site(N_("The giant's bones"), -330, -605, 30, on_track=True,
                  solids=(*(post(side * RIB_SPAN, z, 0.6) for z in RIBS for side in (-1, 1)),
                          Wall((17, 40), (19, 49), 3.5))),
    "wreck": Site(N_("The lost plane"), -465, -105, 30, heading=2.3,
                  solids=(Wall((0, -8), (0, 8), 1.6), Wall((-11, -2), (11, -2), 1))),
    "fort": Site(N_("The old fort"), -225, 190, 46, heading=0.45, solids=tuple(
        wall for s in (-1, 1) for wall in fence(
            1.6, (s * FORT_GATE, -FORT), (s * FORT, -FORT), (s * FORT, FORT), (s * FORT_GATE, FORT))
    )),
}
CAMP = Site(N_("The camp"), 14, 331, 34, on_track=True,
            solids=(post(-GATE_SPAN, 0, 1), post(GATE_SPAN, 0, 1), *(post(*t, 3.6) for t in TENTS)))

SCREE = 1.48  # a slope of fallen rock reaches this many times as far as its tower
# x, z, radius and height
BUTTES = (
    (470, 450, 44, 78), (590, 400, 22, 62), (790, 150, 50, 96), (520, -40, 26, 58),
    (770, -200, 30, 84), (330, 130, 20, 46), (-760, -420, 46, 80), (-740, 190, 36, 88),
    (-470, 470, 48, 70), (-330, 560, 18, 60), (-60, 660, 40, 66),
)
# fmt: on
