"""What every step of the build uses: the cache, outside programs, and progress."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

WEB = Path(__file__).parent.parent
ROOT = WEB.parent
CACHE = platformdirs.user_cache_path("sous-le-capot", appauthor=False)

type Files = dict[str, bytes]  # contents by path


class BuildError(Exception):
    """A failure that its message explains, with no need for a traceback."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()


def call(*command: str | Path, folder: Path | None = None, remedy: str = "") -> str:
    """Runs a program and returns what it printed."""
    program = shutil.which(command[0])
    if program is None:
        raise BuildError(f"The program {command[0]} is missing. {remedy}")
    done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        start = " ".join(map(str, command[:4]))
        raise BuildError(f"{start} … failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills the first time. An interrupted attempt leaves nothing behind."""
    folder = CACHE / name
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            if not folder.exists():  # another build may have been quicker
                draft.rename(folder)
    return folder


def read_tree(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
