"""Seven aircraft, from the shared kit, and the pieces of them that open or drop."""

from game.games.tanks.view.models.paints import IRON
from game.games.tanks.view.models.tanks import block
from game.render.three.kit import box, polygon
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.view.airframes import (
    CANOPY,
    METAL,
    PULLING,
    SIDEWAYS,
    SKIN,
    Chord,
    Design,
    Hoop,
    Rotor,
    fin,
    fuselage,
    skids,
    undercarriage,
    wings,
)
from game.world3d.view.rods import rod

WHITE = Paint("#f0f0ea", glow=0.4)
FLAME = Paint("#ffb040", glow=1)
GREY = (176, 190, 208)  # the tint of jets
JET_HINGE, RAMP_HINGE = (0.0, 2.4, -2.2), (0.0, 0.4, 6.0)
PYLONS = [(side * x, 1.3, 0.55 * x + 1) for x in (1.7, 2.7, 3.7) for side in (1, -1)]
JET_WHEELS = (0, 1.3, -3.8), (1.6, 1.4, 2), (-1.6, 1.4, 2)


def stripe(paint: Paint, hoop: Hoop, length: float, sides: int) -> Mesh:
    """A band round a fuselage."""
    wide = hoop._replace(half_width=hoop.half_width + 0.04, half_height=hoop.half_height + 0.04)
    return fuselage([wide, wide._replace(z=hoop.z + length)], sides, paint)


def doorway(x: float, front: float, back: float, low: float, high: float, paint: Paint) -> Mesh:
    return polygon(
        [(x, low, front), (x, high, front), (x, high, back), (x, low, back)], paint
    ).mirrored()


def jet(sides: int, team: Paint) -> Mesh:
    hoops = [Hoop(-7.4, 1.6), Hoop(-5, 1.75, 0.55, 0.52), Hoop(-2, 1.85, 0.7, 0.66),
             Hoop(3, 1.85, 0.95, 0.62), Hoop(6, 1.85, 0.58, 0.55)]  # fmt: skip
    intake = fuselage([Hoop(-2, 1.55, 0.34, 0.4), Hoop(2, 1.6, 0.3, 0.35)], 4).moved(0.85)
    return join(
        fuselage(hoops, sides),
        fuselage([Hoop(6, 1.85, 0.52, 0.5), Hoop(6.7, 1.85, 0.42, 0.4)], sides, METAL),
        wings(Chord(0.6, 1.6, -1.6, 7), Chord(4.0, 1.5, 3.5, 1.8)),
        wings(Chord(4.0, 1.5, 3.5, 1.8), Chord(4.8, 1.48, 4.7, 0.6), team),
        wings(Chord(0.6, 2.0, -3.2, 1.5), Chord(2, 2.1, -2, 0.4)),
        fin(Chord(0, 2.3, 2.2, 3.6), Chord(0, 5, 5.3, 1), team),
        intake.mirrored(),
    )


def canopy() -> Mesh:
    """It turns about its rear end."""
    return fuselage(
        [Hoop(-3, -0.15), Hoop(-1.9, 0.1, 0.42, 0.42), Hoop(0.6, 0, 0.2, 0.15)], 6, CANOPY
    )


def afterburner() -> Mesh:
    flame = fuselage([Hoop(0, 0, 0.36, 0.36), Hoop(0.6, 0, 0.46, 0.46), Hoop(3.4, 0)], 6, FLAME)
    return flame.painted(Paint("#fff4c0", glow=1), flame.centres()[:, 2] > 1)


def missile(paint: Paint = WHITE) -> Mesh:
    body = fuselage([Hoop(-1.5, 0), Hoop(-1, 0, 0.13, 0.13), Hoop(1.3, 0, 0.13, 0.13)], 4, paint)
    return body + polygon([(0, 0, 0.5), (-0.42, 0, 1.3), (0.42, 0, 1.3)], IRON).two_sided()


