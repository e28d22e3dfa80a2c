"""The shell's buttons in the corner of every game, and the mark of a run that sets no record."""

from functools import lru_cache

from pygame import Rect, Surface

from game.render.sketch import plate
from game.render.text import rendered
from game.ui.gui import row
from game.ui.icons import icon
from game.ui.theme import ACCENT, GLASS, HUD_SMALL, NIGHT, PAPER

TOOLS = dict(zip(("xray", "slow", "step", "pause"), row(Rect(792, 6, 162, 36), 4, 6), strict=True))
MARK = HUD_SMALL._replace(colour=ACCENT)


def tool_at(x: float, y: float) -> str | None:
    """A finger is wider than a button, so each also takes the gaps around it."""
    return next((n for n, rect in TOOLS.items() if rect.inflate(6, 16).collidepoint(x, y)), None)


@lru_cache(8)
def toolbar(xray: bool, slow: bool, frozen: bool, mark: str) -> list[tuple[Surface, Rect]]:
    """Its pieces and their places, for one call to `fblits`."""
    lit, pieces = {"xray": xray, "slow": slow, "step": frozen}, []
    for name, rect in TOOLS.items():
        on = lit.get(name)
        symbol = icon("play" if name == "pause" and frozen else name, 22, NIGHT if on else PAPER)
        pieces.append((plate(rect.size, ACCENT if on else GLASS, 10), rect))
        pieces.append((symbol, symbol.get_rect(center=rect.center)))
    if mark:
        words = rendered(mark, MARK)
        pieces.append((words, words.get_rect(topright=(952, 44))))
    return pieces
