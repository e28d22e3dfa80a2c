"""Buildings in pieces: each run of whole pieces is one slab, and the fallen are rubble."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import groupby

import numpy as np

from game.engine.noise import clouds, hashed
from game.games.tanks.rules.buildings import (
    DOOR_COLUMN,
    LINTEL,
    PIECE,
    ROOF_PITCH,
    SILL,
    STOREY,
    STYLES,
    THICKNESS,
    Building,
    Wall,
)
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import RUBBLE
from game.render.three.arrays import Array
from game.render.three.kit import box, lathe, polygon, prism
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.stage import Stage
from game.render.three.textures import SIDE, Texture
from game.world3d.rules.compass import bearing
from game.world3d.view.materials import U, V, mottled
from game.world3d.view.shadows import SHADE

COLOURS = {
    "stone": (214, 198, 164), "brick": (190, 104, 76), "wood": (170, 72, 52),
    "wall": (176, 170, 156), "hedge": (52, 122, 50),
}  # fmt: skip
TILES = (204, 92, 58), (112, 124, 150), (186, 110, 66)
WASHES = (255, 255, 255), (275, 268, 262), (268, 240, 205), (236, 244, 255)
SIGHT = 750.0  # metres, for a whole house
FOOTING = 0.7  # metres of wall under the ground, for slopes

# model, x y z, heading, width height depth, tint, and how far it shows (negative for a shadow)
type Row = tuple[float, ...]


def courses(colour: tuple[int, int, int], across: int, down: int, joint: float) -> Array:
    """Stones, bricks or tiles, each a shade of its own."""
    row = (V * down).astype(int)
    along = U * across + row % 2 / 2
    shade = 0.9 + 0.2 * hashed(7, row, along.astype(int) % across)
    joints = (V * down % 1 < down / SIDE) | (along % 1 < across / SIDE)
    return np.asarray(colour * np.where(joints, joint, shade)[..., None])


@cache
def facing(style: str) -> Paint:
    """Two pieces wide and one storey high."""
    colour = COLOURS[style]
    match style:
        case "hedge":
            image = mottled(colour, 5, 0.4, 0.5) + 50 * (clouds(3, SIDE, 12)[..., None] - 0.5)
        case "wood":
            image = courses(colour, 1, 8, 0.68).transpose(1, 0, 2)
        case _:
            image = courses(colour, *((8, 16, 1.18) if style == "brick" else (5, 8, 0.84)))
    if STYLES[style].windows:
        aside, y = abs(U - 0.75) * 2 * PIECE, (1 - V) * STOREY
        level = (y > SILL) & (y < LINTEL + 0.1)
        image[level & (aside < 0.78)] = (58, 116, 160) if style == "stone" else (56, 120, 84)
        image[level & (aside < 0.46)] = (226, 220, 206)
        image[level & (aside < 0.38) & (aside > 0.04) & (abs(y - 1.7) > 0.04)] = (44, 52, 70)
        image[(abs(y - SILL + 0.05) < 0.07) & (aside < 0.6)] = (226, 220, 206)
    return Paint(texture=Texture(image), tinted=True, glow=0.3)


def slab(style: str, columns: int, odd: int, storeys: int, closed: bool) -> Mesh:
    """From its left end, running west and facing north. A `closed` house shows only its outside."""
    length, height = -columns * PIECE, storeys * STYLES[style].height
    half = 0.6 if style == "hedge" else THICKNESS / 2
    reach, foot = half * closed, -FOOTING * (closed or (storeys == 1 and not STYLES[style].windows))
    corners = [(reach, foot), (length - reach, foot), (length - reach, height), (reach, height)]
    uv = [((odd - x / PIECE) / 2, -y / STOREY) for x, y in corners]
    points = [(x, y, z) for z in (-half, half) for x, y in corners]
    quads = [(0, 1, 2, 3)] if closed else [(0, 1, 2, 3), (5, 4, 7, 6)]
    mesh = Mesh.of(points, _triangles(quads), facing(style), uv * 2)
    if closed:
        return mesh
    edges = _triangles([(3, 2, 6, 7), (4, 0, 3, 7), (1, 5, 6, 2)])
    return mesh + Mesh.of(points, edges, Paint(COLOURS[style], tinted=True, glow=0.25))


def _triangles(quads: list[tuple[int, int, int, int]]) -> list[tuple[int, int, int]]:
    return [triangle for a, b, c, d in quads for triangle in ((a, b, c), (a, c, d))]


def roof(style: str, chimney: bool = False) -> Mesh:
    """One metre each way, to be stretched. Only its tiles take the tint."""
    tiles = _tiles()
    slope = Mesh.of(
        [(-0.55, -0.14, 0.58), (0.55, -0.14, 0.58), (0.55, 1, 0), (-0.55, 1, 0)],
        _triangles([(0, 1, 2, 3)]), tiles, [(0, 1.5), (2.5, 1.5), (2.5, 0), (0, 0)],
    )  # fmt: skip
    plain = Paint(COLOURS[style], glow=0.3)
    gable = polygon([(0.5, 0, -0.5), (0.5, 1, 0), (0.5, 0, 0.5)], plain).mirrored()
    ceiling = polygon([(-0.5, 0, -0.5), (0.5, 0, -0.5), (0.5, 0, 0.5), (-0.5, 0, 0.5)], plain)
    stack = box(0.08, 0.65, 0.1, plain).moved(0.3, 0.6, 0.1)
    chimneys = [stack.only(stack.normals()[:, 1] > -0.5)] * chimney
    return join(slope, slope.turned(math.pi), gable, ceiling.tinted(0.5), *chimneys)


@cache
def _tiles() -> Paint:
    return Paint(texture=Texture(courses((205, 205, 205), 8, 8, 0.78)), tinted=True, glow=0.3)


class HouseModels:
    def __init__(self, stage: Stage) -> None:
        self.slabs = {
            (style, columns, odd, 1, False): -1
            for style, row in STYLES.items()
            for columns in range(1, 8)
            for odd in range(1 + row.windows)
        }
        for plan in land().buildings:
            for wall in plan.walls * plan.roofed:
                self.slabs[plan.style, wall.columns, 0, plan.rows, True] = -1
        for key in self.slabs:
            whole = slab(*key)
            faces = whole.only(abs(whole.normals()[:, 0]) < 0.5)  # far off, it needs no ends
            self.slabs[key] = stage.add(whole, faces, changes=(30,))
        self.roofs = {
            style: stage.add(roof(style, chimney=style != "wood"), roof(style), changes=(110,))
            for style in ("stone", "brick", "wood")
        }
        self.spire = stage.add(lathe([(0.85, -0.02), (0, 1)], 4, Paint(tinted=True, glow=0.25)))
        door = box(PIECE - 0.3, 2.2, THICKNESS + 0.12, Paint("#6b4226", glow=0.25))
        self.door = stage.add(door.only(abs(door.normals()[:, 2]) > 0.5))
        heaps = [
            lathe([(0.72, -0.3), *shoulder, (0, 1)], 5, Paint(tinted=True, glow=0.2))
            for shoulder in ([(0.3, 0.75)], [])
        ]
        shades = 0.75 + 0.35 * hashed(3, np.arange(len(heaps[0].faces)))[:, None]
        self.heap = stage.add(*(h.tinted(shades[: len(h.faces)]) for h in heaps), changes=(22,))
        broken = [(-0.5, 0, 0), (0.5, 0, 0), (0.32, 0.45, 0), (-0.15, 1, 0)]
        self.jag = stage.add(polygon(broken, Paint(tinted=True, glow=0.3)).two_sided())
        house = [(-0.5, 0), (-0.5, 0.7), (0, 1), (0.5, 0.7), (0.5, 0)]
        self.house_shadow = stage.add(prism(house, 1, SHADE))
        self.wall_shadow = stage.add(box(1, 1, 1, SHADE))

    def rows(self, plan: Building, points: list[float], roofed: bool) -> Iterator[Row]:
        wash = WASHES[plan.number % 4]
        closed = roofed and all(points)
        for wall in plan.walls:
            heading = bearing(wall.east, wall.south) + math.pi / 2
            if closed:
                model = self.slabs[plan.style, wall.columns, 0, plan.rows, True]
                yield model, wall.x, plan.y, wall.z, heading, 1, 1, 1, *wash, SIGHT
            else:
                yield from self._broken_wall(plan, wall, heading, points, roofed)
        if plan.door >= 0 and points[plan.door] > 0:
            at = plan.spot(plan.walls[0], DOOR_COLUMN + 0.5, 0)
            yield self.door, *at, plan.heading, 1, 1, 1, *wash, 80
        width, depth = plan.width * PIECE + THICKNESS, plan.depth * PIECE + THICKNESS
        if roofed:
            yield (row := self.roof_row(plan))
            size = width, plan.eaves - plan.y + row[6], depth
            yield self.house_shadow, plan.x, plan.y + 0.1, plan.z, plan.heading, *size, *wash, -100
        elif plan.depth:
            tiles = TILES[plan.number % 3]
            yield self.heap, *plan[1:4], plan.heading, 0.7 * width, 0.7, 0.7 * depth, *tiles, 100

    def roof_row(self, plan: Building) -> Row:
        width, depth = plan.width * PIECE + THICKNESS, plan.depth * PIECE + THICKNESS
        tower = plan.rows > 2
        model, height = (self.spire, 8) if tower else (self.roofs[plan.style], ROOF_PITCH * depth)
        tiles = TILES[1 if tower or plan.style == "wood" else plan.number % 3]
        tint = (1.2 * channel for channel in tiles)
        return model, plan.x, plan.eaves, plan.z, plan.heading, width, height, depth, *tint, SIGHT

    def _broken_wall(
        self, plan: Building, wall: Wall, heading: float, points: list[float], roofed: bool
    ) -> Iterator[Row]:
        wash, storey = WASHES[plan.number % 4], STYLES[plan.style].height
        colour = [own * washed / 255 for own, washed in zip(COLOURS[plan.style], wash, strict=True)]
        feet = range(wall.first, wall.first + wall.columns * plan.rows, plan.rows)
        heights = [plan.rows - points[foot : foot + plan.rows].count(0) for foot in feet]
        reach = 400 if plan.depth else 230 if plan.style == "hedge" else 120
        for row in range(plan.rows):
            for standing, first, count in runs([height > row for height in heights]):
                if standing:
                    model = self.slabs[
                        plan.style, count, first % 2 * STYLES[plan.style].windows, 1, False
                    ]
                    yield model, *plan.spot(wall, first, row), heading, 1, 1, 1, *wash, reach
        for height, first, count in runs(heights):
            x, y, z = plan.spot(wall, first + count / 2, 0)
            length, top = count * PIECE, height * storey
            if not height:
                size = length + 0.8, RUBBLE * min(plan.rows, 2), 2.4
                yield self.heap, x, y, z, heading, *size, *colour, 70
            elif not roofed:
                yield self.wall_shadow, x, y + 0.1, z, heading, length, top, 0.5, *wash, -40
            if height and plan.depth and (height < plan.rows or not roofed):
                turn = heading + math.pi * (first % 2)
                yield self.jag, x, y + top, z, turn, length, 0.7 + 0.15 * count, 1, *colour, 80


def runs(values: list[int]) -> Iterator[tuple[int, int, int]]:
    """Each stretch of equal values: the value, where it starts, and how long it is."""
    first = 0
    for value, same in groupby(values):
        count = len(list(same))
        yield value, first, count
        first += count
