"""The panels of the page: real elements in tabs. A closed one costs nothing, and loads nothing."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from game import locale
from game.host.base import Page
from game.locale import _
from game.shell.inspector.markup import button, hint, render
from game.shell.inspector.tab import Tab
from game.ui.signals import File, Panel, Signal

if TYPE_CHECKING:
    from game.shell.app import App

REFRESH = 0.25  # seconds
TABS = {  # each one's class, and the bundles that it needs
    "notebook": ("notebook.tab:NotebookTab", ("notebook", "lessons-{language}")),
    "values": ("inspector.values_tab:ValuesTab", ()),
    "journal": ("inspector.journal_tab:JournalTab", ()),
    "settings": ("inspector.settings_tab:SettingsTab", ()),
    "time": ("inspector.time_tab:TimeTab", ()),
    "workshop": ("workshop.tab:WorkshopTab", ("workshop",)),
    "data": ("inspector.data_tab:DataTab", ()),
}


class Panels:
    def __init__(self, app: App, page: Page) -> None:
        self._app, self._page = app, page
        self._open = False
        self._name, self._topic = "values", ""
        self._tabs: dict[str, Tab] = {}
        self._showing: Tab | None = None
        self._drawn_for: tuple[object, ...] = ()
        self._failed = False
        self._language = ""
        self._age = 0.0

    def change(self, source: str, level: float) -> None:
        pass

    def open_lesson(self, name: str) -> None:
        self._turn_to("notebook", name)

    def take_files(self, files: list[File]) -> bool:
        return self._open and self._showing is not None and self._showing.take_files(files)

    def feed(self, signal: Signal) -> None:
        match signal:
            case Panel("open", value):
                self._open, self._drawn_for = bool(value), ()
            case Panel("tab", name, topic):
                self._turn_to(name, topic)
            case Panel(command) if "/" in command:  # from outside the panel, for one of its tabs
                self._tabs[command.partition("/")[0]].obey(signal)
                self._age = REFRESH
            case Panel() if self._showing:
                self._showing.obey(signal)
                self._age = REFRESH

    def frame(self, seconds: float) -> None:
        if self._language != locale.language():
            self._language = locale.language()
            self._page.set_language(self._language)
        tab = self._current() if self._open else None
        if tab:
            tab.sample()
        self._age += seconds
        if self._age >= REFRESH:
            self._age = 0.0
            for each in self._tabs.values():
                each.tend()
            if tab:
                tab.refresh()

    def _turn_to(self, name: str, topic: str) -> None:
        self._name, self._topic, self._failed, self._drawn_for = name, topic, False, ()
        self._page.unfold()

    def _current(self) -> Tab | None:
        """The chosen tab, drawn and up to date, unless it is still on its way."""
        name, (kind, bundles) = self._name, TABS[self._name]
        if not self._arrived(bundles):
            self._showing = None
            return None
        if name not in self._tabs:
            self._tabs[name] = resolve_name(f"game.shell.{kind}")(self._app, self._page)
        tab = self._showing = self._tabs[name]
        if topic := self._topic:
            self._topic = ""
            tab.turn_to(topic)
        wanted = (name, self._language, self._app.player, tab.subject())
        if wanted != self._drawn_for:
            self._drawn_for, self._age = wanted, REFRESH
            tab.draw()
        return tab

    def _arrived(self, bundles: tuple[str, ...]) -> bool:
        if self._failed:
            return False
        try:
            folders = [self._page.fetch(name.format(language=self._language)) for name in bundles]
        except OSError:
            self._failed = True
            retry = button(_("Try again"), "tab", self._name, self._topic)
            self._wait([hint(_("This part could not be loaded. Check your connection.")), retry])
            return False
        if None in folders and self._drawn_for != ("waiting",):
            self._wait(hint(_("Loading…")))
        return None not in folders

    def _wait(self, markup: object) -> None:
        self._drawn_for = ("waiting",)
        self._page.show(self._name, "", render(markup))
