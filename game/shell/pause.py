"""The pause screen."""

from typing import TYPE_CHECKING, override

from pygame import Rect

from game.engine.actions import PAUSE, SLOW, STEP, XRAY, Button
from game.locale import _
from game.shell.controls import Controls
from game.shell.screen import Sheet
from game.shell.tuning import Tuning
from game.ui.gui import LABEL, column, row

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.play import Play

TOOLS = Rect(60, 474, 840, 44)
SMALL_LABEL = LABEL._replace(size=18)


class Pause(Sheet):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._play = play

    @override
    def frame(self, seconds: float) -> None:
        app, gui, play = self.app, self.gui, self._play
        room = self.sheet(_("Pause"), 400, 416, lift=28)
        resume, again, change, keys, tuning, menu = column(room.move_to(height=44), 6)
        if gui.button(resume, _("Resume"), "play") or gui.take("back") or self._pressed(PAUSE):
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
        for tool, place in zip((STEP, XRAY, SLOW), row(TOOLS, 3), strict=True):
            label = " · ".join([_(tool.label), *app.labels.caps(tool, 1)])
            if gui.button(place, label, tool.name, SMALL_LABEL) or self._pressed(tool):
                app.close(self)
                play.frozen = True
                play.shortcut(tool.name)

    def _pressed(self, button: Button) -> bool:
        return self.gui.pressed(*self.app.labels.keymap.sources(button))
