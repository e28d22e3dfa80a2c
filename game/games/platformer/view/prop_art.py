"""Flags, chests, the signpost, the car and other things that stand in the world."""

import math

from game.games.platformer.view.pen import (
    CREAM,
    CYAN,
    DARK_STEEL,
    DARK_WOOD,
    GOLD,
    GUNMETAL,
    INK,
    ORANGE,
    PALE_WOOD,
    RED,
    STEEL,
    WHITE,
    WOOD,
    Pen,
    drawing,
)
from game.render.surfaces import tint

RIPPLES = 6  # pictures of a flag in the wind


def _ripple(x: float, frame: int) -> float:
    return x / 14 * math.sin(x / 9 - frame / RIPPLES * math.tau)


@drawing(-14, -116, 14, 2)
def pole(pen: Pen) -> None:
    pen.limb(STEEL, 4, (0, -4), (0, -104)).oval(GOLD, 0, -108, 5).box(DARK_STEEL, -10, -8, 20, 7, 3)


@drawing(-2, -8, 54, 40)
def pennant(pen: Pen, colour: str, frame: int) -> None:
    """Those that are not red bear a tick, so that colour is not the only sign."""
    top = [(x, x * 0.2 + _ripple(x, frame)) for x in range(2, 51, 6)]
    pen.shape(colour, *top, *((x, y + 32 - x * 0.45) for x, y in reversed(top)))
    if colour != RED:
        pen.mark(
            WHITE, 3.4, *((x, y + _ripple(x, frame)) for x, y in ((10, 16), (15, 21), (25, 11)))
        )


@drawing(-8, -212, 104, 2)
def finish_flag(pen: Pen, frame: int) -> None:
    def corner(column: int, row: int) -> tuple[float, float]:
        return 3 + column * 16, -194 + row * 16 + _ripple(column * 16, frame)

    rim = [corner(c, 0) for c in range(7)] + [corner(c, 4) for c in range(6, -1, -1)]
    pen.shape(WHITE, *rim)
    for c, r in ((c, r) for c in range(6) for r in range(4) if (c + r) % 2):
        pen.shape(
            INK, corner(c, r), corner(c + 1, r), corner(c + 1, r + 1), corner(c, r + 1), line=0
        )
    pen.limb(STEEL, 6, (0, -4), (0, -198)).oval(GOLD, 0, -203, 6)


@drawing(-30, -62, 30, 2)
def chest(pen: Pen, opened: bool) -> None:
    if opened:
        pen.box(DARK_WOOD, -22, -50, 44, 26, 7).oval(GOLD, 0, -25, 18, 7)
    pen.box(WOOD, -23, -24, 46, 22.5, 3).patch(DARK_WOOD, -23, -13, 46, 1.5)
    if not opened:
        pen.box(PALE_WOOD, -24, -39, 48, 15, 7)
    for x in (-18, 12):
        pen.box(GOLD, x, -24 if opened else -39, 6, 22.5 if opened else 37.5, 1)
    pen.box(GOLD, -4.5, -27, 9, 11).dot(INK, 0, -22, 1.8, 2.6)


@drawing(-50, -132, 56, 2)
def signpost(pen: Pen) -> None:
    pen.box(DARK_WOOD, -4.5, -124, 9, 123)
    for y, slope, colour in ((-108, -0.3, CYAN), (-78, 0, GOLD), (-48, 0.3, "#c9a6ff")):
        board = (-36, -10), (34, -10), (48, 0), (34, 10), (-36, 10)
        pen.shape(PALE_WOOD, *((x, y + dy + x * slope) for x, dy in board))
        pen.limb(colour, 4, (-24, y - 24 * slope), (28, y + 28 * slope))


@drawing(-62, -64, 62, 0)
def car_body(pen: Pen) -> None:
    pen.shape("#bfeaffd0", (16, -38), (12, -58), (18, -58), (32, -38))
    pen.limb(GUNMETAL, 4, (-40, -36), (-34, -58), (-27, -58), (-24, -36))
    hull = (
        (-56, -14),
        (-56, -40),
        (-26, -40),
        (-18, -33),
        (10, -33),
        (16, -40),
        (46, -36),
        (56, -26),
    )
    pen.shape(RED, *hull, (56, -14)).patch(tint(RED, INK, 0.3), -56, -20, 112, 6)
    pen.patch(CREAM, -56, -29, 106, 4).oval(WHITE, -3, -24, 7, line=1.2).dot(INK, -3, -24, 1.3, 4)
    pen.oval("#fff6b0", 51, -30, 3.6, 4.4).box(ORANGE, -58, -37, 4, 7, 1)
    pen.box(STEEL, 48, -18, 11, 5).box(STEEL, -59, -18, 9, 5)


@drawing(-18, -18, 18, 18)
def wheel(pen: Pen) -> None:
    pen.oval("#3a3552", 0, 0, 13).oval(STEEL, 0, 0, 7, line=1)
    pen.mark(DARK_STEEL, 2.4, (-6, 0), (6, 0)).mark(DARK_STEEL, 2.4, (0, -6), (0, 6))
    pen.dot(GOLD, 0, 0, 2.6)


@drawing(-64, -6, 64, 8)
def shadow(pen: Pen, width: int) -> None:
    pen.dot("#2b1d3a48", 0, 2, width / 2, 4.5)


@drawing(-22, -22, 22, 18)
def warning(pen: Pen) -> None:
    pen.shape(GOLD, (0, -18), (18, 14), (-18, 14), line=2.4)
    pen.mark(INK, 4, (0, -6), (0, 3)).dot(INK, 0, 9.5, 2.3)


@drawing(-10, -10, 10, 10)
def star(pen: Pen) -> None:
    turns = [(point * math.tau / 10, 3.4 if point % 2 else 7.5) for point in range(10)]
    pen.shape(GOLD, *((r * math.sin(a), -r * math.cos(a)) for a, r in turns), line=1.1)


@drawing(-14, -24, 14, 12)
def flame(pen: Pen, size: int) -> None:
    for colour, scale in ((RED, 1), (ORANGE, 0.78), (GOLD, 0.5)):
        drop = (2, -30), (3, -12), (15, 2), (0, 13), (-15, 2), (-4, -12)
        k = scale * size / 5
        pen.blob(colour, *((x * k, y * k + 3 * (1 - scale)) for x, y in drop), line=0)


@drawing(-70, -70, 70, 70)
def blast(pen: Pen, stage: int) -> None:
    for colour, reach in ((RED, 66), (ORANGE, 54), (GOLD, 40), (WHITE, 24))[stage // 2 :]:
        size = reach * (0.7 if stage == 0 else 1)
        turns = [
            (point * math.tau / 22 + stage, size * (0.66 if point % 2 else 1))
            for point in range(22)
        ]
        pen.shape(colour, *((r * math.sin(a), r * math.cos(a)) for a, r in turns), line=0)


@drawing(-6, -6, 6, 6)
def crumb(pen: Pen, colour: str) -> None:
    pen.shape(colour, (-3.5, -2), (3.5, -3), (3, 2.5), (-3, 2.5), line=1)
