"""The player's controls during a run: keys, gamepad, mouse and fingers become intents."""

from typing import TYPE_CHECKING, Any

from pygame import Surface

from game.engine.actions import EVERYWHERE, ON_REQUEST
from game.engine.geometry import Point
from game.engine.intents import Intent
from game.engine.world import World
from game.ui.definition import Game, View
from game.ui.mapper import Mapper
from game.ui.signals import Poke
from game.ui.touch import TouchControls

if TYPE_CHECKING:
    from game.shell.app import App


class Cockpit:
    def __init__(self, app: App, game: Game[Any]) -> None:
        self._app, self._game = app, game
        self.mapper = Mapper(action for action in game.actions if action not in ON_REQUEST)
        self.shortcuts = Mapper([*EVERYWHERE, *(a for a in game.actions if a in ON_REQUEST)])
        self.touch = TouchControls()
        self.typing = False  # the view has a text field open
        self._pointer: Point | None = None

    def catch_up(self) -> None:
        """Comes back to the controls as they are now, after a menu."""
        self.touch.release()
        self._set_sources(self.touch.levels())
        levels, translate = self._app.devices.levels, self._app.labels.keymap.translate
        self.mapper.catch_up({own: levels[key] for key in levels for own in translate(key)})
        self.shortcuts.catch_up({})

    def change(self, source: str, level: float) -> None:
        if not (self.typing and level):
            for own in self._app.labels.keymap.translate(source):
                self.mapper.change(own, level)
                self.shortcuts.change(own, level)

    def poke(self, poke: Poke, view: View[Any], world: World) -> None:
        """It goes to the on-screen controls, or else to the HUD, or else to the world."""
        if poke.finger is not None:
            self._lay_out(world)
        if self.touch.feed(poke):
            self._set_sources(self.touch.levels())
        elif intent := view.poke(poke, world):
            self.mapper.send(intent)
        else:
            self._pointer = poke.x, poke.y
            self.aim(view)
            if poke.kind == "down":
                self._set_sources({"Mouse": 1.0})
        if poke.kind == "up":
            self._set_sources({"Mouse": 0.0})
            if poke.finger is not None:  # unlike a mouse, a lifted finger points nowhere
                self._pointer = None

    def aim(self, view: View[Any]) -> None:
        """A still mouse points somewhere new whenever the camera moves."""
        if self._pointer and (action := self._game.pointer):
            x, y = view.to_world(*self._pointer)
            self.mapper.set(action, (round(x, 2), round(y, 2)))

    def missed(self, world: World, sent: list[Intent]) -> list[Intent]:
        """What else a world that remembers other keys must be told."""
        held, names = self.mapper.wishes(), {intent.name for intent in sent}
        changes = world.controls.intents_for(held, tuple(held))
        return [intent for intent in changes if intent.name not in names]

    def draw(self, screen: Surface, world: World) -> None:
        if self._app.devices.latest == "touch" and not self.typing:
            self._lay_out(world)
            self.touch.draw(screen)

    def _lay_out(self, world: World) -> None:
        self.touch.offer(self._game.touch(world) if self._game.touch else self._game.actions)

    def _set_sources(self, levels: dict[str, float]) -> None:
        self._app.send([change for change in levels.items() if self._app.devices.set(*change)])
