"""Climb: a marshmallow flees the lava."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Record, Save
from game.engine.world import Start
from game.locale import N_, _, ngettext


@dataclass(slots=True)
class Ascent(Record):
    percent: int  # of the height: 100 only at the goal
    seconds: float
    gems: int

    @override
    def rank(self) -> tuple[float, ...]:
        return self.percent, -self.seconds, self.gems

    @override
    def summary(self) -> str:
        if self.finished():
            return _("{seconds:.1f} s", seconds=self.seconds)
        return _("{percent}% of the way", percent=self.percent)

    @override
    def details(self) -> str:
        return ngettext("{n} gem", "{n} gems", self.gems)

    @override
    def finished(self) -> bool:
        return self.percent == 100


@dataclass(slots=True, kw_only=True)
class ClimbSave(Save):
    records: dict[str, Ascent] = field(default_factory=dict)


CARD = Card(
    "climb",
    N_("Climb"),
    N_("Get to the balloon before the lava."),
    ClimbSave,
    poster=(Start(1, "bats"), 0.75),
    maps={
        "warmup": N_("1. Warm-up"),
        "springs": N_("2. Springs"),
        "gaps": N_("3. Mind the gap"),
        "crumble": N_("4. Crumble"),
        "bats": N_("5. The bats"),
        "ferries": N_("6. The ferries"),
        "summit": N_("7. The summit"),
    },
)
