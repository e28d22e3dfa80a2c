"""Bricks: a crab knocks down walls with a pearl."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Save, Scored
from game.engine.world import Start
from game.locale import N_, _


@dataclass(slots=True)
class Demolition(Scored):
    wall: int  # the one reached, counting from 1
    won: bool

    @override
    def details(self) -> str:
        return _("Wall {number}", number=self.wall)

    @override
    def finished(self) -> bool:
        return self.won


@dataclass(slots=True, kw_only=True)
class BricksSave(Save):
    records: dict[str, Demolition] = field(default_factory=dict)


CARD = Card(
    "bricks",
    N_("Bricks"),
    N_("Break every wall with a pearl."),
    BricksSave,
    poster=(Start(3), 41.8),
)
