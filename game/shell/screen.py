"""Screens: the shell keeps a stack of them, and the top one has the input and the picture."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, override

from pygame import Rect, Surface

from game.locale import _
from game.render.surfaces import HEIGHT, WIDTH
from game.render.text import fitted, rendered, write
from game.shell.posters import dimmed
from game.ui import hud
from game.ui.gui import row
from game.ui.signals import Signal
from game.ui.theme import BODY, HEADING, PANEL, RAISED

if TYPE_CHECKING:
    from game.shell.app import App

TEXT_WIDTH = 660
LONGEST_LINE = 240  # characters: what a link or a file says may be of any length
MOST_LINES = 12


class Screen:
    game: str | None = None  # the game that it belongs to

    def __init__(self, app: App) -> None:
        self.app = app
        self.gui = app.gui
        self.focus = 0  # kept while another screen is on top

    def shown(self) -> None:
        """Called each time it comes to the top."""

    def feed(self, signal: Signal) -> None:
        self.gui.feed(signal)

    def frame(self, seconds: float) -> None:
        raise NotImplementedError


class Sheet(Screen):
    """A screen that lies over a dimmed picture of the one before."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        under = app.screens[-1]
        self.backdrop: Surface = under.backdrop if isinstance(under, Sheet) else dimmed(app.screen)

    def sheet(self, title: str, width: int, height: int, lift: int = 0) -> Rect:
        """Draws the empty sheet, and returns the room under its title."""
        screen = self.app.screen
        screen.blit(self.backdrop)
        rect = Rect(0, 0, width, height).move_to(center=(WIDTH // 2, HEIGHT // 2 - lift))
        hud.panel(screen, rect, PANEL, 20, RAISED)
        write(
            screen, title, (rect.centerx, rect.y + 40), fitted(title, HEADING, width - 48), "center"
        )
        return Rect(rect.x + 28, rect.y + 78, width - 56, height - 104)

    def back_button(self, room: Rect) -> None:
        place = Rect(0, 0, 220, 44).move_to(midbottom=room.midbottom)
        if self.gui.button(place, _("Back")) or self.gui.take("back"):
            self.app.close(self)


class Dialog(Sheet):
    """A message or a question. The first answer is the harmless one, which Esc also gives."""

    def __init__(
        self,
        app: App,
        title: str,
        lines: Sequence[str],
        answers: Mapping[str, Callable[[], object] | None] | None = None,
    ) -> None:
        super().__init__(app)
        self.title = title
        kept = [*lines[: MOST_LINES - 1], "…"] if len(lines) > MOST_LINES else lines
        self.text = "\n".join(map(_printable, kept))
        self.answers = answers or {_("OK"): None}
        self._style = BODY
        while rendered(self.text, self._style, TEXT_WIDTH).height > HEIGHT - 200:
            self._style = self._style._replace(size=self._style.size - 2)

    @override
    def frame(self, seconds: float) -> None:
        text = rendered(self.text, self._style, TEXT_WIDTH)
        room = self.sheet(self.title, TEXT_WIDTH + 56, text.height + 174)
        self.app.screen.blit(text, room)
        strip = Rect(0, 0, min(room.width, 280 * len(self.answers)), 46)
        places = row(strip.move_to(midbottom=room.midbottom), len(self.answers))
        for place, (label, act) in zip(places, self.answers.items(), strict=True):
            if self.gui.button(place, label) or self.gui.take("back"):
                self.app.close(self)
                if act:
                    act()


def _printable(line: str) -> str:
    short = line if len(line) <= LONGEST_LINE else f"{line[: LONGEST_LINE - 80]}…{line[-80:]}"
    return "".join(c if c.isprintable() or c == "\N{NO-BREAK SPACE}" else "?" for c in short)
