"""The settings of this computer: sound, picture and language."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, override

from pygame import Rect

from game import locale
from game.locale import LANGUAGES, _
from game.shell.preferences import LOUDEST
from game.shell.screen import Sheet
from game.ui.gui import column

if TYPE_CHECKING:
    from game.shell.app import App


class Tuning(Sheet):
    @override
    def frame(self, seconds: float) -> None:
        app, wish = self.app, self.app.preferences
        room = self.sheet(_("Settings"), 560, 444)
        music, effects, quality, language, full = column(room.move_to(height=46), 5)
        volumes = {step: f"{100 * step // LOUDEST} %" for step in range(LOUDEST + 1)}
        levels = [_("Fastest"), _("Fast"), _("Fine"), _("Finest")]

        if change := self._choice(music, _("Music"), volumes, wish.music * wish.music_on):
            app.prefer(music=change[0], music_on=True)
        if change := self._choice(effects, _("Effects"), volumes, wish.effects * wish.effects_on):
            app.prefer(effects=change[0], effects_on=True)
        qualities = {None: _("Automatic")} | dict(enumerate(levels))
        current = wish.quality if app.options.quality is None else app.options.quality
        if change := self._choice(quality, _("3D quality"), qualities, current):
            app.options.quality = None
            app.prefer(quality=change[0])
        if change := self._choice(language, _("Language"), LANGUAGES, locale.language()):
            app.options.lang = None
            app.prefer(language=change[0])
        if self.gui.button(full, _("Full screen")):
            app.host.toggle_full_screen()
        self.back_button(room)

    def _choice(self, rect: Rect, label: str, options: Mapping[Any, str], value: Any) -> list[Any]:
        """The new value, in a list that is empty if nothing changed."""
        chosen = self.gui.choice(rect, label, options, value)
        return [] if chosen == value else [chosen]


def switch_sound(app: App, which: str) -> None:
    """Turns "music", "effects" or, with "mute", both on or off."""
    music, effects = app.preferences.music_on, app.preferences.effects_on
    if which == "music":
        app.prefer(music_on=not music)
        app.toasts.show(_("Music off") if music else _("Music on"))
    elif which == "effects":
        app.prefer(effects_on=not effects)
        app.toasts.show(_("Effects off") if effects else _("Effects on"))
    else:
        silent = not (music or effects)
        app.prefer(music_on=silent, effects_on=silent)
        app.toasts.show(_("Sound on") if silent else _("Sound off"))
