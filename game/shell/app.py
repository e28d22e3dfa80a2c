"""The shell: it owns the devices, the saves and the stack of screens, and makes one frame."""

import traceback
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any

from game import locale
from game.audio.mixer import Mixer
from game.engine.events import Event
from game.engine.governor import Governor
from game.engine.profiles import GUEST, Profiles
from game.engine.store import Store
from game.games import CARDS
from game.host.base import Host
from game.locale import _
from game.render.surfaces import SIZE, opaque
from game.shell import transfers
from game.shell.entrance import Entrance, Loading
from game.shell.inspector import make_inspector
from game.shell.menu import Menu
from game.shell.meter import Meter
from game.shell.options import Options, read_options, split_link
from game.shell.play import Play
from game.shell.preferences import KEY, LOUDEST, Preferences
from game.shell.screen import Dialog, Screen
from game.shell.toasts import Toasts
from game.shell.troubles import Troubles
from game.ui.devices import Change, Devices
from game.ui.gui import Gui
from game.ui.labels import Labels
from game.ui.signals import Away, Back, Link, Opened, Quit, Signal


class App:
    def __init__(self, host: Host, options: Options) -> None:
        self.host = host
        self.running = True
        self.screen = opaque(SIZE)
        self.devices = Devices()
        self.labels = Labels(self.devices, french=host.language == "fr")
        self.mixer = Mixer(host.speaker)
        self.gui = Gui(self.screen, self.labels, self.mixer)
        self.toasts = Toasts()
        self.meter = Meter()
        self.governor = Governor()
        self._troubles = Troubles()
        self.store = Store(host.storage, self._troubles.note)
        self.profiles = Profiles(self.store, CARDS)
        self.preferences = self.store.read(KEY, Preferences) or Preferences()
        self.player = self.profiles.find(self.preferences.player) or GUEST
        self.listeners: list[Callable[[Event, Play], None]] = []  # the notebook's missions
        # Each frame's work is done inside this. The workshop puts its watchdog here.
        self.supervision: Callable[[], AbstractContextManager[None]] = nullcontext
        self.inspector = make_inspector(self)
        self.options = options
        self.screens: list[Screen] = []
        self._then = host.now()
        self.follow(options)

    @property
    def play(self) -> Play | None:
        """A run always lies straight on the menu."""
        screens = self.screens
        return screens[1] if len(screens) > 1 and isinstance(screens[1], Play) else None

    @property
    def entrance(self) -> Entrance | None:
        """That of the game which is open, whether a run has begun or not."""
        if play := self.play:
            return play.entrance
        return next((screen for screen in self.screens if isinstance(screen, Entrance)), None)

    @property
    def quality(self) -> int:
        chosen = self.preferences.quality if self.options.quality is None else self.options.quality
        return self.governor.level if chosen is None else chosen

    def frame(self) -> None:
        """Input, rules, picture and sound. If anything fails, the menu comes back."""
        now = self.host.now()
        seconds, self._then = now - self._then, now
        self.meter.begin(seconds)
        self.gui.begin()
        try:
            with self.supervision():
                for signal in self.host.poll():
                    self._route(signal)
                self.screens[-1].frame(seconds)
                self.inspector.frame(seconds)
            if self.gui.files:
                transfers.open_files(self, self.gui.files)
        except Exception:
            self._recover(traceback.format_exc())
        self.toasts.draw(self.screen, seconds)
        self._serve_gui()
        self.mixer.end_frame()
        self._troubles.tell(self)
        self.meter.end()

    def state(self) -> dict[str, Any]:
        """What tests and outside scripts can see."""
        if play := self.play:
            return play.state()
        game = next((screen.game for screen in self.screens if screen.game), None)
        blank = {"tick": 0, "paused": False, "hash": None, "player": None}
        return {"game": game, "phase": "menu", **blank, "watch": {}}

    def open(self, screen: Screen) -> None:
        self._restack([*self.screens, screen])

    def close(self, screen: Screen) -> None:
        self._restack([other for other in self.screens if other is not screen])

    def uncover(self, screen: Screen) -> None:
        """Closes whatever lies over a screen."""
        if self.screens[-1] is not screen:
            self._restack(self.screens[: self.screens.index(screen) + 1])

    def abandon(self, dialog: Dialog) -> None:
        """Drops a failed game without saving it, since its world may be half changed."""
        self._restack([Menu(self), dialog])

    def switch(self, screen: Screen | None = None) -> None:
        """Leaves whatever is open, for the menu or for a screen on top of it."""
        if play := self.play:
            play.keeper.save()
        self._restack([self.screens[0], screen] if screen else self.screens[:1])

    def follow(self, options: Options) -> None:
        """Goes where a link or a command line says."""
        if self.screens:
            self.switch()
        self.options = options
        self._apply_preferences()
        self._restack([Menu(self)])
        if options.game:
            self.open(Loading(self, options.game, options))
        if options.lesson:
            self.inspector.open_lesson(options.lesson)

    def prefer(self, **changes: Any) -> None:
        stored = self.store.read(KEY, Preferences) or Preferences()
        self.store.write(KEY, replace(stored, **changes))
        self.preferences = replace(self.preferences, **changes)
        self._apply_preferences()

    def choose_player(self, name: str) -> None:
        self.player = name
        self.prefer(player=name)

    def speak(self, language: str) -> None:
        locale.speak(language, self.host.catalogue(language))

    def send(self, changes: Iterable[Change]) -> None:
        """Hands changes of sources to the widgets, and to the game if it is on top."""
        for source, level in changes:
            self.gui.change(source, level)
            self.inspector.change(source, level)
            if play := self.play:
                play.change(source, level)

    def _route(self, signal: Signal) -> None:
        if isinstance(signal, Opened) and self.inspector.take_files(signal.files):
            return
        self.labels.learn(signal)
        self.send(self.devices.feed(signal))
        self.inspector.feed(signal)
        self.screens[-1].feed(signal)
        match signal:
            case Away():
                self.host.speaker.hush(True)
                if play := self.play:  # even under a dialog: the page may be closing
                    play.keeper.save()
            case Back():
                self.host.speaker.hush(False)
            case Link(text):
                self._follow_link(text)
            case Quit():
                self.running = False

    def _follow_link(self, text: str) -> None:
        try:
            pairs = split_link(text)
            self.options.lang = read_options(pair for pair in pairs if pair[0] == "lang")[0].lang
            self._apply_preferences()  # so that the problems are told in the link's language
            options, problems = read_options(pairs)
        except ValueError as error:
            options, problems = Options(), [str(error)]
        if not problems:
            self.follow(options)
            return
        self.follow(Options(lang=options.lang, only=options.only, sound=options.sound))
        self.screens[0].frame(0)
        self.open(Dialog(self, _("This link has a mistake"), problems))

    def _restack(self, screens: list[Screen]) -> None:
        if self.screens:
            self.screens[-1].focus = self.gui.focus
        self.screens = screens
        self.gui.turn(screens[-1].focus)
        self.toasts.clear()
        screens[-1].shown()

    def _apply_preferences(self) -> None:
        wish = self.preferences
        self.speak(self.options.lang or wish.language or self.host.language)
        # Loudness is heard on a curve, so equal steps need the square.
        self.mixer.music_volume = (wish.music / LOUDEST) ** 2 * (
            wish.music_on and self.options.sound
        )
        self.mixer.effects_volume = (wish.effects / LOUDEST) ** 2 * (
            wish.effects_on and self.options.sound
        )

    def _serve_gui(self) -> None:
        self.host.hold_field(self.gui.field)
        if self.gui.wants_files:
            self.gui.wants_files = False
            self.toasts.show(self.host.ask_for_files())
        self.gui.end()

    def _recover(self, details: str) -> None:
        self.host.report(details)
        lines = [_("The game stopped because of an error. Your saves are safe.")]
        answers = {
            _("Back to the menu"): None,
            _("Copy the details"): lambda: self.host.copy(details),
        }
        self.abandon(Dialog(self, _("Oops!"), [*lines, details.splitlines()[-1]], answers))
