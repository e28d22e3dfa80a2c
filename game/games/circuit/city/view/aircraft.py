"""The look of the four aircraft."""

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

WHITE = Paint("#f6f6f2", gloss=0.3, glow=0.4)
GREY = Paint("#9fb0c4", gloss=0.4, glow=0.3)
FLAME = Paint("#ffa030", glow=1)


def light_plane(sides: int) -> Mesh:
    hull = [Hoop(-3.5, 1.4), Hoop(-3.1, 1.4, 0.5, 0.45), Hoop(-1.4, 1.35, 0.7, 0.6),
            Hoop(0.8, 1.4, 0.65, 0.6), Hoop(4.2, 1.7, 0.12, 0.18)]  # fmt: skip
    cabin = [
        Hoop(-2.1, 1.8),
        Hoop(-1.2, 1.95, 0.6, 0.45),
        Hoop(0.4, 1.95, 0.58, 0.45),
        Hoop(1.8, 1.8),
    ]
    return join(
        fuselage(hull, sides),
        fuselage(cabin, sides, CANOPY),
        wings(Chord(0, 2.42, -1.3, 1.7), Chord(4.3, 2.55, -1.2, 1.5), WHITE),
        wings(Chord(4.3, 2.55, -1.2, 1.5), Chord(5.5, 2.6, -1, 1.1)),
        wings(Chord(0, 1.75, 3.1, 1.1), Chord(1.9, 1.75, 3.5, 0.7), WHITE),
        fin(Chord(0, 1.75, 2.7, 1.5), Chord(0, 3.3, 3.7, 0.7)),
        undercarriage((0, 1, -2.5), (-1, 1, -0.2), (1, 1, -0.2)),
    )


def airliner(sides: int) -> Mesh:
    hull = [Hoop(-17, 3.6), Hoop(-15.6, 3.8, 1.2, 1.1), Hoop(-13, 4.2, 2, 2), Hoop(9, 4.2, 2, 2),
            Hoop(17, 5.3, 0.35, 0.4)]  # fmt: skip
    body = fuselage(hull, sides, WHITE)
    _x, y, z = body.centres().T
    body = body.painted(SKIN, y < 3.2).painted(CANOPY, (z > -15.6) & (z < -13) & (y > 4.7))
    pod = fuselage([Hoop(-4.6, 2, 0.95, 0.95), Hoop(-1.2, 2, 0.7, 0.7)], sides)
    pod = pod.painted(METAL, abs(pod.normals()[:, 2]) > 0.9).moved(5.5)
    windows = fin(Chord(2.03, 4.35, -12, 20), Chord(2.03, 4.85, -12, 20), CANOPY)
    winglet = fin(Chord(16, 4.4, 4.5, 1.6), Chord(16.6, 6.2, 5.8, 0.7))
    return join(
        body,
        (pod + windows + winglet).mirrored(),
        wings(Chord(1.5, 3.1, -3.5, 7), Chord(16, 4.4, 4.5, 1.6), WHITE),
        wings(Chord(0.4, 5.2, 12.5, 3.4), Chord(6, 5.6, 16, 1.2), WHITE),
        fin(Chord(0, 5.6, 10, 6), Chord(0, 11.8, 15.3, 2)),
        undercarriage((0, 2.4, -12), (-2.6, 3, 1.5), (2.6, 3, 1.5), radius=0.65),
    )


def fighter(sides: int) -> Mesh:
    hull = [Hoop(-7.5, 1.6), Hoop(-4.5, 1.7, 0.6, 0.55), Hoop(-1, 1.7, 1.15, 0.7),
            Hoop(4, 1.7, 1.1, 0.6), Hoop(5.8, 1.7, 0.7, 0.42)]  # fmt: skip
    body = fuselage(hull, sides, GREY)
    body = body.painted(FLAME, body.normals()[:, 2] > 0.9).painted(
        SKIN, body.centres()[:, 2] < -4.5
    )
    canopy = [
        Hoop(-5, 2.1),
        Hoop(-3.6, 2.3, 0.45, 0.45),
        Hoop(-2.2, 2.35, 0.45, 0.45),
        Hoop(0, 2.3),
    ]
    missile = fuselage(
        [Hoop(0, 1.45), Hoop(0.7, 1.45, 0.15, 0.15), Hoop(3.4, 1.45, 0.15, 0.15)], 4, WHITE
    )
    tail = fin(Chord(0.8, 2.1, 2.6, 2.6), Chord(1.6, 4.4, 4.7, 1))
    return join(
        body,
        fuselage(canopy, sides, CANOPY),
        wings(Chord(0.9, 1.7, -2.2, 5.8), Chord(4, 1.65, 1.3, 2.3), GREY),
        wings(Chord(4, 1.65, 1.3, 2.3), Chord(5.1, 1.63, 2.5, 1.1)),
        wings(Chord(0.8, 1.7, 3.9, 1.8), Chord(2.9, 1.7, 5.4, 0.8), GREY),
        (tail + missile.moved(3.2)).mirrored(),
        undercarriage((0, 1.2, -4), (-1.3, 1.3, 1.5), (1.3, 1.3, 1.5)),
    )


def helicopter(sides: int) -> Mesh:
    hull = [Hoop(-3, 1.2), Hoop(-2.3, 1.4, 0.8, 0.75), Hoop(-0.8, 1.6, 1.1, 1.05),
            Hoop(1.2, 1.7, 1, 0.95), Hoop(2.4, 2, 0.3, 0.3), Hoop(6.4, 2.3, 0.1, 0.1)]  # fmt: skip
    body = fuselage(hull, sides)
    _x, y, z = body.centres().T
    body = body.painted(CANOPY, (z < -0.8) & (y > 1.2)).painted(WHITE, z > 2.4)
    engine = [
        Hoop(-0.9, 2.6),
        Hoop(-0.3, 2.8, 0.5, 0.4),
        Hoop(1.2, 2.75, 0.45, 0.35),
        Hoop(2.2, 2.3),
    ]
    return join(
        body,
        fuselage(engine, sides, WHITE),
        fin(Chord(0, 2.2, 5.7, 0.9), Chord(0, 3.7, 6.4, 0.5)),
        wings(Chord(0, 2.2, 4.6, 0.7), Chord(1.2, 2.2, 4.7, 0.5)),
        skids(1.15, -1.9, 1.6, 0.9),
    )


DESIGNS = {
    "light": Design(light_plane, [Rotor((0, 1.4, -3.5), 1.1, facing=PULLING)]),
    "airliner": Design(airliner),
    "fighter": Design(fighter),
    "helicopter": Design(
        helicopter, [Rotor((0, 3.35, 0.2), 5, 4), Rotor((0.2, 2.8, 6.4), 0.9, 2, SIDEWAYS)]
    ),
}
LIVERIES = {
    "light": (255, 196, 30),
    "airliner": (30, 130, 235),
    "fighter": (240, 70, 40),
    "helicopter": (232, 52, 46),
}
POLICE_BLUE = (36, 80, 210)
CAMERA_SIZES = {"light": 1.8, "airliner": 5.2, "fighter": 2.3, "helicopter": 2.2}
