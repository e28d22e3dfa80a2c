"""The two armies' colours, and the paints that their machines share."""

from functools import cache

import numpy as np
import pygame

from game.engine.noise import clouds
from game.render.surfaces import channels, opaque
from game.render.text import font
from game.render.three.mesh import Paint
from game.render.three.textures import SIDE, Texture

MARKERS = "#3b8cff", "#ff4a3d"  # by side
MARKER_TINTS = (59, 140, 255), (255, 74, 61)
CAMOUFLAGE = (142, 176, 108), (272, 222, 146)  # green and sand
BURNT = (62, 58, 56)

PLAIN = Paint("#c8c8c8", tinted=True, glow=0.3)
TEAM = Paint(tinted=True, glow=0.6)
IRON = Paint("#3a3d42", glow=0.15)
MUD = Paint("#5e4a30", glow=0.2)
GLASS = Paint("#1d4f80", gloss=1, glow=0.3)


@cache
def camouflage() -> Paint:
    """Three tones in blotches, which the side's tint turns green or sand."""
    blotches = clouds(21, SIDE, 4, 2)[..., None]
    image = np.where(
        blotches < 0.4, (160, 152, 152), np.where(blotches > 0.6, (226, 220, 206), 196)
    )
    return Paint(texture=Texture(image), metres=4.5, tinted=True, glow=0.35)


@cache
def digits() -> Paint:
    """1 to 4, two by two, light on a ground that takes the tint."""
    page, half = opaque((2 * SIDE, 2 * SIDE)), SIDE
    page.fill((150, 150, 150))
    for number in range(4):
        digit = font("title", 62).render(str(number + 1), True, "#ffffff")
        middle = half * (number % 2 + 0.5), half * (number // 2 + 0.5)
        page.blit(digit, digit.get_rect(center=middle))
    small = channels(pygame.transform.smoothscale(page, (SIDE, SIDE)))[..., :3]
    return Paint(texture=Texture(small), tinted=True, glow=1)
