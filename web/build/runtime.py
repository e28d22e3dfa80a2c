"""The runtime: Pyodide, numpy, pygame and the fonts, trimmed and compiled to bytecode."""

import importlib.util
import io
import json
import marshal
import re
import warnings
import zipfile
from importlib.resources import files

from game.render.text import FONTS
from web.build import downloads, pygame_wasm
from web.build.tools import Files, read_tree

SITE_PACKAGES = "/lib/python3.14/site-packages"
UNUSED_STANDARD = r"""(?x)
    ( _pyrepl | _pyio | _pydatetime | __phello__ | __hello__ | antigravity | argparse | bdb | cmd
    | compileall | configparser | dbm | doctest | fileinput | ftplib | getopt | getpass
    | http | imaplib | mailbox | mimetypes | modulefinder | multiprocessing | netrc | optparse | pdb
    | pickletools | plistlib | poplib | pyclbr | pydoc | shelve | smtplib | socketserver | sqlite3
    | tabnanny | tarfile | tomllib | trace | unittest | urllib/(request|robotparser) | uuid | wave
    | wsgiref | xml | xmlrpc | zipapp | zoneinfo
    )\b
    | encodings/(?!__init__|aliases|ascii|cp437|idna|latin_1|punycode|\w*unicode_escape|utf_)"""
UNUSED_NUMPY = r"""(?x)
    .*(dist-info | /tests/ | _tests | /include/ | /_simd | lapack_lite | \.(pyi|pxd|a|ini|pc)$)
    | numpy/(_pyinstaller | conftest | core | ctypeslib | doc | f2py | fft | ma | polynomial
             | random | testing)\b"""


def bytecode(source: bytes, path: str) -> bytes:
    """A .pyc that Python takes on trust, without looking at a source file's date."""
    with warnings.catch_warnings(action="ignore"):
        code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)


def interpreter() -> Files:
    pyodide = downloads.pyodide()
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "pyodide.mjs": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.mjs": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _standard_library(),
    }


def libraries() -> Files:
    found = _compiled(read_tree(downloads.numpy()), UNUSED_NUMPY)
    found |= _compiled(pygame_wasm.package(), "$")
    for package, path in FONTS.values():
        found[f"{package}/{path}"] = (files(package) / path).read_bytes()
        found[f"{package}/__init__.py"] = b""
    return {f"{SITE_PACKAGES}/{name}": data for name, data in found.items()}


def _standard_library() -> bytes:
    with zipfile.ZipFile(downloads.pyodide() / "python_stdlib.zip") as original:
        sources = {name: original.read(name) for name in original.namelist() if name[-1] != "/"}
    output = io.BytesIO()
    # Stored, not deflated: the bundle compresses better as a whole, and imports are quicker.
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in _compiled(sources, UNUSED_STANDARD).items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return output.getvalue()


def _compiled(sources: Files, unused: str) -> Files:
    kept = {name: data for name, data in sources.items() if not re.match(unused, name)}
    return dict(
        (f"{name}c", bytecode(data, name)) if name.endswith(".py") else (name, data)
        for name, data in kept.items()
    )
