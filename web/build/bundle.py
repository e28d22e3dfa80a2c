"""Bundles: many files as a few scripts, which `scripts/bundles.js` turns back into files.

Scripts are the one thing that a page may load over file://, and no school filter blocks them.
A bundle is a line of JSON (each file's path and size), then the files, compressed as one. It is
cut into pieces so that the page can show real progress, and each piece is named after its content.
"""

import base64
import gzip
import json
from compression import zstd

from web.build.tools import Files, digest

PIECE = 300_000  # bytes
# These are only opened once Python runs, which can undo a tighter compression than a browser can.
FOR_PYTHON = ("libraries", "games", "workshop")


def hashed_name(stem: str, suffix: str, data: bytes, folder: str = "files") -> str:
    return f"{folder}/{stem}.{digest(data)[:12]}{suffix}"


def bundle(name: str, files: Files, folder: str = "files") -> Files:
    index = json.dumps([[path, len(data)] for path, data in files.items()])
    whole = b"".join([index.encode(), b"\n", *files.values()])
    packed = zstd.compress(whole, 19) if name in FOR_PYTHON else gzip.compress(whole, mtime=0)
    pieces = (base64.b64encode(packed[at : at + PIECE]) for at in range(0, len(packed), PIECE))
    scripts = (b'document.currentScript.piece="%s"\n' % piece for piece in pieces)
    return {
        hashed_name(f"{name}-{n:02}", ".js", script, folder): script
        for n, script in enumerate(scripts)
    }
