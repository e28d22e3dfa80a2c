"""A dirt bike and a quad, which each game paints and fits out in its own way with `replace`."""

from game.render.three.mesh import Paint
from game.world3d.view.coachwork import BLACK, BODY, CARBON, CHROME, Axles, Coachwork, Part, Rib
from game.world3d.view.parts import HEADLAMP, TAIL_LAMP, block, crate, nose, tail, top, tubes
from game.world3d.view.riders import Rider

ALLOY, GOLD = Paint("#8b909c", gloss=0.4), Paint("#ffc933", gloss=0.4)


def running_gear(axles: Axles, rider: Rider, fork: Paint = GOLD) -> list[Part]:
    """A bike's fork, handlebars, swinging arm and engine."""
    (x, y, z), hub = rider.hands, axles.radius
    return [
        tubes(fork, 0.045, (0.1, hub, axles.front), (0.1, y - 0.06, z - 0.04)),
        tubes(BLACK, 0.03, (0, y - 0.06, z - 0.04), (x + 0.06, y, z)),
        tubes(ALLOY, 0.055, (0.11, hub, axles.rear), (0.11, hub + 0.14, 0.1)),
        block(CARBON, (0, 0.13), [(-0.3, 0.66), (0.24, 0.66), (0.2, 0.3), (-0.2, 0.3)]),
    ]


# fmt: off
KNOBBLY = Axles(-0.76, 0.7, 0.36, 0.15, "#c8ccd6", knobbly=True, single=True)
ATTACK = Rider((0.3, 0.98), (0.0, 1.5), (0.36, 1.2, -0.38), (0.24, 0.86, -0.12), (0.23, 0.42, 0.1))

DIRT_BIKE = Coachwork(
    "#ff6a14",
    hull=[Rib(-0.46, 0.98, 0.2, belly=0.14), Rib(-0.2, 1.03, 0.19), Rib(0.12, 0.94, 0.13),
          Rib(0.6, 0.98, 0.17, belly=0.14), Rib(1.08, 1.1, 0.08, 0, 0.42)],
    cabin=[], axles=KNOBBLY, rider=ATTACK, floor=0.6, scale=1.45,
    outline=[block(BODY, (0, 0.1), [(-1.14, 0.85), (-0.82, 0.94), (-0.45, 0.86)])],
    trim=[*running_gear(KNOBBLY, ATTACK), top(BLACK, (-0.1, 0.7), (0, 0.1)),
          block(Paint("#f4f4f0"), (0, 0.13), [(-0.62, 0.95), (-0.5, 1.24), (-0.45, 0.95)]),
          tubes(CHROME, 0.06, (0.17, 0.68, 0.3), (0.17, 0.86, 0.9)),
          tail(TAIL_LAMP, (0, 0.07), (1.02, 1.09))],
)

QUAD = Coachwork(
    "#1d8fe0",
    hull=[Rib(-0.92, 0.62, 0.2, belly=0.14), Rib(-0.5, 0.8, 0.27), Rib(-0.2, 0.88, 0.2),
          Rib(0.1, 0.76, 0.18), Rib(0.9, 0.82, 0.22, belly=0.24)],
    cabin=[], axles=Axles(-0.62, 0.58, 0.29, 0.3, "#ffc933", 0.66, knobbly=True),
    rider=Rider((0.32, 0.8), (0.08, 1.34), (0.34, 1.04, -0.34), (0.29, 0.76, -0.08),
                (0.33, 0.34, 0.04), "#e8261f", helmet="#f4f4f0"),
    floor=0.28, scale=1.4, sills=CARBON,
    outline=[block(BODY, (0.18, 0.62), [(-0.95, 0.68), (-0.55, 0.78), (-0.24, 0.56)]),
             block(BODY, (0.18, 0.64), [(0.2, 0.54), (0.45, 0.78), (0.98, 0.76)])],
    trim=[tubes(BLACK, 0.03, (0, 0.85, -0.4), (0.1, 1.0, -0.38), (0.4, 1.04, -0.34)),
          tubes(CHROME, 0.03, (0, 0.34, -1.0), (0.2, 0.36, -1.0), (0.14, 0.6, -0.95)),
          crate(BLACK, (0, 0.46), (0.26, 0.3), (-0.24, 0.22)), top(BLACK, (-0.1, 0.8), (0, 0.15)),
          nose(HEADLAMP, (0.04, 0.17), (0.5, 0.58)), tail(TAIL_LAMP, (0, 0.14), (0.68, 0.76))],
)
# fmt: on
