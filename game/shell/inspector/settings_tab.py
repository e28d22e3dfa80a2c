"""Every setting of the game, with a search, a reset and a link to share them."""

from typing import TYPE_CHECKING, override
from urllib.parse import urlencode

from game.host.base import Page
from game.locale import _, ngettext
from game.shell.inspector.knobs import Knobs
from game.shell.inspector.markup import button, hint, loose, render, search
from game.shell.inspector.tab import Tab
from game.ui.signals import Panel

if TYPE_CHECKING:
    from game.shell.app import App


class SettingsTab(Tab):
    name = "settings"

    def __init__(self, app: App, page: Page) -> None:
        super().__init__(app, page)
        self._knobs = Knobs(app, page)
        self._link = ""

    @override
    def subject(self) -> object:
        play = self.app.play
        return self.app.entrance, play and play.world.start.map

    @override
    def draw(self) -> None:
        self._link = ""
        if not self.app.entrance:
            self.show(hint(_("Open a game to change its numbers.")))
            return
        self.show(t"""<div class="tools">{search(_("Search"))}
            {button(_("Reset all"), "reset-all")}</div>
            <div id="knobs"></div><div id="share"></div>""")
        self._list("")

    @override
    def obey(self, order: Panel) -> None:
        match order.command:
            case "filter":
                self._list(order.value)
            case "reset-all":
                self._knobs.reset(*self._knobs.changed())
            case "copy":
                self.app.host.copy(self._link)
                self.app.toasts.show(_("Copied!"))
            case _:
                self._knobs.obey(order)

    @override
    def refresh(self) -> None:
        self._knobs.refresh()
        if (link := self._make_link()) != self._link:
            self._link, count = link, len(self._knobs.changed())
            words = ngettext("{n} setting changed", "{n} settings changed", count)
            share = t"""<b>{words}</b>{button(_("Copy the link"), "copy")}
                <input readonly aria-label="{_("Link to these settings")}" value="{link}">"""
            self.page.fill("share", render(share) if link else "")

    def _list(self, sought: str) -> None:
        names = [
            name
            for name, setting in self._knobs.declared().items()
            if loose(sought.strip()) in loose(f"{name} {_(setting.meaning)}")
        ]
        markup = self._knobs.markup(names) or [hint(_("No setting matches."))]
        self.page.fill("knobs", render(markup))

    def _make_link(self) -> str:
        entrance, play, changed = self.app.entrance, self.app.play, self._knobs.changed()
        if not entrance or not changed:
            return ""
        parts = {"game": entrance.game, "map": entrance.options.map}
        if play:
            start = play.world.start
            parts |= {"map": start.map, "seed": str(start.seed), "start": entrance.options.start}
        parts |= {f"set.{name}": f"{value:.12g}" for name, value in changed.items()}
        return f"{self.page.address()}#{urlencode({k: v for k, v in parts.items() if v})}"
