"""The labs of sound and text as numbers."""

from html import escape
from typing import Any

import numpy as np

from game.audio import synth
from game.audio.synth import Samples
from game.engine.watch import Reading
from game.locale import N_, _
from game.shell.notebook.drawing import Drawing
from game.shell.notebook.labs.parts import Field, Lab, Result, Slider, Values

WAVES = (
    (N_("sine"), synth.sine),
    (N_("triangle"), synth.triangle),
    (N_("square"), synth.square),
    (N_("saw"), synth.saw),
)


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


WAVE = Lab(
    {
        "shape": Slider(N_("Shape"), 0, 3, 1, names=tuple(name for name, _wave in WAVES)),
        "pitch": Slider(N_("Frequency"), 110, 1100, 10, "Hz"),
        "attack": Slider(N_("Rise time"), 0, 0.8, 0.02, "s"),
        "fade": Slider(N_("Fading"), 0, 20, 1),
    },
    wave,
    wave_sound,
)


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


LETTERS = Lab({"text": Field(N_("Your text"), 12)}, letters)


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


DISTANCE = Lab(
    {"typed": Field(N_("Word typed"), 10), "known": Field(N_("Word known"), 10)}, distance
)
