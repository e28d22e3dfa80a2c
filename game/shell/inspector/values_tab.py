"""Live values in groups. A click on one plots it over time."""

from collections import deque
from string.templatelib import Template
from typing import TYPE_CHECKING

from game.engine.watch import Reading, Watch
from game.host.base import Page
from game.locale import N_, _, shown
from game.shell.inspector.markup import button, render

if TYPE_CHECKING:
    from game.shell.app import App

SAMPLES = 300  # one for each frame in which the game moved on
PLOT_HEIGHT = 80


class ValuesTab:
    def __init__(self, app: App, page: Page) -> None:
        self._app, self._page = app, page
        self._shape: list[str] = []
        self._plotted = ""
        self._samples: deque[float] = deque(maxlen=SAMPLES)
        self._sampled_tick = -1
        hint = _("Click a number to plot it.") if app.play else _("Start a game to look inside it.")
        markup = t'<div id="plot"></div><p class="hint">{hint}</p><div id="values"></div>'
        page.fill("panel", render(markup))

    def obey(self, command: str, value: str) -> None:
        if command == "plot":
            self._plotted = "" if value == self._plotted else value
            self._samples.clear()
            self._page.fill("plot", "")

    def sample(self) -> None:
        play = self._app.play
        if self._plotted and not (play and play.world.tick == self._sampled_tick):
            self._sampled_tick = play.world.tick if play else -1
            reading = _by_key(self._watch()).get(self._plotted)
            if reading and not isinstance(reading.value, str):
                self._samples.append(float(reading.value))

    def refresh(self) -> None:
        watch = self._watch()
        readings = _by_key(watch)
        if list(readings) != self._shape:
            self._shape = list(readings)
            self._page.fill("values", render([_group(*group) for group in watch.items()]))
        self._page.set_values("values", [reading.text() for reading in readings.values()])
        if self._samples and self._plotted in readings:
            self._page.fill("plot", render(self._plot(readings[self._plotted])))

    def _watch(self) -> Watch:
        play = self._app.play
        return play.watch() if play else {N_("Loop"): self._app.meter.readings()}

    def _plot(self, reading: Reading) -> Template:
        low, high = min(self._samples), max(self._samples)
        scale = PLOT_HEIGHT / (high - low or 1)
        points = " ".join(f"{x},{(high - y) * scale:.0f}" for x, y in enumerate(self._samples))
        span = _("from {low} to {high}", low=shown(low, ".4g"), high=shown(high, ".4g"))
        unit = shown(reading.unit)
        return t"""<figure><figcaption><span>{_(reading.label)} · {span} {unit}</span>
            {button(_("Close"), "plot", self._plotted)}</figcaption>
            <svg viewBox="0 -4 {SAMPLES} {PLOT_HEIGHT + 8}" aria-hidden="true">
            <polyline points="{points}"/></svg></figure>"""


def _by_key(watch: Watch) -> dict[str, Reading]:
    return {f"{group}/{r.label}": r for group, readings in watch.items() for r in readings}


def _group(name: str, readings: list[Reading]) -> Template:
    rows = [
        t'<div class="value">{_(reading.label)}<b></b></div>'
        if isinstance(reading.value, str)
        else t"""<button class="value" data-do="plot"
            value="{name}/{reading.label}">{_(reading.label)}<b></b></button>"""
        for reading in readings
    ]
    return t"<details open><summary>{_(name)}</summary>{rows}</details>"
