"""What the page loads on demand: the notebook, the workshop and the plots."""

import io
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from game.games import CARDS
from game.shell import posters
from web.build import downloads
from web.build.app import HOME
from web.build.tools import ROOT, WEB, Files, cached, call, digest, say
from web.notebook.binder import bind

LATER = "/later"


class Parts(NamedTuple):
    first: Files  # what is left of the games for the first visit
    bundles: dict[str, Files]  # by their path in the browser
    pages: Files  # by their path in the site


def parts(packed: Files) -> Parts:
    first = dict(packed)

    def take(package: str) -> Files:
        inside = [path for path in first if path.startswith(f"{HOME}/game/shell/{package}/")]
        return {path: first.pop(path) for path in inside}

    book = bind()
    for problem in book.problems:
        say(f"Warning: {problem}")
    plot_style = (downloads.pinned("uplot") / "dist/uPlot.min.css").read_bytes()
    bundles = {
        "notebook": take("notebook") | _placed({"notebook.css": book.style}),
        "workshop": take("workshop") | _placed(sources() | _script("editor") | _style("workshop")),
        "plots": _placed(_script("plots") | {"plots.css": plot_style}),
        **{f"lessons-{code}": _placed(files) for code, files in book.screens.items()},
    }
    return Parts(first, bundles, book.pages | _posters(packed))


def sources() -> Files:
    """The text of the games, for pupils to read and edit."""
    folders = ROOT / "game/games", ROOT / "game/world3d/rules"
    paths = sorted(path for folder in folders for path in folder.rglob("*.py"))
    return {f"sources/{p.relative_to(ROOT / 'game').as_posix()}": p.read_bytes() for p in paths}


def _placed(files: Files) -> Files:
    return {f"{LATER}/{path}": data for path, data in files.items()}


def _style(name: str) -> Files:
    return {f"{name}.css": (WEB / f"later/{name}.css").read_bytes()}


def _script(name: str) -> Files:
    """One of our scripts, joined with the parts of the libraries that it imports."""
    source = (WEB / f"later/{name}.js").read_bytes()

    def make(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            for package in downloads.NPM:
                shutil.copytree(downloads.pinned(package), Path(scratch, "node_modules", package))
            Path(scratch, "main.js").write_bytes(source)
            flags = ("--bundle", "--minify", "--target=chrome110,firefox115,safari16")
            esbuild = "node_modules/esbuild-wasm/bin/esbuild"
            output = f"--outfile={folder / 'joined.js'}"
            remedy = "On Debian, run: apt install npm"
            call("node", esbuild, "main.js", *flags, output, folder=Path(scratch), remedy=remedy)

    recipe = digest(source, repr(downloads.NPM).encode())[:12]
    return {f"{name}.js": (cached(f"{name}-{recipe}", make) / "joined.js").read_bytes()}


def _posters(packed: Files) -> Files:
    folder, pictures = posters.FOLDER.relative_to(ROOT).as_posix(), {}
    for name in CARDS:
        picture = pygame.image.frombytes(
            packed[f"{HOME}/{folder}/{name}.rgb"], posters.POSTER, "RGB"
        )
        pygame.image.save(picture, output := io.BytesIO(), "jpg")
        pictures[f"notebook/{name}.jpg"] = output.getvalue()
    return pictures
