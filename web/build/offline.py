"""What lets a hosted site be installed as an app, and work with no network after one visit."""

import hashlib
import io
import json
from base64 import b64encode

import pygame

from game.render.sketch import Sketch
from game.shell.menu import cog
from game.ui.theme import NIGHT
from web.build.bundle import hashed_name
from web.build.tools import WEB, Files, digest


def worth_keeping(site: Files) -> Files:
    """All but the lessons' copies for printing, and two fonts that they can do without."""
    return {
        name: data
        for name, data in site.items()
        if not name.startswith("notebook/") or name.endswith(".jpg")
    }


def badge(side: int) -> bytes:
    """The project's icon, as a PNG."""
    picture = Sketch(side, side).rect(NIGHT, 0, 0, side, side, side * 0.22).picture()
    wheel = cog(0, side * 15 // 16)
    picture.blit(wheel, wheel.get_rect(center=picture.get_rect().center))
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def installable(site: Files) -> Files:
    """The files to add to a finished site."""
    icon = badge(512)
    icon_name = hashed_name("app", ".png", icon)
    app = {
        "name": "Sous le capot",
        "start_url": "index.html",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": [{"src": icon_name, "sizes": "512x512", "type": "image/png"}],
    }
    added = {icon_name: icon, "app.webmanifest": json.dumps(app).encode()}
    files = json.dumps({
        name: f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"
        for name, data in worth_keeping(site | added).items()
    })  # fmt: skip
    head = f'const VERSION = "{digest(files.encode())[:12]}", FILES = {files};\n'
    return added | {"offline.js": head.encode() + (WEB / "scripts/offline.js").read_bytes()}
