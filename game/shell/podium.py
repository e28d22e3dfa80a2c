"""Draws a ranking."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.profiles import Rank, display_name
from game.locale import _
from game.render.sketch import stamp
from game.render.text import Style, fitted, write
from game.ui import hud
from game.ui.icons import icon
from game.ui.theme import ACCENT, NIGHT, PAPER, RAISED, SMALL

ROW = 30
MEDALS = ("#ffd23f", "#d5dbe8", "#e0955a")


def draw_ranking(
    screen: Surface, area: Rect, ranks: Sequence[Rank], player: str | None, first: int = 0
) -> None:
    """As many rows as fit, from the `first`, with the player's own row picked out."""
    hud.panel(screen, area, NIGHT)
    if not ranks:
        write(screen, _("No record yet"), area.center, SMALL, "center")
    for line, (name, record) in enumerate(ranks[first : first + (area.height - 8) // ROW]):
        place, rect = first + line, Rect(area.x + 4, area.y + 4 + line * ROW, area.width - 8, ROW)
        own, y = name == player, rect.centery
        if own:
            hud.panel(screen, rect, RAISED, 9)
        if place < len(MEDALS):
            stamp(screen, icon("medal", 28, MEDALS[place]), rect.x + 20, y - 1)
            write(screen, str(place + 1), (rect.x + 20, y + 2), Style(13, NIGHT), "center")
        else:
            write(screen, str(place + 1), (rect.x + 20, y), SMALL, "center")
        style, shown = Style(18, ACCENT if own else PAPER), display_name(name)
        write(screen, shown, (rect.x + 42, y), fitted(shown, style, 120), "midleft")
        summary = fitted(record.summary(), style, 130)
        end = write(screen, record.summary(), (rect.x + 170, y), summary, "midleft").right
        details = fitted(record.details(), SMALL, rect.right - 40 - end)
        write(screen, record.details(), (rect.right - 30, y), details, "midright")
        if record.finished():
            stamp(screen, icon("flag", 18), rect.right - 15, y)
