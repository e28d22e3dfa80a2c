"""Replay files: a starting state and the intents since, which always lead to the same world."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.engine.geometry import Point
from game.engine.intents import Intent
from game.engine.plain import Plain, from_plain, to_plain
from game.engine.profile_file import LARGEST_FILE, REPLAY_FORMAT, parse
from game.engine.run import LONGEST_TAPE, Run
from game.engine.store import NewerError, decode, encode
from game.engine.world import Start, World
from game.games import CARDS
from game.locale import _
from game.shell.entrance import Entrance, Loading
from game.shell.launch import Script, begin
from game.shell.options import Options
from game.shell.play import Play
from game.shell.screen import Dialog
from game.shell.sources import fingerprint
from game.ui.definition import Game

if TYPE_CHECKING:
    from game.shell.app import App


@dataclass(slots=True)
class _File:
    format: str
    game: str
    rules: str  # their fingerprint
    run: str  # a `_Content`, deflated: this also gives it a checksum


@dataclass(slots=True)
class _Content:
    start: Start
    world: Plain
    tape: list[tuple[int, list[tuple[str, float | str | Point]]]]
    last_tick: int
    digest: str


@dataclass(slots=True)
class Replay:
    game: str
    _content: _Content

    def opening(self, game: Game[Any]) -> World:
        """The world to begin with. Raises ValueError if it is not one of this game."""
        start = self._content.start
        if start.map not in (game.card.maps or [""]):
            raise ValueError(start.map)
        kind = type(begin(game, Start(start.seed, start.map), Options()))
        world = from_plain(kind, self._content.world)
        world.practice = True
        return world

    def script(self) -> Script:
        content = self._content
        intents = {tick: [Intent(*intent) for intent in sent] for tick, sent in content.tape}
        return Script(intents, content.last_tick, content.digest)


def write_replay(game: str, run: Run[World]) -> bytes:
    """The run up to now, or a ValueError that says why it cannot be saved."""
    opening, world = run.opening.world(), run.world
    content = _Content(world.start, to_plain(opening), run.tape(), world.tick, world.digest())
    text = json.dumps(to_plain(content), separators=(",", ":")).encode()
    if world.tick - opening.tick > LONGEST_TAPE or len(text) > LARGEST_FILE:
        raise ValueError(_("This run is too long for a replay."))
    file = _File(REPLAY_FORMAT, game, fingerprint(game), b64encode(zlib.compress(text)).decode())
    return json.dumps(encode(file), indent=1).encode()


def read_replay(document: object) -> Replay:
    """Raises a ValueError that tells the player what is wrong with the file."""
    try:
        file = decode(_File, document)
        if file.game not in CARDS or file.rules != fingerprint(file.game):
            raise NewerError
        inflater = zlib.decompressobj()
        text = inflater.decompress(b64decode(file.run), LARGEST_FILE + 1)
        if len(text) <= LARGEST_FILE and not inflater.eof:
            raise ValueError(_("its end is missing"))
        return Replay(file.game, from_plain(_Content, parse(text)))
    except NewerError:
        raise ValueError(_("This replay comes from another version of the games.")) from None
    except (ValueError, zlib.error) as error:
        raise ValueError(_("It is damaged ({detail}).", detail=str(error))) from None


def watch(app: App, replay: Replay) -> None:
    def play(entrance: Entrance) -> None:
        try:
            world = replay.opening(entrance.definition)
        except ValueError as error:
            app.switch()
            cause = _("It is damaged ({detail}).", detail=str(error))
            app.open(Dialog(app, _("Could not be opened"), [cause]))
        else:
            app.switch(Play(app, entrance, world, replay.script()))

    app.switch(Loading(app, replay.game, Options(), play))
