"""The start screen, where a seed can be typed to play the same world as a friend."""

from typing import override

from pygame import Rect

from game.engine.world import LARGEST_SEED, Start
from game.locale import _
from game.render.text import write
from game.ui import hud
from game.ui.gui import REFUSED, Gui, row
from game.ui.lobby import Desk, Lobby
from game.ui.theme import BAD, BODY, HEADING, MUTED, PANEL, RAISED


def read_seed(typed: str) -> int | None:
    """Spaces are allowed, as in "123 456"."""
    digits = "".join(typed.split())
    fits = digits.isdecimal() and len(digits) <= len(str(LARGEST_SEED))
    return int(digits) if fits else None


class SeedLobby(Lobby):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._typed: str | None = None  # None until the player asks to type
        self._mistaken = False

    @override
    def buttons(self, gui: Gui, rows: list[Rect]) -> None:
        super().buttons(gui, rows)
        if gui.button(rows.pop(0), _("Choose a world")):
            self._typed, self._mistaken, gui.focus = "", False, 0

    @override
    def draw(self, gui: Gui, seconds: float) -> None:
        if self._typed is None:
            super().draw(gui, seconds)
            return
        screen = gui.screen
        screen.blit(self.desk.backdrop())
        sheet = hud.panel(screen, Rect(200, 90, 560, 330), PANEL, 20, RAISED)
        write(screen, _("Choose a world"), (sheet.centerx, 132), HEADING, "center")
        write(screen, _("The same seed always grows the same world."), (480, 180), BODY, "center")
        self._typed = gui.text_field(Rect(340, 212, 280, 48), _("Seed"), self._typed)
        rule = _("Type a whole number from 0 to {most}.", most=LARGEST_SEED)
        write(
            screen,
            rule,
            (480, 290),
            BODY._replace(colour=BAD if self._mistaken else MUTED),
            "center",
        )
        play, back = row(Rect(240, 340, 480, 48), 2)
        if gui.button(play, _("Play"), "play"):
            if (seed := read_seed(self._typed)) is None:
                self._mistaken = True
                gui.mixer.play(REFUSED)
            else:
                self.desk.play(Start(seed))
        if gui.button(back, _("Back")) or gui.take("back"):
            self._typed, gui.focus = None, 0
