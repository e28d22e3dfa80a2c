"""How a mission is checked, by the game or by a lab.

Events are known by the name of their class, which stays the same when the workshop reloads it.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, NamedTuple

from game.engine.clock import DT
from game.engine.events import Event
from game.shell.notebook.labs.parts import Values
from game.shell.play import Play


class Past(NamedTuple):
    tick: int
    y: float  # the player's


@dataclass(slots=True)
class Moment:
    """An event, with all that a mission may ask about it."""

    play: Play
    event: Any = None
    past: dict[str, Past] = field(default_factory=dict)  # the last event of each kind before it

    @property
    def world(self) -> Any:
        return self.play.world

    @property
    def settings(self) -> Any:
        return self.play.world.settings

    @property
    def first_settings(self) -> Any:
        return self.play.began

    def since(self, kind: str) -> float:
        """Seconds since the last such event."""
        return (self.world.tick - self.past[kind].tick) * DT if kind in self.past else math.inf

    def code(self, file: str) -> str:
        """The pupil's version of a file such as "dodge.view", without spaces, or ""."""
        edits = self.play.entrance.options.edits
        return "".join(text for name, text in edits.items() if name.endswith(file)).replace(" ", "")

    def value(self, name: str) -> Any:
        """What the running code calls so, such as "bricks.view:CRUMBS"."""
        return resolve_name(f"game.games.{name}")


class InGame(NamedTuple):
    event: str
    when: Callable[[Moment], object] = lambda _moment: True
    times: int = 1  # in one run
    different: Callable[[Moment], Hashable] | None = None  # what must not repeat between times


class InLab(NamedTuple):
    when: Callable[[Values], object]


type Checks = dict[str, InGame | InLab]  # by mission


class Referee:
    """Follows one run for one lesson."""

    def __init__(self, lesson: str, checks: Checks, play: Play) -> None:
        self.lesson, self._checks, self.play = lesson, checks, play
        self._moment = Moment(play)
        self._seen: dict[str, set[Hashable]] = {}

    def hear(self, event: Event) -> Iterator[str]:
        """The missions that this event completes."""
        moment, kind, world = self._moment, type(event).__name__, self.play.world
        moment.event = event
        if any(past.tick > world.tick for past in moment.past.values()):  # after a rewind
            moment.past = {k: past for k, past in moment.past.items() if past.tick <= world.tick}
        for name, check in self._checks.items():
            if isinstance(check, InGame) and check.event == kind and check.when(moment):
                seen = self._seen.setdefault(name, set())
                if len(seen) < check.times:
                    seen.add(check.different(moment) if check.different else len(seen))
                if len(seen) == check.times:
                    yield name
        moment.past[kind] = Past(world.tick, world.whereabouts()["y"])
