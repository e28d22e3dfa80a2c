"""The third-party parts of the page: fetched by name, checked against a hash, and cached."""

import getpass
import platform
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlretrieve

from web.build.tools import BuildError, cached, call, digest, say

PYODIDE, NUMPY, PYGAME = "314.0.8", "2.6.0", "2.5.9"
SDL, SDL_TTF, FREETYPE = "2.26.5", "2.20.1", "2.12.1"
HASHES = {
    "pyodide": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "numpy": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "pygame-ce": "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
    "axe-core": "e371a5d1ea99627ab4c1a55c4bcea983e309887f5e86d91472c28a56c84f4d5c",
    "three": "6a831e501974e52888e996ef7f02dd6e4d964e469717f3171249a14049d8b8d9",
}
MAKERS = (
    f"https://github.com/libsdl-org/SDL/releases/download/release-{SDL}/SDL2-{SDL}.tar.gz",
    "https://github.com/libsdl-org/SDL_ttf/releases/download/"
    f"release-{SDL_TTF}/SDL2_ttf-{SDL_TTF}.tar.gz",
    f"https://download.savannah.gnu.org/releases/freetype/freetype-{FREETYPE}.tar.xz",
)


def npm_package(name: str, version: str) -> Path:
    def fetch(folder: Path) -> None:
        remedy = "It comes with Node.js; on Debian, run: apt install npm"
        call("npm", "pack", "--silent", f"{name}@{version}", folder=folder, remedy=remedy)

    return _unpacked(name, version, fetch) / "package"


def pyodide() -> Path:
    return npm_package("pyodide", PYODIDE)


def numpy() -> Path:
    return _from_pypi("numpy", NUMPY, "--platform=pyemscripten_2026_0_wasm32", "--only-binary")


def pygame() -> Path:
    return _from_pypi("pygame-ce", PYGAME, "--no-binary") / f"pygame_ce-{PYGAME}"


def c_libraries(check: Callable[[Path], None]) -> Path:
    """The sources of SDL, SDL_ttf and FreeType, kept only if `check` accepts them.

    Debian repacks its archives, so their hashes differ from the makers': the files are checked.
    """

    def make(folder: Path) -> None:
        say("Downloading SDL, SDL_ttf and FreeType")
        with TemporaryDirectory() as scratch:
            fetch = _from_debian if _on_debian_12() else _from_makers
            for archive in fetch(Path(scratch)):
                shutil.unpack_archive(archive, folder, filter="data")
        check(folder)

    return cached(f"c-libraries-{SDL}-{SDL_TTF}-{FREETYPE}", make)


def _from_pypi(name: str, version: str, *flags: str) -> Path:
    # pip would start a native build just to read a source archive's metadata.
    command = (sys.executable, "-m", "unearth", f"{name}=={version}", *flags, "--download")
    return _unpacked(name, version, lambda folder: call(*command, folder))


def _unpacked(name: str, version: str, fetch: Callable[[Path], object]) -> Path:
    def make(folder: Path) -> None:
        say(f"Downloading {name} {version}")
        with TemporaryDirectory() as scratch:
            fetch(Path(scratch))
            (archive,) = Path(scratch).iterdir()
            if digest(archive.read_bytes()) != HASHES[name]:
                raise BuildError(f"{archive.name} is not the file expected: its hash differs.")
            shutil.unpack_archive(archive, folder, "zip" if archive.suffix == ".whl" else "gztar")

    return cached(f"{name}-{version}", make)


def _on_debian_12() -> bool:
    return sys.platform == "linux" and (
        platform.freedesktop_os_release().get("VERSION_CODENAME") == "bookworm"
    )


def _from_debian(folder: Path) -> list[Path]:
    """Uses this computer's own mirrors, with a private apt state, so it needs no root."""
    line = "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)"
    mirrors = call("apt-get", "indextargets", "--no-release-info", "--format", line).splitlines()
    wanted = sorted({mirror for mirror in mirrors if mirror.endswith(" bookworm main")})
    (folder / "sources.list").write_text("\n".join(wanted))
    (folder / "lists/partial").mkdir(parents=True)
    settings = {
        "Dir::Etc::sourcelist": folder / "sources.list",
        "Dir::Etc::sourceparts": "-",
        "Dir::State::lists": folder / "lists",
        "Dir::Cache": folder,
        "APT::Sandbox::User": getpass.getuser(),
    }
    apt = ("apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items()))
    call(*apt, "update")
    call(*apt, "source", "--download-only", "libsdl2", "libsdl2-ttf", "freetype", folder=folder)
    return list(folder.glob("*.orig.tar.?z"))


def _from_makers(folder: Path) -> list[Path]:
    try:
        return [Path(urlretrieve(url, folder / url.rpartition("/")[2])[0]) for url in MAKERS]
    except OSError as error:
        raise BuildError(f"SDL or FreeType could not be downloaded: {error}") from error
