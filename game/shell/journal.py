"""The journal: the latest events of a run, which become sentences only when someone reads them."""

from collections import deque
from typing import NamedTuple

from game.engine.clock import DT
from game.engine.events import Event, SettingChanged
from game.locale import stopwatch

LENGTH = 500


class Entry(NamedTuple):
    number: int
    tick: int
    event: Event

    def time(self) -> str:
        return stopwatch(self.tick * DT, 2)


class Journal:
    def __init__(self) -> None:
        self.entries: deque[Entry] = deque(maxlen=LENGTH)  # newest first
        self.written = 0

    def write(self, tick: int, event: Event) -> None:
        match event, self.entries[0].event if self.entries else None:
            case SettingChanged(name), SettingChanged(before) if name == before:
                self.entries.popleft()  # a slider on the move would fill the journal
        if event.says:
            self.written += 1
            self.entries.appendleft(Entry(self.written, tick, event))

    def rewind(self, tick: int) -> None:
        while self.entries and self.entries[0].tick > tick:
            self.entries.popleft()
