"""The labs of a world's shape: the grid, hills and perspective."""

import math

import numpy as np

from game.engine.noise import smooth
from game.engine.watch import Reading
from game.games.platformer.rules.cells import BLOCK
from game.locale import N_, shown
from game.shell.notebook.drawing import Drawing
from game.shell.notebook.labs.parts import Lab, Result, Slider, Values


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


CELL = Lab(
    {
        "x": Slider(N_("Position x"), 0, 399, 1, "px"),
        "y": Slider(N_("Position y"), 0, 199, 1, "px"),
    },
    cell,
)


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


NOISE = Lab(
    {
        "width": Slider(N_("Width of a hill"), 20, 220, 4, "m"),
        "height": Slider(N_("Height"), 0, 40, 1, "m"),
        "detail": Slider(N_("Fine detail"), 0, 60, 1, "%"),
        "seed": Slider(N_("Seed"), 1, 20, 1),
    },
    noise,
)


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


PERSPECTIVE = Lab(
    {
        "distance": Slider(N_("Distance"), 6, 80, 1, "m"),
        "height": Slider(N_("Height"), 1, 8, 0.5, "m"),
        "focal": Slider(N_("Focal length"), 100, 500, 10, "px"),
    },
    perspective,
)
