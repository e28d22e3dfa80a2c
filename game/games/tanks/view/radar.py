"""The minimap: the land around the player, north up. Red tanks beyond it wait at its edge."""

from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.engine.geometry import Point, clamp
from game.games.tanks.rules.aiming import SUBMERGED
from game.games.tanks.rules.land import PORTALS, land
from game.games.tanks.rules.state import RED, Battle
from game.games.tanks.rules.weapons import Role
from game.games.tanks.view.crowd import Crowd
from game.games.tanks.view.models.paints import MARKERS
from game.render.sketch import Sketch, disc, plate, stamp
from game.render.surfaces import from_array, opaque
from game.ui.theme import NIGHT, PANEL, PAPER
from game.world3d.rules.compass import offset
from game.world3d.rules.terrain import ramp

AREA = Rect(10, 10, 148, 148)
SCALE = 1 / 6.6  # pixels a metre
REDRAW_EVERY = 0.1  # seconds


@cache
def chart() -> Surface:
    terrain = land().terrain
    heights, side = terrain.heights, round(2 * terrain.half * SCALE)
    light = 1 + np.clip((heights - np.roll(heights, (1, 1), (0, 1))) / 14, -0.2, 0.2)
    dry, wet = (72, 122, 66) * light[..., None], ramp(heights, 0.6, -0.6)[..., None]
    picture = pygame.transform.smoothscale(
        from_array(dry + ((52, 128, 196) - dry) * wet), (side, side)
    )

    def pixel(x: float, z: float) -> Point:
        return side / 2 + x * SCALE, side / 2 + z * SCALE

    for x, z, _kind, _size in land().trees[::2]:
        picture.fill((44, 92, 50), (pixel(x, z), (2, 2)))
    for track in land().tracks:
        pygame.draw.aalines(picture, (196, 176, 128), False, [pixel(*point) for point in track])
    for plan in land().buildings:
        if plan.depth:
            picture.fill((226, 214, 190), (pixel(plan.x - 6, plan.z - 6), (2, 2)))
    for portal in PORTALS:
        pygame.draw.circle(picture, portal.colour, pixel(portal.x, portal.z), 4, 2)
    return picture


@cache
def tank_icon(colour: str, size: int) -> Surface:
    art = Sketch(30, 20, size / 30)
    for ink, rim in ((NIGHT, 2), (colour, 0)):
        art.rect(ink, 3 - rim, 10 - rim, 24 + 2 * rim, 8 + 2 * rim, 4 + rim)
        art.rect(ink, 8 - rim, 3 - rim, 11 + 2 * rim, 6 + 2 * rim, 2 + rim)
        art.rect(ink, 17, 4.5 - rim, 11 + rim, 2.2 + 2 * rim)
    return art.sprite()


class Radar:
    def __init__(self) -> None:
        self._picture, self._wait = opaque(AREA.inflate(-6, -6).size), 0.0

    def draw(self, screen: Surface, world: Battle, crowd: Crowd, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0 or not seconds:
            self._wait = REDRAW_EVERY
            self._redraw(world, crowd)
        screen.blit(plate(AREA.size, PANEL, 8), AREA)
        screen.blit(self._picture, AREA.move(3, 3))

    def _redraw(self, world: Battle, crowd: Crowd) -> None:
        picture, me, whole = self._picture, world.player, chart()
        window = picture.get_rect(
            center=(whole.width / 2 + me.x * SCALE, whole.height / 2 + me.z * SCALE)
        )
        window.clamp_ip(whole.get_rect())
        picture.blit(whole, (0, 0), window)
        left, top, edge = whole.width / 2 - window.x, whole.height / 2 - window.y, window.width - 8
        for x, z, side in crowd.standing().tolist():
            picture.fill(MARKERS[int(side)], (left + x * SCALE - 1, top + z * SCALE - 1, 2, 2))
        for unit in reversed(world.units.values()):
            if unit.role is Role.SOLDIER or unit is me or not unit.health or unit.y < SUBMERGED:
                continue
            x, y = left + unit.x * SCALE, top + unit.z * SCALE
            if unit.role is not Role.TANK:
                stamp(
                    picture,
                    disc(2 + unit.flying, MARKERS[unit.side] if unit.computer else PAPER),
                    x,
                    y,
                )
            else:
                if unit.side == RED or unit is world.tank:
                    x, y = clamp(x, 8, edge), clamp(y, 8, edge)
                stamp(picture, tank_icon(MARKERS[unit.side], 17), x, y)
        x, y = left + me.x * SCALE, top + me.z * SCALE
        corners = (8, 0), (-5, 5), (-2.5, 0), (-5, -5)
        arrow = [offset(x, y, me.aim, *corner) for corner in corners]
        pygame.draw.polygon(picture, PAPER, arrow)
        pygame.draw.aalines(picture, NIGHT, True, arrow)
