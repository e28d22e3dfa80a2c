"""The journal, newest first, with a filter."""

import unicodedata
from itertools import takewhile
from typing import TYPE_CHECKING

from game.engine.events import Refused
from game.host.base import Page
from game.locale import _
from game.shell.inspector.markup import button, render
from game.shell.journal import LENGTH, Journal

if TYPE_CHECKING:
    from game.shell.app import App


class JournalTab:
    def __init__(self, app: App, page: Page) -> None:
        self._page = page
        self._journal = app.play.journal if app.play else Journal()
        self._filter = ""
        self._listed = 0  # the number of the newest entry that is on the page
        markup = t"""<div class="tools">
            <input type="search" data-do="filter" aria-label="{_("Filter")}"
                placeholder="{_("Filter")}">{button(_("Clear"), "clear")}</div>
            <ol id="journal" data-empty="{_("What happens in the game is written here.")}"></ol>"""
        page.fill("panel", render(markup))

    def obey(self, command: str, value: str) -> None:
        if command == "clear":
            self._journal.entries.clear()
        elif command == "filter":
            self._filter = _loose(value)
        self._listed = 0
        self._page.fill("journal", "")

    def sample(self) -> None:
        pass

    def refresh(self) -> None:
        fresh = takewhile(lambda entry: entry.number > self._listed, self._journal.entries)
        rows = [
            t"""<li class="{"refused" if isinstance(entry.event, Refused) else ""}"
                ><time>{entry.time()}</time>{sentence}</li>"""
            for entry in fresh
            if self._filter in _loose(sentence := entry.event.sentence())
        ]
        self._listed = self._journal.written
        if rows:
            self._page.prepend("journal", render(rows), LENGTH)


def _loose(text: str) -> str:
    """Without capitals or accents, which pupils seldom type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
