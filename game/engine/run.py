"""A run: one world moving through time, with enough history to go back."""

import json
import pickle
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from game.engine.clock import ticks
from game.engine.events import Event, SettingChanged
from game.engine.intents import Intent
from game.engine.world import World

CHAPTER_TICKS = ticks(2)
CHAPTERS = 7  # the newest may have only just begun, so at least 12 s can be rewound
LONGEST_TAPE = ticks(3600)


@dataclass(slots=True)
class Chapter[W: World]:
    """A copy of the world, and the intents of each tick since."""

    tick: int
    copy: bytes  # these never leave memory
    intents: list[Sequence[Intent]] = field(default_factory=list)

    @classmethod
    def of(cls, world: W) -> Chapter[W]:
        return cls(world.tick, pickle.dumps(world))

    def world(self) -> W:
        return cast("W", pickle.loads(self.copy))

    def tape(self) -> str:
        """As JSON, which takes a tenth of the memory."""
        busy = [(tick, sent) for tick, sent in enumerate(self.intents, self.tick) if sent]
        return json.dumps(busy, separators=(",", ":"))


class Run[W: World]:
    def __init__(self, world: W, step: Callable[[W], None]) -> None:
        self.world = world
        self._step = step
        self._history = deque([Chapter.of(world)])
        self.opening = Chapter[W](world.tick, self._history[0].copy)
        self._older: list[str] = []  # the tapes of the chapters that are too old to rewind to
        self._rewound = False

    @property
    def span(self) -> tuple[int, int]:
        """The first and the last tick that `rewind` can reach."""
        return self._history[0].tick, self._history[-1].tick + len(self._history[-1].intents)

    def tick(self, intents: Sequence[Intent] = ()) -> list[Event]:
        """Moves on by one tick, and returns what happened."""
        if self._rewound:
            self._forget_the_future()
        if len(self._history[-1].intents) == CHAPTER_TICKS:
            self._turn_the_page()
        self._history[-1].intents.append(intents)
        return self._play(intents)

    def rewind(self, tick: int) -> None:
        """Goes to a tick, or as near as history allows, by replaying from an older copy.

        What came after it is kept until the next `tick`, so one can also wind forward again.
        """
        tick = max(tick, self.span[0])
        chapter = next(chapter for chapter in reversed(self._history) if chapter.tick <= tick)
        if not (self._rewound and chapter.tick <= self.world.tick <= tick):
            self.world = chapter.world()
        for intents in chapter.intents[self.world.tick - chapter.tick : tick - chapter.tick]:
            self._play(intents)
        self._rewound = self.world.practice = True

    def tape(self) -> list[Any]:
        """Each tick that had intents, with them, from the opening to now, as plain data."""
        tapes = [*self._older, *(chapter.tape() for chapter in self._history)]
        return [entry for tape in tapes for entry in json.loads(tape) if entry[0] < self.world.tick]

    def _turn_the_page(self) -> None:
        self._history.append(Chapter.of(self.world))
        if len(self._history) > CHAPTERS:
            oldest = self._history.popleft()
            if oldest.tick - self.opening.tick < LONGEST_TAPE:
                self._older.append(oldest.tape())

    def _forget_the_future(self) -> None:
        while self._history[-1].tick > self.world.tick:
            self._history.pop()
        chapter = self._history[-1]
        del chapter.intents[self.world.tick - chapter.tick :]
        self._rewound = False

    def _play(self, intents: Sequence[Intent]) -> list[Event]:
        world = self.world
        world.controls.fresh.clear()
        for intent in intents:
            self._receive(intent)
        world.tick += 1
        self._step(world)
        events, world.events = world.events, []
        return events

    def _receive(self, intent: Intent) -> None:
        name = intent.name.removeprefix("set.")
        if name == intent.name:
            self.world.controls.receive(intent)
        else:
            self.world.settings.change(name, intent.value)
            self.world.practice = True
            self.world.emit(SettingChanged(name, getattr(self.world.settings, name)))
