"""Portals: a ring, and a whirl inside it. They turn to face whoever looks."""

import math

import numpy as np
from pygame import Color

from game.games.tanks.rules.geography import PORTAL_RADIUS, PORTALS
from game.games.tanks.rules.land import land
from game.render.three.camera import Camera
from game.render.three.kit import disc, lathe, polygon
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.stage import Stage
from game.world3d.rules.compass import bearing
from game.world3d.view.rigs import ZERO, Rigs

SIGHT = 700.0


def whirl(arms: int, inner: float, paint: Paint) -> Mesh:
    """Crescents that wind out from the middle."""
    radii = np.linspace(inner, 0.97, 5) * PORTAL_RADIUS
    turns = np.linspace(0, 1.7, 5)
    edge = [(r * math.cos(a), r * math.sin(a), 0) for r, a in zip(radii, turns, strict=True)]
    arm = polygon(edge, paint)
    return join(*(arm.turned(roll=n * math.tau / arms) for n in range(arms)))


class Portals:
    def __init__(self, stage: Stage) -> None:
        glow, size = Paint(tinted=True, glow=1), PORTAL_RADIUS
        rim = lathe([(size + 0.45, -0.2), (size + 0.1, 0.35), (size - 0.25, 0)], 14, glow)
        rim = rim.turned(pitch=math.pi / 2)
        rim = rim.tinted(np.where(np.arange(len(rim.faces)) // 2 % 2, 1, 1.35)[:, None])
        ring = rim + disc(size, 14, glow).tinted(0.3)
        heart = whirl(3, 0.1, Paint("#ffffff", glow=1)).scaled(0.55)
        self._parts = (  # a model, its rad/s, and from how far it shows
            (stage.add(ring, disc(size, 8, glow), changes=(250,)), 0.5, SIGHT),
            (stage.add(whirl(4, 0.3, glow).moved(z=0.1)), 2.2, 250.0),
            (stage.add(heart.moved(z=0.2)), 4.0, 150.0),
        )
        self._sites = [
            ((x, land().height(x, z) + size - 0.4, z), Color(colour)[:3])
            for _name, colour, x, z in PORTALS
        ]

    def show(self, rigs: Rigs, camera: Camera, now: float) -> None:
        (eye_x, _y, eye_z), (east, _up, south) = camera.eye.tolist(), camera.axes[2].tolist()
        for (x, y, z), (red, green, blue) in self._sites:
            distance = math.hypot(x - eye_x, z - eye_z)
            ahead = (x - eye_x) * east + (z - eye_z) * south > 0.5 * distance - 20
            if 3 < distance < SIGHT and ahead:
                rigs.at((x, y, z), (bearing(x - eye_x, z - eye_z), 0, 0), (red, green, blue))
                for model, rate, reach in self._parts:
                    if distance < reach:
                        rigs.add(model, ZERO, (0, 0, rate * now % math.tau))
