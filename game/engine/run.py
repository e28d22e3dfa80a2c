"""A run: one world moving through time, with enough history to go back."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.engine.clock import ticks
from game.engine.events import Event, SettingChanged
from game.engine.intents import Intent
from game.engine.world import World

CHAPTER_TICKS = ticks(2)
CHAPTERS = 7  # the newest may have only just begun, so at least 12 s can be rewound


@dataclass(slots=True)
class Chapter[W]:
    """A copy of the world, and the intents of each tick since."""

    world: W
    intents: list[Sequence[Intent]] = field(default_factory=list)


class Run[W: World]:
    def __init__(self, world: W, step: Callable[[W], None]) -> None:
        self.world = world
        self._step = step
        self._history = deque([Chapter(world.copy())], maxlen=CHAPTERS)

    def tick(self, intents: Sequence[Intent] = ()) -> list[Event]:
        """Moves on by one tick, and returns what happened."""
        if len(self._history[-1].intents) == CHAPTER_TICKS:
            self._history.append(Chapter(self.world.copy()))
        self._history[-1].intents.append(intents)

        world = self.world
        world.controls.fresh.clear()
        for intent in intents:
            self._receive(intent)
        world.tick += 1
        self._step(world)
        events, world.events = world.events, []
        return events

    def rewind(self, tick: int) -> None:
        """Goes back to a tick, or as near as history allows, by replaying from an older copy."""
        while len(self._history) > 1 and self._history[-1].world.tick > tick:
            self._history.pop()
        chapter = self._history[-1]
        replayed = chapter.intents[: max(0, tick - chapter.world.tick)]
        self.world, chapter.intents = chapter.world.copy(), []
        for intents in replayed:
            self.tick(intents)
        self.world.practice = True

    def _receive(self, intent: Intent) -> None:
        name = intent.name.removeprefix("set.")
        if name == intent.name:
            self.world.controls.receive(intent)
        else:
            self.world.settings.change(name, intent.value)
            self.world.practice = True
            self.world.emit(SettingChanged(name, getattr(self.world.settings, name)))
