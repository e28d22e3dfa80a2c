"""Which files hold a game's rules. The page has them as bytecode, and a desktop as text."""

import hashlib
from functools import cache
from importlib.util import source_hash
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
SHARED_RULES = "game.world3d.rules"


def module_of(path: Path, package: Path = PACKAGE) -> str:
    return ".".join(("game", *path.relative_to(package).with_suffix("").parts)).removesuffix(
        ".__init__"
    )


def is_rule(module: str) -> bool:
    return not {"rules", "settings"}.isdisjoint(module.split("."))


@cache
def fingerprint(game: str) -> str:
    """Changes whenever the rules do, or the engine and the levels that they rest on."""
    digest = hashlib.sha256()
    for folder in ("engine", "world3d/rules", f"games/{game}"):
        paths = (path for path in (PACKAGE / folder).rglob("*") if path.parent.name[0] != "_")
        for path in sorted(paths, key=module_of):
            if path.suffix == ".txt":
                digest.update(path.read_bytes())
            elif path.is_file() and (folder == "engine" or is_rule(module_of(path))):
                data = path.read_bytes()
                # The header of bytecode holds the hash of its source.
                digest.update(data[8:16] if path.suffix == ".pyc" else source_hash(data))
    return digest.hexdigest()[:12]
