"""The inspector of a desktop window: Tab shows live values, then the journal, then nothing."""

from itertools import islice
from typing import TYPE_CHECKING

from pygame import Rect

from game.locale import _
from game.render.text import Style, fitted, write
from game.ui import hud
from game.ui.signals import File, Signal
from game.ui.theme import ACCENT, PAPER

if TYPE_CHECKING:
    from game.shell.app import App

ROWS, ROW, COLUMN = 26, 18, 250
TEXT = Style(14, PAPER)
REFRESH = 0.25


class Overlay:
    def __init__(self, app: App) -> None:
        self._app = app
        self._page = 0
        self._rows: list[tuple[str, str | None]] = []  # a heading has no second part
        self._age = REFRESH

    def feed(self, signal: Signal) -> None:
        pass

    def open_lesson(self, name: str) -> None:
        pass

    def take_files(self, files: list[File]) -> bool:
        return False

    def change(self, source: str, level: float) -> None:
        if source == "Tab" and level:
            self._page, self._age = (self._page + 1) % 3, REFRESH

    def frame(self, seconds: float) -> None:
        play = self._app.play
        if not self._page or not play or not play.on_top:
            return
        self._age += seconds
        if self._age >= REFRESH:
            self._age = 0.0
            if self._page == 1:
                self._rows = []
                for group, readings in play.watch().items():
                    self._rows += [(_(group), None), *((_(r.label), r.text()) for r in readings)]
            else:
                entries = islice(play.journal.entries, ROWS - 1)
                self._rows = [
                    (_("Journal"), None),
                    *((e.event.sentence(), e.time()) for e in entries),
                ]
        self._draw(COLUMN if self._page == 1 else 2 * COLUMN)

    def _draw(self, width: int) -> None:
        screen = self._app.screen
        columns = -(-len(self._rows) // ROWS)
        height = min(ROWS, len(self._rows)) * ROW + 12
        hud.panel(screen, Rect(6, 54, columns * width, height), "#10131fdc")
        for index, (label, value) in enumerate(self._rows):
            x, y = 16 + index // ROWS * width, 60 + index % ROWS * ROW
            style = TEXT._replace(colour=ACCENT) if value is None else TEXT
            write(screen, label, (x, y), fitted(label, style, width - 90))
            if value:
                write(screen, value, (x + width - 20, y), TEXT, "topright")
