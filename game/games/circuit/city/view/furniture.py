"""What stands on the pavements. None of it stops a car: it falls over, and is put back later."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import product

import numpy as np

from game.engine.dice import Dice
from game.games.circuit.city.rules import streets, town
from game.games.circuit.city.rules.streets import BLOCK, KERB, PITCH, QUARTER, STREET, Light
from game.games.circuit.city.view import facades
from game.games.circuit.city.view.panels import Panels
from game.games.circuit.city.view.skyline import STRIDE, Skyline
from game.render.three.arrays import F32, Array, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, MODEL, POSITION, place
from game.render.three.kit import disc, lathe
from game.render.three.mesh import Mesh, Paint, join, rotation
from game.render.three.stage import Stage
from game.world3d.rules.car import Car
from game.world3d.rules.compass import offset
from game.world3d.view import plants, shadows
from game.world3d.view.lookout import Bystanders

POST, WOOD = Paint("#2f4a48", glow=0.25), Paint("#c07a3a", glow=0.3, exposed=0.8)
LAMPS = {Light.RED: "#ff3a2a", Light.AMBER: "#ffb020", Light.GREEN: "#30ff78"}
FOLIAGE = ((255, 255, 255), (290, 260, 190), (220, 240, 220), (640, 250, 900), (720, 235, 200))
LENS = 4.0  # metres: anything nearer to the camera would fill the picture
KNOCKED, FALLING = 2.0, 0.3  # metres from a car's middle; seconds


def post(height: float, radius: float = 0.11) -> Mesh:
    return lathe([(radius, 0), (0.7 * radius, height)], 3, POST)


def lamp() -> Mesh:
    lantern = lathe([(0.14, 4.6), (0.36, 5.3)], 4, Paint("#ffe9a0", glow=1))
    return post(4.6, 0.13) + lantern + lathe([(0.48, 5.3), (0, 5.7)], 4, POST)


def tree(sides: int) -> Mesh:
    crown = plants.lump(1.75, 3.7, sides, Paint("#58b83a", tinted=True, glow=0.25, exposed=0.8), 3)
    return plants.spike(0.26, 0, 4.5, 3, plants.BARK) + crown.moved(y=2.7)


def bench() -> Mesh:
    seat = Panels().block(WOOD, -1, -0.3, 1, 0.3, 0.35, 0.5).block(WOOD, -1, 0.25, 1, 0.35, 0.6, 1)
    for x in (-0.85, 0.85):
        seat.wall(POST, (x, -0.25), (x, 0.3), 0, 0.7).wall(POST, (x, 0.3), (x, -0.25), 0, 0.7)
    return seat.mesh()


def litter_bin() -> Mesh:
    return lathe([(0.3, 0), (0.38, 0.95), (0, 1.1)], 5, Paint("#2f9a58", glow=0.3))


def hydrant() -> Mesh:
    return lathe([(0.18, 0), (0.2, 0.7), (0, 0.95)], 4, Paint("#e8342a", glow=0.4))


def speed_limit() -> Mesh:
    """Like all that drivers read, it faces south: toward someone going north."""
    face = disc(0.5, 8, Paint("#e02a24", glow=0.7)) + disc(0.37, 8, Paint(glow=0.9)).moved(z=0.01)
    ink, digits = Paint("#20222c"), Panels()
    five = (-0.24, 0.13, 0.2, 0.06), (-0.24, 0, 0.06, 0.15), (-0.24, -0.03, 0.2, 0.06)
    five_foot = (-0.1, -0.16, 0.06, 0.15), (-0.24, -0.19, 0.2, 0.06)
    nought = (0.03, -0.19, 0.06, 0.38), (0.18, -0.19, 0.06, 0.38)
    ends = (0.03, 0.13, 0.2, 0.06), (0.03, -0.19, 0.2, 0.06)
    for x, y, width, height in (*five, *five_foot, *nought, *ends):
        digits.wall(ink, (x, 0.02), (x + width, 0.02), y, y + height)
    back = disc(0.5, 8, POST).turned(math.pi)
    return post(2.6, 0.07) + join(face, digits.mesh(), back).moved(0, 2.9, 0.08)


def traffic_light(colour: Light) -> Mesh:
    """The lit lamp is higher for red and lower for green, so that its colour is not all."""
    case = Panels().block(Paint("#23262f"), -0.4, -0.2, 0.4, 0.2, 3.1, 5.1).mesh()
    bulb = disc(0.36, 6, Paint(LAMPS[colour], glow=1)).moved(0, 3.5 + 0.6 * colour, 0.22)
    return post(3.1) + case + bulb


def name_plate(name: str) -> Mesh:
    paint, cut = facades.sign(name.split()[-1])
    plate = Panels().wall(paint, (0.1, 0.1), (2.9, 0.1), 3, 3.7, cut)
    return plate.wall(paint, (2.9, 0.1), (0.1, 0.1), 3, 3.7, cut).mesh()


class Furniture:
    def __init__(self, stage: Stage) -> None:
        self._reaches: dict[int, float] = {}

        def add(reach: float, *levels: Mesh) -> int:
            changes = (30,) * (len(levels) - 1)
            model = stage.add(*levels, changes=changes, reach=reach, scenery=True)
            self._reaches[model] = reach
            return model

        shade = shadows.blob(6).scaled(1.6).moved(y=0.02)
        self._kinds = {
            "lamp": add(70, lamp()),
            "tree": add(115, tree(5) + shade, tree(4)),
            "bench": add(45, bench()),
            "bin": add(45, litter_bin()),
            "hydrant": add(40, hydrant()),
            "limit": add(50, speed_limit()),
        } | {name: add(55, name_plate(name)) for name in streets.AVENUES + streets.ROADS}
        self._green, *_others = (add(125, traffic_light(colour)) for colour in Light)
        self._lights = [
            (junction, way)
            for junction, way in product(streets.JUNCTIONS, range(4))
            if streets.in_town(*streets.next_junction(junction, (way + 2) % 4))
        ]
        table = np.array([*self._at_junctions(), *self._along_blocks()], F32)
        places = np.stack([table[:, 1], KERB + 0 * table[:, 1], table[:, 2]], 1)
        self._headings = table[:, 3]
        tints = np.array(FOLIAGE)[table[:, 4].astype(int)]
        self._standing = place(table[:, 0], places, rotation(self._headings), tint=tints)
        self._x, self._z = table[:, 1].copy(), table[:, 2].copy()
        self._spots = table[:, 1:3].tolist()
        self._reach = np.array([self._reaches[int(model)] for model in table[:, 0].tolist()], F32)
        self._near: list[int] = []  # those last chosen, and then their instances
        self._kept: Bystanders | None = None
        self._fallen: dict[int, tuple[float, float]] = {}  # when, and toward which heading

    def _at_junctions(self) -> Iterator[tuple[float, ...]]:
        """Rows of model, x, z, heading and tint. The lights come first, in their own order."""
        corner, names = STREET / 2 + 0.7, []
        for junction, way in self._lights:
            spot = *offset(*junction, way * QUARTER, -corner - 3, corner), way * QUARTER, 0
            yield self._green, *spot
            name = streets.street_name(*junction, (way + 1) * QUARTER)
            names.append((self._kinds[name], *offset(*spot[:3], 0, -3), *spot[2:]))
        yield from names

    def _along_blocks(self) -> Iterator[tuple[float, ...]]:
        dice = Dice(town.SEED)
        for (column, row), way in product(town.BLOCKS, range(4)):
            small = [("bench", 21), ("bin", 5), ("hydrant", -5), ("limit", 26), ("bench", -21)]
            del small[dice.roll(0, 4)], small[dice.roll(0, 3)]
            tint = dice.pick((0, 0, 0, 1, 1, 2, 3, 4))
            for kind, right in [("tree", -16), ("tree", 16), ("lamp", -27), ("lamp", 7), *small]:
                x, z = offset(column * PITCH, row * PITCH, way * QUARTER, BLOCK / 2 - 0.7, right)
                yield self._kinds[kind], x, z, (way + (kind == "limit")) * QUARTER, tint

    def knock(self, car: Car, now: float) -> None:
        for number in self._near:
            if math.dist(self._spots[number], (car.x, car.z)) < KNOCKED:
                self._fallen.setdefault(number, (now, car.heading + math.pi * (car.speed < 0)))

    def choose(self, camera: Camera, detail: float, skyline: Skyline) -> None:
        """Finds what may show, for the next few frames."""
        (x, y, z), (east, up, south) = camera.eye.tolist(), camera.axes[2].tolist()
        gap_x, gap_z = self._x - x, self._z - z
        distance = np.sqrt(gap_x * gap_x + gap_z * gap_z + y * y)
        steep = 0 if up > -0.5 else 1e3  # from overhead, nothing is behind
        ahead = gap_x * east + gap_z * south > 0.5 * distance - 3 - steep
        near = where((distance < self._reach * detail + 4 + STRIDE) & ahead)
        near = near[skyline.showing(self._standing[near, POSITION], 7, 3.5)]
        self._near, self._kept = near.tolist(), Bystanders(rows(self._standing, near), camera, LENS)

    def instances(self, camera: Camera, now: float, seconds: float, green_time: float) -> Array:
        """`seconds` is the world's clock, which the lights run by."""
        assert self._kept is not None
        placed, numbers = self._kept.seen_by(camera), self._near
        lights = numbers[: bisect_left(numbers, len(self._lights))]
        placed[: len(lights), MODEL] = [
            self._green + streets.light(*self._lights[n], seconds, green_time) for n in lights
        ]
        for number, (when, heading) in list(self._fallen.items()):
            if not when <= now < when + 20:
                del self._fallen[number]
            elif number in numbers:
                row, tilt = placed[numbers.index(number)], 1.5 * min(1, (now - when) / FALLING)
                row[MATRIX] = rotation(heading, -tilt).ravel()
                row[POSITION.start + 1] += 0.1
        return placed
