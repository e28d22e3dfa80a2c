"""Frog: cross the road and the river, seven times."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Save, Scored
from game.engine.world import Start
from game.locale import N_, _


@dataclass(slots=True)
class Crossings(Scored):
    round: int  # the one reached, counting from 1

    @override
    def details(self) -> str:
        return _("Round {number}", number=self.round)

    @override
    def finished(self) -> bool:
        return self.round > 1


@dataclass(slots=True, kw_only=True)
class FrogSave(Save):
    records: dict[str, Crossings] = field(default_factory=dict)


CARD = Card(
    "frog", N_("Frog"), N_("Cross the road, then the river."), FrogSave, poster=(Start(2), 27)
)
