"""Wheels, which turn apart from the body."""

import math
from functools import cache

import numpy as np

from game.render.three.kit import disc, lathe
from game.render.three.mesh import Mesh, Paint
from game.world3d.view.coachwork import RUBBER, Axles


@cache
def wheel(axles: Axles, sides: int) -> Mesh:
    """A right wheel, with its middle at the origin."""
    radius, width, rim = axles.radius, axles.width, Paint(axles.rim, gloss=0.4, glow=0.15)
    if axles.single:
        return _hoop(radius, width, sides, rim).turned(roll=math.pi / 2)
    hub = (0.54 if axles.knobbly else 0.7) * radius
    if sides < 10:
        tyre = lathe([(1.04 * radius, -width), (1.04 * radius, 0), (0, 0)], sides, RUBBER)
        cap = disc(0.9 * hub, sides, rim).turned(pitch=-math.pi / 2).tinted(0.75)
        whole = tyre + cap.moved(y=0.01)
    else:
        whole = lathe([(radius, -width), (radius, -0.03), (hub, 0), (0, 0.02)], sides, RUBBER)
        out, odd = _polar(whole, sides)
        face, tread = out < 0.8 * hub, out > 0.94 * radius
        shades = np.where(odd & face, 0.36, np.where(odd & tread & axles.knobbly, 1.9, 1))
        whole = whole.painted(rim, face).tinted(shades[:, None])
    if axles.track:
        whole += disc(radius, sides, RUBBER).turned(pitch=math.pi / 2).moved(y=-width)
    return whole.moved(y=width / 2).turned(roll=math.pi / 2)


def _hoop(radius: float, width: float, sides: int, rim: Paint) -> Mesh:
    """A bike's wheel: one sees through it, between its spokes."""
    inner, half = 0.72 * radius, width / 2
    tyre = lathe([(inner, -half), (radius, -half), (radius, half), (inner, half)], sides, RUBBER)
    if sides < 10:
        return tyre
    out, odd = _polar(tyre, sides)
    tyre = tyre.tinted(np.where(odd & (out > 0.94 * radius), 1.9, 1)[:, None])
    spokes = lathe([(inner + 0.02, 0), (0.56 * radius, 0), (0, 0)], sides, rim)
    out, _odd = _polar(spokes, sides)
    third = np.arange(len(out)) % 4 == 0
    return tyre + spokes.only((out > 0.5 * radius) | third).two_sided()


def _polar(mesh: Mesh, sides: int) -> tuple[np.ndarray, np.ndarray]:
    """How far each triangle is from the y axis, and whether it is in every other sector."""
    x, _y, z = mesh.centres().T
    return np.hypot(x, z), np.floor(np.arctan2(z, x) / math.tau * sides + 0.5) % 2 == 1
