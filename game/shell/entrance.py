"""The way into a game: loading it, then its lobby."""

import gc
import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, override

from pygame import Rect

from game.engine.actions import EVERYWHERE
from game.engine.plain import from_plain
from game.engine.profiles import scratch_profiles
from game.engine.world import LARGEST_SEED, Start
from game.games import CARDS
from game.locale import _
from game.render.surfaces import WIDTH
from game.shell.launch import begin
from game.shell.loader import forget_all_but, load
from game.shell.options import Options
from game.shell.play import Play
from game.shell.posters import backdrop
from game.shell.screen import Screen
from game.ui import hud
from game.ui.definition import Game
from game.ui.keymap import Keymap
from game.ui.lobby import Desk, Lobby
from game.ui.theme import ACCENT

if TYPE_CHECKING:
    from game.shell.app import App


def _sweep() -> None:
    """Collects garbage now, and spares later collections from visiting all that is loaded, which
    would take a whole frame."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


class Loading(Screen):
    """Does one part of the work in each frame, and shows how many are done."""

    def __init__(
        self, app: App, name: str, options: Options, then: Callable[[Entrance], None] | None = None
    ) -> None:
        super().__init__(app)
        self.game = self._name = name
        self.options, self._then = options, then
        self._parts = [lambda: None, self._load, app.mixer.prepare, _sweep, self._enter]
        self._done = 0

    @override
    def frame(self, seconds: float) -> None:
        screen = self.app.screen
        screen.blit(backdrop(self._name))
        hud.banner(screen, _(CARDS[self._name].title), 220)
        bar = Rect(WIDTH / 2 - 160, 290, 320, 16)
        hud.gauge(screen, bar, (self._done + 1) / len(self._parts), ACCENT)
        self._parts[self._done]()
        self._done += 1

    def _load(self) -> None:
        self._definition = load(self._name, self.options.edits)
        forget_all_but(self._name)  # only now are the originals of an edited game back in place

    def _enter(self) -> None:
        entrance = Entrance(self.app, self._definition, self.options)
        if self._then:
            self._then(entrance)
        elif self.options.direct:
            entrance.play(Start(entrance.seed(), self.options.map or CARDS[self._name].first_map))
        else:
            self.app.switch(entrance)


class Entrance(Screen):
    """Shows a game's lobby, and begins its runs."""

    def __init__(self, app: App, game: Game[Any], options: Options) -> None:
        super().__init__(app)
        self.game = game.card.name
        self.definition = game
        self.options = options
        self._lobby: Lobby | None = None
        self.profiles = app.profiles
        if options.edits:  # a pupil's code could write anything, so it gets a copy of the save
            self.profiles = scratch_profiles()
            self.profiles.write(app.player, game.card, app.profiles.read(app.player, game.card))

    def _fetch_keys(self) -> None:
        app, game = self.app, self.definition
        moved = app.profiles.read(app.player, game.card).keys
        app.labels.keymap = Keymap(game.actions + EVERYWHERE, moved)

    def seed(self) -> int:
        linked = self.options.seed
        return random.randint(0, LARGEST_SEED) if linked is None else linked

    def play(self, start: Start) -> None:
        game, app = self.definition, self.app
        app.switch(self)  # the run before is saved first, since this one may take from the save
        save = None if self.options.demo else self.profiles.read(app.player, game.card)
        app.switch(Play(app, self, begin(game, start, self.options, save)))

    @override
    def shown(self) -> None:
        self._lobby = None
        self._fetch_keys()  # the player may have changed

    @override
    def frame(self, seconds: float) -> None:
        self._lobby = self._lobby or self.definition.lobby(self._desk())
        self._lobby.draw(self.gui, seconds)

    def _desk(self) -> Desk:
        app, card = self.app, self.definition.card
        return Desk(
            card=card,
            actions=self.definition.actions + EVERYWHERE,
            seed=self.seed(),
            map=self.options.map,
            read=lambda: self.profiles.read(app.player, card),
            edit=lambda: self.profiles.edit(app.player, card),
            backdrop=lambda: backdrop(card.name),
            quality=lambda: app.quality,
            play=self.play,
            resume=self._resume,
            leave=app.switch,
        )

    def _resume(self) -> None:
        app, game = self.app, self.definition
        unfinished = self.profiles.read(app.player, game.card).unfinished
        if unfinished is None or game.resumable is None:  # another tab has finished it
            self.shown()
            return
        try:
            world = from_plain(game.resumable, unfinished)
        except ValueError:
            key, store = self.profiles.key(app.player, game.card), self.profiles.store
            store.keep_aside(key, store.text(key) or "")
            with self.profiles.edit(app.player, game.card) as save:
                save.unfinished = None
            self.shown()
        else:
            world.practice |= bool(self.options.edits)
            app.switch(Play(app, self, world))
