"""Profiles: several pupils share one computer, each with their own saves."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.card import Card, Record, Save
from game.engine.schoolwork import Notebook, Workshop
from game.engine.store import PREFIX, MemoryStorage, Store
from game.locale import _

GUEST = ""  # plays without typing anything
LONGEST_NAME = 12
RANKED = 10


def clean_name(typed: str) -> str:
    """A name without stray spaces, or a ValueError that says what is wrong with it."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(_("A name has 1 to {most} characters.", most=LONGEST_NAME))
    if not name.isprintable():
        raise ValueError(_("This name has a character that cannot be shown."))
    return name


def display_name(name: str) -> str:
    return name or _("Guest")


@dataclass(slots=True)
class Profile:
    name: str

    def __post_init__(self) -> None:
        if self.name != GUEST:
            self.name = clean_name(self.name)


class Rank(NamedTuple):
    name: str
    record: Record


def ranking(saves: Iterable[tuple[str, Save]], board: str) -> list[Rank]:
    """The best record of each name, whatever its letter case, best first."""
    rows = [Rank(name, save.records[board]) for name, save in saves if board in save.records]
    best: dict[str, Rank] = {}
    for row in sorted(rows, key=lambda row: row.record.rank(), reverse=True):
        best.setdefault(row.name.casefold(), row)
    return list(best.values())


class Profiles:
    def __init__(self, store: Store, cards: Mapping[str, Card]) -> None:
        self.store = store
        self.cards = cards

    def names(self) -> list[str]:
        found = (self.store.read(key, Profile) for key in self.store.keys(f"{PREFIX}profile."))
        return [GUEST, *(profile.name for profile in found if profile)]

    def find(self, name: str) -> str | None:
        """The known name that differs from this one by letter case at most."""
        return next((known for known in self.names() if known.casefold() == name.casefold()), None)

    def add(self, name: str) -> str:
        if (known := self.find(name)) is not None:
            return known
        self.store.write(self._profile_key(name), Profile(name))
        return name

    def erase(self, name: str) -> None:
        for card in self.cards.values():
            self.store.erase(self.key(name, card))
        for kind in (Notebook, Workshop):
            self.store.erase(self.schoolwork_key(name, kind))
        self.store.erase(self._profile_key(name))

    def read(self, name: str, card: Card) -> Save:
        return self.store.read(self.key(name, card), card.save) or card.save()

    def write(self, name: str, card: Card, save: Save) -> None:
        self.add(name)  # another tab may have erased the profile meanwhile
        self.store.write(self.key(name, card), save)

    @contextmanager
    def edit(self, name: str, card: Card) -> Iterator[Save]:
        """Reads, lets the caller change, and writes back at once."""
        save = self.read(name, card)
        yield save
        self.write(name, card, save)

    def schoolwork[T: (Notebook, Workshop)](self, name: str, kind: type[T]) -> T:
        return self.store.read(self.schoolwork_key(name, kind), kind) or kind()

    @contextmanager
    def edit_schoolwork[T: (Notebook, Workshop)](self, name: str, kind: type[T]) -> Iterator[T]:
        work = self.schoolwork(name, kind)
        yield work
        self.add(name)
        self.store.write(self.schoolwork_key(name, kind), work)

    def saves(self, name: str) -> dict[str, Save]:
        """Every game that this player has a save of."""
        found = {
            game: self.store.read(self.key(name, card), card.save)
            for game, card in self.cards.items()
        }
        return {game: save for game, save in found.items() if save}

    def ranking(self, card: Card, board: str) -> list[Rank]:
        return ranking(((name, self.read(name, card)) for name in self.names()), board)

    @staticmethod
    def key(name: str, card: Card) -> str:
        return f"{PREFIX}game.{card.name}.{name.casefold()}"

    @staticmethod
    def schoolwork_key(name: str, kind: type[Notebook | Workshop]) -> str:
        return f"{PREFIX}{'notebook' if kind is Notebook else 'workshop'}.{name.casefold()}"

    @staticmethod
    def _profile_key(name: str) -> str:
        return f"{PREFIX}profile.{name.casefold()}"


def scratch_profiles() -> Profiles:
    """Profiles that nothing outlives: for demos, replays and edited code."""
    return Profiles(Store(MemoryStorage(), print), {})
