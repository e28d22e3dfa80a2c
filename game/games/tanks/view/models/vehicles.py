"""Everything else that stays on the ground or on the water, and the guns that turn on it."""

from dataclasses import replace

from game.games.tanks.view.models.paints import GLASS, IRON, PLAIN, TEAM, camouflage
from game.games.tanks.view.models.tanks import block, on_deck, visible
from game.render.three.kit import lathe, loft, polygon, prism
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.view import parts
from game.world3d.view.airframes import Chord, Hoop, fin, fuselage, wings
from game.world3d.view.coachwork import BLACK, CARBON, Arch, Axles, Coachwork, Rib
from game.world3d.view.cycles import DIRT_BIKE, QUAD
from game.world3d.view.parts import HEADLAMP, TAIL_LAMP, crate, nose, round_on, spare, tail
from game.world3d.view.rods import rod

CANVAS = Paint("#e8e0c0", tinted=True, glow=0.25)
SANDBAGS = Paint("#cdb680", glow=0.25)
NAVY, PLANKS = Paint("#8e9cab", glow=0.3), Paint("#b99a68", glow=0.2)

# fmt: off
WHEELED = {
    "bike": replace(DIRT_BIKE, rider=None, scale=1.25),
    "quad": replace(QUAD, rider=None, scale=1.25),
    "jeep": Coachwork(
        "",
        hull=[Rib(-2.1, 1.0, 0.9, belly=0.1), Rib(-0.8, 1.14, 1.0), Rib(2.0, 1.14, 1.0)],
        cabin=[Arch(-0.8, 0, 0.84), Arch(-0.6, 1.7, 0.78, "r"), Arch(0.7, 1.72, 0.78, "rs"),
               Arch(1.9, 0, 0.8)],
        axles=Axles(-1.35, 1.3, 0.46, 0.36, "#59603f", 1.12, knobbly=True), floor=0.45, scale=1.1,
        outline=[spare(1.0, 2.0)],
        trim=[nose(BLACK, (0, 0.5), (0.66, 0.92)), round_on("nose", HEADLAMP, 0.68, 0.8, 0.11),
              tail(TAIL_LAMP, (0.7, 0.92), (0.72, 0.92)), parts.flares()],
    ),
    "truck": Coachwork(
        "",
        hull=[Rib(-3.4, 1.5, 0.8), Rib(-2.1, 1.64, 1.1, 0), Rib(3.2, 1.64, 1.14, 0)],
        cabin=[Arch(-2.1, 0, 0.94), Arch(-1.9, 2.5, 0.9, "r"), Arch(-0.95, 2.54, 0.9, "rs"),
               Arch(-0.9, 0, 0.94)],
        axles=Axles(-2.4, 2.0, 0.58, 0.44, "#59603f", 1.25, knobbly=True),
        floor=0.7, sills=CARBON, scale=1.05,
        load=crate(CANVAS, (0, 1.14), (1.64, 3.0), (-0.75, 3.2)),
        trim=[nose(BLACK, (0, 0.5), (0.85, 1.35)), round_on("nose", HEADLAMP, 0.64, 1.1, 0.12),
              tail(TAIL_LAMP, (0.8, 1.06), (0.9, 1.1)), parts.flares(),
              crate(BLACK, (0, 0.85), (1.7, 2.75), (3.1, 3.22))],
    ),
}
# fmt: on
SADDLES = {"bike": (0.0, 0.62, 0.2), "quad": (0.0, 0.45, 0.25)}  # where a rider's model goes


def machine_gun() -> Mesh:
    shield = polygon(
        [(-0.45, 0, -0.4), (0.45, 0, -0.4), (0.35, 0.6, -0.3), (-0.35, 0.6, -0.3)], PLAIN
    )
    ring = lathe([(0.55, 0), (0.5, 0.18), (0, 0.18)], 6, PLAIN)
    barrel = rod(IRON, 0.07, (0, 0.45, 0), (0, 0.45, -1.4), sides=3)
    return join(ring, shield.two_sided(), barrel, block(IRON, (0.22, 0.36, 0.6), 0, 0.2, 0.1))


