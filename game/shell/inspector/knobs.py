"""Sliders for the settings of the game that is open. The settings tab and lessons show them."""

import math
from collections.abc import Iterable
from string.templatelib import Template
from typing import TYPE_CHECKING

from game.engine.settings import Setting
from game.host.base import Page
from game.locale import _, shown
from game.shell.inspector.markup import button, render
from game.ui.signals import Panel

if TYPE_CHECKING:
    from game.shell.app import App


class Knobs:
    def __init__(self, app: App, page: Page) -> None:
        self._app, self._page = app, page
        self._drawn: dict[str, tuple[float, bool] | None] = {}

    def declared(self) -> dict[str, Setting]:
        entrance, play = self._app.entrance, self._app.play
        if not entrance:
            return {}
        game = entrance.definition
        unused = game.unused_settings.get(play.world.start.map, ()) if play else ()
        return {name: each for name, each in game.settings.declared().items() if name not in unused}

    def changed(self) -> dict[str, float]:
        """The values that are not the usual ones."""
        play, entrance = self._app.play, self._app.entrance
        chosen = entrance.options.settings if entrance else {}
        values = {
            name: (getattr(play.wanted, name) if play else chosen.get(name, usual), usual)
            for name, (usual, *_rest) in self.declared().items()
        }
        return {name: value for name, (value, usual) in values.items() if value != usual}

    def markup(self, names: Iterable[str]) -> list[Template]:
        """Empty controls: `refresh` fills them in."""
        declared = self.declared()
        self._drawn = dict.fromkeys(name for name in names if name in declared)
        return [_knob(name, declared[name]) for name in self._drawn]

    def obey(self, order: Panel) -> None:
        match order:
            case Panel("set", text, name) if name in self.declared():
                self._set(name, text)
            case Panel("reset", name) if name in self.declared():
                self.reset(name)
            case Panel("restart") if play := self._app.play:
                play.entrance.play(play.world.start)

    def reset(self, *names: str) -> None:
        for name in names:
            self._set(name, str(self.declared()[name].value))

    def refresh(self) -> None:
        declared, changed, play = self.declared(), self.changed(), self._app.play
        for name in self._drawn.keys() & declared.keys():
            setting = declared[name]
            value = changed.get(name, setting.value)
            pending = bool(play and setting.restart and getattr(play.began, name) != value)
            if self._drawn[name] != (value, pending):
                self._drawn[name] = value, pending
                self._page.set_field(f"slide-{name}", str(value))
                self._page.set_field(f"type-{name}", shown(float(value)))
                self._page.fill(f"about-{name}", render(_about(name, setting, value, pending)))

    def _set(self, name: str, text: str) -> None:
        entrance, play, setting = self._app.entrance, self._app.play, self.declared()[name]
        if not entrance:
            return
        settings = entrance.definition.settings()
        try:
            settings.change(name, float("".join(text.split()).replace(",", ".")))
        except ValueError:
            low, high = float(setting.low), float(setting.high)
            problem = _("Type a number from {low} to {high}.", low=low, high=high)
            self._page.fill(f"about-{name}", render(t'<span class="refused">{problem}</span>'))
            return
        if play and play.script:
            self._app.toasts.show(_("A replay keeps its own settings until it ends."))
        else:
            entrance.options.settings[name] = getattr(settings, name)  # for the next runs too
            if play:
                play.tune(name, getattr(settings, name))
        if name in self._drawn:
            self._drawn[name] = None


def _knob(name: str, setting: Setting) -> Template:
    step = 10 ** math.floor(math.log10((setting.high - setting.low or 1) / 50))
    step = max(step, 1) if isinstance(setting.value, int) else step
    meaning = _(setting.meaning)
    return t"""<div class="knob"><label for="slide-{name}"><code>{name}</code> {meaning}</label>
        <input type="range" id="slide-{name}" data-do="set" name="{name}"
            min="{setting.low}" max="{setting.high}" step="{step}">
        <input id="type-{name}" data-do="set" data-when="change" name="{name}" inputmode="decimal"
            autocomplete="off" aria-label="{name}"><span>{shown(setting.unit)}</span>
        <div id="about-{name}" class="about" role="status"></div></div>"""


def _about(name: str, setting: Setting, value: float, pending: bool) -> list[object]:
    parts: list[object] = []
    if value != setting.value:
        parts.append(button("↺ " + _("Back to {value}", value=setting.value), "reset", name))
    if pending:
        parts += [button(_("Restart"), "restart"), _("This one needs a restart.")]
    return parts
