"""The hero, in parts: a young miner in a yellow helmet. He faces right."""

import math
from enum import Enum, auto

from game.games.platformer.view.pen import (
    BLUE,
    CREAM,
    CYAN,
    DARK_BLUE,
    DARK_STEEL,
    DARK_WOOD,
    GOLD,
    INK,
    RED,
    STEEL,
    WHITE,
    Pen,
    drawing,
)
from game.render.surfaces import Colour

SKIN, BLUSH, HAIR, SOOT = "#ffcfa3", "#ff9d8a", "#7a3f2a", "#4a3b4d"
STRIDES = 8  # pictures in a walk


class Pose(Enum):
    STAND = auto()
    WALK = auto()
    RISE = auto()
    DROP = auto()
    CRAWL = auto()
    FLAIL = auto()  # arms up


class Mood(Enum):
    CALM = auto()
    BLINK = auto()
    FIERCE = auto()
    SCARED = auto()
    DAZED = auto()
    BURNT = auto()
    HAPPY = auto()


@drawing(-30, -28, 32, 24)
def head(pen: Pen, mood: Mood) -> None:
    """Around the middle of his face."""
    skin = SOOT if mood is Mood.BURNT else SKIN
    pen.shape(HAIR, (-18, -6), (-25, 4), (-20, 4), (-22, 11), (-12, 10))
    pen.oval(skin, 0, 3, 19, 16.5).dot(HAIR, -14, -1, 5, 8).oval(skin, -13, 6, 3.4, 4, line=1.1)
    if mood is not Mood.BURNT:
        pen.dot(BLUSH, -4, 11, 3.8, 2.4)
    for x in (1.5, 12.5):
        match mood:
            case Mood.BLINK:
                pen.mark(INK, 1.8, (x - 3, 4), (x + 3, 4))
            case Mood.HAPPY:
                pen.mark(INK, 1.8, (x - 3, 5), (x, 1.5), (x + 3, 5))
            case Mood.DAZED:
                pen.cross(x, 3.5, 2.8)
            case Mood.SCARED | Mood.BURNT:
                pen.oval(WHITE, x, 3, 4.4, 5.6, line=1.1).dot(INK, x + 0.5, 3, 1.5)
            case _:
                pen.eye(x, 3.5, 3.9, 5)
    if mood is Mood.FIERCE:
        pen.mark(INK, 2.8, (-3, -3), (5, 0)).mark(INK, 2.8, (10, 0), (17, -3))
        pen.patch(INK, 2, 11, 11, 5, 2).patch(WHITE, 3.2, 12.2, 8.6, 2.6, 1)
    elif mood in (Mood.CALM, Mood.BLINK):
        pen.mark(INK, 1.6, (3, 12), (6, 14), (9, 14), (12, 12))
    else:
        pen.dot(INK, 7, 13.5, 4, 3.6).dot(RED, 7, 15, 2.4, 1.6)
    pen.blob(GOLD, (-21, 2), (-22, -24), (20, -25), (20, -1), (0, -6))
    pen.limb("#f0a01e", 3.6, (-20, -4), (0, -6.5), (25, -6))
    pen.mark(CREAM, 2.6, (-13, -15), (-9, -18.5), (-3, -20))
    pen.oval(DARK_STEEL, 15, -15, 4.6, 5.4).dot(CYAN, 16, -15, 3, 4).dot(WHITE, 16.5, -16, 1.5, 2)


def _leg(pen: Pen, colour: Colour, hip: float, x: float, y: float) -> None:
    pen.limb(colour, 9, (hip, -19), (x, y - 7)).box(DARK_WOOD, x - 5.5, y - 7, 14, 5.5, 3)


