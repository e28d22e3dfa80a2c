"""Time: pause, one tick, slow motion, rewinding, and replay files."""

from typing import override

from game.engine.clock import DT, TICKS_PER_SECOND
from game.locale import _, stopwatch
from game.shell.inspector.markup import button, hint, icon, render, toggle
from game.shell.inspector.tab import Tab
from game.shell.play import Play
from game.shell.replay import write_replay
from game.ui.signals import Panel

NOTCHES = 14 * TICKS_PER_SECOND  # of the slider, a tick each, from the oldest moment kept to now
MARKS = 30


class TimeTab(Tab):
    name = "time"
    _goal: int | None = None
    _buttons: tuple[bool, bool] | None = None
    _span: tuple[int, int] | None = None

    @override
    def draw(self) -> None:
        self._goal = self._buttons = self._span = None
        opener = button(_("Open a replay"), "open-replay")
        about = hint(_("A replay holds no pictures: only the starting state, and every key since."))
        if not self.app.play:
            self.show([hint(_("Start a game to take control of its time.")), about, opener])
            return
        self.show(t"""<div id="clock"><b></b><span>{_("Tick")} <b></b></span></div>
            <div id="transport"></div>
            <h2><label for="rewind">{_("Rewind")}</label></h2>
            <div id="marks" aria-hidden="true"></div>
            <input type="range" id="rewind" data-do="rewind" min="{-NOTCHES}" max="0" value="0">
            <div id="scale"><b></b><b></b></div>
            {hint(_("Drag back to just before a mistake, then play on. Each mark is an event."))}
            <h2>{_("Replay")}</h2>{about}
            <div class="tools">{button(_("Save this run"), "save-replay")}{opener}</div>""")

    @override
    def obey(self, order: Panel) -> None:
        play = self.app.play
        if order.command == "open-replay":
            self.app.gui.wants_files = True
        elif play and order.command == "rewind":
            self._goal = play.run.span[1] + int(order.value)
        elif play and order.command == "save-replay":
            self._save(play)
        elif play and order.command in ("pause", "step", "slow", "back"):
            self._drive(play, order.command)

    @override
    def sample(self) -> None:
        """Of all the places that the slider went through in a frame, only the last is shown."""
        goal, self._goal = self._goal, None
        if goal is not None and (play := self.app.play):
            play.rewind(goal)

    @override
    def refresh(self) -> None:
        if not (play := self.app.play):
            return
        tick, span = play.world.tick, play.run.span
        self.page.set_values("clock", [stopwatch(tick * DT, 2), str(tick)])
        self.page.set_values("scale", [f"−{NOTCHES * DT:.0f} s", stopwatch(span[1] * DT)])
        self.page.set_field("rewind", str(tick - span[1]))
        if span != self._span:
            self._span = span
            self.page.fill("marks", _marks(play))
        stopped = play.stopped
        if self._buttons != (stopped, play.slow):
            self._buttons = stopped, play.slow
            main = (icon("play"), _("Resume")) if stopped else (icon("pause"), _("Pause"))
            buttons = [
                button([icon("back"), _("1 s back")], "back", "back"),
                button([*main], "pause", "pause"),
                button([icon("step"), _("One tick")], "step", "step"),
                toggle([icon("slow"), _("Speed ¼")], "slow", "slow", play.slow),
            ]
            self.page.fill("transport", render(buttons))

    def _drive(self, play: Play, command: str) -> None:
        if command == "back":
            play.rewind(play.world.tick - TICKS_PER_SECOND)
            return
        stopped = play.stopped
        self.app.uncover(play)
        play.frozen = {"pause": not stopped, "step": True, "slow": stopped}[command]
        if command != "pause":
            play.shortcut(command)

    def _save(self, play: Play) -> None:
        app, game = self.app, play.definition.card.name
        if play.entrance.options.edits:
            app.toasts.show(_("A replay holds no code, so a run of your own code cannot be one."))
            return
        try:
            data = write_replay(game, play.run)
        except ValueError as error:
            app.toasts.show(str(error))
        else:
            app.toasts.show(app.host.offer_file(f"replay-{game}-{play.world.tick}.json", data))


def _marks(play: Play) -> str:
    """The stretch that can be reached, and the journal's latest events along it."""
    first, last = play.run.span

    def at(tick: int) -> str:
        return f'style="left:{100 - 100 * (last - tick) / NOTCHES:.1f}%"'

    ticks = [entry.tick for entry in play.journal.entries if first <= entry.tick <= last][:MARKS]
    return f"<span {at(first)}></span>" + "".join(f"<i {at(tick)}></i>" for tick in ticks)
