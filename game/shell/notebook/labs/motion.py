"""The labs of things that move: a jump, a heading, a curve and a shell."""

import math
from itertools import pairwise

from game.engine.geometry import lerp
from game.engine.watch import Reading
from game.games.platformer.rules.cells import BLOCK
from game.games.platformer.settings import PlatformerSettings
from game.locale import N_, _
from game.shell.notebook.drawing import Drawing
from game.shell.notebook.labs.parts import Lab, Result, Slider, Values

_USUAL = PlatformerSettings()
USUAL_JUMP = {"impulse": _USUAL.jump_speed, "gravity": _USUAL.gravity, "speed": _USUAL.walk_speed}
EARTH, TANK_AT, HIT = 9.8, 220, 8  # m/s², then metres


def jump_height(v: Values) -> float:
    return float(v["impulse"] ** 2 / (2 * v["gravity"]))


def jump_time(v: Values) -> float:
    return float(2 * v["impulse"] / v["gravity"])


def jump(v: Values) -> Result:
    height, time = jump_height(v), jump_time(v)
    length = v["speed"] * time
    zoom = min(0.5, 168 / height, 375 / (length or 1))  # the blocks give the scale
    d, floor = Drawing(220), 196
    if zoom > 0.1:
        d.grid(10, floor - 180, int(420 / BLOCK / zoom), int(180 / BLOCK / zoom), BLOCK * zoom)
    d.ground(10, 430, floor)

    def at(t: float, of: Values = v) -> tuple[float, float]:
        up = of["impulse"] * t - of["gravity"] * t * t / 2
        return 30 + of["speed"] * t * zoom, floor - up * zoom

    d.line([at(jump_time(USUAL_JUMP) * n / 40, USUAL_JUMP) for n in range(41)], "soft dashed")
    d.line([at(time * n / 40) for n in range(41)], "gold")
    for tenth in range(min(int(time * 10), 60) + 1):
        d.dot(*at(tenth / 10), "gold", 2.5)
    x, y = at(time / 2)
    d.arrow([(x, floor), (x, min(y + 2, floor - 1))], "blue dashed")
    d.text(x + 44 * zoom + 4, y - 12, f"{height:.0f} px", "blue", "start")
    d.hero(x, y, max(8, 44 * zoom))
    return d, [
        Reading(N_("Height, v² ÷ 2g"), height / BLOCK, N_("blocks")),
        Reading(N_("Time, 2v ÷ g"), time, "s"),
        Reading(N_("Length"), length / BLOCK, N_("blocks")),
    ]


JUMP = Lab(
    {
        "impulse": Slider(N_("Impulse v"), 200, 1600, 10, "px/s"),
        "gravity": Slider(N_("Gravity g"), 400, 5000, 50, "px/s²"),
        "speed": Slider(N_("Walking speed"), 0, 800, 10, "px/s"),
    },
    jump,
)


def heading(v: Values) -> Result:
    d, angle = Drawing(220), math.radians(v["heading"])
    east, north = v["speed"] * math.sin(angle), v["speed"] * math.cos(angle)
    x, y = 220 + 3.6 * east, 110 - 3.6 * north
    d.circle(220, 110, 3.6 * v["speed"], "soft faint")
    d.line([(110, 110), (330, 110)], "soft faint")
    d.line([(220, 18), (220, 204)], "soft faint")
    d.text(220, 10, _("north"), "soft small")
    d.text(336, 110, _("east"), "soft small", "start")
    d.line([(220, 110), (x, 110)], "blue thick")
    d.line([(x, 110), (x, y)], "green thick")
    d.arrow([(220, 110), (x, y)], "gold")
    d.car(220, 110, v["heading"], "red")
    return d, [
        Reading(N_("Eastward, speed × sin"), round(east, 6) + 0.0, "m/s"),
        Reading(N_("Northward, speed × cos"), round(north, 6) + 0.0, "m/s"),
    ]


HEADING = Lab(
    {
        "heading": Slider(N_("Heading"), 0, 360, 5, "°"),
        "speed": Slider(N_("Speed"), 10, 25, 1, "m/s"),
    },
    heading,
)


def spline(v: Values) -> Result:
    from game.world3d.rules.compass import offset

    d, start, end, reach = Drawing(220), (90.0, 110.0), (350.0, 110.0), 2.6 * v["pull"]
    first = offset(*start, math.radians(v["leaving"]), reach)
    second = offset(*end, math.radians(v["arriving"]), -reach)
    curve = []
    for step in range(41):  # mixing neighbours until one point is left gives the same curve
        points = [start, first, second, end]
        while len(points) > 1:
            points = [
                (lerp(a[0], b[0], step / 40), lerp(a[1], b[1], step / 40))
                for a, b in pairwise(points)
            ]
        curve += points
    d.line(curve, "soft road")
    d.line(curve, "gold")
    for point, handle in ((start, first), (end, second)):
        d.line([point, handle], "blue dashed")
        d.dot(*handle, "blue", 5)
        d.dot(*point, "ink", 6)
    return d, [Reading(N_("Length"), round(sum(math.dist(*ends) for ends in pairwise(curve))), "m")]


SPLINE = Lab(
    {
        "leaving": Slider(N_("Heading at the start"), 0, 180, 5, "°"),
        "arriving": Slider(N_("Heading at the end"), 0, 180, 5, "°"),
        "pull": Slider(N_("Handles"), 0, 40, 1, "%"),
    },
    spline,
)


def cannon_miss(v: Values) -> tuple[float, float]:
    """The time of flight, and how far beyond the tank the shell lands."""
    angle = math.radians(v["angle"])
    time = 2 * v["speed"] * math.sin(angle) / EARTH
    return time, (v["speed"] * math.cos(angle) - v["target"]) * time - TANK_AT


def cannon(v: Values) -> Result:
    d, (time, miss), angle = Drawing(200), cannon_miss(v), math.radians(v["angle"])
    ahead, up, hit = v["speed"] * math.cos(angle), v["speed"] * math.sin(angle), abs(miss) <= HIT
    times = [time * n / 40 for n in range(41)]
    arc = [(30 + ahead * t, 170 - up * t + EARTH * t * t / 2) for t in times]
    later = 30 + TANK_AT + v["target"] * time
    d.ground(-4, 444, 170, 34)
    d.line(arc, "gold")
    d.tank(30, 170, v["angle"], "blue")
    d.rect(15 + TANK_AT, 152, 30, 18, "red dashed", 6)
    d.tank(later, 170, 0, "red")
    d.circle(*arc[-1], 22 if hit else 6, "gold" if hit else "gold solid")
    verdict = N_("Hit!") if hit else N_("Too far") if miss > 0 else N_("Too short")
    return d, [Reading(N_("Time of flight"), time, "s"), Reading(verdict, round(abs(miss)), "m")]


CANNON = Lab(
    {
        "angle": Slider(N_("Angle of the gun"), 5, 60, 1, "°"),
        "speed": Slider(N_("Speed of the shell"), 30, 64, 1, "m/s"),
        "target": Slider(N_("Speed of the tank"), 0, 14, 1, "m/s"),
    },
    cannon,
)
