"""Runs a game with a pupil's code, and catches it when it falls."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from typing import TYPE_CHECKING, override

from game.engine.world import Start
from game.games import CARDS
from game.locale import _
from game.shell.entrance import Loading
from game.shell.loader import Edits, compile_edit, drop_edits
from game.shell.options import Options
from game.shell.screen import Dialog
from game.shell.workshop.faults import Fault, explain
from game.shell.workshop.watchdog import Watchdog

if TYPE_CHECKING:
    from game.shell.app import App

PLAYING, LOADING = 1.6, 15.0  # seconds that a frame may take: a slow computer loads a map slowly
PRINTED = 2000  # characters kept


class Printout(io.TextIOBase):
    """The end of what `print` wrote."""

    text = ""

    @override
    def write(self, text: str) -> int:
        self.text = (self.text + text)[-PRINTED:]
        return len(text)


class Bench:
    def __init__(self, app: App) -> None:
        self.fault: Fault | None = None
        self.printout = Printout()
        self._app, self._watchdog = app, Watchdog()
        self._last: dict[str, tuple[Options, Start]] = {}  # how each game was last begun
        app.supervision = self._supervise

    @property
    def running(self) -> Edits:
        """The edits of the game that is open or on its way."""
        top, entrance = self._app.screens[-1], self._app.entrance
        owner = top if isinstance(top, Loading) else entrance
        return owner.options.edits if owner else {}

    def run(self, game: str, edits: Edits) -> None:
        """Starts the same run again with these edits, unless Python cannot even read them."""
        app, play = self._app, self._app.play
        self.fault, self.printout.text = None, ""
        try:
            for module, source in edits.items():
                compile_edit(module, source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.fault = explain(error)._replace(module=module)
            return
        if play and play.game == game:
            self._last[game] = play.entrance.options, play.world.start
        options, start = self._last.get(game, (Options(), Start(1, CARDS[game].first_map)))
        options = replace(options, edits=dict(edits), demo=False)
        app.switch(Loading(app, game, options, lambda entrance: entrance.play(start)))
        self._game = game

    @contextmanager
    def _supervise(self) -> Iterator[None]:
        if not self.running:
            self._watchdog.rest()
            yield
            return
        play = self._app.play
        patience = PLAYING if play and "view" in vars(play) else LOADING
        try:
            with redirect_stdout(self.printout), self._watchdog.watching(patience):
                yield
        except BaseException as error:
            self._fail(explain(error))

    def _fail(self, fault: Fault) -> None:
        app, game, self.fault = self._app, self._game, fault
        drop_edits()
        lines = [fault.words, _("Your saves are safe. Mend it in the workshop, then run again.")]
        answers = {_("Back to the menu"): None, _("Play the original"): lambda: self.run(game, {})}
        app.abandon(Dialog(app, _("Your code stopped the game"), lines, answers))
