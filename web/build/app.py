"""The games themselves, packed by pygbag with our page as its template."""

import shutil
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from game.games import CARDS
from game.locale import LANGUAGES
from game.locale.catalogue import compiled
from game.shell import posters
from web.build.bytecode import with_bytecode
from web.build.offline import badge
from web.build.tools import ROOT, WEB, Files, call, write_tree

HOME = "/app"


class Packed(NamedTuple):
    files: Files  # by their path in the browser
    page: str
    icon: bytes


def pack() -> Packed:
    with TemporaryDirectory() as scratch:
        app, icon = Path(scratch, "app"), Path(scratch, "icon.png")
        shutil.copytree(ROOT / "game", app / "game", ignore=shutil.ignore_patterns("*.po", "__py*"))
        shutil.copy(ROOT / "main.py", app)
        write_tree(app, _generated())
        icon.write_bytes(badge(64))
        # Given a local template and icon, pygbag stays offline.
        options = ("--template", WEB / "page.html", "--icon", icon, "--title", "Sous le capot")
        call(sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt", *options, app)

        with zipfile.ZipFile(app / "build/web/app.apk") as archive:
            files = {
                name.removeprefix("assets/"): archive.read(name) for name in archive.namelist()
            }
        page = (app / "build/web/index.html").read_text(encoding="utf-8")
        files = with_bytecode(files, HOME)
        return Packed(
            {f"{HOME}/{name}": data for name, data in files.items()}, page, icon.read_bytes()
        )


def _poster(name: str) -> bytes:
    """The eye does not miss the last two bits of a colour, and they do not compress."""
    return bytes(value & 0xFC for value in pygame.image.tobytes(posters.draw_poster(name), "RGB"))


def _generated() -> Files:
    folder = posters.FOLDER.relative_to(ROOT).as_posix()
    return {f"game/locale/{code}.mo": compiled(code) for code in LANGUAGES} | {
        f"{folder}/{name}.rgb": _poster(name) for name in CARDS
    }
