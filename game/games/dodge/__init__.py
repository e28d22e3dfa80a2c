"""Dodge: stay away from the balls for as long as you can."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Record, Save
from game.engine.world import Start
from game.locale import N_, _, ngettext


@dataclass(slots=True)
class Survival(Record):
    seconds: float
    balls: int

    @override
    def rank(self) -> tuple[float, ...]:
        return (self.seconds,)

    @override
    def summary(self) -> str:
        return _("{seconds:.1f} s", seconds=self.seconds)

    @override
    def details(self) -> str:
        return ngettext("{n} ball", "{n} balls", self.balls)


@dataclass(slots=True, kw_only=True)
class DodgeSave(Save):
    records: dict[str, Survival] = field(default_factory=dict)


CARD = Card(
    "dodge", N_("Dodge"), N_("Slip between the bouncing balls."), DodgeSave, poster=(Start(3), 45)
)
