"""Text. Each string is rendered once and kept."""

import math
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.geometry import Point
from game.render.surfaces import Colour, clear, sprite

FONTS = {
    "body": ("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
    "title": ("font_fredoka_one", "files/FredokaOne-Regular.ttf"),
}

type Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright",
    "bottomleft", "midbottom", "bottomright",
]  # fmt: skip


class Style(NamedTuple):
    size: int = 20
    colour: Colour = "#f4f6fb"
    face: Literal["body", "title"] = "body"  # names go in "body", which has more alphabets
    outline: Colour | None = None
    centred: bool = False  # for text of several lines


@cache
def font(face: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    package, path = FONTS[face]
    return pygame.font.Font(str(files(package) / path), size)


@lru_cache(1024)
def rendered(text: str, style: Style, wrap: int = 0) -> Surface:
    face = font(style.face, style.size)
    face.align = pygame.FONT_CENTER if style.centred else pygame.FONT_LEFT
    if style.face == "title":
        text = text.replace("\N{NO-BREAK SPACE}", " ")  # a character that this font lacks
    letters = face.render(text or " ", True, style.colour, wraplength=wrap)
    if style.outline is None:
        return sprite(letters)
    rim = _rim(style)
    shadow = face.render(text or " ", True, style.outline, wraplength=wrap)
    picture = clear((letters.width + 2 * rim, letters.height + 2 * rim))
    for turn in range(8):
        angle = turn * math.tau / 8
        picture.blit(
            shadow, (rim + round(rim * math.cos(angle)), rim + round(rim * math.sin(angle)))
        )
    picture.blit(letters, (rim, rim))
    return sprite(picture)


def write(
    screen: Surface, text: str, at: Point, style: Style, anchor: Anchor = "topleft", wrap: int = 0
) -> Rect:
    """Draws text, in lines of at most `wrap` pixels if given, and returns where it went."""
    picture = rendered(text, style, wrap)
    place = picture.get_rect(**{anchor: at})
    screen.blit(picture, place)
    return place


def write_counter(
    screen: Surface, text: str, at: Point, style: Style, anchor: Anchor = "topleft"
) -> Rect:
    """Draws text that keeps changing, such as a clock, from kept letters and without jitter."""
    overlap = 2 * _rim(style) if style.outline else 0
    digit = rendered("0", style)
    letters = [rendered(letter, style) for letter in text]
    widths = [
        (digit if letter.isdigit() else picture).width - overlap
        for letter, picture in zip(text, letters, strict=True)
    ]
    place = Rect(0, 0, sum(widths), digit.height).move_to(**{anchor: at})
    x = place.x
    for picture, width in zip(letters, widths, strict=True):
        screen.blit(picture, (x + (width - picture.width) // 2, place.y))
        x += width
    return place


@lru_cache(512)
def fitted(text: str, style: Style, width: int) -> Style:
    """The style, made small enough for the text to fit on one line."""
    size = style.size
    while size > 9 and font(style.face, size).size(text)[0] > width:
        size -= 1
    return style._replace(size=size)


def _rim(style: Style) -> int:
    return max(1, round(style.size / 16))
