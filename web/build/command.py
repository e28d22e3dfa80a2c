"""`build` and `serve`."""

import argparse
import contextlib
import importlib.util
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from web.build.server import make_server
from web.build.tools import CACHE, ROOT, BuildError

TOOLS = ("jinja2", "markdown_it", "pygbag", "pygments", "unearth", "ziglang")
PORT = 8347  # saves belong to an address, port included, so it is always the same one


def run(arguments: Sequence[str]) -> None:
    in_checkout = (ROOT / "build.sh").exists()
    parser = argparse.ArgumentParser(prog="sous-le-capot", description="Builds the web version.")
    parser.add_argument("task", choices=("build", "serve"))
    parser.add_argument("--port", type=int, default=PORT, help="0 takes any free one")
    parser.add_argument(
        "--out",
        type=Path,
        default=ROOT / "dist" if in_checkout else CACHE / "dist",
        help="the folder that gets site/ and the zip",
    )
    flags = parser.parse_args(arguments)
    if not all(map(importlib.util.find_spec, TOOLS)):
        sys.exit('The build tools are missing. Install the "web" extra: pip install ".[web]"')

    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL may swallow the signal to stop
    from web.build.site import build

    try:
        site = build(flags.out)
    except BuildError as error:
        sys.exit(str(error))
    if flags.task == "serve":
        _serve(site, flags.port)


def _serve(site: Path, port: int) -> None:
    try:
        server = make_server(site, port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {port} cannot be used ({error}). Choose another with --port.")
    print(f"Play at http://127.0.0.1:{server.server_port}/  (Ctrl+C stops)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
