"""The minimap: the land around the player, north up. Red tanks beyond it wait at its edge."""

from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.engine.geometry import Point, clamp
from game.games.tanks.rules.aiming import SUBMERGED
from game.games.tanks.rules.geography import PORTALS
from game.games.tanks.rules.infantry import Table
from game.games.tanks.rules.land import land
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import RED
from game.games.tanks.rules.weapons import Role
from game.games.tanks.view.models.paints import MARKER_TINTS, MARKERS
from game.render.sketch import Sketch, disc, plate, stamp
from game.render.surfaces import from_array, opaque, pixels
from game.render.three.arrays import where
from game.ui.theme import NIGHT, PANEL, PAPER
from game.world3d.rules.compass import offset
from game.world3d.rules.terrain import ramp

AREA = Rect(10, 10, 148, 148)
SCALE = 1 / 6.6  # pixels a metre
REDRAW_EVERY = 0.2  # seconds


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


def dot_soldiers(picture: Surface, men: Table, origin: Point) -> None:
    x, y = men["x"] * SCALE + origin[0], men["z"] * SCALE + origin[1]
    inside = (x >= 1) & (x < picture.width) & (y >= 1) & (y < picture.height)
    shown = where(inside & (men["health"] > 0))
    spots = (y.astype(int) * picture.width + x.astype(int))[shown]
    inks = np.array([picture.map_rgb(tint) for tint in MARKER_TINTS], np.uint32)[men["side"][shown]]
    dots = pixels(picture).ravel()
    for step in (0, 1, picture.width, picture.width + 1):
        dots[spots - step] = inks


class Radar:
    def __init__(self) -> None:
        self._picture, self._wait = opaque(AREA.inflate(-6, -6).size), 0.0

    def draw(self, screen: Surface, world: Battle, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0 or not seconds:
            self._wait = REDRAW_EVERY
            self._redraw(world)
        screen.blit(plate(AREA.size, PANEL, 8), AREA)
        screen.blit(self._picture, AREA.move(3, 3))

    def _redraw(self, world: Battle) -> None:
        picture, me, whole = self._picture, world.player, chart()
        window = picture.get_rect(
            center=(whole.width / 2 + me.x * SCALE, whole.height / 2 + me.z * SCALE)
        )
        window.clamp_ip(whole.get_rect())
        picture.blit(whole, (0, 0), window)
        left, top, edge = whole.width / 2 - window.x, whole.height / 2 - window.y, window.width - 8
        dot_soldiers(picture, world.infantry.table, (left, top))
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
