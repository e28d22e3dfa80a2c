"""Chooses the 3D quality that this computer can draw smoothly."""

from dataclasses import dataclass, field

BEST = 3
LAST_RESORT = -1  # for a computer that cannot show level 0 thirty times a second
PERIOD = 2.0  # seconds
TOO_SLOW, EASY = 0.014, 0.008  # seconds of work in a frame
FAR_TOO_SLOW, BEARABLE = 0.030, 0.024  # the same, between level 0 and the last resort
BAR = 60.0  # seconds before a level that proved too slow is tried again


@dataclass(slots=True)
class Governor:
    level: int = 2
    _now: float = 0.0
    _period_start: float = 0.0
    _work: list[float] = field(default_factory=list)
    _easy_periods: int = 0
    _barred_until: dict[int, float] = field(default_factory=dict)

    def observe(self, seconds: float, work: float) -> None:
        """Notes a frame that lasted `seconds`, of which `work` were spent computing."""
        self._now += seconds
        self._work.append(work)
        if self._now - self._period_start < PERIOD:
            return
        median = sorted(self._work)[len(self._work) // 2]
        self._period_start, self._work = self._now, []
        too_slow = TOO_SLOW if self.level > 0 else FAR_TOO_SLOW
        easy = EASY if self.level > LAST_RESORT else BEARABLE
        self._easy_periods = self._easy_periods + 1 if median < easy else 0
        barred = self._now < self._barred_until.get(self.level + 1, 0)
        if median > too_slow and self.level > LAST_RESORT:
            self._barred_until[self.level] = self._now + BAR
            self.level -= 1
        elif self._easy_periods >= 2 and self.level < BEST and not barred:
            self._easy_periods = 0
            self.level += 1
