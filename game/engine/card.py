"""What is known of a game without loading it: its card in the menu and the shape of its save."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import override

from game.engine.plain import Plain
from game.engine.world import Start
from game.locale import Phrase, ngettext, stopwatch


@dataclass(slots=True)
class Record:
    """The base of a game's result. Each player's best one is kept, and ranked."""

    def rank(self) -> tuple[float, ...]:
        """Larger is better; later numbers settle ties."""
        raise NotImplementedError

    def summary(self) -> str:
        """A few words, such as "42.5 s"."""
        raise NotImplementedError

    def details(self) -> str:
        """What the ranking adds to the summary."""
        return ""

    def finished(self) -> bool:
        """Whether the ranking puts a flag beside it."""
        return False


@dataclass(slots=True)
class Scored(Record):
    """The most points win."""

    score: int

    @override
    def rank(self) -> tuple[float, ...]:
        return (self.score,)

    @override
    def summary(self) -> str:
        return ngettext("{n} point", "{n} points", self.score)


@dataclass(slots=True)
class Timed(Record):
    """The shortest time wins."""

    seconds: float

    @override
    def rank(self) -> tuple[float, ...]:
        return (-self.seconds,)

    @override
    def summary(self) -> str:
        return stopwatch(self.seconds, 2)


@dataclass(slots=True, kw_only=True)
class Save:
    """The base of what one player keeps of one game. Give every new field a default."""

    runs: int = 0
    seconds: float = 0.0
    records: Mapping[str, Record] = field(default_factory=dict)  # by map, or "" if there is one
    unfinished: Plain = None  # a world to go on with
    keys: dict[str, str] = field(default_factory=dict)  # those chosen in place of the game's own

    def offer(self, board: str, record: Record) -> bool:
        """Keeps the record if it beats the one before, and says whether it did."""
        best = self.records.get(board)
        if best is not None and record.rank() <= best.rank():
            return False
        self.records = {**self.records, board: record}
        return True


@dataclass(frozen=True, slots=True)
class Card:
    name: str  # its folder, and its name in links
    title: Phrase
    blurb: Phrase
    save: type[Save]
    poster: tuple[Start, float]  # its picture is the pilot's run from there, after so many seconds
    maps: Mapping[str, Phrase] = field(default_factory=dict)

    @property
    def first_map(self) -> str:
        return next(iter(self.maps), "")
