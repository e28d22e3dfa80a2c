"""The pause screen."""

from typing import TYPE_CHECKING, override

from game.engine.actions import PAUSE, SLOW, STEP, XRAY, Button
from game.locale import _
from game.shell.controls import Controls
from game.shell.screen import Sheet
from game.shell.tuning import Tuning
from game.ui import hud
from game.ui.gui import column

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.play import Play


class Pause(Sheet):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._play = play

    @override
    def frame(self, seconds: float) -> None:
        app, gui, play = self.app, self.gui, self._play
        room = self.sheet(_("Pause"), 400, 432)
        resume, again, change, keys, tuning, menu = column(room.move_to(height=46), 6)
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
        hud.prompts(app.screen, app.labels, (STEP, XRAY, SLOW), 514)
        if self._pressed(STEP):
            app.close(self)
            play.step()
        elif self._pressed(XRAY) or self._pressed(SLOW):
            name = XRAY.name if self._pressed(XRAY) else SLOW.name
            app.close(self)
            play.frozen = True
            play.shortcut(name)

    def _pressed(self, button: Button) -> bool:
        return self.gui.pressed(*self.app.labels.keymap.sources(button))
