"""Intents: the only way to change a world from outside, for players and pilots alike."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.actions import Action, Axis, Button, Command, Pointer
from game.engine.geometry import Point

type Value = float | str | Point
type Wishes = Mapping[Action, Value]  # how someone wants the controls; what is left out is let go


class Intent(NamedTuple):
    """An action, or a setting as "set.NAME", takes a new value."""

    name: str
    value: Value


@dataclass(slots=True)
class Controls:
    """The controls as the rules see them during one tick."""

    values: dict[str, Value] = field(default_factory=dict)  # the latest value of each action
    fresh: dict[str, Value] = field(default_factory=dict)  # those that arrived on this tick

    def receive(self, intent: Intent) -> None:
        self.values[intent.name] = self.fresh[intent.name] = intent.value

    def held(self, button: Button) -> bool:
        return bool(self.values.get(button.name))

    def pressed(self, button: Button) -> bool:
        return bool(self.fresh.get(button.name))

    def axis(self, axis: Axis) -> float:
        value = self.values.get(axis.name, 0.0)
        return 0.0 if isinstance(value, (str, tuple)) else value

    def pointer(self, pointer: Pointer) -> Point | None:
        value = self.values.get(pointer.name)
        return value if isinstance(value, tuple) else None

    def changed(self, action: Action) -> bool:
        return action.name in self.fresh

    def command(self, command: Command) -> Value | None:
        return self.fresh.get(command.name)

    def intents_for(self, wishes: Wishes, actions: tuple[Action, ...]) -> list[Intent]:
        """The intents that bring these controls to what is wished."""
        intents = []
        for action in actions:
            if isinstance(action, (Button, Axis)):
                value = wishes.get(action, 0.0)
                if value != self.values.get(action.name, 0.0):
                    intents.append(Intent(action.name, value))
            elif action in wishes:
                intents.append(Intent(action.name, wishes[action]))
        return intents
