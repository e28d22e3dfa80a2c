"""Paddle: a bat and a puck on the ice, alone, in a duel or in 3D."""

from dataclasses import dataclass, field
from typing import override

from game.engine.card import Card, Record, Save
from game.engine.world import Start
from game.locale import N_, _, ngettext


@dataclass(slots=True)
class Match(Record):
    rally: int  # the most hits in a row
    points: int | None = None  # None between two players, who share the rally as their record
    against: int | None = None  # the computer's points, in a duel

    @override
    def rank(self) -> tuple[float, ...]:
        return self.points or 0, -(self.against or 0), self.rally

    @override
    def summary(self) -> str:
        if self.points is None:
            return _("Rally of {hits}", hits=self.rally)
        if self.against is None:
            return ngettext("{n} point", "{n} points", self.points)
        return f"{self.points} – {self.against}"

    @override
    def details(self) -> str:
        return "" if self.against is None else _("Rally of {hits}", hits=self.rally)

    @override
    def finished(self) -> bool:
        return self.against is not None and self.points == 11


@dataclass(slots=True, kw_only=True)
class PaddleSave(Save):
    records: dict[str, Match] = field(default_factory=dict)


CARD = Card(
    "paddle",
    N_("Paddle"),
    N_("Send the puck back, alone or in a duel."),
    PaddleSave,
    poster=(Start(6, "medium"), 20.15),
    maps={
        "solo": N_("Solo"),
        "easy": N_("Duel: the seal"),
        "medium": N_("Duel: the fox"),
        "hard": N_("Duel: the bear"),
        "two": N_("Two players"),
        "free": N_("Free paddle"),
        "squash": N_("3D squash"),
    },
)
