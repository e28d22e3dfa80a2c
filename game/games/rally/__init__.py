"""Desert rally: roam dunes, hills and fords, with no clock, and jump as far as you can."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Record, Save
from game.engine.world import Start
from game.locale import N_, _


@dataclass(slots=True)
class Jump(Record):
    metres: float
    seconds: float
    height: float

    @override
    def rank(self) -> tuple[float, ...]:
        return (self.metres,)

    @override
    def summary(self) -> str:
        return _("a jump of {metres:.1f} m", metres=self.metres)

    @override
    def details(self) -> str:
        return _(
            "{seconds:.1f} s in the air, {height:.1f} m high",
            seconds=self.seconds,
            height=self.height,
        )


@dataclass(slots=True, kw_only=True)
class RallySave(Save):
    records: dict[str, Jump] = field(default_factory=dict)
    vehicle: str = ""  # the one last driven
    metres: int = 0
    jumps: int = 0
    fords: int = 0
    sights: list[str] = field(default_factory=list)  # those that have been found


CARD = Card(
    "rally",
    N_("Desert rally"),
    N_("Explore the dunes and jump as far as you can."),
    RallySave,
    poster=(Start(1), 5),
)
