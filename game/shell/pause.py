"""The pause screen."""

from typing import TYPE_CHECKING, override

from pygame import Rect

from game.engine.actions import PAUSE, SLOW, STEP, XRAY
from game.locale import N_, _
from game.shell.controls import Controls
from game.shell.screen import Sheet
from game.shell.tuning import Tuning
from game.ui import hud
from game.ui.gui import LABEL, column, row

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.play import Play

TOOLS = {STEP: N_("One tick"), XRAY: XRAY.label, SLOW: SLOW.label}
TOOL_ROW = Rect(60, 474, 840, 44)


class Pause(Sheet):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._play = play

    @override
    def frame(self, seconds: float) -> None:
        app, gui, play = self.app, self.gui, self._play
        room = self.sheet(_("Pause"), 400, 416, lift=28)
        resume, again, change, keys, tuning, menu = column(room.move_to(height=44), 6)
        if gui.button(resume, _("Resume"), "play") or gui.take("back") or gui.triggered(PAUSE):
            app.close(self)
        if gui.button(again, _("Start again")):
            play.again()
        if gui.button(change, _("Start screen")):
            app.switch(play.entrance)
        if gui.button(keys, _("Controls")):
            app.open(Controls(app, play.definition.card.name))
        if gui.button(tuning, _("Settings")):
            app.open(Tuning(app))
        if gui.button(menu, _("Back to the menu")):
            app.switch()
        for (tool, label), place in zip(TOOLS.items(), row(TOOL_ROW, 3), strict=True):
            chosen = gui.button(place, _(label), tool.name, LABEL._replace(size=18))
            hud.keycaps(app.screen, app.labels.caps(tool, 1), (place.x + 10, place.centery))
            if chosen or gui.triggered(tool):
                app.close(self)
                play.frozen = True
                play.shortcut(tool.name)
