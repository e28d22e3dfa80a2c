"""The park's furniture, as models. Each faces north, with its feature's (x, z) at the origin."""

import math
from functools import cache
from itertools import pairwise

import numpy as np

from game.engine.noise import hashed
from game.games.circuit.stunt.rules.features import Kicker, Loop, Pile, Plateau, Tunnel
from game.games.circuit.stunt.rules.park import BRIDGE, WIDTH
from game.games.circuit.view.supplies import (
    BLUE,
    RED,
    STEEL,
    TIMBER,
    Building,
    arrows,
    hazard,
    patch,
    planks,
    poster,
    stripes,
    wall,
)
from game.render.three.kit import box, copies, polygon, prism, sheet
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.textures import Texture
from game.world3d.view.materials import MARKING, U, V, mottled
from game.world3d.view.rods import rod
from game.world3d.view.shadows import SHADE

PURPLE = Paint("#b43ce0", glow=0.35)
PLATEAU_COLOURS = {3: "#2fb85a", 5: "#9147f0", 9: "#ff7a1a"}


def _slope(
    width: float, back: tuple[float, float], front: tuple[float, float], paint: Paint
) -> Mesh:
    """Between two (z, y) edges, with its picture upright for whoever drives north on it."""
    rows = [[(x, y, z) for x in (-width / 2, width / 2)] for z, y in (front, back)]
    repeats = max(1, round(math.dist(back, front) / 7))
    return sheet(rows, paint, [[(0, v), (1, v)] for v in (0, repeats)])


def _sides(solid: Mesh) -> Mesh:
    return solid.only(np.abs(solid.normals()[:, 0]) > 0.9)


def kicker(thing: Kicker) -> Building:
    length, height, half = thing.length, thing.height, thing.WIDTH / 2
    solid = prism([(length, 0), (0, height), (0, 0)], thing.WIDTH, BLUE)
    face = _slope(thing.WIDTH, (length, 0), (0, height), arrows("#ffd21f", "#dc3228"))
    back = wall((half, 0, 0), (-half, 0, 0), height, hazard(), (2, height / 4))
    pennant = polygon([(0, 3.4, 0), (0, 2.2, 0), (1.5, 2.8, 0.3)], RED).two_sided()
    flag = (rod(STEEL, 0.09, (0, 0, 0), (0, 3.4, 0), sides=3) + pennant).moved(half - 0.1, height)
    far = join(face, back, _sides(solid))
    return Building(far + flag.mirrored(), far, [solid])


def plateau(thing: Plateau) -> Building:
    top, end, height = thing.TOP / 2, thing.TOP / 2 + thing.ramp, thing.height
    colour = PLATEAU_COLOURS[round(height)]
    outline = [(end, 0), (top, height), (-top, height), (-end, 0)]
    solid = prism(outline, thing.WIDTH, Paint(colour, glow=0.25))
    ramp = _slope(thing.WIDTH, (end, 0), (top, height), arrows("#3a4fd0", "#e8e6dc"))
    deck = _slope(thing.WIDTH, (top, height), (-top, height), planks())
    lip = patch(-thing.WIDTH / 2, top - 1.6, thing.WIDTH, 1.6, hazard(MARKING)).moved(y=height)
    x, tall = thing.WIDTH / 2 + 0.06, min(height - 1, 5)
    sign = poster(
        (x, (height - tall) / 2, 2 * tall), (x, (height - tall) / 2, -2 * tall), tall, int(height)
    )
    far = join(_sides(solid), deck, ramp, ramp.turned(math.pi))
    return Building(join(far, lip + sign, (lip + sign).turned(math.pi)), far, [solid])


def _band(loop: Loop, slices: int, edges: list[tuple[float, float]], paint: Paint) -> Mesh:
    """A strip all the way round, between two (aside, inward) edges."""
    angles = np.linspace(math.tau, 0, slices + 1).tolist()
    rows = [[np.add(loop.place(a, inward), (x, 0, 0)) for x, inward in edges] for a in angles]
    return sheet(rows, paint, [[(0, v), (1, v)] for v in np.linspace(0, 12, slices + 1)])


def loop(thing: Loop) -> Building:
    ring, half, radius = Loop(0, 0, 0, thing.radius), thing.WIDTH / 2, thing.radius
    track, rim = arrows("#ff8a14", "#e8e6dc"), RED if radius < 10 else PURPLE

    def hoop(slices: int) -> Mesh:
        inside = _band(ring, slices, [(-half, 0.03), (half, 0.03)], track)
        outside = _band(ring, slices, [(half, -0.5), (-half, -0.5)], stripes("#e4b820", "#e8e6dc"))
        rims = [_band(ring, slices, [(x, -0.5), (x, 0.4)], rim).two_sided() for x in (-half, half)]
        return join(inside, outside, *rims)

    # Both ends are alike: what is built for one is turned half round for the other.
    x, y, z = ring.place(0.6 * math.pi, -0.3)
    base = box(1.6, 1.6, 1.6, hazard()).moved(*ring.at(radius, ring.PROP))
    legs = base + rod(rim, 0.32, ring.at(radius, ring.PROP, 1.4), (x - half, y, z))
    lane = _slope(thing.WIDTH, (35, 0), (0, 0), arrows("#ff8a14", "#e8e6dc", MARKING))
    ends = (legs + lane).moved(-half)
    ends = (ends + ends.turned(math.pi)).moved(half)
    shape = _band(ring, 12, [(-half, 0), (half, 0)], SHADE).two_sided()
    return Building(hoop(28) + ends, hoop(14) + ends, [shape])


