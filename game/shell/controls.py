"""The list of a game's controls, in which any key can be changed."""

from itertools import batched
from typing import TYPE_CHECKING, override

from pygame import Rect

from game.engine.actions import EVERYWHERE
from game.games import CARDS
from game.locale import _
from game.render.text import fitted, write
from game.shell.screen import Sheet
from game.ui import hud
from game.ui.gui import row
from game.ui.keymap import Keymap, keys_of
from game.ui.signals import Key, Poke, Signal
from game.ui.theme import ACCENT, SMALL

if TYPE_CHECKING:
    from game.shell.app import App

KEYS_A_LINE, LINES, LINE = 4, 10, 33
PAGE = 2 * LINES


class Controls(Sheet):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._card = CARDS[game]
        self._actions = app.labels.keymap.actions
        if app.play:  # only those of the map that is being played
            self._actions = app.play.definition.actions + EVERYWHERE
        self._lines = [
            (action.label, keys)
            for action in self._actions
            for keys in batched(keys_of(action), KEYS_A_LINE, strict=False)
        ]
        self._page = 0
        self._waiting: tuple[str, str] | None = None  # the action's label, and the key to replace

    @override
    def feed(self, signal: Signal) -> None:
        match self._waiting, signal:
            case None, _:
                super().feed(signal)
            case (_label, own), Key(code, letter, down=True) if code != "Escape":
                self._keep(self.app.labels.keymap.rebound(own, code, letter))
            case _, Key(down=True) | Poke("down"):
                self._keep(self.app.labels.keymap)

    @override
    def frame(self, seconds: float) -> None:
        labels, gui = self.app.labels, self.gui
        room = self.sheet(_("Controls"), 920, 520)
        if labels.device != "keys":
            self._waiting = None
            table = Rect(room.x, room.y - 8, room.width, room.height - 36)
            hud.key_table(gui.screen, labels, self._actions, table)
            self.back_button(room)
            return

        advice, style = _("Choose a key to change it."), SMALL
        if self._waiting:
            advice = _("Press the new key for “{action}”, or Esc.", action=_(self._waiting[0]))
            style = style._replace(colour=ACCENT)
        write(gui.screen, advice, (room.centerx, room.y - 2), style, "center")
        for index, (label, keys) in enumerate(self._lines[self._page * PAGE :][:PAGE]):
            side, line = divmod(index, min(LINES, (len(self._lines) + 1) // 2))
            left, top = room.x + side * room.width // 2, room.y + 24 + LINE * line
            self._line(label, keys, Rect(left, top, room.width // 2, LINE))

        pages = -(-len(self._lines) // PAGE)
        reset, _back, more = row(Rect(room.x, room.bottom - 44, room.width, 44), 3, 90)
        if gui.button(reset, _("Original keys")):
            self._keep(Keymap(labels.keymap.actions))
        self.back_button(room)
        if pages > 1 and gui.button(more, _("More keys"), "right"):
            self._page = (self._page + 1) % pages

    def _line(self, label: str, keys: tuple[str, ...], area: Rect) -> None:
        labels, screen, x = self.app.labels, self.gui.screen, area.x
        for own in keys:
            name = labels.key(labels.keymap.current(own))
            place = Rect(x - 3, area.y + 1, hud.caps_width([name]) + 2, LINE - 1)
            focused, chosen = self.gui.area(place.inflate(-4, -2))
            if chosen:
                self._waiting = label, own
            if focused:
                hud.panel(screen, place, ACCENT, 8)
            hud.keycaps(screen, ["?" if focused and self._waiting else name], (x, area.centery))
            x = place.right + 3
        x = max(x + 6, area.x + 150)
        style = fitted(_(label), hud.HINT, area.right - x - 10)
        write(screen, _(label), (x, area.centery), style, "midleft")

    def _keep(self, keymap: Keymap) -> None:
        self._waiting, self.app.labels.keymap = None, keymap
        self.gui.forget_input()  # the key that was just given must not also work the screen
        with self.app.profiles.edit(self.app.player, self._card) as save:
            save.keys = keymap.moved
