"""The block platformer: dig, build and fight your way to block 1,000."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Record, Save
from game.engine.world import Start
from game.locale import N_, _, ngettext, stopwatch

ROUTE_NAMES = {"": N_("Meadow"), "tunnel": N_("Tunnel"), "sky": N_("Sky"), "road": N_("Road")}


@dataclass(slots=True)
class Trek(Record):
    blocks: int
    lives: int
    falls: int
    seconds: float
    route: str
    won: bool
    date: str  # year-month-day

    @override
    def rank(self) -> tuple[float, ...]:
        return self.blocks, self.lives, -self.seconds

    @override
    def summary(self) -> str:
        return ngettext("{n} block", "{n} blocks", self.blocks)

    @override
    def details(self) -> str:
        lives = ngettext("{n} life", "{n} lives", self.lives)
        return f"{_(ROUTE_NAMES.get(self.route, ''))} · {lives} · {stopwatch(self.seconds)}"

    @override
    def finished(self) -> bool:
        return self.won


@dataclass(slots=True, kw_only=True)
class PlatformerSave(Save):
    records: dict[str, Trek] = field(default_factory=dict)
    jumps: int = 0
    falls: int = 0
    flags: int = 0
    last_runs: list[Trek] = field(default_factory=list)  # newest first


CARD = Card(
    "platformer",
    N_("1,000 Blocks"),
    N_("Dig, build and fight dragons all the way to the flag."),
    PlatformerSave,
    poster=(Start(4), 22.1),
)