def emplacement() -> Mesh:
    return lathe([(2.7, -0.3), (2.5, 0.7), (2.0, 0.7), (1.9, 0.1), (0, 0.1)], 9, SANDBAGS)


def flak_mount() -> Mesh:
    cheek = prism([(-0.8, 0), (-0.4, 1.9), (0.4, 1.9), (0.9, 0)], 0.16, camouflage()).moved(0.62)
    base = lathe([(1.3, 0), (1.1, 0.45), (0, 0.45)], 8, PLAIN)
    return join(base, cheek.mirrored(), block(IRON, (0.6, 0.6, 0.5), 0, 0.4, 1.1))


def twin_barrels() -> Mesh:
    barrel = rod(IRON, 0.11, (0.3, 0, 0), (0.3, 0, -3)) + rod(
        IRON, 0.17, (0.3, 0, -2.7), (0.3, 0, -3.2)
    )
    breech = prism([(-0.9, -0.25), (-0.9, 0.25), (0.8, 0.25), (0.8, -0.25)], 1.0, PLAIN)
    return barrel.mirrored() + breech


def boat() -> Mesh:
    """Its waterline is at y = 0."""
    plan = [(0, -6.2), (1.4, -3.6), (1.9, -0.5), (1.7, 5.2)]
    ring = [*plan, *((-x, z) for x, z in plan[:0:-1])]
    water = [(0.8 * x, -0.4, 0.88 * z) for x, z in ring]
    stripe = [(0.88 * x, 0.35, 0.93 * z) for x, z in ring]
    deck = [(x, 1.15, z) for x, z in ring]
    hull = loft([water, stripe, deck], NAVY)
    hull = hull.painted(TEAM, hull.centres()[:, 1] < 0.3).painted(
        PLANKS, hull.normals()[:, 1] > 0.9
    )
    cabin = prism([(-0.9, 1.15), (-0.3, 2.9), (2.2, 2.9), (2.6, 1.15)], 2.3, NAVY).tinted(1.25)
    windows = prism([(-0.62, 2.1), (-0.42, 2.65), (1.2, 2.65), (1.2, 2.1)], 2.34, GLASS)
    mast = rod(IRON, 0.08, (0, 2.9, 1.4), (0, 5.2, 1.6), sides=3)
    flag = fin(Chord(0, 4.4, 1.6, 1.3), Chord(0, 5.2, 1.6, 1.3), TEAM)
    funnel, hatch = (
        block(TEAM, (0.9, 1.1, 0.9), 0, 1.15, 3.3),
        on_deck(IRON, (-0.8, 0.8), (4.1, 4.9), 1.17),
    )
    return visible(join(hull, cabin, windows, mast, funnel, hatch)) + flag


def deck_gun() -> Mesh:
    house = lathe([(1.0, 0), (0.9, 0.7), (0.5, 1.05), (0, 1.05)], 6, NAVY).tinted(1.25)
    return house + rod(IRON, 0.14, (0, 0.65, -0.6), (0, 0.8, -3.2))


def submarine() -> Mesh:
    steel = Paint("#46505c", gloss=0.4, glow=0.25)
    hoops = [
        Hoop(-8, 0),
        Hoop(-6.6, 0, 1.1, 1),
        Hoop(-3, 0, 1.4, 1.2),
        Hoop(4, 0, 1.3, 1.1),
        Hoop(8.5, 0),
    ]
    sail = prism([(-2.6, 1), (-2.3, 3.1), (-0.3, 3.1), (0.5, 1)], 0.9, steel)
    band = prism([(-2.45, 2.2), (-2.38, 2.7), (-0.12, 2.7), (0.08, 2.2)], 0.96, TEAM)
    periscope = rod(IRON, 0.11, (0, 3, -1.5), (0, 5.5, -1.5), (0, 5.5, -2))
    planes = wings(Chord(0.4, 2, -2, 1), Chord(1.8, 2, -1.7, 0.6), steel)
    rudder = fin(Chord(0, 0.3, 6.2, 1.8), Chord(0, 2, 7.3, 0.9), TEAM)
    return join(fuselage(hoops, 8, steel), sail, band, periscope, planes, rudder)
