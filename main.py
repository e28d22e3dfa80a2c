"""Sous le capot. This one loop runs every game, in a browser and on a desktop."""

import asyncio
import json
import os
import sys
from collections.abc import Callable
from typing import Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.shell.app import App
from game.shell.options import Options


async def main(app: App, over: Callable[[App], bool] = lambda _app: False) -> None:
    while app.running and not over(app):
        app.frame()  # input → intents → ticks → events → picture, sound, journal, save
        app.host.show(app.screen)
        await asyncio.sleep(0)  # the page gets its turn, and calls back for its next frame


def in_browser(edges: Any) -> tuple[Callable[[], None], Callable[[], str]]:
    """Gives the page a function that makes one frame, and one that tells the state."""
    from game.host.browser import Browser

    app = App(Browser(edges), Options())
    return main(app).__await__().__next__, lambda: json.dumps(app.state())


def on_desktop() -> None:
    if sys.argv[1:2] == ["serve"]:
        from web.build.command import run

        run(sys.argv[1:])
        return

    from game.host.desktop import Desktop
    from game.shell.command import parse, run_headless

    command = parse(sys.argv[1:])
    if command.headless:
        run_headless(command)
        return
    app = App(Desktop(), command.options)
    try:
        asyncio.run(main(app, command.over))
        command.photograph(app)
    finally:
        app.switch()  # saves a run in progress
        app.host.close()


if __name__ == "__main__":
    on_desktop()
