"""The inspector of the page: real elements in tabs. A closed one costs nothing."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from game import locale
from game.host.base import Page
from game.locale import N_, _
from game.shell.inspector.data_tab import DataTab
from game.shell.inspector.journal_tab import JournalTab
from game.shell.inspector.markup import render
from game.shell.inspector.values_tab import ValuesTab
from game.ui.signals import Panel, Signal

if TYPE_CHECKING:
    from game.shell.app import App

REFRESH = 0.25  # seconds
TITLES = {"values": N_("Live values"), "journal": N_("Journal"), "data": N_("Saved data")}


class Tab(Protocol):
    """Made anew, and drawn from nothing, when it is opened or the run or the language changes."""

    def sample(self) -> None:
        """Called on every frame."""

    def refresh(self) -> None:
        """Called a few times a second."""

    def obey(self, command: str, value: str) -> None: ...


class Panels:
    def __init__(self, app: App, page: Page) -> None:
        self._app, self._page = app, page
        self._open = False
        self._name = "values"
        self._tab: Tab | None = None
        self._drawn_for: tuple[object, ...] = ()
        self._language = ""
        self._age = 0.0

    def change(self, source: str, level: float) -> None:
        pass

    def feed(self, signal: Signal) -> None:
        match signal:
            case Panel("open", value):
                self._open, self._drawn_for = bool(value), ()
            case Panel("tab", name):
                self._name = name
            case Panel(command, value) if self._tab:
                self._tab.obey(command, value)
                self._age = REFRESH

    def frame(self, seconds: float) -> None:
        if self._language != locale.language():
            self._language = locale.language()
            self._page.set_language(self._language)
        if not self._open:
            return
        wanted = (self._name, self._language, self._app.play)
        if self._tab is None or wanted != self._drawn_for:
            self._drawn_for, self._age = wanted, REFRESH
            self._tab = self._open_tab()
        self._tab.sample()
        self._age += seconds
        if self._age >= REFRESH:
            self._age = 0.0
            self._tab.refresh()

    def _open_tab(self) -> Tab:
        tabs = [
            t"""<button data-do="tab" value="{name}"
                aria-pressed="{str(name == self._name).lower()}">{_(title)}</button>"""
            for name, title in TITLES.items()
        ]
        self._page.fill("tabs", render(tabs))
        kinds: dict[str, Callable[[App, Page], Tab]]
        kinds = {"values": ValuesTab, "journal": JournalTab, "data": DataTab}
        return kinds[self._name](self._app, self._page)
