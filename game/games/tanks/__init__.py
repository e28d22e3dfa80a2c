"""Tanks: four against four, with toy soldiers, aircraft, boats, portals and typed orders."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Record, Save
from game.engine.world import Start
from game.locale import N_, ngettext, stopwatch


@dataclass(slots=True)
class Victory(Record):
    seconds: float
    tanks: int  # destroyed by the player

    @override
    def rank(self) -> tuple[float, ...]:
        return self.tanks, -self.seconds

    @override
    def summary(self) -> str:
        time = stopwatch(self.seconds, 0)
        return ngettext("{n} tank in {time}", "{n} tanks in {time}", self.tanks, time=time)


@dataclass(slots=True, kw_only=True)
class TanksSave(Save):
    records: dict[str, Victory] = field(default_factory=dict)
    tank: str = "autoloader"  # the last one chosen
    counts: dict[str, int] = field(default_factory=dict)  # wins, shells fired, houses and so on


CARD = Card(
    "tanks",
    N_("Tanks"),
    N_("Lead your team to win the battle."),
    TanksSave,
    poster=(Start(4), 32.5),
)
