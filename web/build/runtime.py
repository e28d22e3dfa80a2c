"""The runtime: Pyodide, numpy, pygame and the fonts, trimmed and compiled to bytecode."""

import io
import json
import re
import zipfile
from importlib.resources import files

from game.render.text import FONTS
from web.build import downloads, pygame_wasm
from web.build.bytecode import with_bytecode
from web.build.tools import Files, read_tree

SITE_PACKAGES = "/lib/python3.14/site-packages"
UNUSED_STANDARD = r"""(?x)
    ( _pyrepl | _pyio | _pydatetime | __phello__ | __hello__ | antigravity | argparse | bdb | cmd
    | compileall | configparser | dbm | doctest | email/(?!__init__)\w+ | fileinput | ftplib
    | getopt | getpass | html/parser
    | http | imaplib | mailbox | mimetypes | modulefinder | multiprocessing | netrc | optparse | pdb
    | pickletools | plistlib | poplib | pyclbr | pydoc | shelve | smtplib | socketserver | sqlite3
    | tabnanny | tarfile | tomllib | trace | unittest | urllib/(request|robotparser) | uuid | wave
    | wsgiref | xml | xmlrpc | zipapp | zoneinfo
    )\b
    | asyncio/(\w+_events | base_subprocess | \w*proto\w* | streams | subprocess | transports)
    | ssl\b
    | encodings/(?!__init__|aliases|ascii|cp437|idna|latin_1|punycode|\w*unicode_escape|utf_)"""
UNUSED_NUMPY = r"""(?x)
    .*(dist-info | /tests/ | _tests | /include/ | /_simd | lapack_lite | _umath_linalg
        | recfunctions | \.(pyi|pxd|a|ini|pc)$)
    | numpy/(_pyinstaller | conftest | core | ctypeslib | doc | f2py | fft | ma | polynomial
             | random | testing)\b"""


# numpy imports these, but the games never use them: help texts, and LAPACK for `numpy.linalg`.
EMPTIED = ("_core/_add_newdocs.py", "_core/_add_newdocs_scalars.py", "linalg/_umath_linalg.py")

QUICK_START = {
    # Starting makes much that lasts and little garbage. The browser host switches this on again.
    "sitecustomize.py": b"import gc; gc.disable()",
    # The page is the event loop, so the part of asyncio that drives sockets is left out.
    "asyncio/__init__.py": b"""
from .events import *
from .events import _BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
from .exceptions import *
from .futures import *
from .runners import *
from .tasks import *
""",
}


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
    found = _trimmed(read_tree(downloads.numpy()), UNUSED_NUMPY) | pygame_wasm.package()
    found |= {f"numpy/{name}": b"" for name in EMPTIED}
    for package, path in FONTS.values():
        found[f"{package}/{path}"] = (files(package) / path).read_bytes()
        found[f"{package}/__init__.py"] = b""
    found = with_bytecode(found, SITE_PACKAGES)
    return {f"{SITE_PACKAGES}/{name}": data for name, data in found.items()}


def _standard_library() -> bytes:
    with zipfile.ZipFile(downloads.pyodide() / "python_stdlib.zip") as original:
        sources = {name: original.read(name) for name in original.namelist() if name[-1] != "/"}
    sources |= QUICK_START
    # Each dataclass without a docstring would have one written, and the build strips them all.
    writing = b"if not getattr(cls, '__doc__'):"
    sources["dataclasses.py"] = sources["dataclasses.py"].replace(writing, b"if False:")
    kept = with_bytecode(_trimmed(sources, UNUSED_STANDARD), "/lib/python3.14")
    output = io.BytesIO()
    # Stored, not deflated: the bundle compresses better as a whole, and imports are quicker.
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in kept.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return output.getvalue()


def _trimmed(files: Files, unused: str) -> Files:
    return {name: data for name, data in files.items() if not re.match(unused, name)}
