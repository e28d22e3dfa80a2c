"""Dragons, cave monsters and pigs, in parts that move. They all face right."""

from enum import Enum, auto

from game.games.platformer.view.pen import CREAM, GOLD, INK, ORANGE, RED, WHITE, Pen, drawing
from game.render.surfaces import tint

SCALES = ("#e8434f", "#8d5fe8", "#22b39a", "#f0792b", "#3d7bf0")
BELLY, PINK, DARK_PINK, FUR = "#ffe0a0", "#ffadc0", "#ee7f9f", "#58b8a6"


class Temper(Enum):
    CALM = auto()
    ANGRY = auto()
    ROARING = auto()
    BEATEN = auto()


@drawing(-66, -136, 60, 0)
def dragon_body(pen: Pen, scales: str) -> None:
    for x, y, dx, dy in (
        (-42, -52, -17, -6),
        (-35, -76, -16, -14),
        (-15, -92, -13, -17),
        (-3, -114, -17, -10),
    ):
        pen.shape(
            GOLD, (x + dy * 0.5, y - dx * 0.5), (x + dx, y + dy), (x - dy * 0.5, y + dx * 0.5)
        )
    pen.blob(
        scales,
        (-58, -12),
        (-46, -84),
        (-6, -92),
        (-6, -134),
        (36, -134),
        (32, -92),
        (58, -52),
        (42, -8),
    )
    pen.blob(
        BELLY,
        (4, -12),
        (2, -60),
        (16, -90),
        (16, -122),
        (32, -118),
        (30, -90),
        (52, -52),
        (38, -12),
        line=0,
    )
    for y, left, right in ((-96, 16, 30), (-80, 11, 36), (-64, 7, 43), (-48, 5, 45), (-32, 6, 42)):
        pen.mark("#e3ac62", 1.8, (left, y), ((left + right) / 2, y + 3), (right, y))
    for x, y in ((-30, -62), (-18, -72), (-16, -56), (-36, -46)):
        pen.mark(tint(scales, WHITE, 0.3), 2.2, (x - 4, y), (x, y + 3), (x + 4, y))
    pen.limb(scales, 11, (6, -72), (22, -58), (38, -66))
    for y in (-72, -66, -60):
        pen.shape(WHITE, (42, y - 2), (49, y + 1), (42, y + 2), line=1.1)


@drawing(-40, -52, 66, 38)
def dragon_head(pen: Pen, scales: str, temper: Temper) -> None:
    dark, gape = tint(scales, INK, 0.3), 17 if temper is Temper.ROARING else 0
    pen.shape("#e3ac62", (2, -18), (-8, -47), (14, -21))
    pen.shape(dark, (-16, -6), (-36, -10), (-28, 1), (-35, 10), (-14, 12))
    if gape:
        pen.shape("#7d1f3a", (0, 4), (52, 2), (44, 26), (0, 18)).dot(ORANGE, 30, 13, 15, 8)
        pen.dot(GOLD, 32, 13, 10, 5).dot(WHITE, 34, 13, 5, 3)
    pen.limb(BELLY, 10, (-2, 14), (44, 13 + gape))
    for x in (22, 34, 45):
        pen.shape(WHITE, (x - 4, 7), (x, 17), (x + 4, 7), line=1.1)
    pen.blob(scales, (-24, 22), (-26, -26), (20, -28), (30, -12), (62, -20), (62, 12), (10, 8))
    pen.shape(CREAM, (-15, -14), (-24, -30), (-28, -48), (-12, -34), (-2, -20))
    pen.dot(INK, 49, -7, 3, 2.2).mark(tint(scales, WHITE, 0.35), 2.6, (29, -9), (39, -10))
    if temper is Temper.BEATEN:
        pen.oval(WHITE, 10, -9, 8.5).cross(10, -9, 4)
        return
    pen.oval("#fff06a", 10, -9, 8.5, 8).dot(INK, 13, -8, 2.6, 6).dot(WHITE, 14.5, -11, 1.5)
    slope = -2 if temper is Temper.CALM else 9
    pen.limb(dark, 4, (0, -16 - slope / 2), (21, -17 + slope / 2))


@drawing(-104, -92, 14, 22)
def dragon_wing(pen: Pen, scales: str) -> None:
    wrist, tips = (-26, -74), ((-98, -62), (-86, -20), (-52, 10))
    edge = tips[0], (-76, -46), tips[1], (-58, -16), tips[2], (-28, 0), (0, 10)
    pen.shape(tint(scales, "#ffd9a0", 0.5), (0, 0), wrist, *edge)
    for tip in tips:
        pen.mark(tint(scales, INK, 0.3), 3.4, wrist, tip)
    pen.shape(CREAM, (-31, -76), (-20, -88), (-21, -72)).limb(scales, 7, (2, 4), wrist, tips[0])