def fighter(sides: int, team: Paint) -> Mesh:
    hoops = [Hoop(-8.5, 1.5), Hoop(-5.5, 1.7, 0.65, 0.6), Hoop(-1, 1.8, 1.4, 0.66),
             Hoop(6.5, 1.7, 1.3, 0.45)]  # fmt: skip
    return join(
        fuselage(hoops, sides),
        canopy().moved(0, 2.35, -3),
        wings(Chord(1.2, 1.8, -1.5, 5.5), Chord(6.6, 1.7, 3, 1.4)),
        wings(Chord(1.2, 1.7, 4.8, 2.4), Chord(4, 1.7, 6.9, 1), team),
        fin(Chord(1.1, 2, 3.3, 3), Chord(1.7, 5, 5.6, 1.1), team).mirrored(),
        afterburner().moved(0.62, 1.7, 6.5).mirrored(),
    )


def transport(sides: int, team: Paint) -> Mesh:
    hoops = [Hoop(-14, 1.6), Hoop(-12, 2, 1.6, 1.5), Hoop(-9, 2.4, 2.1, 2.1),
             Hoop(6, 2.4, 2.1, 2.1), Hoop(15, 4.1, 0.5, 0.4)]  # fmt: skip
    engine = fuselage([Hoop(-5.4, 4.1, 0.45, 0.5), Hoop(-3, 4.1, 0.6, 0.7), Hoop(0.5, 4.4)], 4)
    return join(
        fuselage(hoops, sides),
        fuselage([Hoop(-12.3, 3), Hoop(-11, 3.4, 1.3, 0.7), Hoop(-9.5, 3.6, 1.2, 0.6)], 4, CANOPY),
        wings(Chord(0, 4.6, -3.4, 4.6), Chord(18, 4.9, -2, 2.2)),
        wings(Chord(0, 4.4, 11.5, 3.2), Chord(7, 4.4, 13, 1.5), team),
        fin(Chord(0, 4.2, 9.5, 5), Chord(0, 10.5, 12.6, 2), team),
        (engine.moved(5) + engine.moved(10)).mirrored(),
    )


def ramp() -> Mesh:
    return box(3, 0.15, 4.5, IRON).moved(z=2.25)


def gunship(sides: int, team: Paint) -> Mesh:
    hoops = [Hoop(-5.4, 1.1), Hoop(-4.2, 1.2, 0.45, 0.5), Hoop(-0.5, 1.6, 0.62, 0.95),
             Hoop(2, 1.7, 0.45, 0.6), Hoop(7.4, 1.9, 0.14, 0.2)]  # fmt: skip
    glass = [Hoop(-4.3, 1.6), Hoop(-3.4, 1.9, 0.4, 0.42), Hoop(-2.6, 2, 0.42, 0.4),
             Hoop(-2, 2.35, 0.42, 0.45), Hoop(-0.8, 2.4, 0.36, 0.3)]  # fmt: skip
    pod = fuselage(
        [Hoop(-1.6, 1.05), Hoop(-1.1, 1.05, 0.26, 0.26), Hoop(0.6, 1.05, 0.26, 0.26)], sides, METAL
    )
    engine = fuselage([Hoop(-0.6, 2.35, 0.3, 0.3), Hoop(2, 2.25, 0.26, 0.26)], sides).moved(0.62)
    return join(
        fuselage(hoops, sides),
        fuselage(glass, sides, CANOPY),
        wings(Chord(0.5, 1.55, -1, 1.3), Chord(2.3, 1.4, -0.7, 0.9)),
        wings(Chord(0, 1.9, 5.8, 0.9), Chord(1.5, 1.9, 6.1, 0.6), team),
        fin(Chord(0, 1.9, 6.4, 1.1), Chord(0, 3.8, 7.5, 0.7), team),
        (pod.moved(1.8) + engine).mirrored(),
        rod(METAL, 0.16, (0, 2.4, 0), (0, 3.4, 0)),
        skids(1.0, -2.6, 1.4, 0.9),
    )