@drawing(-38, -74, 36, 4)
def body(pen: Pen, pose: Pose, stride: int, armoured: bool) -> None:
    """From his feet to his scarf."""
    turn = stride / STRIDES * math.tau
    swing, lift = math.sin(turn), math.cos(turn)
    if pose is Pose.CRAWL:
        pen.box(DARK_WOOD, -26 - 3 * swing, -8, 8, 7, 3).oval(
            STEEL if armoured else BLUE, -7, -15, 16, 11
        )
        pen.limb(DARK_BLUE, 8, (-12, -10), (-8 + 4 * swing, -5), (-19 + 4 * swing, -5))
        return
    feet = {
        Pose.STAND: ((7, 0), (-8, 0)),
        Pose.WALK: ((-14 * swing, min(0, 7 * lift)), (14 * swing, min(0, -7 * lift))),
        Pose.RISE: ((13, -9), (-11, 0)),
        Pose.DROP: ((12, -1), (-13, -6)),
        Pose.FLAIL: ((10 + 5 * swing, -4), (-10 + 5 * swing, -2)),
    }[pose]
    if pose is Pose.FLAIL:
        for side in (-1, 1):
            hand = side * (29 + 2 * swing), -62 + 4 * swing * side
            pen.limb(RED, 7, (side * 11, -35), (side * 24, -44), hand).oval(SKIN, *hand, 4.5)
    flutter = {Pose.STAND: 9, Pose.RISE: 12, Pose.WALK: 3 * math.sin(2 * turn)}.get(pose, -10)
    tail = -22 if pose is Pose.STAND else -32
    pen.shape(CREAM, (-10, -41), (tail, -40 + flutter), (tail + 4, -36 + flutter),
              (tail + 1, -32 + flutter), (-10, -35))  # fmt: skip
    _leg(pen, DARK_BLUE, 4, *feet[0])
    _leg(pen, BLUE, -5, *feet[1])
    pen.box(STEEL if armoured else RED, -14, -42, 28, 26, 9)
    if armoured:
        pen.patch(DARK_STEEL, -14, -32, 11, 11).patch(GOLD, -13, -22, 26, 4, 2)
    else:
        pen.patch(BLUE, -14, -28, 28, 14, 6).patch(BLUE, -4, -35, 15, 10, 2)
        pen.dot(GOLD, -1, -32, 1.6).dot(GOLD, 8, -32, 1.6)
    pen.limb(CREAM, 4.5, (-11, -39), (0, -37.5), (11, -39))


@drawing(-8, -8, 26, 8)
def arm(pen: Pen, armoured: bool) -> None:
    """From the shoulder, straight ahead."""
    pen.limb(DARK_STEEL if armoured else RED, 7.5, (0, 0), (12, 0)).oval(SKIN, 17, 0, 4.8)


@drawing(-44, -92, 44, 4)
def skeleton(pen: Pen, move: int) -> None:
    """Four moves of a dance: two, and the same two mirrored."""
    side, disco = (1, -1)[move // 2], move % 2
    hip, neck = (5 * side, -26), (-3 * side, -48)
    legs = (
        (((14, -14), (10, -3)), ((-10, -16), (-12, -3))),
        (((19, -26), (30, -17)), ((0, -14), (-4, -3))),
    )
    arms = (
        (((20, -44), (29, -56)), ((-21, -42), (-26, -29))),
        (((14, -36), (7, -29)), ((-23, -58), (-33, -76))),
    )
    for root, limbs in ((hip, legs[disco]), (neck, arms[disco])):
        for joint, end in limbs:
            bones = [(x * side, y) for x, y in (joint, end)]
            pen.limb(WHITE, 3.4, root, *bones).oval(WHITE, *bones[1], 4, 3)
    pen.limb(WHITE, 3.4, hip, neck).oval(WHITE, *hip, 7.5, 4)
    for y, half in ((-34, 7), (-39.5, 10), (-45, 11)):
        x = side * (y + 40) / 3
        pen.limb(WHITE, 2.6, (x - half, y), (x + half, y))
    x = -5 * side
    pen.box(WHITE, x - 8, -60, 16, 10, 3).oval(WHITE, x, -67, 15, 12.5).patch(
        WHITE, x - 8, -59, 16, 6
    )
    pen.dot(INK, x - 6, -66, 4, 4.6).dot(INK, x + 6, -66, 4, 4.6).dot(INK, x, -60, 1.4, 1.8)
    for tooth in (-4, 0, 4):
        pen.mark(INK, 1, (x + tooth, -55), (x + tooth, -50))
    pen.blob(GOLD, (x - 16, -70), (x - 15, -89), (x + 15, -89), (x + 16, -70), (x, -75))
    pen.limb("#f0a01e", 3, (x - 17, -74), (x + 17, -74))