@drawing(-98, -66, 16, 26)
def dragon_tail(pen: Pen, scales: str) -> None:
    pen.shape(GOLD, (-92, -32), (-82, -62), (-64, -38), (-77, -38))
    pen.blob(
        scales,
        (14, -24),
        (-36, -4),
        (-68, -10),
        (-76, -48),
        (-84, -36),
        (-78, 10),
        (-36, 24),
        (14, 18),
    )
    pen.mark(tint(scales, WHITE, 0.3), 2.4, (-22, -2), (-38, 2), (-54, 1))


@drawing(-28, -54, 38, 4)
def dragon_leg(pen: Pen, scales: str, far: bool) -> None:
    colour = tint(scales, INK, 0.3 if far else 0.08)
    pen.box(colour, -14, -15, 38, 13.5, 7).oval(colour, -2, -30, 21, 20).patch(
        colour, -12, -16, 20, 9
    )
    for x in (10, 18, 26):
        pen.shape(WHITE, (x - 3, -8), (x + 6, -2), (x - 3, -2), line=1.1)


@drawing(-48, -134, 48, 0)
def monster_body(pen: Pen, temper: Temper) -> None:
    """A shaggy cyclops."""
    for side in (-1, 1):
        pen.shape(CREAM, (side * 12, -112), (side * 31, -130), (side * 28, -102))
        for y in (-88, -68, -48):
            pen.shape(FUR, (side * 28, y - 12), (side * 43, y + 8), (side * 28, y + 8))
    pen.shape(FUR, (-10, -112), (-7, -126), (0, -118), (7, -127), (10, -112))
    pen.blob(FUR, (-40, -14), (-36, -80), (-28, -120), (28, -120), (38, -80), (40, -14))
    pen.dot("#a5e3c8", 7, -38, 21, 17)
    for x, y in ((-22, -66), (-24, -44), (-16, -30)):
        pen.mark("#3c8f8a", 2, (x - 3, y), (x, y + 5), (x + 3, y))
    if temper is Temper.BEATEN:
        pen.oval(WHITE, 9, -93, 13).cross(9, -93, 6)
    else:
        pen.eye(9, -93, 13, 13, WHITE if temper is Temper.CALM else "#fff06a")
        slope = 0 if temper is Temper.CALM else 5
        pen.limb("#2f6f78", 5, (-6, -105 - slope), (10, -104 + slope / 2), (24, -105 - slope))
    depth = 24 if temper is Temper.ROARING else 9
    pen.box("#7d1f3a", -9, -73, 36, depth, 5).dot(RED, 9, -75 + depth, 8, 2)
    for x in (-3, 21):
        pen.shape(WHITE, (x - 4, depth - 73), (x, depth - 86), (x + 4, depth - 73), line=1.1)


@drawing(-12, -20, 78, 20)
def monster_arm(pen: Pen) -> None:
    """With its club, from the shoulder."""
    pen.blob("#8d5633", (20, -4), (50, -8), (76, -18), (76, 18), (50, 8), (20, 4))
    pen.dot("#cf8f4e", 62, -4, 5, 3).dot("#5d3429", 54, 4, 3, 2)
    pen.limb(FUR, 14, (0, 0), (24, 0)).oval("#a5e3c8", 29, 0, 9)


@drawing(-16, -28, 24, 4)
def monster_foot(pen: Pen) -> None:
    pen.limb("#3c8f8a", 16, (0, -17), (0, -10)).box("#3c8f8a", -11, -11, 29, 9.5, 5)
    pen.dot(CREAM, 15, -4, 3, 2.4).dot(CREAM, 8, -4, 3, 2.4)


@drawing(-42, -58, 42, 4)
def pig(pen: Pen, step: int, happy: bool) -> None:
    swing = (0, 4, 0, -4)[step]
    pen.limb(DARK_PINK, 2.4, (-28, -30), (-35, -32), (-37, -38), (-32, -39), (-33, -34))
    for x, colour, way in ((-11, DARK_PINK, 1), (17, DARK_PINK, -1), (-19, PINK, -1), (8, PINK, 1)):
        pen.limb(colour, 8, (x, -16), (x + swing * way, -6))
        pen.patch("#7a3f55", x + swing * way - 4, -5, 8, 3.4, 1.5)
    pen.shape(DARK_PINK, (18, -43), (27, -53), (28, -37)).oval(PINK, 0, -29, 30, 20)
    pen.dot("#ffd3dd", -8, -41, 12, 4).dot(DARK_PINK, -17, -26, 5, 4).dot(DARK_PINK, -9, -20, 2.6)
    pen.shape(PINK, (2, -43), (4, -55), (15, -45)).dot("#ff8aa5", 12, -23, 4, 2.6)
    for x in (13, 23):
        if happy:
            pen.mark(INK, 1.8, (x - 3, -33), (x, -37), (x + 3, -33))
        else:
            pen.eye(x, -35, 3.4, 4.2)
    pen.oval(DARK_PINK, 29, -25, 8, 6.5).dot(INK, 27, -25, 1.3, 2.2).dot(INK, 32, -25, 1.3, 2.2)
    pen.mark(INK, 1.4, (16, -18), (19, -15.5), (22, -16))
