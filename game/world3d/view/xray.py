"""X-ray's pen: lines, circles and labels at places in the world."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface

from game.render.surfaces import Colour
from game.render.three.camera import Camera
from game.ui import hud
from game.ui.theme import XRAY
from game.world3d.rules.compass import Place, offset

NEAREST = 1.0  # metres: lines are cut here, before they go behind the camera


class Pen:
    def __init__(self, screen: Surface, camera: Camera) -> None:
        self._screen, self._camera, self._lens = screen, camera, camera.lens()

    def line(self, places: Sequence[Place], colour: Colour = XRAY) -> None:
        for start, end in pairwise(map(pygame.Vector3, self._camera.to_view(places).tolist())):
            if ends := self._visible(start, end):
                pygame.draw.line(self._screen, colour, ends[0], ends[1], 2)

    def arrow(self, start: Place, end: Place, colour: Colour = XRAY) -> None:
        if ends := self._visible(*map(pygame.Vector3, self._camera.to_view([start, end]).tolist())):
            hud.arrow(self._screen, ends[0], ends[1], colour)

    def circle(self, centre: Place, radius: float, colour: Colour = XRAY) -> None:
        """A level one."""
        rim = (offset(centre[0], centre[2], n * math.tau / 12, radius) for n in range(13))
        self.line([(x, centre[1], z) for x, z in rim], colour)

    def label(self, text: str, at: Place, colour: Colour = XRAY) -> None:
        x, y, depth = self._camera.to_screen(at).tolist()
        if depth > NEAREST and self._screen.get_rect().collidepoint(x, y):
            hud.note(self._screen, text, (x, y), colour)

    def _visible(self, a: pygame.Vector3, b: pygame.Vector3) -> list[tuple[float, float]]:
        if max(a.z, b.z) <= NEAREST:
            return []
        if min(a.z, b.z) < NEAREST:
            cut = a.lerp(b, (NEAREST - a.z) / (b.z - a.z))
            a, b = (cut, b) if a.z < NEAREST else (a, cut)
        focal, centre_x, centre_y = self._lens.focal, self._lens.centre_x, self._lens.centre_y
        return [(centre_x + focal * p.x / p.z, centre_y + focal * p.y / p.z) for p in (a, b)]
