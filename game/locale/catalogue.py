"""Compiles a language's .po files into the one catalogue that gettext reads."""

from pathlib import Path

import polib

FOLDER = Path(__file__).parent


def compiled(language: str) -> bytes:
    merged = polib.POFile()
    merged.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": f"nplurals=2; plural=(n {'>' if language == 'fr' else '!='} 1);",
    }
    for path in sorted(FOLDER.glob(f"{language}/*.po")):
        merged.extend(polib.pofile(str(path)))
    return merged.to_binary()
