"""Counts frames and ticks per second, and times the work of a frame."""

import time
from dataclasses import dataclass

from game.engine.watch import Reading
from game.locale import N_

WINDOW = 0.5  # seconds
STALL = 1.0  # seconds: after a longer gap the page was starting or hidden, not slow


@dataclass(slots=True)
class Meter:
    ticks: int = 0  # counted by whoever runs them
    work: float = 0.0  # seconds that the last frame took to compute
    _frames: int = 0
    _seconds: float = 0.0
    _began: float = 0.0
    _rates: tuple[int, int] = (0, 0)

    def begin(self, seconds: float) -> None:
        self._began = time.perf_counter()
        if seconds < STALL:
            self._seconds += seconds
            self._frames += 1

    def end(self) -> None:
        self.work = time.perf_counter() - self._began
        if self._seconds >= WINDOW:
            self._rates = round(self._frames / self._seconds), round(self.ticks / self._seconds)
            self._frames, self.ticks, self._seconds = 0, 0, 0.0

    def readings(self) -> list[Reading]:
        return [
            Reading(N_("Frames per second"), self._rates[0]),
            Reading(N_("Ticks per second"), self._rates[1]),
            Reading(N_("Work in a frame"), self.work * 1000, "ms"),
        ]
