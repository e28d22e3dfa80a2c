"""The licences of everything that the page embeds, as one text."""

import sysconfig
from importlib.resources import files
from pathlib import Path

from web.build import downloads, pygame_wasm
from web.build.pygame_wasm import FREETYPE, SDL, TTF

INTRODUCTION = f"""Sous le capot is under the MIT licence. This site also carries the works below.

Pyodide {downloads.PYODIDE} is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source, with the notices of Emscripten and of the libraries built into it, is at
https://github.com/pyodide/pyodide.

pygame-ce {downloads.PYGAME} is a separate library, which can be replaced. Its source is at
https://github.com/pygame-community/pygame-ce, and web/build/pygame_wasm.py in the source of
Sous le capot rebuilds it.

Portions of this software are copyright © 2022 The FreeType Project (www.freetype.org).
All rights reserved.
"""


def licences() -> bytes:
    libraries, numpy = pygame_wasm.c_libraries(), downloads.numpy()
    notices = numpy / f"numpy-{downloads.NUMPY}.dist-info/licenses"
    texts = {
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        **{
            f"NumPy: {path.relative_to(notices)}": path
            for path in sorted(notices.rglob("*"))
            if path.is_file()
        },
        "pygame-ce": downloads.pygame() / "docs/LGPL.txt",
        "SDL": libraries / SDL / "LICENSE.txt",
        "SDL_ttf": libraries / TTF / "LICENSE.txt",
        "FreeType": libraries / FREETYPE / "docs/FTL.TXT",
        **{
            name: downloads.pinned(name) / "LICENSE"
            for name in downloads.NPM
            if name != "esbuild-wasm"  # a tool of the build
        },
        "Fredoka One": files("font_fredoka_one") / "files/OFL.txt",
        "Source Sans Pro": files("font_source_sans_pro") / "files/LICENSE.txt",
    }
    parts = (f"\n\n===== {name} =====\n\n".encode() + p.read_bytes() for name, p in texts.items())
    return INTRODUCTION.encode("utf-8-sig") + b"".join(parts)
