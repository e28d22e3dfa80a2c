"""A run of a game, begun from options and flown by its pilot: the part that needs no screen."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from game.engine.card import Save
from game.engine.intents import Intent, Wishes
from game.engine.world import Start, World
from game.shell.options import Options
from game.ui.definition import Game


class Script(NamedTuple):
    """What a replay holds: the intents of each tick, and where they must lead."""

    intents: dict[int, list[Intent]]
    last_tick: int
    digest: str


def begin(game: Game[Any], start: Start, options: Options, save: Save | None = None) -> World:
    """A new world, with a link's settings and situation."""
    settings = game.settings()
    for name, value in options.settings.items():
        settings.change(name, value)
    start = replace(start, map=game.homes.get(options.start, start.map))
    world: World = game.begin(start, settings, save or game.card.save())
    if options.start:
        game.situations[options.start](world)
    staged = options.start or options.edits or (options.lesson and options.direct)
    world.practice = bool(staged) or settings != game.settings()
    return world


def autopilot(game: Game[Any]) -> Callable[[World], list[Intent]]:
    """The game's pilot, which has a player's intents and nothing more."""
    pilot: Callable[[World], Wishes] = game.pilot()
    return lambda world: world.controls.intents_for(pilot(world), game.actions)
