"""What arcade games show beside the action: a score, lives and the record to beat."""

from pygame import Rect, Surface

from game.engine.card import Record
from game.engine.geometry import Point
from game.render.sketch import stamp
from game.render.text import Style, fitted, write, write_counter
from game.ui import hud
from game.ui.icons import icon
from game.ui.theme import ACCENT, BAD, HUD, HUD_SMALL, MUTED

MOST_HEARTS = 4  # more lives than this are shown as a number


def counter(screen: Surface, rect: Rect, label: str, value: object) -> None:
    """A number under its name, on a panel about 64 px high."""
    hud.panel(screen, rect)
    style = fitted(label, Style(16, MUTED), rect.width - 12)
    write(screen, label, (rect.centerx, rect.y + 15), style, "center")
    write_counter(screen, str(value), (rect.centerx, rect.y + 42), HUD, "center")


def hearts(screen: Surface, rect: Rect, lives: int) -> None:
    """The lives that are left, on a panel."""
    hud.panel(screen, rect)
    heart = icon("heart", 26, BAD)
    if lives > MOST_HEARTS:
        stamp(screen, heart, rect.centerx - 24, rect.centery)
        write(
            screen, f"× {lives}", (rect.centerx - 6, rect.centery), HUD._replace(size=22), "midleft"
        )
    else:
        for life in range(lives):
            stamp(screen, heart, rect.centerx + 27 * (life - (lives - 1) / 2), rect.centery)


def best(screen: Surface, centre: Point, record: Record | None) -> None:
    """The record to beat, if there is one."""
    if record:
        style = HUD_SMALL._replace(size=18)
        place = write(screen, record.summary(), (centre[0] + 12, centre[1]), style, "center")
        stamp(screen, icon("star", 20, ACCENT), place.x - 12, place.centery)
