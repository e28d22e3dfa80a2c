"""The start screen of Climb, where a pupil can also open a level of their own."""

from pathlib import PurePath
from typing import override

from pygame import Rect

from game.engine.world import Start
from game.games.climb.level import COLUMNS, SIGNS, read_level, text_of
from game.locale import _
from game.render.text import Style, fitted, write
from game.ui import hud
from game.ui.gui import REFUSED, Gui
from game.ui.lobby import Desk, Lobby
from game.ui.signals import File
from game.ui.theme import ACCENT, BAD, BODY, PANEL, SMALL

HELP = Rect(390, 196, 520, 312)


class ClimbLobby(Lobby):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        done = {name for name, record in self.save.records.items() if record.finished()}
        self.map = desk.map or next((name for name in desk.card.maps if name not in done), self.map)
        self._problem = ""
        self._helping = False

    @override
    def draw(self, gui: Gui, seconds: float) -> None:
        super().draw(gui, seconds)
        if self._helping or self._problem:
            self._draw_help(gui)
        if gui.files:
            file, gui.files = gui.files[0], []
            self._open(gui, file)

    @override
    def buttons(self, gui: Gui, rows: list[Rect]) -> None:
        super().buttons(gui, rows)
        if gui.button(rows.pop(0), _("Open my level")):
            gui.wants_files = True
        self._helping = gui.focus == 2

    def _open(self, gui: Gui, file: File) -> None:
        name = "".join(filter(str.isprintable, PurePath(file.name).stem))[:30]
        try:
            read_level(text := text_of(file.data))
        except ValueError as error:
            self._problem = _("{name}: {cause}", name=name, cause=str(error))
            gui.mixer.play(REFUSED)
        else:
            self.desk.play(Start(self.desk.seed, "", {"level": text, "name": name}))

    def _draw_help(self, gui: Gui) -> None:
        screen, room = gui.screen, hud.panel(gui.screen, HELP, PANEL).inflate(-40, -24)
        if self._problem:
            write(screen, self._problem, room.topleft, Style(20, BAD), wrap=room.width)
        else:
            text = _(
                "Draw your level in a text file, with {count} signs on each line. "
                "A line such as “lava: 40” sets the lava's speed.",
                count=COLUMNS,
            )
            write(screen, text, room.topleft, BODY, wrap=room.width)
        for index, (sign, name) in enumerate(SIGNS.items()):
            x, y = room.x + 230 * (index // 5), room.y + 126 + 30 * (index % 5)
            write(screen, sign, (x + 12, y), Style(24, ACCENT), "center")
            write(screen, _(name), (x + 36, y), fitted(_(name), BODY, 190), "midleft")
        write(screen, _("Your own levels set no record."), room.bottomleft, SMALL, "bottomleft")
