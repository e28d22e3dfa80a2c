"""Puts the site together, and zips it."""

import json
import shutil
import zipfile
from importlib.resources import files
from pathlib import Path

from game import locale
from game.locale import LANGUAGES, N_, _
from game.locale.catalogue import compiled
from game.render.text import FONTS
from web.build import app, later, runtime
from web.build.bundle import FOR_PYTHON, bundle, hashed_name
from web.build.licences import licences
from web.build.offline import installable
from web.build.tools import WEB, Files, cached, digest, read_tree, say, write_tree

SCRIPTS = ("page", "input", "audio", "bundles", "boot")
# What the page must be able to say before Python has started, or if it never does.
WORDS = {
    "loading": N_("Loading…"),
    "starting": N_("Starting the engine…"),
    "failed": N_("The games could not start."),
    "advice": N_("Check your connection and try again. If you have the zip, unpack all of it."),
    "retry": N_("Try again"),
    "copy": N_("Copy the details"),
    "hood": N_("Under the hood"),
    "full": N_("Full screen"),
    "licences": N_("Licences"),
    "missions": N_("Missions"),
    "notebook": N_("Notebook"),
    "values": N_("Live values"),
    "journal": N_("Journal"),
    "settings": N_("Settings"),
    "time": N_("Time"),
    "workshop": N_("Workshop"),
    "data": N_("Saved data"),
    "game": N_("The game. Play it with the keyboard, the mouse, a gamepad or your fingers."),
}


def build(output: Path) -> Path:
    """Writes `site/` and the zip into a folder, and returns the site's path."""
    site = _runtime()
    say("Packing the games")
    packed = app.pack()
    say("Writing the notebook")
    parts = later.parts(packed.files)
    site |= bundle("games", parts.first) | parts.pages
    for name, content in parts.bundles.items():
        site |= bundle(name, content, "later")
    manifest = {
        "bundles": {
            name: [p for p in site if p.startswith((f"files/{name}-", f"later/{name}-"))]
            for name in ("python", "libraries", "games", *parts.bundles)
        },
        "forPython": FOR_PYTHON,
        "font": "/".join((runtime.SITE_PACKAGES, *FONTS["body"])),  # the panels borrow the games'
        "words": _words(),
    }

    def add(stem: str, suffix: str, data: bytes) -> str:
        name = hashed_name(stem, suffix, data)
        site[name] = data
        return name

    package, path = FONTS["title"]
    font = add("title", ".ttf", (files(package) / path).read_bytes()).removeprefix("files/")
    style = (WEB / "page.css").read_bytes().replace(b"{{font}}", font.encode())
    script = b"\n".join((WEB / f"scripts/{name}.js").read_bytes() for name in SCRIPTS)
    blanks = {
        "style": add("page", ".css", style),
        "script": add("page", ".js", script),
        "icon": add("icon", ".png", packed.icon),
        "manifest": json.dumps(manifest),
    }
    page = packed.page
    for blank, value in blanks.items():
        page = page.replace("{{" + blank + "}}", value)
    site |= {"index.html": page.encode(), "licences.txt": licences()}
    return _write(output, site | installable(site))


def _runtime() -> Files:
    def make(folder: Path) -> None:
        interpreter, libraries = runtime.interpreter(), runtime.libraries()
        say("Compressing the runtime")
        write_tree(folder, bundle("python", interpreter) | bundle("libraries", libraries))

    parts = (
        "build/runtime.py",
        "build/downloads.py",
        "build/pygame_wasm.py",
        "build/bundle.py",
        "build/bytecode.py",
    )
    recipe = [(WEB / name).read_bytes() for name in (*parts, "pygame_finder.py.in")]
    return read_tree(cached(f"runtime-{digest(*recipe, repr(FONTS).encode())[:12]}", make))


def _words() -> dict[str, dict[str, str]]:
    words = {}
    for language in LANGUAGES:
        locale.speak(language, compiled(language))
        words[language] = {key: _(phrase) for key, phrase in WORDS.items()}
    return words


def _write(output: Path, site: Files) -> Path:
    folder = output / "site"
    for part in ("files", "later", "notebook"):
        shutil.rmtree(folder / part, ignore_errors=True)
    write_tree(folder, site)
    with zipfile.ZipFile(output / "sous-le-capot.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name in site:
            archive.write(folder / name, f"sous-le-capot/{name}")
    say(f"Built {folder} and {output / 'sous-le-capot.zip'}")
    return folder
