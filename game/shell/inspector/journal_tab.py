"""The journal, newest first, with a filter."""

from itertools import takewhile
from typing import override

from game.engine.events import Refused
from game.locale import _
from game.shell.inspector.markup import button, loose, render, search
from game.shell.inspector.tab import Tab
from game.shell.journal import LENGTH, Journal
from game.ui.signals import Panel


class JournalTab(Tab):
    name = "journal"

    @override
    def draw(self) -> None:
        self._journal = self.app.play.journal if self.app.play else Journal()
        self._filter = ""
        self._listed = 0  # the number of the newest entry that is on the page
        empty = _("What happens in the game is written here.")
        self.show(t"""<div class="tools">{search(_("Filter"))}{button(_("Clear"), "clear")}</div>
            <ol id="journal" data-empty="{empty}"></ol>""")

    @override
    def obey(self, order: Panel) -> None:
        if order.command == "clear":
            self._journal.entries.clear()
        elif order.command == "filter":
            self._filter = loose(order.value)
        self._listed = 0
        self.page.fill("journal", "")

    @override
    def refresh(self) -> None:
        entries = self._journal.entries
        fresh = list(takewhile(lambda entry: entry.number > self._listed, entries))
        if self._listed and len(fresh) < len(entries) and entries[len(fresh)].number < self._listed:
            fresh = list(entries)  # a rewind has taken some back
            self.page.fill("journal", "")
        rows = [
            t"""<li class="{"refused" if isinstance(entry.event, Refused) else ""}"
                ><time>{entry.time()}</time>{sentence}</li>"""
            for entry in fresh
            if self._filter in loose(sentence := entry.event.sentence())
        ]
        self._listed = entries[0].number if entries else 0
        if rows:
            self.page.prepend("journal", render(rows), LENGTH)