def tunnel(thing: Tunnel) -> Building:
    half, end, height, shell = thing.WIDTH / 2, thing.length / 2, thing.HEIGHT, thing.SHELL
    inner = [(-half, 0), (-half, height - 1.3), (1.5 - half, height)]
    outer = [(-half - shell, 0), (-half - shell, height - 0.9), (1.1 - half, height + shell)]
    inner, outer = (side + [(-x, y) for x, y in side[::-1]] for side in (inner, outer))

    def tube(profile: list[tuple[float, float]], paint: Paint) -> Mesh:
        rows = [[(x, y, z) for x, y in profile] for z in (-end, end)]
        return sheet(rows, paint, [[(n / 3, v) for n in range(6)] for v in (0, end / 8)])

    rim = [[(x, y, end) for x, y in profile] for profile in (outer, inner)]
    sign = poster((-4.4, height + shell, end), (4.4, height + shell, end), 2.2, round(end / 20))
    mouth = sheet(rim, hazard()) + sign.two_sided()
    hull = tube(outer, stripes("#24b0c8", "#e4e4de"))
    lining = tube(inner, Paint(texture=_neon(), glow=0.85)).flipped()
    gloom = patch(-half + 0.05, -end, thing.WIDTH - 0.1, thing.length, SHADE)
    whole = join(hull, lining, gloom, mouth, mouth.turned(math.pi))
    # A shadow that passed through a wall would streak it: these only lie along the outside.
    return Building(whole, whole, [patch(half + shell, -end, 2.5, thing.length, SHADE).mirrored()])


@cache
def _neon() -> Texture:
    """Rings of light, which flick past in the dark."""
    rings = (abs(V - 0.25) < 0.04)[..., None] * (0, 160, 110)
    joints = (U * 3 % 1 < 0.05) | (V * 8 % 1 < 0.1)
    tiles = np.where(joints, 0.6, 0.9 + 0.35 * hashed(4, U * 3 // 1, V * 8 // 1))[..., None]
    return Texture(
        tiles * (46, 46, 104) + rings + (abs(V - 0.75) < 0.04)[..., None] * (180, 20, 90)
    )


@cache
def _slats() -> Paint:
    edge = np.maximum(abs(U - 0.5), abs(V - 0.5))
    frame, seams = (edge > 0.36) | (abs(U - V) < 0.09), V * 5 % 1 < 0.12
    light = np.where(frame, 1.0, np.where(seams | (edge > 0.33), 0.55, 0.8))
    return Paint(texture=Texture(mottled((226, 166, 92), 6, 0.1, 0.1) * light[..., None]), glow=0.3)


def crate() -> Mesh:
    """Around its middle."""
    half = Pile.BOX / 2
    face = wall((-half, -half, half), (half, -half, half), Pile.BOX, _slats())
    sides = [face.turned(n * math.pi / 2) for n in range(4)]
    return join(*sides, face.turned(pitch=math.pi / 2), face.turned(pitch=-math.pi / 2))


def pile() -> Mesh:
    one = crate()
    return copies(one.only(one.normals()[:, 1] > -0.5), Pile(0, 0, 0).boxes())


def bridge() -> Building:
    x, end = WIDTH / 2 + 0.3, BRIDGE / 2
    deck = _slope(WIDTH + 1, (end, 0), (-end, 0), planks(MARKING))
    skirt = box(0.5, 1.9, BRIDGE, TIMBER).moved(x, -1.7)
    posts = np.linspace(-end, end, 7).tolist()
    zigzag = [p for a, b in pairwise(posts) for p in ((x, 0, a), (x, 3.4, (a + b) / 2))]
    truss = rod(TIMBER, 0.3, *zigzag, (x, 0, end)) + rod(TIMBER, 0.34, zigzag[1], zigzag[-1])
    rail = rod(TIMBER, 0.2, (x, 1.1, -end), (x, 1.1, end))
    far = deck + (skirt + truss).mirrored()
    return Building(far + rail.mirrored(), far, [truss.mirrored()])


def pile_shape() -> Mesh:
    """What casts its shadow."""
    side = Pile.BOX
    return prism(
        [(-1.6 * side, 0), (-0.5 * side, 3 * side), (0.5 * side, 3 * side), (1.6 * side, 0)],
        side,
        STEEL,
    ).turned(math.pi / 2)