def utility(sides: int, team: Paint) -> Mesh:
    hoops = [Hoop(-4.8, 1.2), Hoop(-3.8, 1.35, 0.9, 0.7), Hoop(-2.2, 1.7, 1.2, 1.1),
             Hoop(1.6, 1.7, 1.2, 1.1), Hoop(3.6, 2.1, 0.42, 0.45),
             Hoop(9, 2.4, 0.16, 0.22)]  # fmt: skip
    glass = [Hoop(-4.1, 1.8), Hoop(-3.3, 2.05, 0.85, 0.45), Hoop(-2.2, 2.25, 1.1, 0.58)]
    return join(
        fuselage(hoops, sides),
        fuselage(glass, sides, CANOPY),
        fuselage([Hoop(-1.8, 2.8), Hoop(-1, 3, 0.7, 0.4), Hoop(2.4, 2.8, 0.55, 0.35)], sides),
        doorway(1.22, -1.4, 0.8, 1.1, 2.2, METAL),
        rod(METAL, 0.07, (1.1, 1.7, -0.6), (2.2, 1.55, -1), sides=3).mirrored(),
        wings(Chord(0, 2.35, 7.2, 1), Chord(1.9, 2.35, 7.4, 0.7), team),
        fin(Chord(0, 2.4, 7.9, 1.2), Chord(0, 4.4, 9.1, 0.8), team),
        rod(METAL, 0.16, (0, 3.2, 0), (0, 3.9, 0)),
        skids(1.3, -2.8, 1.8, 0.8),
    )


def tandem(sides: int, team: Paint) -> Mesh:
    body = Hoop(-5, 1.95, 1.45, 1.4)
    hoops = [Hoop(-7.6, 1.4), Hoop(-6.8, 1.6, 1.05, 0.9), body, body._replace(z=4.6),
             Hoop(7, 2.8, 1, 0.6)]  # fmt: skip
    glass = [Hoop(-7.1, 2.1), Hoop(-6.3, 2.45, 1, 0.5), Hoop(-5.2, 2.7, 1.25, 0.6)]
    portholes = [doorway(1.47, z, z + 0.6, 1.9, 2.45, CANOPY) for z in (-2, -0.4, 1.2)]
    engine = fuselage([Hoop(3.2, 3.5, 0.42, 0.42), Hoop(6, 3.5, 0.34, 0.34)], sides, METAL)
    return join(
        fuselage(hoops, sides),
        fuselage(glass, sides, CANOPY),
        stripe(team, body._replace(z=2.6), 1.1, sides),
        block(SKIN, (1.1, 1, 2.2), 0, 3.1, -4.8),
        block(team, (0.9, 2.2, 2.6), 0, 3.1, 5.5),
        engine.moved(1.1).mirrored(),
        doorway(1.47, -4.4, -3.3, 1.3, 2.5, METAL),
        *portholes * (sides > 4),
        undercarriage((1.4, 0.8, -3), (1.4, 0.8, 4)).mirrored(),
    )


def drone(sides: int, team: Paint) -> Mesh:
    arms = [
        rod(METAL, 0.07, (0, 0.5, 0), (0.95, 0.55, z), (0.95, 0, z), sides=3) for z in (-0.95, 0.95)
    ]
    body = [Hoop(-0.75, 0.45), Hoop(-0.4, 0.5, 0.36, 0.2), Hoop(0.55, 0.5, 0.3, 0.16)]
    return join(
        fuselage(body, sides, WHITE),
        block(team, (0.3, 0.1, 0.6), 0, 0.66, 0),
        join(*arms).mirrored(),
    )


def designs(team: Paint) -> dict[str, Design]:
    """With the markings of one side."""
    props = [Rotor((x, 4.1, -5.5), 2.1, 4, PULLING) for x in (-10, -5, 5, 10)]
    quad = [Rotor((x, 0.66, z), 0.62) for x in (-0.95, 0.95) for z in (-0.95, 0.95)]
    return {
        "jet": Design(lambda n: jet(n, team)),
        "fighter": Design(lambda n: fighter(n, team)),
        "transport": Design(lambda n: transport(n, team), props),
        "gunship": Design(
            lambda n: gunship(n, team),
            [Rotor((0, 3.4, 0), 6, 4), Rotor((0.25, 3.2, 7.5), 1.1, 3, SIDEWAYS)],
        ),
        "utility": Design(
            lambda n: utility(n, team),
            [Rotor((0, 3.9, 0), 7, 4), Rotor((0.25, 3.8, 9.1), 1.3, 2, SIDEWAYS)],
        ),
        "tandem": Design(
            lambda n: tandem(n, team), [Rotor((0, 4.3, -4.8), 7, 3), Rotor((0, 5.5, 5.5), 7, 3)]
        ),
        "drone": Design(lambda n: drone(n, team), quad),
    }
