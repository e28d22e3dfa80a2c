"""Live values in groups. A click on one plots it over time."""

from collections import deque
from string.templatelib import Template
from typing import TYPE_CHECKING, override

from game.engine.watch import Reading, Watch
from game.host.base import Page
from game.locale import N_, Phrase, _, shown
from game.shell.inspector.markup import button, hint, render
from game.shell.inspector.tab import Tab
from game.ui.signals import Panel

if TYPE_CHECKING:
    from game.shell.app import App

SAMPLES = 300  # one for each frame in which the game moved on


class ValuesTab(Tab):
    name = "values"

    def __init__(self, app: App, page: Page) -> None:
        super().__init__(app, page)
        self._plotted = ""  # it stays chosen from one run to the next
        self._samples: deque[tuple[float, float]] = deque(maxlen=SAMPLES)  # seconds, value

    @override
    def draw(self) -> None:
        self._shape: list[Phrase] = []  # the labels that are on the page
        self._texts: dict[Reading, str] = {}  # most values stay the same, and need no new text
        self._unsent: list[str] = []
        self._framed = False
        self._samples.clear()
        playing = self.app.play
        words = _("Click a number to plot it.") if playing else _("Start a game to look inside it.")
        self.show(t'<div id="plot"></div>{hint(words)}<div id="values"></div>')

    @override
    def obey(self, order: Panel) -> None:
        if order.command == "plot":
            self._plotted = "" if order.value == self._plotted else order.value
            self._framed = False
            self._samples.clear()
            self.page.fill("plot", "")

    @override
    def sample(self) -> None:
        if self._unsent:  # laying texts out costs as much as making them, so each gets a frame
            self.page.set_values("values", self._unsent)
            self._unsent = []
        if not self._plotted:
            return
        play, samples = self.app.play, self._samples
        now = play.world.seconds if play else self.app.host.now()
        while samples and samples[-1][0] > now:  # after a rewind
            samples.pop()
        if not samples or samples[-1][0] < now:
            reading = self._find(self._watch())
            if reading and not isinstance(reading.value, str):
                samples.append((now, float(reading.value)))

    @override
    def refresh(self) -> None:
        watch = self._watch()
        readings = [reading for group in watch.values() for reading in group]
        if (shape := [reading.label for reading in readings]) != self._shape:
            self._shape = shape
            self.page.fill("values", render([_group(*group) for group in watch.items()]))
        known = self._texts
        self._texts = texts = {r: known.get(r) or r.text() for r in readings}
        self._unsent = [texts[reading] for reading in readings]
        if self._samples and (plotted := self._find(watch)):
            self._plot(plotted)

    def _find(self, watch: Watch) -> Reading | None:
        """The reading that is plotted."""
        for group, readings in watch.items():
            for reading in readings if self._plotted.startswith(group) else ():
                if self._plotted == f"{group}/{reading.label}":
                    return reading
        return None

    def _watch(self) -> Watch:
        play = self.app.play
        return play.watch() if play else {N_("Loop"): self.app.meter.readings()}

    def _plot(self, reading: Reading) -> None:
        try:
            if not self.page.fetch("plots"):
                return
        except OSError:
            self._plotted = ""
            failure = hint(_("This part could not be loaded. Check your connection."))
            self.page.fill("plot", render(failure))
            return
        if not self._framed:
            self._framed = True
            frame = t"""<figure><figcaption><span>{_(reading.label)} · <b></b></span>
                {button(_("Close"), "plot", self._plotted)}</figcaption>
                <div id="curve"></div></figure>"""
            self.page.fill("plot", render(frame))
        times, values = zip(*self._samples, strict=True)
        low, high = (float(round(end(values), 2)) for end in (min, max))
        span = _("from {low} to {high}", low=low, high=high)
        self.page.set_values("plot", [f"{span} {shown(reading.unit)}"])
        self.page.call("plots", "draw", "curve", times, values)


def _group(name: str, readings: list[Reading]) -> Template:
    rows = [
        t'<div class="value">{_(reading.label)}<b></b></div>'
        if isinstance(reading.value, str)
        else t"""<button class="value" data-do="plot"
            value="{name}/{reading.label}">{_(reading.label)}<b></b></button>"""
        for reading in readings
    ]
    return t"<details open><summary>{_(name)}</summary>{rows}</details>"
