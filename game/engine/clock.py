"""The fixed step: rules tick 120 times a second, however often the screen is drawn."""

from dataclasses import dataclass

TICKS_PER_SECOND = 120
DT = 1 / TICKS_PER_SECOND
LONGEST_FRAME = 0.1  # seconds: after a longer stall the game slows down instead of leaping ahead


def ticks(seconds: float) -> int:
    """A duration in whole ticks, the only unit that timers in rules count in."""
    return round(seconds * TICKS_PER_SECOND)


@dataclass(slots=True)
class Clock:
    """Turns the uneven time between frames into whole ticks."""

    blend: float = 0.0  # the fraction of a tick left over: views draw that far between two ticks

    def advance(self, seconds: float) -> int:
        owed = self.blend + min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND
        due = int(owed + 1e-9)
        self.blend = max(0.0, owed - due)
        return due
