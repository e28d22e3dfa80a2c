"""The end of a run: what happened, the ranking, and what next."""

from typing import TYPE_CHECKING, override

from pygame import Rect

from game.engine.profiles import RANKED, Rank
from game.locale import _
from game.render.sketch import stamp
from game.render.text import Style, write
from game.shell.players import Players
from game.shell.podium import ROW, draw_ranking
from game.shell.screen import Sheet
from game.ui.gui import row
from game.ui.icons import icon
from game.ui.theme import ACCENT, BODY, SMALL

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.play import Play

DEAF = 0.4  # seconds: a key still being mashed must not skip this screen
DEMO_WAIT = 4.0


class Result(Sheet):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._play = play
        self._age = 0.0
        self._ranks: list[Rank] = []

    @override
    def shown(self) -> None:
        card, board = self._play.definition.card, self._play.world.start.map
        self._ranks = self.app.profiles.ranking(card, board)[:RANKED]

    @override
    def frame(self, seconds: float) -> None:
        app, gui, play = self.app, self.gui, self._play
        self._age += seconds
        if self._age < DEAF:
            gui.forget_input()
        title, *lines = play.definition.outcome(play.world)
        room = self.sheet(title, 880, 484)
        self._tell(lines, room.move_to(width=320))
        table = Rect(room.x + 340, room.y, room.width - 340, RANKED * ROW + 8)
        draw_ranking(app.screen, table, self._ranks, play.keeper.player)

        onward = play.definition.onward(play.world)
        places = row(Rect(room.x, room.bottom - 48, room.width, 48), 5 if onward else 4)
        if onward and gui.button(places.pop(0), _("Next level"), "play"):
            play.entrance.play(onward)
        again, change, player, menu = places
        replay = play.entrance.options.demo and self._age > DEMO_WAIT
        jumped = any(map(gui.triggered, play.definition.again))
        if gui.button(again, _("Play again"), "play") or replay or (jumped and gui.focus == 0):
            play.again()
        if gui.button(change, _("Start screen")):
            app.switch(play.entrance)
        if gui.button(player, _("Change player")) or gui.pressed("c"):
            app.open(Players(app))
        if gui.button(menu, _("Back to the menu")) or gui.take("back"):
            app.switch()

    def _tell(self, lines: list[str], area: Rect) -> None:
        screen, play, y = self.app.screen, self._play, area.y + 4
        if play.keeper.beaten and not play.entrance.options.demo:
            stamp(screen, icon("star", 34, ACCENT), area.x + 17, y + 17)
            y = (
                write(screen, _("New record!"), (area.x + 42, y), Style(28, ACCENT, "title")).bottom
                + 12
            )
        for line in lines:
            y = write(screen, line, (area.x, y), BODY, wrap=area.width).bottom + 6
        if play.world.practice:
            write(screen, _("Practice: no record"), (area.x, y + 4), SMALL)
