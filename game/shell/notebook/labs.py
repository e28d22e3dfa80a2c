"""Labs: a few sliders, and a picture that follows them."""

import math
from collections.abc import Callable, Mapping
from html import escape
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from game.audio import synth
from game.audio.synth import Samples
from game.engine.geometry import lerp
from game.engine.noise import smooth
from game.engine.watch import Reading
from game.games.platformer.rules.cells import BLOCK
from game.games.platformer.settings import PlatformerSettings
from game.locale import N_, Phrase, _, shown
from game.shell.notebook.drawing import Drawing

type Values = Mapping[str, Any]
type Result = tuple[Drawing, list[Reading]]

_USUAL = PlatformerSettings()
USUAL_JUMP = {"impulse": _USUAL.jump_speed, "gravity": _USUAL.gravity, "speed": _USUAL.walk_speed}
EARTH, TANK_AT, HIT = 9.8, 220, 8  # m/s², then metres
WAVES = (
    (N_("sine"), synth.sine),
    (N_("triangle"), synth.triangle),
    (N_("square"), synth.square),
    (N_("saw"), synth.saw),
)


class Slider(NamedTuple):
    label: Phrase
    low: float
    high: float
    step: float
    unit: str = ""
    names: tuple[Phrase, ...] = ()  # of its positions, if they are not numbers

    def text(self, value: float) -> str:
        if self.names:
            return _(self.names[int(value)])
        return f"{shown(float(value))} {self.unit}".replace(" °", "°")


class Field(NamedTuple):
    label: Phrase
    longest: int


class Lab(NamedTuple):
    controls: dict[str, Slider | Field]  # a lesson gives them their first values
    draw: Callable[[Values], Result]
    sound: Callable[[Values], Samples] | None = None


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


def cell(v: Values) -> Result:
    x, y = int(v["x"]), int(v["y"])
    column, row = x // BLOCK, y // BLOCK
    d, left, top = Drawing(236), 30, 28
    d.grid(left, top, 10, 5, BLOCK)
    d.rect(left + column * BLOCK, top + row * BLOCK, BLOCK, BLOCK, "gold")
    for n in range(10):
        d.text(left + (n + 0.5) * BLOCK, 15, str(n), "gold large" if n == column else "soft")
    for n in range(5):
        d.text(15, top + (n + 0.5) * BLOCK, str(n), "gold large" if n == row else "soft")
    d.line([(left, top + y), (left + x, top + y), (left + x, top)], "blue dashed")
    d.dot(left + x, top + y, "blue", 5)
    return d, [
        Reading(N_("Column"), f"{x} // {BLOCK} = {column}"),
        Reading(N_("Row"), f"{y} // {BLOCK} = {row}"),
    ]


def wave_sound(v: Values) -> Samples:
    note = synth.tone(v["pitch"], 1.0, WAVES[int(v["shape"])][1])
    return synth.soften(note * _envelope(v, np.linspace(0, 1, len(note)))) * np.float32(0.6)


def _envelope(v: Values, time: Any) -> Samples:
    rise = np.minimum(1, time / max(v["attack"], 0.003))
    fade = np.exp(-v["fade"] * np.maximum(0, time - v["attack"]))
    return np.asarray(rise * fade, np.float32)


def wave(v: Values) -> Result:
    d, steps = Drawing(220), np.linspace(0, 1, 400, dtype=np.float32)
    pressures = WAVES[int(v["shape"])][1](steps * 0.01 * v["pitch"] % 1)
    d.text(20, 14, _("The wave: a hundredth of a second"), "soft small", "start")
    d.line([(20, 64), (420, 64)], "soft faint")
    d.line(zip((20 + 400 * steps).tolist(), (64 - 36 * pressures).tolist(), strict=True), "blue")
    d.text(20, 122, _("The envelope: one second"), "soft small", "start")
    loud = list(zip((20 + 400 * steps).tolist(), _envelope(v, steps).tolist(), strict=True))[::4]
    d.shape(
        [(x, 172 - 38 * a) for x, a in loud] + [(x, 172 + 38 * a) for x, a in loud[::-1]], "gold"
    )
    return d, [
        Reading(N_("One cycle lasts"), 1000 / v["pitch"], "ms"),
        Reading(N_("Numbers in a cycle"), synth.RATE / v["pitch"]),
    ]


def tree_pixels(v: Values) -> float:
    return float(v["focal"] * v["height"] / v["distance"])


def perspective(v: Values) -> Result:
    d, focal, horizon, eye = Drawing(220), v["focal"], 130, 1.5

    def screen(x: float, up: float, z: float) -> tuple[float, float]:
        return 220 + focal * x / z, horizon + focal * (eye - up) / z

    d.rect(-2, horizon, 444, 100, "green faint", 0)
    d.shape([screen(-1.5, 0, 1), screen(1.5, 0, 1), (220, horizon)], "soft")
    for z in range(2, 60, 4):
        d.line([screen(0, 0, z), screen(0, 0, z + 1.5)], "ink")
    for z in (80, 40, 20, 10):
        d.tree(*screen(-4, 0, z), focal * 4 / z)
        d.text(screen(-4, 0, z)[0], screen(-4, 0, z)[1] + 10, f"{z} m" * (z < 50), "soft small")
    (x, y), pixels = screen(3, 0, v["distance"]), tree_pixels(v)
    d.tree(x, y, pixels)
    d.arrow([(x + 0.3 * pixels + 8, y), (x + 0.3 * pixels + 8, y - pixels)], "gold")
    sum_ = f"{focal:.0f} × {shown(float(v['height']))} ÷ {v['distance']:.0f} = {pixels:.0f} px"
    return d, [Reading(N_("Height on the screen"), sum_)]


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


