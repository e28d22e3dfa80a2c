"""The command line."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.engine.clock import DT, TICKS_PER_SECOND
from game.engine.world import Phase
from game.host.base import Host
from game.shell.app import App
from game.shell.entrance import Loading
from game.shell.options import Options, read_options

LINK_OPTIONS = {
    "game": "the game to open",
    "map": "its map, mode or level",
    "seed": "go straight into play, in the world of this number (0 to 999999)",
    "quality": "3D quality, from 0 (fastest) to 3",
    "lang": "fr or en",
    "start": "begin in one of the game's named situations",
    "only": "limit the menu to these games, with commas between",
    "sound": "0 for silence",
}
TICKS_A_FRAME = 4


@dataclass(frozen=True, slots=True)
class Command:
    options: Options
    headless: bool
    ticks: int | None
    screenshot: Path | None

    def over(self, app: App) -> bool:
        """Holds the run to `--ticks`, and says whether it has got there."""
        play = app.play
        if play is None or self.ticks is None:
            return False
        play.last_tick = self.ticks
        return play.world.tick >= self.ticks

    def photograph(self, app: App) -> None:
        if self.screenshot:
            pygame.image.save(app.screen, self.screenshot)


class Headless(Host):
    """An error ends the program, since there is nobody to read a dialog."""

    def report(self, details: str) -> None:
        sys.exit(details)


def parse(arguments: Sequence[str]) -> Command:
    parser = argparse.ArgumentParser(
        prog="sous-le-capot",
        description="Games that you can look inside.",
        epilog="`sous-le-capot serve` builds and serves the web version.",
    )
    for name, meaning in LINK_OPTIONS.items():
        parser.add_argument(f"--{name}", help=meaning)
    parser.add_argument("--demo", action="store_const", const="1", help="let the pilot play")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="change a game's setting"
    )
    parser.add_argument(
        "--headless", action="store_true", help="no window: print the state as JSON"
    )
    parser.add_argument("--ticks", type=int, metavar="N", help="stop after N ticks (120 a second)")
    parser.add_argument("--screenshot", type=Path, metavar="FILE", help="save the last picture")
    flags = parser.parse_args(arguments)

    given = [(name, getattr(flags, name)) for name in (*LINK_OPTIONS, "demo")]
    given += [f"set.{setting}".partition("=")[::2] for setting in flags.set]
    options, problems = read_options((name, value) for name, value in given if value is not None)
    if flags.ticks is not None and flags.ticks < 0:
        problems.append("--ticks cannot be negative.")
    if flags.screenshot and not flags.screenshot.parent.is_dir():
        problems.append(f"There is no folder {flags.screenshot.parent} for the screenshot.")
    if problems:
        parser.error(" ".join(problems))
    if flags.headless and options.seed is None:
        options.seed = 0
    return Command(options, flags.headless, flags.ticks, flags.screenshot)


def run_headless(command: Command) -> None:
    """Plays as fast as it can, drawing only what a screenshot needs, and prints the state."""
    app = App(Headless(), command.options)
    app.frame()
    while isinstance(app.screens[-1], Loading):
        app.frame()
    if play := app.play:
        while not command.over(app) and play.world.phase is Phase.PLAY:
            play.advance(TICKS_A_FRAME)
            nearly = (
                command.ticks is not None and command.ticks - play.world.tick < TICKS_PER_SECOND
            )
            if command.screenshot and nearly:  # cameras settle and particles fly
                play.draw(TICKS_A_FRAME * DT)
        if command.screenshot:
            play.draw(DT)
    command.photograph(app)
    print(json.dumps(app.state()))
