"""Choosing, adding and erasing profiles."""

import math
from typing import TYPE_CHECKING, override

from pygame import Rect

from game.engine.profiles import clean_name, display_name
from game.locale import _
from game.render.text import write
from game.shell import transfers
from game.shell.rankings import Rankings
from game.shell.screen import Sheet
from game.ui.gui import REFUSED, row
from game.ui.theme import BAD, BODY

if TYPE_CHECKING:
    from game.shell.app import App

COLUMNS, ROWS = 4, 4
PAGE = COLUMNS * ROWS


class Players(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names = app.profiles.names()
        place = self._names.index(app.player) if app.player in self._names else 0
        self._page, self.focus = divmod(place, PAGE)

    @override
    def shown(self) -> None:
        self._names = self.app.profiles.names()
        self._page = min(self._page, (len(self._names) - 1) // PAGE)

    @override
    def frame(self, seconds: float) -> None:
        app, gui = self.app, self.gui
        room = self.sheet(_("Who is playing?"), 880, 500)
        places = [
            place
            for line in range(ROWS)
            for place in row(Rect(room.x, room.y + 54 * line, room.width, 44), COLUMNS)
        ]
        for name, place in zip(self._names[self._page * PAGE :], places, strict=False):
            if gui.button(place, display_name(name), "player" if name == app.player else "", BODY):
                app.choose_player(name)
                app.close(self)
        if (pages := math.ceil(len(self._names) / PAGE)) > 1:
            numbers = {page: f"{page + 1} / {pages}" for page in range(pages)}
            dial = Rect(room.centerx - 110, room.y + 220, 220, 38)
            self._page = gui.choice(dial, "", numbers, self._page)

        new, ranking, erase = row(Rect(room.x, room.bottom - 104, room.width, 44), 3)
        if gui.button(new, _("New player")):
            app.open(NewPlayer(app, self))
        if gui.button(ranking, _("Rankings")):
            works = transfers.everyone(app)
            app.open(Rankings(app, _("Rankings"), works, app.player))
        if gui.button(erase, _("Erase {name}…", name=display_name(app.player))):
            transfers.ask_to_erase(app)
        self.back_button(room)


class NewPlayer(Sheet):
    def __init__(self, app: App, players: Players) -> None:
        super().__init__(app)
        self._players = players
        self._text = self._problem = ""

    @override
    def frame(self, seconds: float) -> None:
        app, gui = self.app, self.gui
        room = self.sheet(_("What is your name?"), 520, 260)
        self._text = gui.text_field(room.move_to(height=50), _("What is your name?"), self._text)
        write(app.screen, self._problem, (room.x, room.y + 60), BODY._replace(size=18, colour=BAD))
        accept, cancel = row(Rect(room.x, room.bottom - 46, room.width, 46), 2)
        if gui.button(accept, _("OK")):
            self._accept()
        if gui.button(cancel, _("Cancel")) or gui.take("back"):
            app.close(self)

    def _accept(self) -> None:
        try:
            name = clean_name(self._text)
        except ValueError as error:
            self._problem = str(error)
            self.app.mixer.play(REFUSED)
        else:
            self.app.choose_player(self.app.profiles.add(name))
            self.app.close(self._players)
            self.app.close(self)
