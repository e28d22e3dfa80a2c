"""The dance floor: its tiles light up under whatever passes, then fade."""

from functools import cache

from pygame import Surface

from game.games.dodge.art import RINK, TILE
from game.render.surfaces import opaque, tint

FADE = 0.7  # seconds
SHADES = 8
MOST = 90


class Floor:
    def __init__(self) -> None:
        self._now = 0.0
        self._lit: dict[
            tuple[int, int], tuple[str, float]
        ] = {}  # each one's colour, and since when

    def light(self, x: float, y: float, colour: str) -> None:
        corner = int(x - (x - RINK.x) % TILE + 2), int(y - (y - RINK.y + 2) % TILE + 2)
        if len(self._lit) < MOST or corner in self._lit:
            self._lit[corner] = colour, self._now

    def draw(self, screen: Surface, seconds: float) -> None:
        self._now += seconds
        self._lit = {corner: lit for corner, lit in self._lit.items() if self._now - lit[1] < FADE}
        screen.fblits(
            (_tile(colour, int(SHADES * (self._now - since) / FADE)), corner)
            for corner, (colour, since) in self._lit.items()
        )


@cache
def _tile(colour: str, faded: int) -> Surface:
    tile, strength = opaque((TILE - 3, TILE - 3)), 1 - faded / SHADES
    tile.fill(tint("#1f2056", colour, 0.5 * strength))
    tile.fill(tint("#1f2056", colour, 0.26 * strength), (2, 2, TILE - 7, TILE - 7))
    return tile
