"""The keys that a player has put in place of a game's own."""

import re
from collections.abc import Iterable, Mapping

from game.engine.actions import Action, Button

KEY_NAME = re.compile(r"[A-Za-z0-9]{1,24}")


class Keymap:
    """`moved` gives, for some of the keys that the actions declare, the one to press instead."""

    def __init__(
        self, actions: Iterable[Action] = (), moved: Mapping[str, str] | None = None
    ) -> None:
        self.actions = tuple(actions)
        self._own = [key for action in self.actions for key in keys_of(action)]
        self.moved = {
            own: key
            for own, key in (moved or {}).items()
            if own in self._own and own != key and KEY_NAME.fullmatch(key)
        }

    def current(self, own: str) -> str:
        return self.moved.get(own, own)

    def sources(self, button: Button) -> list[str]:
        return [self.current(own) for own in button.trigger.sources()]

    def translate(self, source: str) -> list[str]:
        """What a source stands for, in the terms of the game's actions."""
        standing_in = [own for own, key in self.moved.items() if key == source]
        return standing_in if source in self.moved else [source, *standing_in]

    def rebound(self, own: str, code: str, letter: str) -> Keymap:
        """With a key, given by its position and its letter, in place of `own`.

        Whatever was on that key takes the one that is set free, so no action is left without.
        """
        key = letter if letter.isascii() and letter.isalpha() else code
        displaced = [other for other in self._own if self.current(other) in (code, letter)]
        swaps = dict.fromkeys(displaced, self.current(own))
        return Keymap(self.actions, self.moved | swaps | {own: key})


def keys_of(action: Action) -> list[str]:
    return [key for trigger in action.triggers() for key in trigger.keys.split()]
