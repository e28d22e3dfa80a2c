"""Labs: a few sliders, and a picture that follows them."""

import math
from collections.abc import Callable, Mapping
from html import escape
from typing import Any, NamedTuple

import numpy as np

from game.audio import synth
from game.audio.synth import Samples
from game.engine.watch import Reading
from game.locale import N_, Phrase, _, shown
from game.shell.notebook.drawing import Drawing

type Values = Mapping[str, Any]
type Result = tuple[Drawing, list[Reading]]

BLOCK = 40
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
        return _(self.names[int(value)]) if self.names else f"{shown(float(value))} {self.unit}"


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
    zoom = 0.5  # halved until the jump fits, so that the blocks give the scale
    while height * zoom > 162 or length * zoom > 375:
        zoom /= 2
    d, floor = Drawing(220), 196
    if zoom > 0.1:
        d.grid(10, floor - 180, int(420 / BLOCK / zoom), int(180 / BLOCK / zoom), BLOCK * zoom)
    d.ground(10, 430, floor)

    def at(t: float) -> tuple[float, float]:
        up = v["impulse"] * t - v["gravity"] * t * t / 2
        return 30 + v["speed"] * t * zoom, floor - up * zoom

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
    x, y = 220 + 2.2 * east, 110 - 2.2 * north
    d.circle(220, 110, 2.2 * v["speed"], "soft faint")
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


LABS = {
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
            "speed": Slider(N_("Speed"), 10, 40, 1, "m/s"),
        },
        heading,
    ),
    "letters": Lab({"text": Field(N_("Your text"), 12)}, letters),
}
