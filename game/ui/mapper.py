"""Turns changes of sources into intents, following a table of actions."""

from collections import defaultdict
from collections.abc import Iterable

from game.engine.actions import Action, Axis, Button, Command, Trigger
from game.engine.intents import Intent, Value


class Mapper:
    def __init__(self, actions: Iterable[Action]) -> None:
        self._actions: dict[str, list[Action]] = defaultdict(list)
        self._axes: set[str] = set()
        for action in actions:
            if isinstance(action, Axis):
                self._axes.add(action.name)
            for trigger in action.triggers():
                for source in trigger.sources():
                    self._actions[source].append(action)
        self._levels: dict[str, float] = {}
        self._values: dict[str, Value] = {}
        self._waiting: list[Intent] = []
        self._resting: set[str] = set()  # the axes that moved on the last tick

    def change(self, source: str, level: float) -> None:
        self._levels[source] = level
        for action in self._actions.get(source, ()):
            match action:
                case Button():
                    self.set(action, float(self._level(action.trigger) >= 0.5))
                case Axis():
                    self.set(action, self._level(action.more) - self._level(action.less))
                case Command() if level:
                    self.send(Intent(action.name, action.keys.split().index(source)))

    def catch_up(self, levels: dict[str, float]) -> None:
        """After a menu: steering follows the keys held now, but the key that left it is no jump."""
        for source, actions in self._actions.items():
            steers = all(isinstance(action, Axis) for action in actions)
            self.change(source, levels.get(source, 0.0) if steers else 0.0)

    def set(self, action: Action, value: Value) -> None:
        if value != self._values.get(action.name, 0.0):
            self._values[action.name] = value
            self.send(Intent(action.name, value))

    def send(self, intent: Intent) -> None:
        if isinstance(intent.value, tuple):  # only a pointer's latest place matters
            self._waiting = [other for other in self._waiting if other.name != intent.name]
        self._waiting.append(intent)

    def wishes(self) -> dict[Action, Value]:
        """How the buttons and axes are now."""
        mapped = (action for actions in self._actions.values() for action in actions)
        return {a: self._values.get(a.name, 0.0) for a in mapped if isinstance(a, Axis | Button)}

    def held(self, button: Button) -> bool:
        return bool(self._values.get(button.name))

    def take(self) -> list[Intent]:
        """One tick's intents: one for each action at most, so the shortest tap lasts a tick.

        That of an axis lasts two, for rules that only steer on every other tick.
        """
        if not (self._waiting or self._resting):
            return []
        now: dict[str, Intent] = {}
        self._waiting = [
            intent
            for intent in self._waiting
            if intent.name in self._resting or now.setdefault(intent.name, intent) is not intent
        ]
        self._resting = now.keys() & self._axes
        return list(now.values())

    def presses(self) -> list[str]:
        """The names of the buttons pressed since last asked, for the shell, which has no ticks."""
        waiting, self._waiting = self._waiting, []
        return [intent.name for intent in waiting if intent.value]

    def _level(self, trigger: Trigger) -> float:
        return max(self._levels.get(source, 0.0) for source in trigger.sources())
