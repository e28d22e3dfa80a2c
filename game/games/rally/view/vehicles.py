"""The look of the seven vehicles. To see them all: python -m game.games.rally.view vehicles.png"""

from dataclasses import replace

from game.render.three.mesh import Paint
from game.world3d.view.coachwork import (
    BLACK,
    BODY,
    CARBON,
    CLEAR_GLASS,
    WHITE,
    Arch,
    Axles,
    Coachwork,
    Rib,
)
from game.world3d.view.cycles import ALLOY, ATTACK, DIRT_BIKE, GOLD
from game.world3d.view.parts import (
    AMBER,
    HEADLAMP,
    TAIL_LAMP,
    band,
    block,
    crate,
    fin,
    flares,
    lamp_bar,
    nose,
    side,
    spare,
    tail,
    top,
    tubes,
    wing,
)
from game.world3d.view.riders import Rider

RED, NAVY = Paint("#e8261f", gloss=0.3, glow=0.2), Paint("#1b2a6b", gloss=0.3, glow=0.2)
PINK = Paint("#ff4fa0", glow=0.25)

# fmt: off
BIKE = replace(
    DIRT_BIKE, sills=NAVY,
    outline=[*DIRT_BIKE.outline,
             block(BODY, (0, 0.17), [(-0.72, 0.96), (-0.66, 1.2), (-0.5, 1.22), (-0.42, 0.96)])],
    trim=[*DIRT_BIKE.trim, crate(HEADLAMP, (0, 0.09), (1.0, 1.16), (-0.73, -0.68)),
          block(CLEAR_GLASS, (0, 0.14), [(-0.66, 1.2), (-0.55, 1.46), (-0.5, 1.22)])],
    rider=ATTACK._replace(jacket="#1b2a6b", trousers="#ff6a14", helmet="#ff8a2e"),
)

