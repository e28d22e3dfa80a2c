"""Puts a coachwork on a stage, in pieces that move."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
from pygame import Color

from game.engine.geometry import clamp
from game.render.three.kit import box, disc, lathe, polygon, sheet
from game.render.three.mesh import RGB, Mesh, Paint, Veil, join
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place
from game.world3d.view.coachwork import BLACK, CARBON, CHROME, Coachwork
from game.world3d.view.materials import SHADOW
from game.world3d.view.parts import TAIL_LAMP
from game.world3d.view.shadows import SHADE
from game.world3d.view.tyres import wheel

CHANGES = (7.5, 13.5, 45.0)  # metres at which a body gives way to a simpler one
FLASH = Paint(tinted=True, glow=1)


class CarModel:
    """The pieces that a `Puppet` moves."""

    def __init__(self, stage: Stage, work: Coachwork, driven: bool = True) -> None:
        """Only one that the player may drive is ever on show, or seen from its seat."""
        self.work, levels = work, work.levels()
        self.hubs = work.hubs()
        self.rear_hub = [
            length * work.scale for length in self.hubs[-1]
        ]  # the right one, in metres
        self.height = float(levels[0].points[:, 1].max()) * work.scale
        # How far back a camera stands, compared with an ordinary car:
        self.size = 0.8 if work.rider and work.scale > 1.2 else clamp(self.height / 2.25, 1, 1.5)

        changes = [change * max(self.size, 1) for change in CHANGES]
        self.body = self.on_show = self.inside = stage.add(*levels, changes=changes)
        wheels = wheel(work.axles, 12), wheel(work.axles, 6), levels[0].only(np.zeros(0, int))
        self.wheels_within = changes[1] + 5
        self.wheel = stage.add(*wheels, changes=(changes[0] + 2, self.wheels_within))
        self.shadow = stage.add(_shadow(work))
        lamps = levels[0].only((levels[0].looks[:, RGB] == Color(TAIL_LAMP.colour)[:3]).all(1))
        self.brake_lights = stage.add(
            lamps.painted(Paint("#ff5a48", glow=1)).moved(z=0.01), reach=90
        )
        self.gleam = stage.add(_gleam(lamps), reach=40)
        self.beacon = stage.add(_flash()) if work.beacon else None
        self.steering_wheel = stage.add(_steering_wheel()) if driven and not work.rider else None
        if driven:
            self.on_show = stage.add(join(levels[0], *(part(work) for part in work.showroom)))
            self.inside = stage.add(work.inside())

    def eyes(self) -> Place:
        _x, y, z = self.work.seat()
        y, z = (y - 0.02, z + 0.45) if self.work.rider else (y + 0.12, z)  # the handlebars show
        return 0.0, y * self.work.scale, z * self.work.scale


def _shadow(work: Coachwork) -> Mesh:
    x = max(work.hubs()[0][0] + work.axles.width / 2 + 0.1, 0.3)
    front = min(work.hull[0].z, work.axles.front - work.axles.radius) - 0.1
    back = max(work.hull[-1].z, work.axles.rear + work.axles.radius) + 0.17
    half = [(0.7 * x, back), (x, back - 0.35), (x, front + 0.5), (0.6 * x, front)]
    bands = [[(-x, 0, z), (x, 0, z)] for x, z in half[::-1]]  # from behind, they share no row
    return sheet(bands, replace(SHADE, opacity=0.55))


def _gleam(lamps: Mesh) -> Mesh:
    """The streaks that tail lamps make on a wet road."""
    x, _y, z = lamps.points.max(0, initial=0).tolist()
    red = Paint("#ff3020", glow=1, veil=Veil.HAZE, opacity=0.16, layer=SHADOW)
    inner = max(x - 0.42, 0)
    corners = (inner, 0, z - 0.1), (inner, 0, z + 1), (x - 0.1, 0, z + 1.2), (x + 0.04, 0, z - 0.1)
    return polygon(corners, red).mirrored()


@cache
def _flash() -> Mesh:
    halo = disc(0.42, 8, replace(FLASH, veil=Veil.HAZE, opacity=0.35)).two_sided()
    return box(0.48, 0.2, 0.28, FLASH).moved(y=-0.11) + halo


@cache
def _steering_wheel() -> Mesh:
    rim = lathe([(0.16, 0), (0.2, 0), (0.185, 0.03), (0.16, 0)], 14, BLACK)
    mark = box(0.035, 0.04, 0.045, Paint("#ffb627", glow=0.5)).moved(z=0.178)
    hub = lathe([(0.06, 0), (0.05, 0.03), (0, 0.03)], 8, CHROME)
    return join(rim, mark, box(0.34, 0.015, 0.04, CARBON), hub).turned(pitch=-math.pi / 2)
