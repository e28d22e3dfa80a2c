"""Playing: input → intents → ticks → events → picture, sound, journal and save."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, override

from pygame import Surface

from game.engine import actions
from game.engine.actions import EFFECTS, LEAVE, MUSIC, MUTE, RESTART
from game.engine.clock import LONGEST_FRAME, Clock
from game.engine.events import Event, Refused
from game.engine.intents import Intent
from game.engine.profiles import scratch_profiles
from game.engine.run import Run
from game.engine.watch import Reading, Watch
from game.engine.world import Phase, World
from game.locale import N_, _
from game.shell.cockpit import Cockpit
from game.shell.journal import Journal
from game.shell.keeper import Keeper
from game.shell.launch import Script, autopilot
from game.shell.pause import Pause
from game.shell.result import Result
from game.shell.screen import Screen
from game.shell.toolbar import tool_at, toolbar
from game.shell.tuning import switch_sound
from game.ui import hud
from game.ui.definition import Frame, View
from game.ui.gui import REFUSED
from game.ui.signals import Away, Poke, Signal
from game.ui.theme import ACCENT

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.entrance import Entrance

SLOW_MOTION = 0.25
RESUME = replace(actions.PAUSE, label=N_("Resume"))
HOLD = 1.0  # seconds to hold a key that throws the run away


class Play(Screen):
    def __init__(
        self, app: App, entrance: Entrance, world: World, script: Script | None = None
    ) -> None:
        super().__init__(app)
        self.entrance = entrance
        self.definition = game = entrance.definition.on(world.start.map)
        self.game = game.card.name
        self.run = Run(world, game.step)
        self.journal = Journal()
        self.xray = self.slow = self.frozen = self.rewound = False
        self.script = script
        self.began = replace(world.settings)
        self.wanted = replace(world.settings)  # what the sliders say, from the next tick on
        self.last_tick: int | None = None  # where a run from the command line stops

        self._pilot: Callable[[World], list[Intent]] | None = None
        if script:
            self._pilot = lambda world: script.intents.get(world.tick, [])
        elif entrance.options.demo:
            self._pilot = autopilot(game)
        profiles = scratch_profiles() if self._pilot else entrance.profiles
        self.keeper = Keeper(profiles, app.player, game, self.run)
        self.best = app.profiles.read(app.player, game.card).records.get(world.start.map)

        self.cockpit = Cockpit(app, game)
        self._clock = Clock()
        self._restart_held = self._since_end = 0.0
        self._started = False  # the first frame's time went into loading, not playing
        self._out_of_step = True  # a continued or rewound world remembers other keys and settings

    @cached_property
    def view(self) -> View[Any]:
        return self.definition.view(self.world)

    @property
    def world(self) -> World:
        return self.run.world

    @property
    def on_top(self) -> bool:
        return self.app.screens[-1] is self

    @property
    def stopped(self) -> bool:
        return self.frozen or not self.on_top

    @property
    def by_hand(self) -> bool:
        """Whether the player has the controls."""
        return self._pilot is None

    @override
    def shown(self) -> None:
        self.cockpit.catch_up()

    def change(self, source: str, level: float) -> None:
        if self.on_top:
            self.cockpit.change(source, level)

    @override
    def feed(self, signal: Signal) -> None:
        super().feed(signal)
        match signal:
            case Poke("down") if self.cockpit.typing:
                pass
            case Poke("down", x, y) if tool := tool_at(x, y):
                self.frozen |= tool == "step"
                self.shortcut(tool)
            case Poke():
                self.cockpit.poke(signal, self.view, self.world)
            case Away():
                self._pause()

    @override
    def frame(self, seconds: float) -> None:
        app, game, cockpit = self.app, self.definition, self.cockpit
        seconds = min(seconds, LONGEST_FRAME) if self._started else 0.0
        self._started = True
        app.mixer.speed = SLOW_MOTION if self.slow else 1.0
        game_seconds = 0.0 if self.frozen else seconds * app.mixer.speed
        cockpit.aim(self.view)
        self.advance(self._clock.advance(game_seconds))
        self.draw(game_seconds)
        world = self.world
        playing = world.phase is Phase.PLAY
        if playing and not self._pilot and (intent := self.view.ask(self.gui, world)):
            cockpit.mapper.send(intent)
        cockpit.typing = self.gui.field is not None
        if game.hum and playing and not self.frozen:
            game.hum(app.mixer, world)
        if game.has_quality:
            app.governor.observe(seconds, app.meter.work)

        leaving = cockpit.shortcuts.held(LEAVE)
        held = leaving or cockpit.shortcuts.held(RESTART)
        self._restart_held = self._restart_held + seconds if held else 0
        self._since_end += 0 if playing else seconds
        if self._restart_held >= HOLD and leaving:
            app.switch(self.entrance)
        elif self._restart_held >= HOLD:
            self.again()
        elif not playing and self._since_end >= game.end_delay:
            app.open(Result(app, self))
        for name in cockpit.shortcuts.presses():
            self.shortcut(name)

    def advance(self, ticks: int) -> None:
        world, last = self.world, self.script.last_tick if self.script else self.last_tick
        for _tick in range(ticks):
            if world.phase is not Phase.PLAY or (last is not None and world.tick >= last):
                break
            for event in self.run.tick(self._intents()):
                self._publish(event)
            self.app.meter.ticks += 1
        if self.script and self.world.tick >= self.script.last_tick:
            self._end_replay(self.script)
        self.keeper.save_if_due()

    def draw(self, seconds: float) -> None:
        app, world = self.app, self.world
        blend = self._clock.blend if world.phase is Phase.PLAY and not self.frozen else 1.0
        frame = Frame(seconds, blend, app.labels, app.quality, app.host.calm, self.best)
        self.view.draw(app.screen, world, frame)
        if self.xray:
            self.view.draw_xray(app.screen, world, frame)
        self.view.draw_hud(app.screen, world, frame)
        self.cockpit.draw(app.screen, world)
        app.screen.fblits(toolbar(self.xray, self.slow, self.frozen, self._mark()))
        if self.frozen or self._restart_held:
            self._draw_prompts(app.screen)

    def again(self) -> None:
        """A new run with the same choices."""
        self.entrance.play(replace(self.world.start, seed=self.entrance.seed()))
        if play := self.app.play:
            play.xray = self.xray

    def step(self) -> None:
        """One tick, with the world in full view."""
        self.frozen = self.world.practice = True
        self.advance(1)

    def tune(self, name: str, value: float) -> None:
        self.wanted.change(name, value)
        self._out_of_step = True

    def rewind(self, tick: int) -> None:
        """Shows another moment of the last seconds, and waits there."""
        if not self.world.practice:
            self.keeper.save()  # what was earned so far still counts
        self.app.uncover(self)
        self.run.rewind(tick)
        self.frozen = self.rewound = self._out_of_step = True
        self._since_end = 0.0
        self.keeper.beaten.clear()
        vars(self).pop("view", None)  # its camera and particles belong to another moment
        if self.entrance.options.demo:
            self._pilot = autopilot(self.definition)

    def watch(self) -> Watch:
        loop = [*self.app.meter.readings(), Reading(N_("Tick"), self.world.tick)]
        if self.definition.has_quality:
            loop.append(Reading(N_("Quality"), self.app.quality))
        drawn = self.view.watch() if "view" in vars(self) else {}
        return {N_("Loop"): loop, **self.definition.watch(self.world), **drawn}

    def state(self) -> dict[str, Any]:
        world = self.world
        watch = {group: {r.label: r.value for r in rows} for group, rows in self.watch().items()}
        return {
            "game": self.game,
            "phase": world.phase.value,
            "tick": world.tick,
            "paused": world.phase is Phase.PLAY and self.stopped,
            "hash": world.digest(),
            "player": world.whereabouts(),
            "watch": watch,
        }

    def _intents(self) -> list[Intent]:
        world, intents = self.world, self.cockpit.mapper.take()
        if self._pilot:
            intents = self._pilot(world)
        if self._out_of_step:
            self._out_of_step = False
            self.journal.rewind(world.tick)
            if self.script:
                return intents
            if self.by_hand:
                intents += self.cockpit.missed(world, intents)
            intents += [
                Intent(f"set.{name}", getattr(self.wanted, name))
                for name in self.wanted.declared()
                if getattr(self.wanted, name) != getattr(world.settings, name)
            ]
        return intents

    def _end_replay(self, script: Script) -> None:
        """The player may take over from here."""
        if self.world.digest() == script.digest:
            self.app.toasts.show(_("End of the replay: the same world, to the last digit."))
        else:
            self.app.toasts.show(_("End of the replay: it did not end as it was recorded."))
        self.script = self._pilot = None
        self.wanted = replace(self.world.settings)
        self.frozen = self._out_of_step = True

    def _publish(self, event: Event) -> None:
        app, world = self.app, self.world
        if "view" in vars(self):  # a headless run makes none
            self.view.react(event, world)
        self.definition.hear(app.mixer, event, world)
        self.journal.write(world.tick, event)
        self.keeper.note(event)
        for listen in app.listeners:
            listen(event, self)
        if event.notice:
            app.toasts.show(event.sentence())
        if isinstance(event, Refused):
            app.mixer.play(REFUSED)

    def shortcut(self, name: str) -> None:
        app = self.app
        if not self.on_top or self.world.phase is not Phase.PLAY:
            return
        match name:
            case "pause" if self.frozen:
                self.frozen = False
            case "pause":
                self._pause()
            case "step" if self.frozen:
                self.step()
            case "step":
                app.toasts.show(_("Pause first, then step one tick at a time."))
            case "slow":
                self.slow = not self.slow
                self.world.practice = True
            case "xray":
                self.xray = not self.xray
            case "garage":
                app.switch(self.entrance)
            case MUTE.name | MUSIC.name | EFFECTS.name:
                switch_sound(app, name)

    def _pause(self) -> None:
        self.keeper.save()
        if self.world.phase is Phase.PLAY and not self.stopped:
            self.app.open(Pause(self.app, self))

    def _mark(self) -> str:
        """Why this run sets no record, if it does not."""
        if self._pilot:
            return _("Replay") if self.script else _("Demo")
        if not self.world.practice:
            return ""
        return (
            _("Your code: no record") if self.entrance.options.edits else _("Practice: no record")
        )

    def _draw_prompts(self, screen: Surface) -> None:
        if self.frozen:
            hud.prompts(screen, self.app.labels, (actions.STEP, RESUME), 72)
        if self._restart_held:
            leaving = self.cockpit.shortcuts.held(LEAVE)
            text = _("Keep holding to leave") if leaving else _("Keep holding to start again")
            below = hud.bubble(screen, text, 200)
            bar = below.move_to(top=below.bottom + 4, height=14)
            hud.gauge(screen, bar, self._restart_held, ACCENT)
