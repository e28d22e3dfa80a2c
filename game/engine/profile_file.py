"""A profile as a file, to carry work from one computer to another."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from game.engine.card import Card, Save
from game.engine.plain import Plain
from game.engine.profiles import Profile
from game.engine.schoolwork import Notebook, Workshop
from game.engine.store import NewerError, decode, encode
from game.locale import _

FORMAT = "sous-le-capot"
REPLAY_FORMAT = "sous-le-capot-replay"
LARGEST_FILE = 5_000_000  # bytes
DEEPEST = 40  # brackets within brackets


@dataclass(slots=True)
class Work:
    """One player's saves, by game, and their schoolwork."""

    name: str
    saves: dict[str, Save]
    notebook: Notebook = field(default_factory=Notebook)
    workshop: Workshop = field(default_factory=Workshop)


@dataclass(slots=True)
class _File:
    format: str
    name: str
    games: dict[str, Plain]
    notebook: Notebook = field(default_factory=Notebook)
    workshop: Workshop = field(default_factory=Workshop)


def export_work(work: Work) -> bytes:
    games = {game: encode(save) for game, save in work.saves.items()}
    document = encode(_File(FORMAT, work.name, {}, work.notebook, work.workshop)) | {"games": games}
    return json.dumps(document, ensure_ascii=False).encode()


def import_work(data: bytes, cards: Mapping[str, Card]) -> Work:
    """Reads a file, or raises a ValueError that tells the player what is wrong with it."""
    document = parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError(_("It is not a Sous le capot file."))
    try:
        file = decode(_File, document)
        if not file.games.keys() <= cards.keys():
            raise NewerError
        saves = {game: decode(cards[game].save, save) for game, save in file.games.items()}
        return Work(Profile(file.name).name, saves, file.notebook, file.workshop)
    except NewerError:
        raise ValueError(_("It was made by a newer version of the games.")) from None
    except ValueError as error:
        raise ValueError(_("It is damaged ({detail}).", detail=str(error))) from None


def parse(data: bytes) -> object:
    """The JSON of a file that a player opened, or None if it is nothing like ours."""
    if len(data) > LARGEST_FILE:
        raise ValueError(_("It is larger than 5 MB."))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise ValueError(_("It is not text saved as UTF-8.")) from None
    # Counted before parsing, since a browser's stack may give out before Python's limit does.
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text)
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise ValueError(_("Its data is nested too deeply."))
    try:
        document = json.loads(text)
        json.dumps(document, ensure_ascii=False).encode()  # half a character could not be saved
        return document
    except ValueError as error:
        if FORMAT not in text:
            return None
        raise ValueError(_("It is damaged ({detail}).", detail=str(error))) from None
