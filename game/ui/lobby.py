"""The screen before a run. A game with more to ask, such as a garage, subclasses it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from pygame import Rect, Surface

from game.engine.actions import Action
from game.engine.card import Card
from game.engine.world import Start
from game.locale import _
from game.render.sketch import stamp
from game.render.text import Style, write
from game.ui import hud
from game.ui.gui import Gui, column
from game.ui.icons import icon
from game.ui.theme import ACCENT, BODY, MUTED, NIGHT


@dataclass(frozen=True, slots=True)
class Desk:
    """What the shell lends to a lobby."""

    card: Card
    actions: tuple[Action, ...]
    seed: int  # a fresh one
    map: str  # from the link, or ""
    read: Callable[[], Any]  # the player's save: not for every frame
    edit: Callable[[], AbstractContextManager[Any]]  # `with desk.edit() as save:`
    backdrop: Callable[[], Surface]  # the game's picture, dimmed
    quality: Callable[[], int]
    play: Callable[[Start], None]
    resume: Callable[[], None]  # goes on with the save's unfinished run
    leave: Callable[[], None]


class Lobby:
    """The title, the keys, the choice of a map if there are several, and Play."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.save = desk.read()
        self.map = desk.map or desk.card.first_map

    def draw(self, gui: Gui, seconds: float) -> None:
        card, screen = self.desk.card, gui.screen
        screen.blit(self.desk.backdrop())
        write(screen, _(card.title), (56, 30), Style(58, ACCENT, "title", NIGHT))
        write(screen, _(card.blurb), (60, 106), BODY._replace(size=22))
        if best := self.save.records.get(self.map):
            stamp(screen, icon("star", 22, ACCENT), 71, 157)
            write(screen, _("Your record: {record}", record=best.summary()), (90, 144), BODY)

        rows = column(Rect(60, 204, 290, 46), 6)
        self.buttons(gui, rows)
        if gui.button(rows.pop(0), _("Back to the menu")) or gui.take("back"):
            self.desk.leave()

        keys = hud.panel(screen, Rect(390, 196, 520, 312))
        write(screen, _("Controls"), (keys.x + 20, keys.y + 10), Style(18, MUTED, "title"))
        table = Rect(keys.x + 20, keys.y + 42, keys.width - 28, 256)
        hud.key_table(screen, gui.labels, self.desk.actions[:8], table)

    def buttons(self, gui: Gui, rows: list[Rect]) -> None:
        """Takes the rows that it needs from the front of the list."""
        unfinished = self.save.unfinished is not None
        if unfinished and gui.button(rows.pop(0), _("Continue"), "play"):
            self.desk.resume()
        if gui.button(rows.pop(0), _("New game") if unfinished else _("Play"), "play"):
            self.desk.play(self.start())
        if len(self.desk.card.maps) > 1:
            names = {name: _(title) for name, title in self.desk.card.maps.items()}
            self.map = gui.choice(rows.pop(0), "", names, self.map)

    def start(self) -> Start:
        return Start(self.desk.seed, self.map)