WORKS = {
    "pickup": Coachwork(
        "#f4f4f0",
        hull=[Rib(-2.3, 1.1, 0.88, belly=0.26), Rib(-1.6, 1.26, 1.0, 0), Rib(0.6, 1.3, 0.98),
              Rib(0.8, 1.1, 1.0, 0.2), Rib(2.1, 1.12, 1.0, 0.2, 0.16),
              Rib(2.3, 1.32, 0.96, 0, 0.3)],
        cabin=[Arch(-1.05, 0, 0.8), Arch(-0.45, 1.82, 0.66, "r"), Arch(0.15, 1.86, 0.66, "rs"),
               Arch(0.6, 1.84, 0.66, "s"), Arch(0.8, 0, 0.74)],
        axles=Axles(-1.48, 1.45, 0.48, 0.36, "#e8261f", 1.13, knobbly=True),
        floor=0.46, roof=RED, sills=CARBON, springs=0.16,
        outline=[spare(1.3, 1.55, 62),
                 block(CARBON, (0, 0.2), [(-0.4, 1.82), (-0.4, 1.98), (0.4, 1.85)])],
        trim=[flares(), top(RED, (-2.28, -1.1), (0, 0.4), (0, 0.66)),
              top(CARBON, (0.8, 2.1), (0, 0.8)),
              nose(BLACK, (0, 0.82), (0.74, 1.0)), nose(HEADLAMP, (0.5, 0.8), (0.86, 0.97)),
              tubes(BLACK, 0.05, (0.6, 1.82, 0.6), (0.84, 1.32, 2.1)),
              tail(RED, (0, 0.66), (0.92, 1.22)), tail(TAIL_LAMP, (0.72, 0.93), (0.9, 1.18)),
              tail(BLACK, (0, 0.92), (0.76, 0.88)), band(RED, (0.25, 0.55), (0.62, 1.12), 0.25),
              tubes(GOLD, 0.07, (0.5, 0.9, 1.9), (0.72, 0.48, 1.5))],
    ),
    "crossover": Coachwork(
        "#1f7bff",
        hull=[Rib(-2.1, 0.98, 0.82, belly=0.22), Rib(-1.5, 1.18, 0.98, 0.04), Rib(-0.6, 1.24, 0.96),
              Rib(1.4, 1.3, 1.0, 0), Rib(2.05, 1.26, 0.9, belly=0.28)],
        cabin=[Arch(-1.1, 0, 0.78), Arch(-0.45, 1.74, 0.62, "r"), Arch(0.4, 1.78, 0.62, "rs"),
               Arch(1.3, 1.68, 0.6, "s"), Arch(1.98, 0, 0.7)],
        axles=Axles(-1.38, 1.32, 0.46, 0.36, "#ffc933", 1.11, knobbly=True),
        floor=0.44, roof=WHITE, sills=CARBON, springs=0.15,
        outline=[wing(2.0, 1.84, 0.76, 0.42, GOLD, 0.5), lamp_bar(1.84, -0.46, 0.56)],
        trim=[flares(GOLD), top(GOLD, (-2.08, -1.15), (0.12, 0.3)),
              nose(BLACK, (0, 0.46), (0.68, 0.9)),
              nose(HEADLAMP, (0.5, 0.76), (0.76, 0.88)), tail(BLACK, (0, 0.86), (0.72, 0.92)),
              tail(TAIL_LAMP, (0.4, 0.86), (0.98, 1.12))],
    ),
    "buggy": Coachwork(
        "#ffcf12",
        hull=[Rib(-2.15, 0.84, 0.62, belly=0.22), Rib(-1.5, 1.06, 0.86, 0.14),
              Rib(-0.5, 1.14, 0.84),
              Rib(0.6, 1.16, 0.86), Rib(1.4, 1.14, 0.94, 0.16), Rib(2.1, 1.06, 0.7, 0.06, 0.4)],
        cabin=[Arch(-1.3, 0, 0.6), Arch(-0.55, 1.6, 0.52, "r"), Arch(0.2, 1.68, 0.52, "rs"),
               Arch(2.0, 0, 0.3)],
        axles=Axles(-1.5, 1.42, 0.5, 0.4, "#f4f4f0", 1.18, knobbly=True),
        floor=0.4, roof=CARBON, sills=CARBON, springs=0.2,
        outline=[fin(PINK, 0, [(0.6, 1.55), (0.6, 1.9), (2.1, 1.4), (2.0, 1.1)]),
                 block(BODY, (0, 0.2), [(-0.3, 1.62), (-0.3, 1.84), (0.6, 1.9), (0.6, 1.55)]),
                 block(PINK, (0, 0.9), [(1.85, 1.3), (2.3, 1.42), (2.25, 1.3)])],
        trim=[top(HEADLAMP, (-2.08, -1.85), (0.34, 0.54), (0.44, 0.62)),
              top(PINK, (-2.14, -1.32), (0, 0.14), (0, 0.3)), tail(BLACK, (0, 0.66), (0.8, 1.02)),
              tail(TAIL_LAMP, (0.3, 0.64), (0.88, 0.98)), band(PINK, (0.3, 0.5), (0.56, 0.98), 0.2),
              tubes(PINK, 0.06, (0.5, 0.9, 1.8), (0.8, 0.5, 1.45))],
    ),
    "side_by_side": Coachwork(
        "#58d414",
        hull=[Rib(-1.6, 0.82, 0.44, belly=0.2), Rib(-0.75, 1.04, 0.66), Rib(-0.55, 0.8, 0.7, 0.2),
              Rib(0.65, 0.8, 0.7, 0.24), Rib(0.8, 1.08, 0.68), Rib(1.5, 1.1, 0.52, belly=0.36)],
        cabin=[], axles=Axles(-1.2, 1.15, 0.4, 0.3, "#f4f4f0", 0.98, knobbly=True),
        rider=Rider((0.25, 0.74), (0.3, 1.24), (0.16, 1.1, -0.36), (0.16, 0.86, -0.25),
                    (0.14, 0.52, -0.7), "#f4f4f0", helmet="#ff4fa0", peak=False),
        floor=0.38, sills=CARBON, springs=0.16,
        outline=[tubes(BLACK, 0.05, (0.58, 1.0, -0.85), (0.5, 1.7, -0.3), (0.5, 1.7, 0.65),
                       (0.46, 1.08, 1.45)),
                 crate(BODY, (0, 0.56), (1.7, 1.76), (-0.4, 0.75)), spare(1.2, 1.2, 50)],
        trim=[lamp_bar(1.82, -0.42, 0.5), top(BLACK, (-0.55, 0.65), (0, 0.58)),
              top(CARBON, (-1.58, -0.8), (0, 0.14), (0, 0.26)),
              nose(HEADLAMP, (0.18, 0.42), (0.66, 0.76)),
              tail(TAIL_LAMP, (0.26, 0.5), (0.86, 0.98))],
    ),
    "orange_bike": BIKE,
    "red_bike": replace(
        BIKE, colour="#e8261f", sills=WHITE,
        rider=ATTACK._replace(jacket="#e8261f", trousers="#1b2a6b", helmet="#f4f4f0"),
    ),
    "lorry": Coachwork(
        "#17b3e0",
        hull=[Rib(-3.1, 1.86, 1.1, belly=0.2), Rib(-2.9, 1.9, 1.18, 0),
              Rib(3.0, 1.9, 1.18, 0, 0.2)],
        cabin=[Arch(-3.05, 0, 0.98), Arch(-2.85, 2.76, 0.94, "r"), Arch(-2.0, 2.82, 0.94, "rs"),
               Arch(-1.3, 2.82, 0.94, "rs"), Arch(-1.26, 0, 0.98)],
        axles=Axles(-2.0, 1.8, 0.66, 0.5, "#f4f4f0", 1.28, knobbly=True),
        floor=0.78, roof=WHITE, sills=CARBON, springs=0.16,
        load=block(BODY, (0, 1.16), [(-1.1, 1.88), (-1.1, 2.96), (1.6, 2.96), (3.0, 2.5),
                                     (3.0, 1.88)]),
        outline=[lamp_bar(2.94, -2.8, 0.86, 6), spare(1.8, 3.0)],
        trim=[nose(BLACK, (0, 0.74), (1.25, 1.72)), nose(HEADLAMP, (0.66, 1.02), (1.0, 1.18)),
              tail(TAIL_LAMP, (0.8, 1.12), (1.05, 1.3)), tail(AMBER, (0.8, 1.1), (2.25, 2.42)),
              tail(WHITE, (0.66, 1.14), (1.5, 2.1)),
              crate(WHITE, (0.75, 1.28), (0.7, 1.0), (2.7, 2.74)),
              fin(WHITE, 1.175, [(-1.1, 1.95), (3.0, 1.95), (3.0, 2.45), (1.0, 2.2)]),
              side(RED, [(-1.1, 1.5), (0.9, 1.5), (1.1, 1.72), (-1.1, 1.72)]),
              tubes(ALLOY, 0.09, (1.05, 1.9, -1.2), (1.05, 3.2, -1.2))],
    ),
}
# fmt: on
