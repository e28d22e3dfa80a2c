"""What the circuit is built from: paints, beams, posters and a crowd."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color

from game.engine.noise import hashed
from game.render.surfaces import channels, opaque
from game.render.text import font
from game.render.three.kit import loft, polygon, sheet
from game.render.three.mesh import Mesh, Paint
from game.render.three.textures import SIDE, Texture
from game.world3d.rules.compass import Place
from game.world3d.view.materials import U, V, mottled

CONCRETE, STEEL = Paint("#d9d4c8", exposed=1), Paint("#e9edf2", glow=0.25, exposed=0.8)
RED, BLUE = (Paint(colour, glow=0.3, exposed=0.7) for colour in ("#e2382c", "#1f63d8"))
YELLOW, DARK = Paint("#ffc61f", glow=0.5, exposed=0.7), Paint("#23252f")
TIMBER = Paint("#8f5d33", glow=0.15, exposed=0.8)
WINDOW = Paint("#4f9ad6", gloss=1, glow=0.3)
BRIGHT = np.array([(235, 50, 45), (255, 200, 30), (35, 110, 235), (255, 120, 30), (200, 70, 220)])
SLOGANS = (
    ("TURBO", "#dc3228", "#e8e6dc"),
    ("CAPOT", "#e8b41e", "#1c2030"),
    ("VROUM", "#1e5ccc", "#e8e6dc"),
    ("120 Hz", "#e8e6dc", "#1c8c46"),
)


class Building(NamedTuple):
    near: Mesh
    far: Mesh
    solids: list[Mesh]  # simple shapes, which cast its shadow


def patch(x: float, z: float, width: float, depth: float, paint: Paint) -> Mesh:
    """A rectangle on the ground, from its north-west corner."""
    return polygon(
        [(x, 0, z), (x, 0, z + depth), (x + width, 0, z + depth), (x + width, 0, z)], paint
    )


def wall(
    start: Place,
    end: Place,
    height: float,
    paint: Paint,
    repeats: tuple[float, float] = (1, 1),
    row: float = 0,
) -> Mesh:
    """An upright picture over a line, seen from where `start` is on the left."""
    across, down = repeats
    tops = [(x, y + height, z) for x, y, z in (start, end)]
    return sheet([tops, [start, end]], paint, [[(0, v), (across, v)] for v in (row, row + down)])


def beam(start: Place, end: Place, side: float, paint: Paint) -> Mesh:
    way = np.subtract(end, start)
    across = np.cross(way, (1, 0, 0) if abs(way[0]) < 1 else (0, 1, 0))
    corners = [v * side * 0.7 / np.linalg.norm(v) for v in (across, np.cross(way, across))]
    ring = np.array([*corners, -corners[0], -corners[1]])
    return loft([ring + start, ring + end], paint, caps=False)


@cache
def posters() -> Paint:
    """Four slogans, one above the other."""
    page = opaque((4 * SIDE, 4 * SIDE))
    for row, (text, paper, ink) in enumerate(SLOGANS):
        band = page.fill(paper, (0, row * SIDE, 4 * SIDE, SIDE))
        letters = font("title", 62).render(text, True, ink)
        page.blit(letters, letters.get_rect(center=band.center))
    small = pygame.transform.smoothscale(page, (SIDE, SIDE))
    return Paint(texture=Texture(channels(small)[..., :3]), glow=0.75)


def poster(start: Place, end: Place, height: float, number: int, repeats: int = 1) -> Mesh:
    return wall(start, end, height, posters(), (repeats, 0.24), number % 4 / 4 + 0.005)


@cache
def crowd() -> Paint:
    """Rows of people, each four texels wide and eight tall."""
    column, row, x, y = (U * 16).astype(int), (V * 8).astype(int), U * SIDE % 4, V * SIDE % 8
    shirts = np.array(
        [
            (225, 50, 45),
            (40, 110, 225),
            (228, 200, 40),
            (225, 225, 220),
            (50, 180, 90),
            (228, 120, 40),
        ]
    )
    skins = np.array([(228, 180, 145), (190, 130, 90), (120, 80, 55)])
    shirt, skin = (
        table[(hashed(n, column, row) * len(table)).astype(int)]
        for n, table in enumerate((shirts, skins))
    )
    there = hashed(5, column, row) < 0.9
    head, body = (
        there & (y >= 1) & (y < 3) & (x >= 1) & (x < 3),
        there & (y >= 3) & (y < 7) & (x < 3.5),
    )
    dressed = np.where(body[..., None], shirt, (58, 66, 96))
    image = np.where(head[..., None], skin, dressed)
    return Paint(texture=Texture(image), glow=0.5)


@cache
def arrows(paper: str, ink: str, layer: int = 0) -> Paint:
    """One chevron between two borders, pointing to the top of the picture."""
    if layer:
        return replace(arrows(paper, ink), layer=layer)
    side = abs(U - 0.492)
    inked = (side > 0.45) | ((side < 0.34) & ((V - 1.1 * side) % 1 < 0.3))
    image = np.where(inked[..., None], Color(ink)[:3], Color(paper)[:3])
    return Paint(texture=Texture(np.clip(image, 28, 228)), glow=0.4, exposed=0.3, layer=0)


@cache
def hazard(layer: int = 0) -> Paint:
    if layer:
        return replace(hazard(), layer=layer)
    image = np.where(((U + V) * 2 % 1 < 0.5)[..., None], (228, 196, 30), (38, 40, 50))
    return Paint(texture=Texture(image), glow=0.5, metres=3)


@cache
def planks(layer: int = 0) -> Paint:
    """Eight boards, laid across the road."""
    if layer:
        return replace(planks(), layer=layer)
    board, joint = V * 8 // 1, U * 2 + V * 8 // 1 * 0.37
    light = 0.86 + 0.22 * hashed(3, board, joint // 1 % 2)
    light *= np.where((V * 8 % 1 < 0.12) | (joint % 1 < 0.03), 0.72, 1)
    image = mottled((206, 152, 92), 7, 0.08, 0.07) * light[..., None]
    return Paint(texture=Texture(image), metres=7, exposed=0.6, glow=0.15)


@cache
def stripes(first: str, second: str) -> Paint:
    image = np.where(V[..., None] < 0.5, Color(first)[:3], Color(second)[:3])
    return Paint(texture=Texture(image), glow=0.55, exposed=0.6)
