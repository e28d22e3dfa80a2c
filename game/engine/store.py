"""Versioned JSON documents in a host's storage, kept so that nothing is ever lost."""

import hashlib
import json
from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from game.engine.plain import Plain, from_plain, to_plain

VERSION = 1
PREFIX = "capot."
ASIDE = f"{PREFIX}aside."


class Storage(Protocol):
    """Text by key. Any call may raise OSError, if storage is denied or full."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class MemoryStorage:
    """Storage that ends with the program."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.texts)


class Trouble(Enum):
    DAMAGED = auto()
    NEWER = auto()
    UNSAVED = auto()


class NewerError(ValueError):
    """The data was written by a later version of the games."""


def encode(value: object) -> dict[str, Plain]:
    return {"version": VERSION, **to_plain(value)}


def decode[T](kind: type[T], document: object) -> T:
    """Reads a document of any released version. Migrations belong here."""
    match document:
        case {"version": int(version)} if version > VERSION:
            raise NewerError
        case {"version": 1, **content}:
            return from_plain(kind, content)
    raise ValueError("no version")


class Store:
    """Reads storage afresh each time, so that what another tab wrote is never written over."""

    def __init__(self, storage: Storage, warn: Callable[[Trouble], None]) -> None:
        self.writes = 0
        self._storage = storage
        self._warn = warn
        self._unsaved: dict[str, str | None] = {}  # what storage refused; None is an erasure
        self._untouchable: set[str] = set()  # keys whose data could not be read or copied aside

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.keys()
        except OSError:
            self._warn(Trouble.UNSAVED)
            stored = []
        known = dict.fromkeys(stored, "") | self._unsaved
        return sorted(k for k, text in known.items() if k.startswith(prefix) and text is not None)

    def text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._storage.get(key)
        except OSError:
            self._warn(Trouble.UNSAVED)
            self._untouchable.add(key)
            return None

    def read[T](self, key: str, kind: type[T]) -> T | None:
        """The document, or None if there is none that can be read."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return decode(kind, json.loads(text))
        except (ValueError, RecursionError) as error:
            self.keep_aside(key, text, newer=isinstance(error, NewerError))
            self.erase(key)
            return None

    def write(self, key: str, value: object) -> None:
        self._put(key, json.dumps(encode(value), ensure_ascii=False, separators=(",", ":")))

    def erase(self, key: str) -> None:
        self._put(key, None)

    def keep_aside(self, key: str, text: str, newer: bool = False) -> None:
        """Copies data that cannot be read to a key of its own, where nothing will change it."""
        fingerprint = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
        self._warn(Trouble.NEWER if newer else Trouble.DAMAGED)
        if not self._put(f"{ASIDE}{fingerprint}.{key.removeprefix(PREFIX)}", text):
            self._untouchable.add(key)

    def kept_aside(self) -> dict[str, str]:
        return {key: self.text(key) or "" for key in self.keys(ASIDE)}

    def _put(self, key: str, text: str | None) -> bool:
        self.writes += 1
        self._unsaved[key] = text
        if key in self._untouchable:
            return False
        try:
            if text is None:
                self._storage.remove(key)
            else:
                self._storage.set(key, text)
        except OSError:
            self._warn(Trouble.UNSAVED)
            return False
        del self._unsaved[key]
        return True