def letters(v: Values) -> Result:
    d, text = Drawing(84), v["text"]
    for place, letter in enumerate(text):
        x = 220 + 35 * (place - (len(text) - 1) / 2)
        d.box(x, 30, 31, 36, letter, "red" if escape(letter) != letter else "blue")
        d.text(x, 60 + 11 * (place % 2) * (ord(letter) > 9999), str(ord(letter)), "soft small")
    return d, [
        Reading(N_("Sent to the page as"), escape(text)),
        Reading(N_("Shown as"), text),
    ]


def noise(v: Values) -> Result:
    d, x, share = Drawing(190), np.arange(0.0, 441, 2), v["detail"] / 100
    seed, width = int(v["seed"]), v["width"]
    large, small = smooth(seed, x / width, 0), smooth(seed + 100, 6 * x / width, 0)
    heights = v["height"] * ((1 - share) * large + share * small)
    line = list(zip(x.tolist(), (176 - 4 * heights).tolist(), strict=True))
    d.shape([*line, (444, 194), (-4, 194)], "gold")
    for throw in line[:: int(width / 2)]:
        d.dot(*throw, "ink", 3)
    slope = math.degrees(math.atan(float(np.abs(np.diff(heights)).max()) / 2))
    return d, [Reading(N_("Steepest slope"), round(slope), "°")]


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


def word_distance(a: str, b: str) -> int:
    from game.games.tanks.rules.orders.reading import edit_distance

    return edit_distance(a.lower(), b.lower())


def distance(v: Values) -> Result:
    typed, known, size = v["typed"], v["known"], 28
    d, left = Drawing(size * (max(len(typed), 7) + 2) + 12), 234 - size * len(known) / 2
    for column, letter in enumerate(known, 1):
        d.text(left + size * column, 20, letter, "blue large")
    for row in range(len(typed) + 1):
        y = 46 + size * row
        d.text(left - size, y, typed[row - 1 : row], "gold large")
        for column in range(len(known) + 1):
            free = row and column and typed[row - 1].lower() == known[column - 1].lower()
            last = (row, column) == (len(typed), len(known))
            tone = "red" if last else "green" if free else "soft faint"
            changes = word_distance(typed[:row], known[:column])
            d.box(left + size * column, y, size - 3, size - 3, str(changes), tone)
    return d, [Reading(N_("Edit distance"), word_distance(typed, known))]


LABS = {
    "noise": Lab(
        {
            "width": Slider(N_("Width of a hill"), 20, 220, 4, "m"),
            "height": Slider(N_("Height"), 0, 40, 1, "m"),
            "detail": Slider(N_("Fine detail"), 0, 60, 1, "%"),
            "seed": Slider(N_("Seed"), 1, 20, 1),
        },
        noise,
    ),
    "spline": Lab(
        {
            "leaving": Slider(N_("Heading at the start"), 0, 180, 5, "°"),
            "arriving": Slider(N_("Heading at the end"), 0, 180, 5, "°"),
            "pull": Slider(N_("Handles"), 0, 40, 1, "%"),
        },
        spline,
    ),
    "cannon": Lab(
        {
            "angle": Slider(N_("Angle of the gun"), 5, 60, 1, "°"),
            "speed": Slider(N_("Speed of the shell"), 30, 64, 1, "m/s"),
            "target": Slider(N_("Speed of the tank"), 0, 14, 1, "m/s"),
        },
        cannon,
    ),
    "distance": Lab(
        {"typed": Field(N_("Word typed"), 10), "known": Field(N_("Word known"), 10)}, distance
    ),
    "jump": Lab(
        {
            "impulse": Slider(N_("Impulse v"), 200, 1600, 10, "px/s"),
            "gravity": Slider(N_("Gravity g"), 400, 5000, 50, "px/s²"),
            "speed": Slider(N_("Walking speed"), 0, 800, 10, "px/s"),
        },
        jump,
    ),
    "cell": Lab(
        {
            "x": Slider(N_("Position x"), 0, 399, 1, "px"),
            "y": Slider(N_("Position y"), 0, 199, 1, "px"),
        },
        cell,
    ),
    "wave": Lab(
        {
            "shape": Slider(N_("Shape"), 0, 3, 1, names=tuple(name for name, _wave in WAVES)),
            "pitch": Slider(N_("Frequency"), 110, 1100, 10, "Hz"),
            "attack": Slider(N_("Rise time"), 0, 0.8, 0.02, "s"),
            "fade": Slider(N_("Fading"), 0, 20, 1),
        },
        wave,
        wave_sound,
    ),
    "perspective": Lab(
        {
            "distance": Slider(N_("Distance"), 6, 80, 1, "m"),
            "height": Slider(N_("Height"), 1, 8, 0.5, "m"),
            "focal": Slider(N_("Focal length"), 100, 500, 10, "px"),
        },
        perspective,
    ),
    "heading": Lab(
        {
            "heading": Slider(N_("Heading"), 0, 360, 5, "°"),
            "speed": Slider(N_("Speed"), 10, 25, 1, "m/s"),
        },
        heading,
    ),
    "letters": Lab({"text": Field(N_("Your text"), 12)}, letters),
}
